"""Finds the row that names a deck's columns."""

import re
from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from linkhall_domain.games.links.cards import DeckCard
from linkhall_domain.games.links.decks.rows import (
    ROWS_ABOVE_HEADER,
    Row,
    Warn,
    excerpt,
    keyword,
    refuse,
)
from linkhall_domain.sentences import in_quotes, say

COLUMNS = DeckCard.__struct_fields__
MAIN_COLUMNS = frozenset({"front", "back", "colour"})

ITALIAN_COLUMNS = ("fronte", "retro", "colore", "controllo_fronte", "controllo_retro")

_SPELLINGS = {"color": "colour", **dict(zip(ITALIAN_COLUMNS, COLUMNS, strict=True))}
_ONE_CHECK = {"check": "front_check", "controllo": "controllo_fronte"}
_FACE_NAMES = frozenset(
    "face faces word words characteristic characteristics category categories text "
    "parola parole caratteristica caratteristiche categoria categorie".split()
)
_GAPS = re.compile("[ _-]+")

# What each column holds: one of COLUMNS, or None if it is left out.
Columns = dict[int, str | None]


class Header(NamedTuple):
    row: Row
    names: dict[int, str]

    @property
    def named(self) -> int:
        return len(MAIN_COLUMNS.intersection(self.names.values()))

    def typed(self, name: str) -> str:
        """What the file calls the first column of that name."""
        return next(excerpt(self.row.cells[c]) for c, each in self.names.items() if each == name)


def column_name(cell: str) -> str:
    name = _GAPS.sub("_", keyword(cell))
    return _SPELLINGS.get(name, name)


def find_header(rows: Iterable[Row]) -> Header | None:
    """The row that names the most main columns.

    "Back" and "Face" are good faces too. So one name counts only in the first row, and two only
    below titles, which fill one cell.
    """
    best, needed, name_of = None, 1, cache(column_name)
    for row in rows:
        if row.number > ROWS_ABOVE_HEADER:
            break
        header = Header(row, _names(row, name_of))
        if header.named == len(MAIN_COLUMNS):
            return header
        if header.named >= needed and (header.named > 1 or "front" in header.names.values()):
            best = header
        needed = 3 if len(row.cells) > 1 else max(needed, 2)
    return best


def _names(row: Row, name_of: Callable[[str], str]) -> dict[int, str]:
    names = dict(zip(row.cells, map(name_of, row.cells.values()), strict=True))
    if "front" not in names.values() and not _FACE_NAMES.isdisjoint(names.values()):
        names[next(column for column, name in names.items() if name in _FACE_NAMES)] = "front"
    return names


def named_columns(header: Header, warn: Warn) -> Columns:
    number, names = header.row.number, list(header.names.values())
    absent = [name for name in (*COLUMNS, *ITALIAN_COLUMNS) if column_name(name) not in names]
    columns: Columns = {}
    for column, name in header.names.items():
        typed = excerpt(header.row.cells[column])
        if name in COLUMNS:
            if names.count(name) > 1:
                refuse(
                    say(
                        "Row {row}: the column {column} is there twice.",
                        row=number,
                        column=header.typed(name),
                    ),
                    reason="deck_column_twice",
                )
        # Left out, a misspelt column would lose its checks or colours.
        elif near := get_close_matches(_ONE_CHECK.get(name, name), absent, 1, 0.75):
            refuse(
                say(
                    "Row {row}: unknown column {typed}. Did you mean {column}?",
                    row=number,
                    typed=in_quotes(typed),
                    column=near[0],
                ),
                reason="deck_column_misspelt",
            )
        else:
            warn(say("The column “{typed}” is no part of a deck, and was left out.", typed=typed))
        columns[column] = name if name in COLUMNS else None
    if "front" in absent:
        refuse(
            say("Row {row}: the header lacks the column front.", row=number), reason="deck_no_front"
        )
    if "back" in absent and "back_check" in names:
        refuse(
            say(
                "Row {row}: the header has {column}, but lacks the column back.",
                row=number,
                column=header.typed("back_check"),
            ),
            reason="deck_no_back",
        )
    return columns
