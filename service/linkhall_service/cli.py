"""The command line."""

import ipaddress
import json
import math
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click
from msgspec import to_builtins

from linkhall_domain.engine.ids import read_match_id
from linkhall_domain.engine.registry import Registry
from linkhall_domain.installed import BadPackage, find_games
from linkhall_service import VERSION
from linkhall_service.audit.commands import replay, verify
from linkhall_service.audit.terminal import write_lines
from linkhall_service.audit.verification import ExitStatus
from linkhall_service.operations.progress import Progress
from linkhall_service.options import ServerOptions

if TYPE_CHECKING:
    from linkhall_service.operations.selection import Found

F = TypeVar("F", bound=Callable[..., Any])


def option(flag: str, **details: Any) -> Callable[[F], F]:
    """A flag that is also a LINKHALL_* variable."""
    variable = "LINKHALL_" + flag.removeprefix("--").replace("-", "_").upper()
    return click.option(flag, envvar=variable, show_envvar=True, show_default=True, **details)


def _commas(_context: object, _parameter: object, text: str) -> tuple[str, ...]:
    return tuple(text.replace(",", " ").split())


def _addresses(context: object, parameter: object, text: str) -> tuple[str, ...]:
    addresses = _commas(context, parameter, text)
    try:
        for address in set(addresses) - {"*"}:
            ipaddress.ip_network(address)
    except ValueError as error:
        raise click.BadParameter(str(error)) from error
    return addresses


def _match_ids(_context: object, _parameter: object, typed: tuple[str, ...]) -> list[str]:
    match_ids = [match_id for match_id in map(read_match_id, typed) if match_id is not None]
    if len(match_ids) != len(typed):
        raise click.BadParameter("a match's id has ten letters and digits, as in 7K3M9QXW2B")
    return match_ids


def _operator_key(_context: object, _parameter: object, key: str | None) -> str | None:
    if key is not None and not re.fullmatch("[!-~]{16,256}", key):
        raise click.BadParameter("it needs 16 to 256 characters of ASCII, with no space")
    return key


def _a_number(_context: object, _parameter: object, number: float) -> float:
    if math.isnan(number):  # which passes any range
        raise click.BadParameter("it must be a number")
    return number


def _group_id(_context: object, _parameter: object, typed: str | None) -> str | None:
    if typed is not None and not re.fullmatch("[0-9a-f]{32}", typed):
        raise click.BadParameter("a group's id has 32 characters, from 0 to 9 and a to f")
    return typed


def _date_option(flag: str, about: str) -> Callable[[F], F]:
    def as_stored(_context: object, _parameter: object, date: datetime | None) -> str | None:
        return None if date is None else f"{date.isoformat()}.000Z"

    kind = click.DateTime(["%Y-%m-%d", "%Y-%m-%dT%H:%M:%S"])
    return click.option(flag, type=kind, callback=as_stored, metavar="DATE", help=about)


# These have no variables, since one that was forgotten would change what a purge erases.
def group_option(command: F) -> F:
    about = "Only the matches of this group."
    return click.option("--group", metavar="ID", callback=_group_id, help=about)(command)


def ended_before_option(command: F) -> F:
    about = "Only matches that ended before this day in UTC, as in 2027-01-31."
    return _date_option("--ended-before", about)(command)


def selection_options(command: F) -> F:
    command = ended_before_option(command)
    command = _date_option("--ended-since", "Only matches that ended on this day or later.")(
        command
    )
    command = click.option("--game", help="Only the matches of this game, as in linko.")(command)
    return group_option(command)


def database_option(command: F) -> F:
    about = "A SQLite file, or a postgresql:// URL."
    return option("--database", default="linkhall.db", help=about)(command)


@click.group(commands=[verify, replay])
@click.version_option(VERSION)
@click.pass_context
def main(context: click.Context) -> None:
    """A game server for Links, Linko and LINK: RISE."""
    if context.invoked_subcommand in (
        verify.name,
        replay.name,
        check.name,
        export.name,
        rebuild.name,
    ):
        context.obj = _games_for_audits()


def _games_for_audits() -> Registry:
    """Those that `serve` would have. The web framework is loaded only to check other packages."""

    def describe(games: Registry) -> None:
        from linkhall_service import bootstrap

        bootstrap.openapi_document(games)

    try:
        return find_games(check=describe)
    except BadPackage as error:
        click.echo(f"Error: {error}", err=True)
        sys.exit(int(ExitStatus.UNREADABLE))  # click's own 1 would call the file unsound


@main.command()
@option("--host", default="127.0.0.1", help="The address to listen on.")
@option("--port", default=8000, type=click.IntRange(0, 65535), help="0 picks a free one.")
@database_option
@option(
    "--trusted-proxies",
    default="",
    callback=_addresses,
    metavar="ADDRESSES",
    help="Addresses or networks, with commas between, whose X-Forwarded-For is believed.",
)
@option(
    "--cors-origins",
    default="*",
    callback=_commas,
    metavar="ORIGINS",
    help="The origins, with commas between, whose pages may call the API.",
)
@option(
    "--signing-key",
    metavar="FILE",
    help="Sign receipts with the key in this file, not the database's. It is made if missing.",
)
@option(
    "--operator-key",
    metavar="KEY",
    callback=_operator_key,
    help="Only its holders may create groups, or matches outside a group.",
)
@option(
    "--budget-scale",
    default=1.0,
    type=click.FloatRange(0.1, 1_000_000),
    callback=_a_number,
    metavar="FACTOR",
    help="Multiply all that one address may create, store, hold in memory and have queued.",
)
@option("--no-rate-limit", is_flag=True, help="Turn the addresses' budgets and all rates off.")
@option(
    "--cache-seconds",
    default=60,
    type=click.IntRange(min=0),
    help="How long a match that nobody uses stays in memory.",
)
@option(
    "--log-level",
    default="info",
    type=click.Choice(["debug", "info", "warning", "error"], case_sensitive=False),
    help="At info, each request has a line.",
)
def serve(**flags: Any) -> None:
    """Run the server."""
    # Imported here, so that `verify` and `replay` need no web framework and no database.
    from linkhall_service import bootstrap
    from linkhall_service.http.transport.server import CannotListen
    from linkhall_service.signing.key_file import BadKeyFile
    from linkhall_service.store.errors import CannotOpen

    try:
        bootstrap.serve(ServerOptions(**flags))
    except (BadKeyFile, BadPackage, CannotListen, CannotOpen) as error:
        raise click.ClickException(str(error)) from error


@main.command()
@click.argument("file")
@database_option
def backup(file: str, database: str) -> None:
    """Save a SQLite database to a new FILE, also while the server runs.

    To restore it, serve that file. For PostgreSQL, use pg_dump.
    """
    from linkhall_service.operations.backup import back_up

    with _failure_in_one_line():
        saved = back_up(database, file)
    click.echo(f"Saved {click.format_filename(saved)} ({saved.stat().st_size:,} bytes).")


@main.command()
@click.argument("match_ids", metavar="[ID]...", nargs=-1, callback=_match_ids)
@group_option
@ended_before_option
@click.option("--yes", is_flag=True, help="Do not ask first.")
@database_option
@option(
    "--no-vacuum",
    is_flag=True,
    help="Spare the server the wait while SQLite's file is rewritten. Text may stay in it.",
)
def purge(match_ids: list[str], yes: bool, database: str, no_vacuum: bool, **filters: Any) -> None:
    """Erase matches for good, also while the server runs.

    Name them, or pick them with --group, --ended-before or both. Then it says what it would erase,
    and asks first. Backups and downloads survive it, and so does a rematch that is not picked.
    """
    from linkhall_service.operations import purge
    from linkhall_service.operations.selection import Selection

    if bool(match_ids) == any(filters.values()):
        raise click.UsageError("Give either the matches' ids, or --group or --ended-before.")
    with _failure_in_one_line():
        if match_ids:
            purge.purge(database, match_ids, _stage, vacuum=not no_vacuum)
            click.echo(f"Purged {', '.join(match_ids)}.")
        else:
            confirm, selection = partial(_confirm_purge, yes), Selection(**filters)
            count = purge.purge_selected(database, selection, confirm, _stage, vacuum=not no_vacuum)
            click.echo(f"Purged matches: {count:,}.")


def _confirm_purge(yes: bool, found: "Sequence[Found]", group: str | None) -> None:
    if not found:
        return
    statuses = Counter(match.status for match in found)
    counts = ", ".join(f"{count:,} {status}" for status, count in sorted(statuses.items()))
    of_group = "" if group is None else f' of the group "{group}"'
    span = f"They were opened from {found[0].opened_at} to {found[-1].opened_at}."
    write_lines([f"This erases these matches{of_group} for good: {counts}.", span], sys.stdout)
    if not yes:
        click.confirm("Erase them?", abort=True)


@main.command()
@selection_options
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each match.")
@database_option
def matches(as_json: bool, database: str, **filters: Any) -> None:
    """List the matches in a database, oldest first, private ones too."""
    from linkhall_service.operations.selection import Selection, as_table, list_matches

    with _failure_in_one_line():
        selection = Selection(**filters)
        found = list_matches(database, selection, _games_for_audits, _stage("Finding matches"))
    lines = (json.dumps(to_builtins(match)) for match in found) if as_json else as_table(found)
    write_lines(lines, sys.stdout)


@main.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@selection_options
@database_option
@option(
    "--signing-key",
    type=click.Path(exists=True, dir_okay=False),
    help="Sign the audits with the key in this file, not the database's.",
)
@click.pass_obj
def export(
    games: Registry, /, folder: Path, database: str, signing_key: str | None, **filters: Any
) -> None:
    """Save matches' notes and audits into FOLDER, private ones too, with a matches.csv.

    It names each match that cannot be read, and then exits with 1.
    """
    from linkhall_service.operations.export import export
    from linkhall_service.operations.selection import Selection

    with _failure_in_one_line():
        done = export(database, folder, Selection(**filters), games, signing_key, _stage)
    audits = "Audits" if done.signed else "Unsigned audits"
    _conclude(f"Matches: {done.matches:,}. {audits}: {done.audits:,}.", done.unreadable)


@main.command()
@database_option
@click.pass_obj
def rebuild(games: Registry, database: str) -> None:
    """Mend the rows that follow from the events, also while the server runs.

    Those are each match's own row, and each group's listings, feed and standings. It names each
    match or group that cannot be read, and then exits with 1.
    """
    from linkhall_service.operations.rebuild import rebuild

    with _failure_in_one_line():
        done = rebuild(database, games, _stage)
    mended = [f"{name}: mended {', '.join(faults)}." for name, faults in done.faults.items()]
    write_lines(mended, sys.stdout)
    counts = f"Groups: {len(done.groups):,}. Matches: {done.matches:,}."
    _conclude(counts, done.unreadable, _causes(done.unreadable_groups))


@main.command()
@click.argument("source", metavar="FROM")
@click.argument("target", metavar="TO")
def copy(source: str, target: str) -> None:
    """Copy the SQLite file FROM into the empty database at the postgresql:// URL TO.

    Every match, group, token, deck and playset carries over. No node may be running on TO.
    """
    from linkhall_service.operations.copy import copy

    with _failure_in_one_line():
        done = copy(source, target, partial(_progress_bar, "Copying rows"))
    click.echo(f"Copied to {done.target}. Matches: {done.matches:,}. Events: {done.events:,}.")
    if done.still_served:
        click.echo("A server still runs on that file. Its later moves are not copied.", err=True)


@main.command()
@database_option
@click.pass_obj
def check(games: Registry, database: str) -> None:
    """Check every match's chain, and the rows that follow from its events.

    It changes nothing, and may run beside the server. It names each match or group that cannot be
    read, or has a row that is lost, behind or wrong, and then exits with 1.
    """
    from linkhall_service.operations.check import check

    with _failure_in_one_line():
        done = check(database, games, _stage)
    others = _causes(done.unreadable_groups)
    for name, faults in done.faults.items():
        others += [f"{name}: a row in {table} is {fault}." for table, fault in faults.items()]
    if done.faults:
        others.append("Run `linkhall rebuild` to mend those rows.")
    _conclude(f"Matches: {done.matches:,}. Events: {done.events:,}.", done.unreadable, others)


def _conclude(counts: str, unreadable: Mapping[str, str], others: Sequence[str] = ()) -> None:
    """Prints the findings, and exits with 1 if there are any."""
    lines = [*_causes(unreadable), *others]
    write_lines([*lines, f"{counts} Unreadable matches: {len(unreadable):,}."], sys.stdout)
    sys.exit(1 if lines else 0)


def _causes(unreadable: Mapping[str, str]) -> list[str]:
    return [f"{name}: {cause}." for name, cause in unreadable.items()]


def _stage(label: str) -> Progress:
    """A part of an operation. It is not shown if it has nothing to do."""
    return lambda rows: _progress_bar(label, rows) if rows else nullcontext(lambda _: None)


@contextmanager
def _progress_bar(label: str, rows: int) -> Iterator[Callable[[int], None]]:
    bar: Any = click.progressbar(length=rows, label=label, show_pos=True, file=sys.stderr)
    with bar:
        yield bar.update


@contextmanager
def _failure_in_one_line() -> Iterator[None]:
    from linkhall_service.operations.failures import Failed

    try:
        yield
    except Failed as error:
        raise click.ClickException(str(error)) from error
