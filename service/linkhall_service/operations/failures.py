"""Turns what goes wrong in an operation into one line."""

from collections.abc import Iterator
from contextlib import contextmanager

from linkhall_service.store.errors import BadStatement, CannotOpen, Unavailable, one_line


class Failed(Exception):
    """The message is one line for the operator."""


@contextmanager
def explained(lead: str) -> Iterator[None]:
    try:
        yield
    except CannotOpen as error:
        raise Failed(str(error)) from error
    except (Unavailable, BadStatement, OSError) as error:
        raise Failed(f"{lead}: {one_line(error)}.") from error
