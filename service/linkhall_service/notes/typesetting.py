"""Parts what a player typed into the blocks that a book would set."""

from collections.abc import Iterator
from typing import NamedTuple
from unicodedata import bidirectional

from linkhall_service.notes.escapes import BREAK, paragraphs

_LEFT_TO_RIGHT = {"L": True, "R": False, "AL": False}


class Block(NamedTuple):
    text: str
    has_lines: bool = False  # as verse has, or a run of dialogue
    is_break: bool = False


def blocks(text: str) -> Iterator[Block]:
    for paragraph in paragraphs(text):
        for place, part in enumerate(BREAK.split(paragraph)):
            if place:
                yield Block("", is_break=True)
            part = part.strip("\n")
            yield from (Block(each, "\n" in part) for each in _by_direction(part) if each)


def _by_direction(paragraph: str) -> Iterator[str]:
    """A paragraph has one direction, and an EPUB's styles may not give each line its own."""
    lines: list[str] = []
    direction = None
    for line in paragraph.split("\n"):
        classes = (_LEFT_TO_RIGHT.get(bidirectional(letter)) for letter in line)
        own = next((each for each in classes if each is not None), direction)
        if direction not in (None, own):
            yield "\n".join(lines)
            lines = []
        lines.append(line)
        direction = own
    yield "\n".join(lines)
