"""Groups: their keys, lists, feed and standings."""

from typing import Annotated, Any

from litestar import Response, get, post
from litestar.params import FromPath
from litestar.types import ASGIApp, Receive, Scope, Send
from msgspec import Meta, Struct

from linkhall_domain.fields import Identifier, Member, Status, Title
from linkhall_service.application.groups import feed, keys, lists
from linkhall_service.application.groups.feed import PAGE, Changes
from linkhall_service.application.groups.keys import GroupKeys
from linkhall_service.application.groups.lists import GroupMatchList, StandingList
from linkhall_service.application.groups.rights import admit_creator
from linkhall_service.http.call import SHORTEST_KEY, SHORTEST_SECRET_KEY, Call, Query
from linkhall_service.http.event_stream import EventStream
from linkhall_service.http.operation import Operation, describe
from linkhall_service.http.replies import created
from linkhall_service.store.groups.shapes import Wanted


class NewGroup(Struct, frozen=True, forbid_unknown_fields=True):
    """A group to create."""

    name: Title  #: What the operator knows it by. No player sees it.


class GroupFilter(Query, frozen=True):
    member: Member | None = None  #: Only matches in which this member has a seat.
    status: Status | None = None  #: Only matches that have come so far.
    game: Identifier | None = None  #: Only matches of this game.
    waiting: bool = False  #: True keeps only those that await `member`.
    #: The `next` of the page before.
    cursor: Annotated[str, Meta(pattern="^[0-9A-Z]{24}$")] | None = None
    limit: Annotated[int, Meta(ge=1, le=200)] = 50  #: How many matches a page holds at most.


class After(Query, frozen=True):
    #: The `cursor` that you were last given. With 0, you get every match.
    after: Annotated[int, Meta(ge=0, le=2**53)] = 0


class FeedPage(After, frozen=True):
    limit: Annotated[int, Meta(ge=1, le=1000)] = PAGE  #: How many matches at most.
    wait: Annotated[float, Meta(ge=0, le=30)] = 0  #: Seconds to wait, if none has changed yet.


class OfGame(Query, frozen=True):
    game: Identifier | None = None  #: Count only this game's matches, and not all together.


def _with_key(**facts: Any) -> dict[str, Operation]:
    return describe(tag="groups", path={"id": "The group's id."}, token="required", **facts)


@post(
    "/v1/groups",
    opt=describe(
        tag="groups",
        body=NewGroup,
        reply=GroupKeys,
        token="optional",
        shortest_key=SHORTEST_SECRET_KEY,
        errors=(429,),
    ),
)
async def create_group(request: Call) -> Response[GroupKeys]:
    """Create a group.

    It needs no token, but on a private server the operator's key.
    """
    request.read_query(Query)
    request.spend_group()
    key = request.idempotency_key(SHORTEST_SECRET_KEY)
    if request.services.operator_key is not None:
        admit_creator(request.services, await request.creators_credential())
    new = await request.read_json(NewGroup)
    made, replayed = await keys.create_group(request.services, new.name, key)
    return created(made, replayed=replayed)


@post(
    "/v1/groups/{id:str}/key",
    opt=_with_key(reply=GroupKeys, shortest_key=SHORTEST_KEY, errors=(403, 429)),
)
async def replace_group_keys(request: Call, id: FromPath[str]) -> Response[GroupKeys]:
    """Replace both keys.

    The old ones stop working, and their streams end. If the reply is lost, the old key can repeat
    this one request with its `Idempotency-Key`, so that must be random.
    """
    request.read_query(Query)
    request.spend_group()
    token, key = request.bearer(), request.idempotency_key()
    made, replayed = await keys.replace_keys(request.services, id, token, key)
    return created(made, replayed=replayed)


@get("/v1/groups/{id:str}/matches", opt=_with_key(query=GroupFilter, reply=GroupMatchList))
async def list_group_matches(request: Call, id: FromPath[str]) -> Response[bytes]:
    """List a group's matches.

    Private ones and sandboxes are among them, and purged ones are not.
    """
    query, credential = request.read_query(GroupFilter), await request.credential()
    wanted = Wanted(query.member, query.status, query.game, query.waiting)
    page = await lists.matches(request.services, id, credential, wanted, query.cursor, query.limit)
    return Response(page)


@get("/v1/groups/{id:str}/changes", opt=_with_key(query=FeedPage, reply=Changes, errors=(409,)))
async def list_changes(request: Call, id: FromPath[str]) -> Response[bytes]:
    """Read a group's feed.

    It has every match that changed after the cursor, once, as it is now. No change is ever missed.
    With `wait` it is a long poll.
    """
    page, credential = request.read_query(FeedPage), await request.credential()
    changes = await feed.poll(
        request.services, id, credential, page.after, page.limit, page.wait, request.departure
    )
    return Response(changes)


@get(
    "/v1/groups/{id:str}/stream",
    opt=_with_key(query=After, other_replies={"text/event-stream": Changes}, errors=(409,)),
)
async def stream_changes(request: Call, id: FromPath[str]) -> ASGIApp:
    """Follow a group's feed.

    Each message is a page of changes, with its `cursor` as its id. The first comes at once. Every
    15 s comes an `event: ping`. The stream ends when its key stops working.
    """
    after, credential = request.read_query(After).after, await request.credential()
    last_id = request.last_event_id(most_digits=16)
    following = feed.subscribe(
        request.services, id, credential, after if last_id is None else last_id
    )

    async def follow(scope: Scope, receive: Receive, send: Send) -> None:
        async with following as changes:
            await EventStream(changes, scope["state"].get("wire")).run(receive, send)

    return follow


@get("/v1/groups/{id:str}/standings", opt=_with_key(query=OfGame, reply=StandingList))
async def get_standings(request: Call, id: FromPath[str]) -> StandingList:
    """See a group's standings.

    Only finished matches with two or more members count, and no sandbox or story.
    """
    game = request.read_query(OfGame).game
    return await lists.standings(request.services, id, await request.credential(), game)


ROUTES = (
    create_group,
    replace_group_keys,
    list_group_matches,
    list_changes,
    stream_changes,
    get_standings,
)
