"""A group's standings, for all time or for a season."""

from datetime import UTC, datetime, timedelta
from typing import Annotated

from msgspec import Meta, Struct, ValidationError, convert, json

from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.application.access import Credential
from linkhall_service.application.groups.lists import check_up_to_date
from linkhall_service.application.groups.rights import admit_reader
from linkhall_service.application.reading.queries import check_game
from linkhall_service.application.services import Services
from linkhall_service.store.groups import seasons
from linkhall_service.store.groups.shapes import Season, Standing
from linkhall_service.store.groups.standings import read as read_standings

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_FOR_EVER = 2**53  # milliseconds


class StandingList(Struct, frozen=True):
    """A group's league table. It may lag by two seconds."""

    standings: list[Standing]  #: Best first.


async def standings(
    services: Services,
    group_id: str,
    credential: Credential | None,
    game: str | None,
    since: str | None,
    until: str | None,
) -> bytes:
    """Returns the JSON of a `StandingList`."""
    admit_reader(group_id, credential)
    check_game(services.games, game)
    node = services.node
    if since is None and until is None:
        await node.groups.wait_for_standings()
        return json.encode(StandingList(await node.store.look_up(read_standings, group_id, game)))
    season = Season(game, _bound("since", since, -_FOR_EVER), _bound("until", until, _FOR_EVER))
    if season.until < season.since:
        raise Refusal("invalid", say("until must not be before since."), reason="season_reversed")
    await check_up_to_date(services, group_id)
    if (found := await node.groups.seasons.standings(group_id, season)) is None:
        detail = say(
            "A season may have {most:,} matches at most. Ask for a shorter one.",
            most=seasons.MOST_MATCHES,
        )
        raise Refusal("invalid", detail, reason="season_too_long")
    return b'{"standings":%b}' % found


def _bound(field: str, given: str | None, usual: int) -> int:
    """A season's bound in milliseconds, rounded up, since every match ends on a whole one."""
    if given is None:
        return usual
    try:
        time: datetime = convert(given, Annotated[datetime, Meta(tz=True)])
    except ValidationError:
        detail = say(
            "{field} must be a time with its zone, such as 2027-01-31T00:00:00Z. "
            "In a URL, write + as %2B.",
            field=field,
        )
        raise Refusal("invalid", detail, reason="not_a_time") from None
    return -((_EPOCH - time) // timedelta(milliseconds=1))
