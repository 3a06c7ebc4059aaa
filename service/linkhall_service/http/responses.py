"""The responses that several routes give."""

from typing import Generic, TypeVar
from urllib.parse import quote

from litestar import Response

T = TypeVar("T")


class Encoded(Response[bytes], Generic[T]):
    """The JSON of a `T`, which a use case has already encoded."""


def replay_headers(replayed: bool) -> dict[str, str]:
    return {"idempotent-replayed": "true"} if replayed else {}


def download_headers(
    filename: str, disposition: str = "attachment", own_filename: str | None = None
) -> dict[str, str]:
    """`filename` is in ASCII. Browsers prefer `own_filename`, which may be in any script."""
    own = f"; filename*=UTF-8''{quote(own_filename, safe='')}" if own_filename else ""
    return {"content-disposition": f'{disposition}; filename="{filename}"{own}'}
