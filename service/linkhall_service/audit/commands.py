"""`linkhall verify` and `linkhall replay`."""

import json
import re
import sys
from collections import Counter
from pathlib import Path
from typing import Any, NoReturn

import click
from msgspec import to_builtins

from linkhall_domain.engine.registry import Registry
from linkhall_service.audit.file import NotAnAudit, load_audit, read_receipt
from linkhall_service.audit.replay import Untellable, can_open, count_seats, retell
from linkhall_service.audit.season import Season, worst
from linkhall_service.audit.terminal import write_lines
from linkhall_service.audit.verdict import report, report_in_one_line, tally
from linkhall_service.audit.verification import ExitStatus, examine
from linkhall_service.signing.receipts import SignedHead
from linkhall_service.signing.signed_notes import NotAKey, VerifierKey


def _read_head(context: click.Context, option: click.Parameter, typed: str | None) -> bytes | None:
    if typed is None:
        return None
    if not re.fullmatch("[0-9a-fA-F]{64}", typed.strip()):
        raise click.BadParameter("a head is 64 hex digits, as in a view's `head`")
    return bytes.fromhex(typed.strip())


def _read_keys(_context: object, _option: object, typed: tuple[str, ...]) -> list[VerifierKey]:
    try:
        return [VerifierKey.read(text.strip()) for text in typed]
    except NotAKey:
        raise click.BadParameter("copy a key whole from `keys` in GET /v1/server") from None


def _read_receipts(
    _context: object, _option: object, files: tuple[str, ...]
) -> dict[str, SignedHead]:
    receipts = {}
    for file in files:
        try:
            receipt = read_receipt(Path(file).read_bytes())
        except OSError as error:
            raise click.BadParameter(f"cannot read {file!r}: {error.strerror}") from None
        if receipt is None:
            raise click.BadParameter(f"{file!r} is not what GET /v1/matches/{{id}}/receipt gives")
        receipts[file] = receipt
    return receipts


key_option = click.option(
    "--key",
    "keys",
    metavar="KEY",
    multiple=True,
    callback=_read_keys,
    help="The server's key, from GET /v1/server. With it, the report says who is wrong.",
)
receipt_option = click.option(
    "--receipt",
    "receipts",
    metavar="FILE",
    multiple=True,
    callback=_read_receipts,
    help="A receipt that was kept from one of the matches.",
)


@click.command()
@click.argument("file", metavar="FILE...", nargs=-1, required=True)
@key_option
@receipt_option
@click.option(
    "--head",
    metavar="HASH",
    callback=_read_head,
    help="A head that you kept from the match. It must be in the chain.",
)
@click.option("--json", "as_json", is_flag=True, help="A line of JSON for each file.")
@click.pass_obj
def verify(
    games: Registry,
    file: tuple[str, ...],
    keys: list[VerifierKey],
    receipts: dict[str, SignedHead],
    head: bytes | None,
    as_json: bool,
) -> None:
    """Check audit files, with no server.

    Each FILE is what GET /v1/matches/{id}/audit gave, or - for standard input. --key and --receipt
    may be repeated.

    \b
    Exit status, the first of these that any file has:
      1  not sound
      2  unreadable, or a receipt that fits no file
      3  chain sound, but played under rules that this release does not have
      4  sound, but a sandbox, whose deal proves nothing
      0  sound
    """
    files, many = file, len(file) > 1
    if many and head is not None:
        raise click.UsageError("--head goes with one file. For several, use --receipt.")
    season, statuses = Season(games, keys, receipts), Counter[ExitStatus]()
    # On a terminal, the numbered lines are the progress.
    hidden = not many or sys.stdout.isatty()
    bar: Any = click.progressbar(files, label="Verifying", hidden=hidden, file=sys.stderr)
    with bar:
        for number, name in enumerate(bar, 1):
            found, _ = season.verify(name, head)
            statuses[found.status] += 1
            if as_json:
                write_lines([json.dumps(to_builtins(found))], sys.stdout)
            elif many:
                line = f"{number}/{len(files)} {name}: {report_in_one_line(found)}"
                write_lines([line], sys.stdout)
            elif found.status is ExitStatus.UNREADABLE and found.fault is not None:
                give_up(name, found.fault.problem)
            else:
                write_lines(report(games, found), sys.stdout)
    if many:
        write_lines([tally(statuses)], sys.stderr)
    sys.exit(int(worst(statuses + strays(season))))


def strays(season: Season) -> Counter[ExitStatus]:
    """Names each receipt that fits no file, which counts as unreadable."""
    receipts = season.stray_receipts()
    for name, receipt in receipts.items():
        stray = f"The receipt {name} is for match {receipt.match}, and no file here is."
        write_lines([f"{stray} It says nothing about any other match."], sys.stderr)
    return Counter({ExitStatus.UNREADABLE: len(receipts)})


@click.command()
@click.argument("file")
@click.option(
    "--at",
    metavar="VERSION",
    type=click.IntRange(min=1),
    help="Stop after this version, and show the table then.",
)
@click.option(
    "--seat",
    metavar="N",
    type=click.IntRange(min=0),
    help="Show only what this seat saw. Seats count from 0.",
)
@click.pass_obj
def replay(games: Registry, file: str, at: int | None, seat: int | None) -> None:
    """Tell a match from its audit file, event by event.

    FILE is what GET /v1/matches/{id}/audit gave, or - for standard input.
    """
    try:
        audit = load_audit(file)
    except NotAnAudit as error:
        give_up(file, error)
    verification = examine(games, audit)
    if verification.fault is not None:
        if verification.status is ExitStatus.UNKNOWN_RULES and not can_open(games, audit):
            write_lines([f"Cannot tell {file}. {verification.fault.problem}"], sys.stderr)
            sys.exit(int(ExitStatus.UNKNOWN_RULES))
        where = f"version {verification.fault.version}: {verification.fault.problem}"
        write_lines([f"Warning: this file does not verify. At {where}"], sys.stderr)
    if at is not None and at > len(audit.lines):
        raise click.BadParameter(f"the file ends at version {len(audit.lines)}", param_hint="--at")
    if seat is not None and seat >= (seats := count_seats(games, audit)):
        detail = f"the match has {seats} seats, counted from 0"
        raise click.BadParameter(detail, param_hint="--seat")
    try:
        write_lines(retell(games, audit, verification.fault, at, seat), sys.stdout)
    except Untellable as error:
        write_lines([str(error)], sys.stderr)
        sys.exit(int(ExitStatus.NOT_SOUND))


def give_up(file: str, error: object) -> NoReturn:
    write_lines([f"Cannot read {file}: {error}."], sys.stderr)
    sys.exit(int(ExitStatus.UNREADABLE))
