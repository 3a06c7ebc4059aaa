"""Sending commands, and asking which are open."""

from litestar import get, post
from litestar.types import ASGIApp

from linkhall_domain.messages import Command
from linkhall_service.application import commands
from linkhall_service.application.reading import queries
from linkhall_service.application.reading.queries import ActionList
from linkhall_service.application.reading.updates import Update
from linkhall_service.http.call import SHORTEST_KEY, Call, Watch
from linkhall_service.http.operation import describe
from linkhall_service.http.replies import reply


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
    credential = await request.credential(request.read_query(Watch))
    request.spend_command(credential)
    command = await request.read_json(Command)
    match_id, key = request.match_id, request.idempotency_key()
    update, replayed = await commands.send(
        request.services,
        match_id,
        credential,
        command,
        key,
        request.language,
    )
    return reply(update, replayed=replayed)


@get(
    "/v1/matches/{id:str}/actions",
    opt=describe(tag="play", query=Watch, reply=ActionList, token="optional"),
)
async def list_actions(request: Call) -> ActionList:
    """List the legal moves.

    The table's own commands are not listed. The view's `allowed` names those too.
    """
    credential = await request.credential(request.read_query(Watch))
    return await queries.legal_moves(request.services, request.match_id, credential)


ROUTES = (send_command, list_actions)
