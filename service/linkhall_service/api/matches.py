"""Opening, finding and looking at matches."""

from typing import Annotated

from litestar import get, post
from litestar.types import ASGIApp
from msgspec import UNSET, Meta, Raw, Struct, UnsetType, json

from linkhall_domain.engine.registry import GAMES, AnyRules, game_of
from linkhall_domain.engine.table.state import Sandbox, Settings, Status, Visibility
from linkhall_domain.engine.views import View, Views, identify
from linkhall_domain.fields import Identifier, Title
from linkhall_service.api.call import SHORTEST_SECRET_KEY, Call, Query, Watch
from linkhall_service.api.operation import describe
from linkhall_service.api.replies import reply
from linkhall_service.matches import requests
from linkhall_service.matches.changes import MatchSummary
from linkhall_service.matches.tokens import admit
from linkhall_service.matches.updates import check_version
from linkhall_service.problems import Problem, no_such_match
from linkhall_service.store import tables


class NewMatch(Struct, frozen=True, forbid_unknown_fields=True):
    """A match to open."""

    rules: AnyRules  #: The game, and any of its options.
    title: Title | None = None  #: A name for the lobby and the notes.
    visibility: Visibility = "unlisted"  #: `public` is listed, and `private` needs a token.
    seat_recovery: bool = True  #: Whether the host may replace a lost token, and so take a seat.
    #: Days with no command until it is abandoned; null for never. Left out: 14, or 180 for RISE.
    expires_after_days: Annotated[int, Meta(ge=1, le=3650)] | UnsetType | None = UNSET
    sandbox: Sandbox | None = None  #: Makes the match repeatable, for tests.


_NEW_MATCH = json.Decoder(NewMatch)


class MatchList(Struct, frozen=True):
    """A page of the public matches."""

    matches: list[MatchSummary]  #: Newest first.
    next: str | None  #: The `cursor` of the next page; null on the last.


class LobbyFilter(Query, frozen=True):
    game: Identifier | None = None  #: Only matches of this game.
    status: Status | None = None  #: Only matches that have come so far.
    #: The `next` of the page before.
    cursor: Annotated[str, Meta(pattern="^[0-9A-Z]{24}$")] | None = None
    limit: Annotated[int, Meta(ge=1, le=200)] = 50  #: How many matches a page holds.


class At(Watch, frozen=True):
    #: Show the match as the caller saw it right after this version.
    at: Annotated[int, Meta(ge=1)] | None = None


@post(
    "/v1/matches",
    opt=describe(
        tag="matches",
        body=NewMatch,
        reply=requests.MatchTokens,
        shortest_key=SHORTEST_SECRET_KEY,
        errors=(429,),
    ),
)
async def create_match(request: Call) -> ASGIApp:
    """Open a match.

    It waits in its lobby until the host sends `table.start`.
    """
    request.read_query(Query)
    request.spend_creation()
    new = await request.read_json(_NEW_MATCH)
    days = new.expires_after_days
    if days is UNSET:
        days = game_of(new.rules).expires_after_days
    settings = Settings(new.rules, new.title, new.visibility, new.seat_recovery, days, new.sandbox)
    key = request.idempotency_key(SHORTEST_SECRET_KEY)
    tokens, replayed = await requests.open_match(request.hall, settings, key)
    return reply(tokens, 201, replayed=replayed)


@get("/v1/matches", opt=describe(tag="matches", query=LobbyFilter, reply=MatchList))
async def list_matches(request: Call) -> ASGIApp:
    """List the public matches."""
    wanted = request.read_query(LobbyFilter)
    if wanted.game is not None and wanted.game not in GAMES:
        raise Problem("invalid", f"game must be one of {', '.join(GAMES)}.")
    rows = await request.hall.store.read(
        tables.lobby, wanted.game, wanted.status, wanted.cursor, wanted.limit + 1
    )
    page = rows[: wanted.limit]
    cursor = page[-1][0] if len(rows) > len(page) else None
    return reply({"matches": [Raw(summary) for _, summary in page], "next": cursor})


@get("/v1/matches/{id:str}", opt=describe(tag="matches", query=At, reply=View, token="optional"))
async def get_match(request: Call) -> ASGIApp:
    """Look at a match.

    The token decides what the view holds. With none, it is the spectator's.
    """
    hall, query = request.hall, request.read_query(At)
    with request.visit() as live:
        await hall.refresh(live)
        caller = admit(live.stored, request.credential(query))
        if query.at is None:
            return reply(live.present().view(caller.you))
        check_version("at", query.at, live.stored.version)
        then = await hall.store.recall(live.id, query.at)
    if then is None:
        raise no_such_match()
    you = identify(then.match, caller.you.player, host=caller.kind == "host")
    return reply(Views(then.match, then.match.at).of(you))


ROUTES = (create_match, list_matches, get_match)
