"""Rows and cells, whatever kind of file they come from.

A tiny workbook can hold a great many cells, and normalising takes quadratic time over a run of
accents. So a cell is normalised only when it is used, and after it has been measured.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from itertools import compress
from typing import NamedTuple, NoReturn

from linkhall_domain.games.links.cards import MOST_CARDS
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say

LONGEST_CELL = 120
LONGEST_TYPED = 4 * LONGEST_CELL  # since NFC makes at most four characters into one
MOST_COLUMNS = 100
ROWS_ABOVE_HEADER = 1_000
# A plain list takes two rows for a card.
MOST_ROWS = ROWS_ABOVE_HEADER + 2 * MOST_CARDS

# Not `\s`, which would pass off some control characters as spaces.
_ODD_SPACE = "\t\r\n\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000"
_UNTIDY_SPACES = re.compile(f"[ {_ODD_SPACE}](?:[ {_ODD_SPACE}]++|(?<! ))")
_INVISIBLE = re.compile("[\u200b\u2060\ufeff]+")
# All that NFKC makes a space, an underscore or a hyphen of, in a tidy cell.
_GAP = " _\ufe33\ufe34\ufe4d-\ufe4f\uff3f\ufe63\uff0d-"
# No name of a column or colour has 24 letters, even when it is misspelt.
_FEW_LETTERS = re.compile(f"(?:[{_GAP}]*+[^{_GAP}]){{0,24}}+[{_GAP}]*+")

Warn = Callable[[str], object]


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: dict[int, str]  # those that are not blank, tidied, by their column from 0
    swallows_rows: bool = False  # whether a stray quotation mark took later rows into a cell
    not_text: frozenset[int] = frozenset()  # the columns that a workbook may show in another form


def refuse(sentence: str, *, reason: str) -> NoReturn:
    raise Refusal("invalid_deck", sentence, reason=reason)


def refuse_size() -> NoReturn:
    refuse(
        say("The file has too many rows: a deck takes at most {most:,} cards.", most=MOST_CARDS),
        reason="deck_too_many_rows",
    )


def tidy(text: str) -> str:
    if text.isprintable() and "  " not in text:  # which is far quicker to ask
        return text.strip(" ")
    return _UNTIDY_SPACES.sub(" ", _INVISIBLE.sub("", text)).strip(" ")


def composed(cell: str) -> str:
    """A tidy cell in the form NFC, unless that could not make it short enough."""
    return cell if len(cell) > LONGEST_TYPED else unicodedata.normalize("NFC", cell)


def excerpt(cell: str) -> str:
    """The start of a tidy cell, for a warning or an error."""
    return composed(cell)[:40]


def keyword(cell: str) -> str:
    """A tidy cell as it is compared with the names of columns and colours."""
    if len(cell) > LONGEST_CELL or not (cell.isascii() or _FEW_LETTERS.fullmatch(cell)):
        return ""
    return unicodedata.normalize("NFKC", cell).lower()


def filled_cells(number: int, cells: Iterable[str]) -> dict[int, str]:
    """`cells` are tidy."""
    texts = list(cells)
    if len(texts) - texts.count("") > MOST_COLUMNS:
        refuse(
            say(
                "Row {row}: there are over {most} cells. Give each card a row.",
                row=number,
                most=MOST_COLUMNS,
            ),
            reason="deck_too_many_cells",
        )
    return dict(compress(enumerate(texts), texts))


def filled_rows(rows: Iterable[Row]) -> Iterator[Row]:
    for count, row in enumerate(row for row in rows if row.cells):
        if count == MOST_ROWS:
            refuse_size()
        yield row
