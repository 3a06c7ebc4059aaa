"""The command line."""

import ipaddress
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

import click

from linkhall_domain.engine.ids import read_match_id
from linkhall_domain.engine.registry import Registry
from linkhall_domain.installed import BadPackage, find_games
from linkhall_service import VERSION
from linkhall_service.audit.commands import replay, verify
from linkhall_service.audit.terminal import write_lines
from linkhall_service.audit.verification import ExitStatus
from linkhall_service.options import ServerOptions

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


def database_option(command: F) -> F:
    about = "A SQLite file, or a postgresql:// URL."
    return option("--database", default="linkhall.db", help=about)(command)


@click.group(commands=[verify, replay])
@click.version_option(VERSION)
@click.pass_context
def main(context: click.Context) -> None:
    """A game server for Links, Linko and LINK: RISE."""
    if context.invoked_subcommand in (verify.name, replay.name, check.name):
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
@option("--no-rate-limit", is_flag=True, help="Turn the rate limits off.")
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
@click.argument("match_ids", metavar="ID...", nargs=-1, required=True, callback=_match_ids)
@database_option
@option(
    "--no-vacuum",
    is_flag=True,
    help="Spare the server the wait while SQLite's file is rewritten. Text may stay in it.",
)
def purge(match_ids: list[str], database: str, no_vacuum: bool) -> None:
    """Erase matches for good, also while the server runs.

    Backups and downloads survive it, and so does a rematch, which has an id of its own.
    """
    from linkhall_service.operations.purge import purge

    with _failure_in_one_line():
        purge(database, match_ids, vacuum=not no_vacuum)
    click.echo(f"Purged {', '.join(match_ids)}.")


@main.command()
@click.argument("source", metavar="FROM")
@click.argument("target", metavar="TO")
def copy(source: str, target: str) -> None:
    """Copy the SQLite file FROM into the empty database at the postgresql:// URL TO.

    Every match, token, deck and playset carries over.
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
    """Check the chain of every match in a database, also while the server runs.

    It names each match that a server would refuse to read, and then exits with 1.
    """
    from linkhall_service.operations.check import check

    with _failure_in_one_line():
        done = check(database, games, partial(_progress_bar, "Checking events"))
    counts = f"Matches: {done.matches:,}. Events: {done.events:,}."
    lines = [f"{match_id}: {cause}." for match_id, cause in done.unreadable.items()]
    write_lines([*lines, f"{counts} Unreadable matches: {len(lines):,}."], sys.stdout)
    sys.exit(1 if lines else 0)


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
