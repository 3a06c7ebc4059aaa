"""A group's matches and standings."""

from msgspec import Struct, json

from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.application.access import Credential
from linkhall_service.application.groups.rights import admit_reader
from linkhall_service.application.reading.queries import check_game
from linkhall_service.application.services import Services
from linkhall_service.store.groups import pages
from linkhall_service.store.groups.shapes import GroupMatch, Standing, Wanted
from linkhall_service.store.groups.standings import read as read_standings


class GroupMatchList(Struct, frozen=True):
    """A page of a group's matches."""

    matches: list[GroupMatch]  #: Newest first.
    next: str | None  #: The `cursor` of the next page; null on the last.


class StandingList(Struct, frozen=True):
    """A group's league table. It may lag by two seconds."""

    standings: list[Standing]  #: Best first.


async def matches(
    services: Services,
    group_id: str,
    credential: Credential | None,
    wanted: Wanted,
    cursor: str | None,
    limit: int,
) -> bytes:
    """Returns the JSON of a `GroupMatchList`."""
    admit_reader(group_id, credential)
    check_game(services.games, wanted.game)
    if wanted.waiting and wanted.member is None:
        detail = say("waiting needs the member who is awaited.")
        raise Refusal("invalid", detail, reason="waiting_needs_member")
    page, following = await services.node.store.look_up(
        pages.matches, group_id, wanted, cursor, limit
    )
    return json.encode({"matches": page, "next": following})


async def standings(
    services: Services, group_id: str, credential: Credential | None, game: str | None
) -> StandingList:
    admit_reader(group_id, credential)
    check_game(services.games, game)
    await services.node.groups.wait_for_standings()
    return StandingList(await services.node.store.look_up(read_standings, group_id, game))
