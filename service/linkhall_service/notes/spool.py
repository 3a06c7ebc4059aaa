"""Keeps the text of long notes in a temporary file while they are written.

In memory, one emoji makes every character of its passage take four bytes.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from os import SEEK_END
from tempfile import SpooledTemporaryFile
from typing import IO, cast

from linkhall_domain.sentences import Language, in_language

_MOST_IN_MEMORY = 4 * 2**20


class Spooled:
    """A placeholder that prints and compares as its text."""

    __slots__ = ("_file", "_size", "_start")

    def __init__(self, file: IO[bytes], text: str) -> None:
        self._file = file
        self._start = file.seek(0, SEEK_END)
        self._size = file.write(text.encode())

    def __str__(self) -> str:
        self._file.seek(self._start)
        return self._file.read(self._size).decode()

    def __bool__(self) -> bool:
        return self._size > 0

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, str | Spooled) and str(self) == str(other))

    def __hash__(self) -> int:
        return hash(str(self))


@contextmanager
def open_spool(language: Language) -> Iterator[Callable[[str], str]]:
    """Gives `History.spool`. The file has no name, so even a killed process leaves none behind."""
    with SpooledTemporaryFile(_MOST_IN_MEMORY) as file:
        # The notes' types say `str`, because that is what their JSON holds.
        yield lambda text: cast("str", Spooled(file, in_language(text, language)))


def unspooled(text: str) -> str:
    """The text that a placeholder stands for. Any other value stays as it is."""
    value: object = text
    return str(value) if isinstance(value, Spooled) else text
