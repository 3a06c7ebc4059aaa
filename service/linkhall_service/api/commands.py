"""Sending commands, and asking which are open."""

from litestar import get, post
from litestar.types import ASGIApp
from msgspec import Struct, json

from linkhall_domain.engine.registry import GAMES, one_of
from linkhall_domain.engine.table.commands import SENT
from linkhall_domain.engine.views import actions, identify
from linkhall_domain.messages import Action, Command
from linkhall_service.api.call import SHORTEST_KEY, Call, Watch
from linkhall_service.api.operation import describe
from linkhall_service.api.replies import reply
from linkhall_service.matches import requests
from linkhall_service.matches.rendering import Rendering
from linkhall_service.matches.tokens import admit
from linkhall_service.matches.updates import Update

COMMANDS = (*SENT, *(command for game in GAMES.values() for command in game.commands))
_ANY_COMMAND: json.Decoder[Command] = json.Decoder(one_of(COMMANDS))


class ActionList(Struct, frozen=True):
    """The game moves open to the caller."""

    version: int  #: The version of the match for which they hold.
    actions: list[Action]  #: Moves that differ only in the order of their cards are listed once.


@post(
    "/v1/matches/{id:str}/commands",
    status_code=200,
    opt=describe(
        tag="play",
        body=Command,
        reply=Update,
        token="required",
        shortest_key=SHORTEST_KEY,
        errors=(403, 409, 429),
    ),
)
async def send_command(request: Call) -> ASGIApp:
    """Send a command.

    The reply holds the command's own events, and means that they are on disk.
    """
    hall, credential = request.hall, request.credential(request.read_query(Watch))
    request.spend_command(credential)
    command = await request.read_json(_ANY_COMMAND)
    with request.visit() as live:
        outcome = await requests.send(hall, live, credential, command, request.idempotency_key())
        then, you = outcome.as_of, outcome.you
        rendering = live.present() if then is None else Rendering(then, then.at)
        if you.player is not None and live.reseated_at == live.version:
            you = identify(live.stored.match, you.player)  # the command may have moved their seat
    return reply(rendering.update(you, outcome.records, None), replayed=outcome.replayed)


@get(
    "/v1/matches/{id:str}/actions",
    opt=describe(tag="play", query=Watch, reply=ActionList, token="optional"),
)
async def list_actions(request: Call) -> ASGIApp:
    """List the legal moves.

    The table's own commands are not listed. The view's `allowed` names those too.
    """
    credential = request.credential(request.read_query(Watch))
    with request.visit() as live:
        await request.hall.refresh(live)
        stored = live.stored
    return reply(ActionList(stored.version, actions(stored.match, admit(stored, credential).you)))


ROUTES = (send_command, list_actions)
