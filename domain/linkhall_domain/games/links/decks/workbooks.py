"""The rows of an .xlsx or .ods workbook.

calamine keeps every cell between a sheet's corners, and aborts the process if they do not fit in
memory. So a server calls this only in a process of its own, with a limit on memory.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from io import BytesIO
from itertools import islice
from typing import TYPE_CHECKING

from linkhall_domain.games.links.decks.faces import colour_of
from linkhall_domain.games.links.decks.header import find_header
from linkhall_domain.games.links.decks.rows import (
    MOST_ROWS,
    Row,
    Warn,
    filled_cells,
    refuse,
    refuse_size,
    tidy,
)
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

MOST_UNPACKED = 16 * 1024 * 1024
_MOST_SHEETS = 20
_MOST_CELLS = 1_000_000
_MOST_REMEMBERED = 20_000
_NO_WORKBOOK = say(
    "The file is damaged, has cells very far apart, or is no .xlsx or .ods workbook. "
    "Save the sheet as CSV."
)
# calamine gives a cell's value without its format, so "100%" and "€1" are both 1. These find
# whether a workbook has any format of numbers but the general one and text.
_NUMBER_FORMATS = {
    "xl/styles.xml": re.compile(rb'<(?:\w+:)?xf\s[^<>]*numFmtId="(?!0"|49")'),
    "content.xml": re.compile(rb"style:data-style-name=|value-type=.(?:percentage|currency)"),
}


def workbook_rows(body: bytes, warn: Warn) -> list[Row]:
    """Of the first sheet with a header, or else the first that is not empty."""
    try:
        _check_unpacked_size(body)
        return _chosen_rows(body, warn)
    except (Refusal, MemoryError, KeyboardInterrupt):
        raise
    except BaseException:  # a panic in calamine is no Exception
        refuse(_NO_WORKBOOK, reason="deck_no_workbook")


def _check_unpacked_size(body: bytes) -> None:
    """By the sizes that the archive states. One that lies meets the limit on memory."""
    from zipfile import ZipFile

    with ZipFile(BytesIO(body)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
            refuse(
                say(
                    "The workbook unpacks to more than {most} MiB. Copy the cards alone into a "
                    "new one, or save them as CSV.",
                    most=MOST_UNPACKED // 2**20,
                ),
                reason="deck_workbook_too_large",
            )


def _has_number_formats(body: bytes) -> bool:
    from zipfile import ZipFile

    with ZipFile(BytesIO(body)) as archive:
        parts = _NUMBER_FORMATS.keys() & set(archive.namelist())
        return any(_NUMBER_FORMATS[part].search(archive.read(part)) for part in parts)


def _chosen_rows(body: bytes, warn: Warn) -> list[Row]:
    """Only the sheet that is chosen has to be small enough for a deck."""
    formatted, filled, has_header = _has_number_formats(body), 0, False
    chosen: tuple[CalamineSheet, list[Row] | Refusal] | None = None
    for sheet in _visible_sheets(body):
        if has_header:
            filled += 1
            break
        rows: list[Row] | Refusal
        try:
            rows = list(islice(_rows(sheet, formatted), MOST_ROWS + 1))
            has_header = find_header(rows) is not None
        except Refusal as refusal:
            rows = refusal
        if rows:
            filled += 1
            chosen = (sheet, rows) if has_header or chosen is None else chosen
    if chosen is None:
        return []
    sheet, rows = chosen
    if isinstance(rows, Refusal):
        raise rows
    if len(rows) > MOST_ROWS:
        refuse_size()
    if filled > 1:
        warn(say("Only the sheet “{sheet}” was read.", sheet=sheet.name[:40]))
    _spread_merged_colours(sheet, rows)
    return rows


def _visible_sheets(body: bytes) -> Iterator["CalamineSheet"]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    workbook = CalamineWorkbook.from_filelike(BytesIO(body))
    names = [
        sheet.name
        for sheet in workbook.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    ]
    sheets = map(workbook.get_sheet_by_name, names[:_MOST_SHEETS])
    return (sheet for sheet in sheets if sheet.end is not None)


def _rows(sheet: "CalamineSheet", formatted: bool) -> Iterator[Row]:
    last_row, last_column = (place + 1 for place in sheet.end or (0, 0))
    if last_row * last_column > _MOST_CELLS:
        refuse(
            say(
                "The sheet “{sheet}” reaches to row {row:,} and column {column:,}. Copy the "
                "cards alone into a new workbook.",
                sheet=sheet.name[:40],
                row=last_row,
                column=last_column,
            ),
            reason="deck_sheet_too_large",
        )
    # A few bytes can repeat a text in any number of cells.
    tidied = lru_cache(_MOST_REMEMBERED)(tidy)
    for number, values in enumerate(sheet.to_python(skip_empty_area=False), 1):
        if values.count("") == len(values):
            continue
        if cells := filled_cells(number, map(tidied, _shown_row(values))):
            changed = (column for column in cells if _may_show_otherwise(values[column], formatted))
            yield Row(number, cells, not_text=frozenset(changed))


def _may_show_otherwise(value: object, formatted: bool) -> bool:
    is_whole = isinstance(value, int) or (isinstance(value, float) and value.is_integer())
    return not isinstance(value, str) and (formatted or not is_whole)


def _spread_merged_colours(sheet: "CalamineSheet", rows: Sequence[Row]) -> None:
    """A merged cell keeps its text only in its first row. calamine tells of none in an .ods."""
    by_number = {row.number: row.cells for row in rows}
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        if colour_of(colour := by_number.get(top + 1, {}).get(column, "")):
            for number in range(top + 2, min(bottom, top + MOST_ROWS) + 2):
                by_number.get(number, {}).setdefault(column, colour)


def _shown_row(row: Iterable[object]) -> list[str]:
    return [value if isinstance(value, str) else _shown(value) for value in row]


def _shown(value: object) -> str:
    """Near to what a spreadsheet shows in a cell with no format."""
    if isinstance(value, bool):
        return str(value).upper()
    return f"{value:.15g}" if isinstance(value, float) else str(value)
