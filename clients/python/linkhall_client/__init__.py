"""The Python client of Linkhall: generated models and calls, under a thin layer of handles."""

from linkhall_client.asynchronous import (
    AsyncGroup,
    AsyncHandle,
    AsyncLinkhall,
    AsyncMatch,
    AsyncSeat,
)
from linkhall_client.errors import LinkhallError
from linkhall_client.generated import models
from linkhall_client.generated.synchronous import Group, Handle, Linkhall, Match, Seat

__all__ = [
    "AsyncGroup",
    "AsyncHandle",
    "AsyncLinkhall",
    "AsyncMatch",
    "AsyncSeat",
    "Group",
    "Handle",
    "Linkhall",
    "LinkhallError",
    "Match",
    "Seat",
    "models",
]
