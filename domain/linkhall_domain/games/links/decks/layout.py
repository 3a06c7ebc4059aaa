"""Reads rows as cards or as single faces, by their header or else by what the columns hold."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice, takewhile
from typing import NoReturn

from linkhall_domain.games.links.cards import MOST_CARDS
from linkhall_domain.games.links.decks.faces import ListedFace, colour_of, read_face
from linkhall_domain.games.links.decks.header import (
    Columns,
    column_name,
    find_header,
    named_columns,
)
from linkhall_domain.games.links.decks.rows import (
    LONGEST_CELL,
    LONGEST_TYPED,
    Row,
    Warn,
    composed,
    excerpt,
    refuse,
)
from linkhall_domain.games.links.words import parse_check
from linkhall_domain.sentences import in_quotes, say
from linkhall_domain.text.unicode import UNICODE

# How much text is tried as a check, to guess the columns: more than the fullest deck has.
_MOST_TRIED = 5 * MOST_CARDS * LONGEST_CELL
_LEAST_COUNTED = 30  # characters, since even a short cell takes time


def faces_in(rows: Sequence[Row], warn: Warn) -> Iterator[ListedFace]:
    """In the file's order, a card's front before its back."""
    if not rows:
        refuse(say("The file is empty."), reason="deck_empty")
    if header := find_header(rows):
        columns, above = named_columns(header, warn), header.row.number
    else:
        columns, above = _guess_columns(rows, warn)
    if "colour" not in columns.values():
        warn(say("The file gives no colours, so every card is green."))
    sides = [side for side in ("front", "back") if side in columns.values()]
    empty = True
    for row in rows:
        if row.number > above and (cells := _named_cells(row, columns)):
            empty = False
            if "colour" not in columns.values():
                cells["colour"] = "green"
            yield from (read_face(str(row.number), side, cells) for side in sides)
    if empty:
        refuse(
            say("Row {row}: there are no cards below the header.", row=above),
            reason="deck_no_cards",
        )


def _named_cells(row: Row, columns: Columns) -> dict[str, str]:
    if row.swallows_rows:
        refuse(
            say("Row {row}: a quotation mark is never closed.", row=row.number),
            reason="deck_quote_unclosed",
        )
    for column, cell in row.cells.items():
        if column not in columns:
            refuse(
                say(
                    "Row {row}: {typed} is in a column with no name. If a face holds the "
                    "separator, put it in quotes.",
                    row=row.number,
                    typed=in_quotes(excerpt(cell)),
                ),
                reason="deck_stray_cell",
            )
    return {name: cell for column, cell in row.cells.items() if (name := columns[column])}


def _guess_columns(rows: Sequence[Row], warn: Warn) -> tuple[Columns, int]:
    """Also gives the number of the last row that holds no card, or 0."""
    held: dict[int, list[str]] = {}
    for row in rows:
        for column, cell in row.cells.items():
            held.setdefault(column, []).append(cell)
    # A column that few rows fill comes of a stray separator, and that row is refused.
    full = sorted(column for column, cells in held.items() if 2 * len(cells) >= len(rows))
    is_colour, is_number, is_check = cache(colour_of), cache(str.isdigit), _check_finder()
    colour = next((c for c in full if _most(is_colour, held[c])), None)
    texts = (c for c in full if c != colour and not _most(is_number, held[c]))
    faces = list(islice((c for c in texts if not _most(is_check, held[c])), 2))
    if not faces:
        # A lone column is a list, even if it is one of numbers or colours.
        if len(held) > 1:
            _ask_for_header()
        faces, colour = full, None
    columns: Columns = dict(zip(faces, ("front", "back"), strict=False))
    if colour is not None:
        columns[colour] = "colour"
    last = max(columns)
    for column, name in enumerate(("front_check", "back_check")[: len(faces)], last + 1):
        if _most(is_check, held.get(column, ())):
            columns[column] = name
    for column in full:
        if column not in columns:
            columns[column] = None
            warn(say("Column {column} has no name, and was left out.", column=column + 1))
    headings = list(takewhile(lambda row: _is_heading(row, columns), rows))
    for row in headings:
        warn(say("Row {row} was taken for a heading, and left out.", row=row.number))
    if not headings:
        warn(
            say(
                "The file has no header, so the deck begins with “{face}”.",
                face=_start(rows[0], faces),
            )
        )
    return columns, headings[-1].number if headings else 0


def _start(row: Row, faces: Sequence[int]) -> str:
    return excerpt(row.cells.get(faces[0], ""))


def _is_heading(row: Row, columns: Columns) -> bool:
    """A title above several columns, or a header whose only known name is the colours'."""
    if len(row.cells) == 1:
        return sum(name is not None for name in columns.values()) > 1
    return any(columns.get(c) == "colour" == column_name(cell) for c, cell in row.cells.items())


def _most(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    return 2 * sum(map(bool, map(test, cells))) >= len(cells) > 0


def _ask_for_header() -> NoReturn:
    refuse(
        say("No column seems to hold the faces. Add a first row: front, back, colour."),
        reason="deck_no_faces",
    )


def _check_finder() -> Callable[[str], bool]:
    """A test of whether a cell is a check, for one file. It counts the text before it parses it."""
    tried = 0

    @cache
    def is_check(cell: str) -> bool:
        nonlocal tried
        # As a deck spells it: "Double letter" is rather a face.
        if len(cell) > LONGEST_TYPED or not ("=" in cell or "_" in cell):
            return False
        tried += max(len(UNICODE.decompose(cell)), _LEAST_COUNTED)
        if tried > _MOST_TRIED:
            _ask_for_header()
        return _is_check(composed(cell))

    return is_check


def _is_check(cell: str) -> bool:
    if len(cell) > LONGEST_CELL:
        return False
    try:
        parse_check(cell)
    except ValueError:
        return False
    return True
