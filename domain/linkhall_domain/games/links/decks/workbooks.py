"""The rows of an .xlsx or .ods workbook.

calamine keeps every cell between a sheet's corners, and aborts the process if they do not fit in
memory. So a server calls this only in a process of its own, with a limit on memory.
"""

from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO

from linkhall_domain.games.links.decks.header import find_header
from linkhall_domain.games.links.decks.rows import (
    Row,
    Warn,
    filled_cells,
    filled_rows,
    refuse,
    tidy,
)
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say

MOST_UNPACKED = 16 * 1024 * 1024
_MOST_SHEETS = 20
_MOST_CELLS = 1_000_000
_MOST_REMEMBERED = 20_000
_NO_WORKBOOK = say(
    "The file is damaged, has cells very far apart, or is no .xlsx or .ods workbook. "
    "Save the sheet as CSV."
)


def workbook_rows(body: bytes, warn: Warn) -> list[Row]:
    """Of the first sheet with a header, or else the first that is not empty."""
    try:
        _check_unpacked_size(body)
        sheets = _filled_sheets(body)
    except (Refusal, MemoryError, KeyboardInterrupt):
        raise
    except BaseException:  # a panic in calamine is no Exception
        refuse(_NO_WORKBOOK, reason="deck_no_workbook")
    if not sheets:
        return []
    name = next((name for name, rows in sheets.items() if find_header(rows)), next(iter(sheets)))
    if len(sheets) > 1:
        warn(say("Only the sheet “{sheet}” was read.", sheet=name[:40]))
    return sheets[name]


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


def _filled_sheets(body: bytes) -> dict[str, list[Row]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    workbook = CalamineWorkbook.from_filelike(BytesIO(body))
    names = [
        sheet.name
        for sheet in workbook.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    ]
    sheets: dict[str, list[Row]] = {}
    # A few bytes can repeat a text in any number of cells.
    tidied = lru_cache(_MOST_REMEMBERED)(tidy)
    for name in names[:_MOST_SHEETS]:
        sheet = workbook.get_sheet_by_name(name)
        if sheet.end is None:
            continue
        if (sheet.end[0] + 1) * (sheet.end[1] + 1) > _MOST_CELLS:
            refuse(
                say(
                    "The sheet “{sheet}” reaches to row {row:,} and column {column:,}. Copy the "
                    "cards alone into a new workbook.",
                    sheet=name[:40],
                    row=sheet.end[0] + 1,
                    column=sheet.end[1] + 1,
                ),
                reason="deck_sheet_too_large",
            )
        values = enumerate(sheet.to_python(skip_empty_area=False), 1)
        rows = (
            Row(number, filled_cells(number, map(tidied, _shown_row(row))))
            for number, row in values
            if row.count("") < len(row)
        )
        if filled := list(filled_rows(rows)):
            sheets[name] = filled
    return sheets


def _shown_row(row: Iterable[object]) -> list[str]:
    return [value if isinstance(value, str) else _shown(value) for value in row]


def _shown(value: object) -> str:
    """Near to what a spreadsheet shows in a cell with no format."""
    if isinstance(value, bool):
        return str(value).upper()
    return f"{value:.15g}" if isinstance(value, float) else str(value)
