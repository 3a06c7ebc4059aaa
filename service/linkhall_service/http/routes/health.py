"""Whether this node can serve."""

from typing import Literal

from litestar import get
from msgspec import Struct

from linkhall_service import VERSION
from linkhall_service.http.call import Call
from linkhall_service.http.operation import describe
from linkhall_service.store import tables


class Health(Struct, frozen=True):
    """The node runs, and its store answers."""

    status: Literal["ok"]  #: Anything else is a 503.
    version: str  #: The release of Linkhall.


@get("/health", opt=describe(tag="server", reply=Health))
async def get_health(request: Call) -> Health:
    """Ask whether the server is well."""
    await request.services.node.store.query(tables.purges)
    return Health("ok", VERSION)


ROUTES = (get_health,)
