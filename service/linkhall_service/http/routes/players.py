"""Taking a seat, getting it back, and deciding who may take one."""

from litestar import Response, post
from litestar.params import FromPath
from litestar.types import ASGIApp
from msgspec import Struct

from linkhall_domain.fields import Line, Member, Name
from linkhall_service.application import invites, seats
from linkhall_service.application.invites import InviteTokens
from linkhall_service.application.seats import PlayerTokens
from linkhall_service.http.call import SHORTEST_KEY, SHORTEST_SECRET_KEY, Call, Watch
from linkhall_service.http.operation import describe
from linkhall_service.http.replies import created, reply


class NewPlayer(Struct, frozen=True, forbid_unknown_fields=True):
    """Someone who wants a seat."""

    name: Name  #: What the others see. It must differ from theirs.
    #: Any random text. It is mixed into every shuffle, so that the operator cannot pick the deal.
    entropy: Line | None = None
    program: bool = False  #: Marks an outside program. Everyone sees it, and it changes no right.
    #: With a group's key: your own id for this person, which only the group's keys are shown.
    member: Member | None = None


@post(
    "/v1/matches/{id:str}/players",
    opt=describe(
        tag="players",
        body=NewPlayer,
        reply=PlayerTokens,
        token="optional",
        shortest_key=SHORTEST_SECRET_KEY,
        errors=(403, 409),
    ),
)
async def join_match(request: Call) -> ASGIApp:
    """Take a seat.

    A private match needs the invite token. With the host's token, this player is a host too.
    So it is with a group's key, unless it names a `member`.
    """
    credential = await request.credential(request.read_query(Watch))
    new = await request.read_json(NewPlayer)
    key = request.idempotency_key(SHORTEST_SECRET_KEY)
    tokens, replayed = await seats.join(
        request.services,
        request.match_id,
        credential,
        new.name,
        new.entropy,
        key,
        program=new.program,
        member=new.member,
    )
    return reply(tokens, 201, replayed=replayed)


@post(
    "/v1/matches/{id:str}/players/{player:str}/token",
    opt=describe(
        tag="players",
        path={"player": "The player's id, such as `p1`."},
        reply=PlayerTokens,
        token="required",
        shortest_key=SHORTEST_KEY,
        errors=(403, 409, 429),
    ),
)
async def replace_token(request: Call, player: FromPath[str]) -> Response[PlayerTokens]:
    """Replace a player's lost tokens.

    Only the host may. The old ones stop working, and everyone sees an event.
    """
    credential = await request.credential(request.read_query(Watch))
    request.spend_command(credential)
    key = request.idempotency_key()
    tokens, replayed = await seats.replace_token(
        request.services, request.match_id, credential, player, key
    )
    return created(tokens, replayed=replayed)


@post(
    "/v1/matches/{id:str}/invite",
    opt=describe(
        tag="players",
        reply=InviteTokens,
        token="required",
        shortest_key=SHORTEST_KEY,
        errors=(403, 409, 429),
    ),
)
async def replace_invite(request: Call) -> Response[InviteTokens]:
    """Replace the invite and spectator tokens.

    Only the host may. The old ones stop working, and everyone sees an event.
    """
    credential = await request.credential(request.read_query(Watch))
    request.spend_command(credential)
    key = request.idempotency_key()
    tokens, replayed = await invites.replace_invite(
        request.services, request.match_id, credential, key
    )
    return created(tokens, replayed=replayed)


ROUTES = (join_match, replace_token, replace_invite)
