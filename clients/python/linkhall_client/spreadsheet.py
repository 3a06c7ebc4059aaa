"""A CSV file in which what users typed stays text. The server has its twin."""

import csv
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

# A spreadsheet may take these for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"[\W\d]|(true|false)\s*$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d", re.I
)
# One that splits at semicolons would begin a cell there, whatever the quotes.
_INNER_FORMULA = re.compile(r"""(?<=[;\t\r\n])(?=[\s"]*[=+@-])""")


def as_text(typed: str | None) -> str:
    """Puts an apostrophe before whatever a spreadsheet would not leave as it is."""
    text = _INNER_FORMULA.sub("'", typed or "")
    return f"'{text}" if _NOT_TEXT.match(text) else text


def write_sheet(file: Path, first: Sequence[str], rows: Sequence[Mapping[str, object]]) -> None:
    """The columns are `first`, then any others that the rows have."""
    columns = dict.fromkeys([*first, *(column for row in rows for column in row)])
    with file.open("w", encoding="utf-8-sig", newline="") as opened:  # Excel needs the mark
        writer = csv.DictWriter(opened, columns)
        writer.writeheader()
        writer.writerows(rows)
