"""Who is at a table now."""

from litestar import get

from linkhall_service.application.reading import presence
from linkhall_service.application.reading.presence import Presence
from linkhall_service.http.call import Call, Watch
from linkhall_service.http.operation import describe


@get(
    "/v1/matches/{id:str}/presence",
    opt=describe(tag="players", query=Watch, reply=Presence, token="optional"),
)
async def get_presence(request: Call) -> Presence:
    """See who is present.

    An open stream does not keep a player present, so a page asks this every 10 s with its token.
    """
    credential = await request.credential(request.read_query(Watch))
    return await presence.ask(request.services, request.match_id, credential)


ROUTES = (get_presence,)
