"""What this server is."""

from litestar import get
from msgspec import Struct

from linkhall_service import VERSION
from linkhall_service.application.reading.receipts import verifier_keys
from linkhall_service.http.call import Call, Query
from linkhall_service.http.operation import describe


class ServerInfo(Struct, frozen=True):
    """What a client may want to know before it begins."""

    release: str  #: The release of Linkhall.
    languages: tuple[str, ...]  #: What `lang` may be.
    keys: list[str]  #: The verifier keys of its receipts: the one in use, then earlier ones.


@get("/v1/server", opt=describe(tag="server", reply=ServerInfo))
async def get_server(request: Call) -> ServerInfo:
    """Ask about the server."""
    request.read_query(Query)
    return ServerInfo(VERSION, request.languages.codes, await verifier_keys(request.services))


ROUTES = (get_server,)
