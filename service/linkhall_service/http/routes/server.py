"""What this server is, and whether it can serve."""

from typing import Literal

from litestar import Controller, get
from msgspec import Struct

from linkhall_service import VERSION
from linkhall_service.application import push
from linkhall_service.application.reading.receipts import verifier_keys
from linkhall_service.application.services import Services
from linkhall_service.http.dependencies import Injected
from linkhall_service.http.dependencies.inputs import Query
from linkhall_service.store import tables


class ServerInfo(Struct, frozen=True):
    """What a client may want to know before it begins."""

    release: str  #: The release of Linkhall.
    languages: tuple[str, ...]  #: What `lang` may be.
    keys: list[str]  #: The verifier keys of its receipts: the one in use, then earlier ones.
    #: Its VAPID public key, for `pushManager.subscribe`; null if it sends no Web Push.
    push_key: str | None


class Health(Struct, frozen=True):
    """The node runs, and its store answers."""

    status: Literal["ok"]  #: Anything else is a 503.
    version: str  #: The release of Linkhall.


class ServerController(Controller):
    tags = ("server",)

    @get("/v1/server")
    async def get_server(self, params: Injected[Query], services: Injected[Services]) -> ServerInfo:
        """Ask about the server."""
        keys, push_key = await verifier_keys(services), await push.public_key(services)
        return ServerInfo(VERSION, services.languages.codes, keys, push_key)

    @get("/health")
    async def get_health(self, services: Injected[Services]) -> Health:
        """Ask whether the server is well."""
        await services.node.store.query(tables.alive_at)
        return Health("ok", VERSION)
