"""Tells the columns of a file with no header by what they hold, or refuses to guess."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import islice, takewhile
from typing import NoReturn

from linkhall_domain.games.links.cards import MOST_CARDS
from linkhall_domain.games.links.decks.faces import colour_of
from linkhall_domain.games.links.decks.header import Columns, column_name
from linkhall_domain.games.links.decks.rows import (
    LONGEST_CELL,
    LONGEST_TYPED,
    Row,
    Warn,
    composed,
    excerpt,
    keyword,
    refuse,
)
from linkhall_domain.games.links.decks.spelling_faces import is_about_spelling
from linkhall_domain.games.links.words import parse_check
from linkhall_domain.sentences import in_quotes, say
from linkhall_domain.text.unicode import UNICODE

# How much text is tried as a check, to guess the columns: more than the fullest deck has.
_MOST_TRIED = 5 * MOST_CARDS * LONGEST_CELL
_LEAST_COUNTED = 30  # characters, since even a short cell takes time
_TOKEN = re.compile(r"[^\W\d_]+|\d+")
# What tells the names of two columns apart, as in "Side A" and "Side B".
_COUNTERPARTS = frozenset(
    "1/2 a/b i/ii one/two first/second front/back question/answer term/definition recto/verso "
    "uno/due primo/secondo prima/seconda fronte/retro davanti/dietro domanda/risposta".split()
)


def guess_columns(rows: Sequence[Row], warn: Warn) -> tuple[Columns, int]:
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
    faces = list(islice((c for c in texts if not _most(is_check, held[c])), 3))
    # In the template's order the colours end a card, so text after them is only notes.
    if colour is not None and len(rows) > 1 and all(map(is_colour, held[colour])):
        faces = faces[:2] if len(faces) > 2 and faces[1] < colour < faces[2] else faces
    if len(faces) > 2:
        refuse(
            say(
                "The file has more than two columns of text, and no header that says which "
                "hold the faces. Put one face on each line, or name the columns as in the template."
            ),
            reason="deck_columns_unclear",
        )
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
    cards = rows[len(headings) :]
    if cards and _may_be_header(cards, faces, [c for c in full if _most(is_number, held[c])]):
        refuse(
            say(
                "Row {row} looks like a header, but its names are not known. Name the columns "
                "front and back, as in the template.",
                row=cards[0].number,
            ),
            reason="deck_header_unknown",
        )
    _refuse_a_column_of_labels({column: held[column] for column in faces})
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


def _may_be_header(rows: Sequence[Row], faces: Sequence[int], numbered: Sequence[int]) -> bool:
    """Whether the first row names its columns, though by no names that a deck has."""
    first, *others = rows
    if any(c not in faces and not first.cells.get(c, "0").isdigit() for c in numbered):
        return True  # as "id" above the numbers of the rows
    return _are_counterparts(first, faces) and not (others and _are_counterparts(others[0], faces))


def _are_counterparts(row: Row, faces: Sequence[int]) -> bool:
    cells = [keyword(row.cells.get(column, "")) for column in faces]
    if len(cells) != 2 or sum(map(len, cells)) < 6 or is_about_spelling(cells[0]):
        return False
    ours, theirs = map(_TOKEN.findall, cells)
    differences = [f"{a}/{b}" for a, b in zip(ours, theirs, strict=False) if a != b]
    return len(ours) == len(theirs) and len(differences) == 1 and differences[0] in _COUNTERPARTS


def _refuse_a_column_of_labels(faces: Mapping[int, Sequence[str]]) -> None:
    """Beside a column of faces that differ, one that keeps repeating itself names their sets."""
    distinct = {column: len(set(cells)) for column, cells in faces.items()}
    for column, cells in faces.items():
        if 2 * distinct[column] <= min(len(cells), max(distinct.values())):
            refuse(
                say(
                    "The file has no header, and column {column} keeps repeating itself, as in "
                    "{typed}. Remove it, or name the columns as in the template.",
                    column=column + 1,
                    typed=in_quotes(excerpt(cells[0])),
                ),
                reason="deck_column_repeats",
            )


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
