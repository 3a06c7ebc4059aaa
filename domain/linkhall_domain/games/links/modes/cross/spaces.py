"""The rows and columns of Cross, and the spaces beside them."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from linkhall_domain.games.links.cards import Face, Faces

LINE_FOR_A_BONUS = 3

_EDGES = ((1, 0), (-1, 0), (0, 1), (0, -1))


class CrossCard(Struct, frozen=True):
    """A card on the table in Cross."""

    x: int  #: Its column. The first card lies in 0.
    y: int  #: Its row. The first card lies in 0.
    face: Face  #: What it shows.


class CrossSpace(Struct, frozen=True):
    """An empty space that shares an edge with a card."""

    x: int  #: Its column.
    y: int  #: Its row.
    faces: Faces  #: The unbroken row through it, then the unbroken column: all must be linked.
    bonus: bool  #: Whether a card laid here earns a discard.


def spaces_around(table: Iterable[CrossCard]) -> tuple[CrossSpace, ...]:
    faces = {(card.x, card.y): card.face for card in table}
    empty = {(x + dx, y + dy) for x, y in faces for dx, dy in _EDGES} - faces.keys()
    spaces = []
    for x, y in sorted(empty):
        row = _run(faces, x, y, -1, 0)[::-1] + _run(faces, x, y, 1, 0)
        column = _run(faces, x, y, 0, -1)[::-1] + _run(faces, x, y, 0, 1)
        bonus = max(len(row), len(column)) >= LINE_FOR_A_BONUS
        spaces.append(CrossSpace(x, y, (*row, *column), bonus))
    return tuple(spaces)


def _run(faces: Mapping[tuple[int, int], Face], x: int, y: int, dx: int, dy: int) -> list[Face]:
    """The faces from beside a space to the first gap."""
    run = []
    while face := faces.get((x := x + dx, y := y + dy)):
        run.append(face)
    return run
