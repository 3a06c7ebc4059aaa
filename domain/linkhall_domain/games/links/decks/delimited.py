"""Splits a text into rows: CSV with any usual separator, or a list with one face on each line."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile

from linkhall_domain.games.links.decks.header import MAIN_COLUMNS, find_header
from linkhall_domain.games.links.decks.rows import (
    ROWS_ABOVE_HEADER,
    Row,
    filled_cells,
    filled_rows,
    refuse,
    tidy,
)
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say

_DELIMITERS = "\t;|,"  # the least likely to be part of a face comes first
_NO_DELIMITER = "\x1f"
_SEP_LINE = re.compile(r'"?sep=([^\n"])"?[,;\t ]*\n', re.IGNORECASE)
# The spaces take in no tab, or a run of tabs would be scanned again from each of them.
_COLOUR_CELL = re.compile(r"[,;\t|][^\S\t]*+(?:green|red|verde|ross[ao])\b", re.IGNORECASE)


def text_rows(text: str) -> list[Row]:
    text = re.sub(r"\r\r\n|\r\n?", "\n", text).removesuffix("\x1a")
    delimiters = _DELIMITERS
    # A spreadsheet obeys this line and does not show it, so it has no row number.
    if sep := _SEP_LINE.match(text):
        text, delimiters = text[sep.end() :], sep[1] + delimiters
    delimiter = _find_delimiter(text, delimiters)
    return list(filled_rows(_lines(text) if delimiter is None else _split(text, delimiter)))


def _find_delimiter(text: str, delimiters: str) -> str | None:
    """The one that gives a header, or else the one that splits most rows. None for a list."""
    scores: dict[str, tuple[int, float]] = {}
    for delimiter in delimiters:
        rows, split = [], 0
        with suppress(Refusal):  # if this is the delimiter, the real reading will meet it again
            for number, cells, _ in takewhile(_may_be_header, _records(text, delimiter)):
                if filled := filled_cells(number, map(tidy, cells)):
                    rows.append(Row(number, filled))
                    split += len(cells) > 1
        header = find_header(rows)
        named = header.named if header and len(header.row.cells) > 1 else 0
        if named == len(MAIN_COLUMNS):
            return delimiter
        if named or 2 * split > len(rows):
            scores[delimiter] = named, split / len(rows)
    return max(scores, key=scores.__getitem__, default=None)


def _may_be_header(record: tuple[int, list[str], bool]) -> bool:
    return record[0] <= ROWS_ABOVE_HEADER


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str], bool]]:
    """Each row's number and cells, and whether the text ended inside its quotes."""
    number, ended = 0, False

    def lines() -> Iterator[str]:
        nonlocal ended
        yield from io.StringIO(text)
        ended = True

    try:
        reader = csv.reader(lines(), delimiter=delimiter, skipinitialspace=True)
        for number, cells in enumerate(reader, 1):
            if cells:
                yield number, cells, ended
    except (csv.Error, ValueError):
        refuse(
            say(
                "Row {row}: a cell is far too long, or a quotation mark is never closed.",
                row=number + 1,
            ),
            reason="deck_row_unreadable",
        )


def _split(text: str, delimiter: str) -> Iterator[Row]:
    for number, cells, unclosed in _records(text, delimiter):
        swallows = (unclosed and "\n" in cells[-1].strip()) or any(
            _COLOUR_CELL.search(cell, 0, cell.rfind("\n")) for cell in cells if "\n" in cell
        )
        yield Row(number, filled_cells(number, map(tidy, cells)), swallows)


def _lines(text: str) -> Iterator[Row]:
    """A spreadsheet puts some lines in quotes. In a typed list, quotes are part of the face."""
    reader = csv.reader(io.StringIO(text), delimiter=_NO_DELIMITER, strict=True)
    try:
        yield from list(filled_rows(_numbered(reader)))
    except csv.Error:
        yield from _numbered([line] for line in io.StringIO(text))


def _numbered(records: Iterator[list[str]]) -> Iterator[Row]:
    return (
        Row(n, filled_cells(n, map(tidy, cells))) for n, cells in enumerate(records, 1) if cells
    )
