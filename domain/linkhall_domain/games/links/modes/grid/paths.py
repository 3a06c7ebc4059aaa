"""Paths of stars on the grid, by cells that touch at a side or a corner."""

from linkhall_domain.games.links.modes.grid.model import WIDTH

Cells = frozenset[int]


def joins_opposite_sides(cells: Cells) -> bool:
    for axis in (0, 1):
        line = {cell: divmod(cell, WIDTH)[axis] for cell in cells}
        reached = {cell for cell in cells if line[cell] == 0}
        while more := {c for c in cells - reached if any(_touch(c, other) for other in reached)}:
            reached |= more
        if any(line[cell] == WIDTH - 1 for cell in reached):
            return True
    return False


def longest_path(cells: Cells, after: int | None = None) -> int:
    """The most cells in a walk that visits none twice."""
    steps = (cell for cell in cells if after is None or _touch(cell, after))
    return max((1 + longest_path(cells - {cell}, cell) for cell in steps), default=0)


def _touch(one: int, other: int) -> bool:
    return abs(one // WIDTH - other // WIDTH) <= 1 and abs(one % WIDTH - other % WIDTH) <= 1
