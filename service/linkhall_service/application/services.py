"""What every use case is given."""

import asyncio

from msgspec import Struct, field

from linkhall_domain.engine.registry import Registry
from linkhall_service.application.export_queue import ExportQueue
from linkhall_service.application.pacer import Pacer
from linkhall_service.application.rates import Rates
from linkhall_service.runtime.node import Node
from linkhall_service.signing.signed_notes import SigningKey


class Services(Struct, frozen=True):
    games: Registry
    node: Node
    rates: Rates | None
    signing_key: SigningKey
    operator_key: bytes | None = None  # its hash, on a server where not everyone may create
    exports: ExportQueue = field(default_factory=ExportQueue)
    pacer: Pacer = field(default_factory=Pacer)
    # A match that is being opened with an upload holds several copies of it.
    openings: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(4))
