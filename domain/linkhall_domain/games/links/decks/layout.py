"""Reads rows as cards or as single faces, by their header or else by what the columns hold."""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from linkhall_domain.games.links.decks.faces import Cells, ListedFace, read_face
from linkhall_domain.games.links.decks.header import Columns, find_header, named_columns
from linkhall_domain.games.links.decks.no_header import guess_columns
from linkhall_domain.games.links.decks.rows import Row, Warn, excerpt, refuse
from linkhall_domain.sentences import in_quotes, listed, say, say_n

_MOST_NUMBERS_NAMED = 10


def faces_in(rows: Sequence[Row], warn: Warn) -> Iterator[ListedFace]:
    """In the file's order, a card's front before its back."""
    if not rows:
        refuse(say("The file is empty."), reason="deck_empty")
    if header := find_header(rows):
        columns, above = named_columns(header, warn), header.row.number
    else:
        columns, above = guess_columns(rows, warn)
    if "colour" not in columns.values():
        warn(say("The file gives no colours, so every card is green."))
    sides = [side for side in ("front", "back") if side in columns.values()]
    named = {name: column for column, name in columns.items() if name}
    labels = {name: header.typed(name) for name in named} if header else {}
    below, empty = [row for row in rows if row.number > above], True
    _warn_of_numbers(below, columns, warn)
    for row in below:
        if cells := _named_cells(row, columns):
            empty = False
            if "colour" not in columns.values():
                cells["colour"] = "green"
            called = labels or {name: _place(column, row.number) for name, column in named.items()}
            yield from (read_face(Cells(str(row.number), cells, called), side) for side in sides)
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


def _place(column: int, row: int) -> str:
    """As a spreadsheet names a cell, such as B3."""
    name = str(row)
    while column >= 0:
        column, letter = divmod(column, len(ascii_uppercase))
        column, name = column - 1, ascii_uppercase[letter] + name
    return name


def _warn_of_numbers(rows: Sequence[Row], columns: Columns, warn: Warn) -> None:
    found = [
        (row, column)
        for row in rows
        for column in sorted(row.not_text)
        if columns.get(column) in ("front", "back")
    ]
    named = [
        say("“{face}” in {cell}", face=excerpt(row.cells[column]), cell=_place(column, row.number))
        for row, column in found[:_MOST_NUMBERS_NAMED]
    ]
    if found:
        warn(
            say_n(
                "{n} face is a number or a date, and may differ from what the sheet shows: "
                "{faces}. To keep what it shows, save the sheet as CSV.",
                "{n} faces are numbers or dates, and may differ from what the sheet shows, such "
                "as {faces}. To keep what it shows, save the sheet as CSV.",
                len(found),
                faces=listed(named),
            )
        )
