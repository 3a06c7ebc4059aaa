"""Rows and cells, whatever kind of file they come from."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, NoReturn

from linkhall_domain.games.links.cards import MOST_CARDS
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say

LONGEST_CELL = 120
MOST_COLUMNS = 100
ROWS_ABOVE_HEADER = 1_000
# A plain list takes two rows for a card.
MOST_ROWS = ROWS_ABOVE_HEADER + 2 * MOST_CARDS

# Not `\s`, which would pass off some control characters as spaces.
_SPACE = " \t\r\n\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000"
_SPACES = re.compile(f"[{_SPACE}]+")
_INVISIBLE = re.compile("[\u200b\u2060\ufeff]+")
_VISIBLE = re.compile(f"[^{_SPACE}\u200b\u2060\ufeff]")
_MOST_COMPOSED = 4  # characters that NFC makes into one

Warn = Callable[[str], object]


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: dict[int, str]  # those that are not blank, tidied, by their column from 0
    swallows_rows: bool = False  # whether a stray quotation mark took later rows into a cell


def refuse(sentence: str, *, reason: str) -> NoReturn:
    raise Refusal("invalid_deck", sentence, reason=reason)


def refuse_size() -> NoReturn:
    refuse(
        say("The file has too many rows: a deck takes at most {most:,} cards.", most=MOST_CARDS),
        reason="deck_too_many_rows",
    )


def tidy(text: str) -> str:
    text = _SPACES.sub(" ", _INVISIBLE.sub("", text)).strip(" ")
    # NFC takes quadratic time over a run of accents, and a longer text is refused or ignored.
    return (
        unicodedata.normalize("NFC", text) if len(text) <= _MOST_COMPOSED * LONGEST_CELL else text
    )


def keyword(cell: str) -> str:
    """A tidy cell as it is compared with the names of columns and colours."""
    return unicodedata.normalize("NFKC", cell).lower() if len(cell) <= LONGEST_CELL else ""


def filled_cells(number: int, cells: Iterable[str]) -> dict[int, str]:
    filled: dict[int, str] = {}
    for column, cell in enumerate(cells):
        if cell and _VISIBLE.search(cell):
            if len(filled) == MOST_COLUMNS:
                refuse(
                    say(
                        "Row {row}: there are over {most} cells. Give each card a row.",
                        row=number,
                        most=MOST_COLUMNS,
                    ),
                    reason="deck_too_many_cells",
                )
            filled[column] = tidy(cell)
    return filled


def filled_rows(rows: Iterable[Row]) -> Iterator[Row]:
    for count, row in enumerate(row for row in rows if row.cells):
        if count == MOST_ROWS:
            refuse_size()
        yield row
