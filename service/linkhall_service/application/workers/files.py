"""A worker's job of reading an uploaded file. The worker imports this, so it needs little."""

from collections.abc import Callable
from typing import TypeVar

from linkhall_domain.messages import Material

M = TypeVar("M", bound=Material)


def read_file(
    reader: Callable[..., M], body: bytes, media_type: str
) -> tuple[M, str, tuple[str, ...]]:
    """The deck or playset, with its id and the reader's warnings."""
    warnings: list[str] = []
    material = reader(body, media_type, warn=warnings.append)
    return material, material.content_id(), tuple(warnings)
