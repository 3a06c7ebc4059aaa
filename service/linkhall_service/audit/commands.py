"""`linkhall verify` and `linkhall replay`."""

import json
import re
import sys
from pathlib import Path
from typing import NoReturn

import click
from msgspec import to_builtins

from linkhall_domain.engine.registry import Registry
from linkhall_service.audit.faults import Fault
from linkhall_service.audit.file import Audit, NotAnAudit, read_audit
from linkhall_service.audit.replay import Untellable, can_open, count_seats, retell
from linkhall_service.audit.report import report
from linkhall_service.audit.terminal import write_lines
from linkhall_service.audit.verification import ExitStatus, Verification, examine


def _read_head(context: click.Context, option: click.Parameter, typed: str | None) -> bytes | None:
    if typed is None:
        return None
    if not re.fullmatch("[0-9a-fA-F]{64}", typed.strip()):
        raise click.BadParameter("a head is 64 hex digits, as in a view's `head`")
    return bytes.fromhex(typed.strip())


@click.command()
@click.argument("file")
@click.option(
    "--head",
    metavar="HASH",
    callback=_read_head,
    help="A head that you kept from the match. It must be in the chain.",
)
@click.option("--json", "as_json", is_flag=True, help="Report as JSON, for programs.")
@click.pass_obj
def verify(games: Registry, file: str, head: bytes | None, as_json: bool) -> None:
    """Check a match's audit file, with no server.

    FILE is what GET /v1/matches/{id}/audit gave, or - for standard input.

    \b
    Exit status:
      0  sound
      1  not sound
      2  unreadable
      3  chain sound, but played under rules that this release does not have
      4  sound, but a sandbox, whose deal proves nothing
    """
    try:
        verification = examine(games, _load(file), head)
    except NotAnAudit as error:
        if not as_json:
            _give_up(file, error)
        verification = Verification(ExitStatus.UNREADABLE, fault=Fault(None, str(error)))
    write_lines(
        [json.dumps(to_builtins(verification))] if as_json else report(games, verification),
        sys.stdout,
    )
    sys.exit(int(verification.status))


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
        audit = _load(file)
    except NotAnAudit as error:
        _give_up(file, error)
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


def _load(file: str) -> Audit:
    try:
        return read_audit(sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes())
    except OSError as error:
        raise NotAnAudit(error.strerror) from None


def _give_up(file: str, error: NotAnAudit) -> NoReturn:
    write_lines([f"Cannot read {file}: {error}."], sys.stderr)
    sys.exit(int(ExitStatus.UNREADABLE))
