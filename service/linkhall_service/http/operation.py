"""What the OpenAPI document says about a route, beside its docstring."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct

from linkhall_service.http.call import Query


class Operation(Struct, frozen=True, kw_only=True):
    tag: str
    reply: Any = None  # the type of a JSON reply
    other_replies: Mapping[str, Any] = {}  # by media type
    body: Any = None  # the type of a JSON body
    takes_file: bool = False  # whether the body may be the bytes of a file instead
    path: Mapping[str, str] = {}  # what each parameter means, if not the match's id
    query: type[Query] = Query
    token: Literal["none", "optional", "required"] = "none"
    shortest_key: int | None = None  # of an Idempotency-Key, if one is taken
    errors: tuple[int, ...] = ()  # beyond those that follow from the rest


def describe(**facts: Any) -> dict[str, Operation]:
    """For a handler's `opt`."""
    return {"operation": Operation(**facts)}
