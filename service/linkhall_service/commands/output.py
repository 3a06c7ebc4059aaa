"""What the commands print: lists, progress and failures."""

import json
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any

import click
from msgspec import Struct, to_builtins
from msgspec.structs import astuple

from linkhall_service.audit.terminal import write_lines
from linkhall_service.operations.progress import Progress


def write_records(kind: type[Struct], records: Sequence[Struct], *, as_json: bool) -> None:
    """Each record takes one line, of JSON or of a table."""
    lines = map(json.dumps, to_builtins(records)) if as_json else _as_table(kind, records)
    write_lines(lines, sys.stdout)


def _as_table(kind: type[Struct], records: Sequence[Struct]) -> Iterator[str]:
    cells = (["-" if cell in (None, "") else str(cell) for cell in astuple(one)] for one in records)
    rows = [kind.__struct_fields__, *cells]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(map(str.ljust, row, widths)).rstrip()


def conclude(counts: str, unreadable: Mapping[str, str], others: Sequence[str] = ()) -> None:
    """Prints the totals. It exits with 1 if a match is unreadable, or `others` names a fault."""
    lines = [*causes(unreadable), *others]
    write_lines([*lines, f"{counts} Unreadable matches: {len(unreadable):,}."], sys.stdout)
    sys.exit(1 if lines else 0)


def causes(unreadable: Mapping[str, str]) -> list[str]:
    return [f"{name}: {cause}." for name, cause in unreadable.items()]


def stage(label: str) -> Progress:
    """A part of an operation. It is not shown if it has nothing to do."""
    return lambda rows: progress_bar(label, rows) if rows else nullcontext(lambda _: None)


@contextmanager
def progress_bar(label: str, rows: int) -> Iterator[Callable[[int], None]]:
    bar: Any = click.progressbar(length=rows, label=label, show_pos=True, file=sys.stderr)
    with bar:
        yield bar.update


@contextmanager
def failure_in_one_line() -> Iterator[None]:
    from linkhall_service.operations.failures import Failed
    from linkhall_service.store.errors import CannotOpen

    try:
        yield
    except (Failed, CannotOpen) as error:
        raise click.ClickException(str(error)) from error
