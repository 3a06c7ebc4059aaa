"""What every use case is given."""

from msgspec import Struct

from linkhall_domain.engine.registry import Registry
from linkhall_service.application.rates import Rates
from linkhall_service.runtime.node import Node


class Services(Struct, frozen=True):
    games: Registry
    node: Node
    rates: Rates | None
