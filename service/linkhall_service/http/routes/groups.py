"""Groups: their keys, lists, feed and standings."""

from typing import Annotated

from litestar import Controller, Response, get, post
from litestar.di import Provide
from litestar.params import PathParameter
from msgspec import Meta, Struct

from linkhall_domain.engine.ids import read_match_id
from linkhall_domain.fields import Identifier, Member, Status, Time, Title, text
from linkhall_service.application.access import Credential
from linkhall_service.application.departure import Departure
from linkhall_service.application.groups import feed, keys, lists, standings
from linkhall_service.application.groups.feed import Changes
from linkhall_service.application.groups.keys import GroupKeys
from linkhall_service.application.groups.lists import GroupMatchList
from linkhall_service.application.groups.standings import StandingList
from linkhall_service.application.services import Services
from linkhall_service.http.dependencies import Injected
from linkhall_service.http.dependencies.inputs import Query, last_event_id_of
from linkhall_service.http.event_stream import EventStreamResponse
from linkhall_service.http.responses import Encoded, replay_headers
from linkhall_service.runtime.groups import FEED_PAGE
from linkhall_service.store.groups.shapes import GroupMatch, Wanted

GroupId = Annotated[str, PathParameter(description="The group's id.")]
MatchId = Annotated[str, PathParameter(description="The match's id.")]


class NewGroup(Struct, frozen=True, forbid_unknown_fields=True):
    """A group to create."""

    name: Title  #: What the operator knows it by. No player sees it.


class KeyChange(Struct, frozen=True, forbid_unknown_fields=True):
    """What goes with the old keys. The body may be left out."""

    #: True also ends every token of the group's matches so far, and removes its webhook. The new
    #: key still acts for members.
    revoke_tokens: bool = False


class MatchChange(Struct, frozen=True, forbid_unknown_fields=True):
    """A change to a group's match."""

    counts: bool  #: False takes it out of the standings, and true puts it back.


class GroupFilter(Query, frozen=True):
    member: Member | None = None  #: Only matches in which this member has a seat.
    status: Status | None = None  #: Only matches that have come so far.
    game: Identifier | None = None  #: Only matches of this game.
    waiting: bool = False  #: True keeps only those that await `member`.
    #: Only matches with this pair in their metadata, written as `name:value`.
    metadata: Annotated[str, text(565)] | None = None
    #: The `next` of the page before.
    cursor: Annotated[str, Meta(pattern="^[0-9A-Z]{24}$")] | None = None
    limit: Annotated[int, Meta(ge=1, le=200)] = 50  #: How many matches a page holds at most.


class FeedQuery(Query, frozen=True):
    #: The `cursor` that you were last given. With 0, you get every match.
    after: Annotated[int, Meta(ge=0, le=2**53)] = 0


class FeedPage(FeedQuery, frozen=True):
    limit: Annotated[int, Meta(ge=1, le=1000)] = FEED_PAGE  #: How many matches at most.
    wait: Annotated[float, Meta(ge=0, le=30)] = 0  #: Seconds to wait, if none has changed yet.


class StandingsQuery(Query, frozen=True):
    game: Identifier | None = None  #: Count only this game's matches, and not all together.
    since: Time | None = None  #: Count only the matches that ended at this time or later.
    until: Time | None = None  #: Count only the matches that ended before this time.


class GroupController(Controller):
    path = "/v1/groups"
    tags = ("groups",)
    dependencies = {"last_event_id": Provide(last_event_id_of(most_digits=16))}

    @post()
    async def create_group(
        self,
        params: Injected[Query],
        group_rate: Injected[None],
        secret_key: Injected[str | None],
        operator: Injected[None],
        payload: Injected[NewGroup],
        services: Injected[Services],
    ) -> Response[GroupKeys]:
        """Create a group.

        It needs no token, but on a private server the operator's key.
        """
        made, replayed = await keys.create_group(services, payload.name, secret_key)
        return Response(made, headers=replay_headers(replayed))

    @post("/{id:str}/key", opt={"errors": (403,), "optional_body": True})
    async def replace_group_keys(
        self,
        id: GroupId,
        params: Injected[Query],
        group_rate: Injected[None],
        token: Injected[str | None],
        key: Injected[str | None],
        payload: Injected[KeyChange],
        services: Injected[Services],
    ) -> Response[GroupKeys]:
        """Replace both keys.

        The old ones stop working, and their streams end. If the reply is lost, the old key can
        repeat this one request with its `Idempotency-Key`, so that must be random.
        """
        made, replayed = await keys.replace_keys(
            services, id, token, key, revoke_tokens=payload.revoke_tokens
        )
        return Response(made, headers=replay_headers(replayed))

    @get("/{id:str}/matches")
    async def list_group_matches(
        self,
        id: GroupId,
        params: Injected[GroupFilter],
        group_credential: Injected[Credential | None],
        services: Injected[Services],
    ) -> Encoded[GroupMatchList]:
        """List a group's matches.

        Private ones and sandboxes are among them, and purged ones are not.
        """
        wanted = Wanted(params.member, params.status, params.game, params.waiting, params.metadata)
        page = await lists.matches(
            services, id, group_credential, wanted, params.cursor, params.limit
        )
        return Encoded(page)

    @get("/{id:str}/matches/{match:str}")
    async def get_group_match(
        self,
        id: GroupId,
        match: MatchId,
        params: Injected[Query],
        group_credential: Injected[Credential | None],
        services: Injected[Services],
    ) -> Encoded[GroupMatch]:
        """Look at one of a group's matches.

        It is as the list has it, with its members and who is to move.
        """
        match_id = read_match_id(match) or ""
        return Encoded(await lists.match(services, id, group_credential, match_id))

    @post("/{id:str}/matches/{match:str}", status_code=200, opt={"errors": (403,)})
    async def change_group_match(
        self,
        id: GroupId,
        match: MatchId,
        params: Injected[Query],
        group_credential: Injected[Credential | None],
        short_key: Injected[str | None],
        payload: Injected[MatchChange],
        services: Injected[Services],
    ) -> Encoded[GroupMatch]:
        """Take a match out of the standings, or put it back.

        The match itself stays as it is. A rematch that is opened later gets the same `counts`.
        """
        match_id = read_match_id(match) or ""
        listed, replayed = await lists.set_counts(
            services, id, group_credential, match_id, short_key, counts=payload.counts
        )
        return Encoded(listed, headers=replay_headers(replayed))

    @get("/{id:str}/changes", opt={"errors": (409,)})
    async def list_changes(
        self,
        id: GroupId,
        params: Injected[FeedPage],
        group_credential: Injected[Credential | None],
        departure: Injected[Departure],
        services: Injected[Services],
    ) -> Encoded[Changes]:
        """Read a group's feed.

        It has every match that changed after the cursor, once, as it is now. No change is ever
        missed. With `wait` it is a long poll.
        """
        changes = await feed.poll(
            services, id, group_credential, params.after, params.limit, params.wait, departure
        )
        return Encoded(changes)

    @get("/{id:str}/stream", opt={"errors": (409,)})
    async def stream_changes(
        self,
        id: GroupId,
        params: Injected[FeedQuery],
        group_credential: Injected[Credential | None],
        last_event_id: Injected[int | None],
        services: Injected[Services],
    ) -> EventStreamResponse[Changes]:
        """Follow a group's feed.

        Each message is a page of changes, with its `cursor` as its id. The first comes at once.
        Every 15 s comes an `event: ping`. The stream ends when its key stops working.
        """
        after = params.after if last_event_id is None else last_event_id
        return EventStreamResponse(feed.subscribe(services, id, group_credential, after))

    @get("/{id:str}/standings")
    async def get_standings(
        self,
        id: GroupId,
        params: Injected[StandingsQuery],
        group_credential: Injected[Credential | None],
        services: Injected[Services],
    ) -> Encoded[StandingList]:
        """See a group's standings.

        A match counts if it has `places` and two or more members, unless it is a sandbox or its
        `counts` is false. With `since` or `until` it is a season, in which everyone starts anew.
        A season may have 10,000 matches.
        """
        found = await standings.standings(
            services, id, group_credential, params.game, params.since, params.until
        )
        return Encoded(found)
