"""Looking at matches: a view, the legal moves, and the lobby."""

from contextlib import suppress

from msgspec import Struct, ValidationError, convert, json

from linkhall_domain.engine.match import Match
from linkhall_domain.engine.registry import Registry
from linkhall_domain.engine.versions import with_defaults
from linkhall_domain.engine.views import PlayerView, Views, You, actions, identify
from linkhall_domain.messages import Action
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import Language, say
from linkhall_service.application.access import Credential, current, visit
from linkhall_service.application.departure import Departure, never, until
from linkhall_service.application.reading.exports import export_slot
from linkhall_service.application.reading.updates import check_version
from linkhall_service.application.services import Services
from linkhall_service.refusals import no_such_match
from linkhall_service.runtime.rendering import PLAIN, Form, encoder_in
from linkhall_service.store import tables


class ActionList(Struct, frozen=True):
    """The game moves open to the caller."""

    version: int  #: The version of the match for which they hold.
    actions: list[Action]  #: Moves that differ only in the order of their cards are listed once.


async def view(
    services: Services,
    match_id: str,
    credential: Credential | None,
    at: int | None,
    departure: Departure = never,
    form: Form = PLAIN,
    seat: int | None = None,
) -> bytes:
    """The caller's view or a seat's, now or as it was right after a version."""
    async with visit(services.node, match_id, credential) as (live, caller):
        stored = live.stored
        you = caller.you if seat is None else _in_seat(stored.match, seat)
        if at is None:
            return live.present().in_form(form).view(you)
        if form.actions:
            detail = say("actions is only for the present view, so it cannot go with at.")
            raise Refusal("invalid", detail, reason="actions_with_at")
        check_version("at", at, live.version)
    async with until(departure), export_slot(services):
        then = await services.node.store.load_at(stored, at)
    if then is None:
        raise no_such_match()
    you = identify(then.match, you.player, host=seat is None and caller.kind == "host")
    return encoder_in(form.language)(Views(then.match, then.match.at).of(you))


def _in_seat(match: Match, seat: int) -> You:
    """The player who has that seat at the end. In the lobby they may have had another."""
    if not match.table.over:
        detail = say("What each seat saw is shown after the end.")
        raise Refusal("not_finished", detail, reason="seat_view_before_end")
    players = match.table.players
    if seat >= len(players):
        detail = say("This match has no seat {seat}. Seats count from 0.", seat=seat)
        raise Refusal("invalid", detail, reason="no_such_seat")
    return identify(match, players[seat].id)


async def legal_moves(
    services: Services, match_id: str, credential: Credential | None, language: Language | None
) -> bytes:
    """Returns the JSON of an `ActionList`."""
    stored, you = await current(services.node, match_id, credential)
    listed = actions(stored.match, you, with_text=language is not None)
    return encoder_in(language)(ActionList(stored.version, listed))


async def lobby(
    services: Services, game: str | None, status: str | None, cursor: str | None, limit: int
) -> tuple[list[bytes], str | None]:
    """A page of public matches' summaries as JSON, and the cursor of the next page."""
    check_game(services.games, game)
    rows = await services.node.store.look_up(tables.lobby, game, status, cursor, limit + 1)
    page = rows[:limit]
    summaries = [_with_every_field(services.games, summary) for _, summary in page]
    return summaries, page[-1][0] if len(rows) > limit else None


def check_game(games: Registry, game: str | None) -> None:
    """Refuses a filter that names no game of this server."""
    if game is not None and game not in games:
        detail = say("game must be one of {games}.", games=", ".join(games))
        raise Refusal("invalid", detail, reason="no_such_game")


def _with_every_field(games: Registry, stored: str) -> bytes:
    """A summary that an older release wrote lacks the fields that came later."""
    summary = json.decode(stored)
    summary["players"] = convert(summary["players"], list[PlayerView])
    with suppress(KeyError, ValidationError):  # a game or an option that this node lacks
        summary["rules"] = with_defaults(convert(summary["rules"], games[summary["game"]].rules))
    return json.encode(summary)
