"""The commands that save, copy, check and mend a whole database."""

import sys
from functools import partial

import click

from linkhall_domain.engine.registry import Registry
from linkhall_service.audit.terminal import write_lines
from linkhall_service.commands.flags import database_option
from linkhall_service.commands.output import (
    causes,
    conclude,
    failure_in_one_line,
    progress_bar,
    stage,
)


@click.command()
@click.argument("file")
@database_option
def backup(file: str, database: str) -> None:
    """Save a SQLite database to a new FILE, also while the server runs.

    To restore it, serve that file. For PostgreSQL, use pg_dump.
    """
    from linkhall_service.operations.backup import back_up

    with failure_in_one_line():
        saved = back_up(database, file)
    click.echo(f"Saved {click.format_filename(saved)} ({saved.stat().st_size:,} bytes).")


@click.command()
@database_option
@click.pass_obj
def rebuild(games: Registry, database: str) -> None:
    """Mend the rows that follow from the events, also while the server runs.

    Those are each match's own row, and each group's listings, feed and standings. It names each
    match or group that cannot be read, and then exits with 1.
    """
    from linkhall_service.operations.rebuild import rebuild

    with failure_in_one_line():
        done = rebuild(database, games, stage)
    mended = [f"{name}: mended {', '.join(faults)}." for name, faults in done.faults.items()]
    write_lines(mended, sys.stdout)
    counts = f"Groups: {len(done.groups):,}. Matches: {done.matches:,}."
    conclude(counts, done.unreadable, causes(done.unreadable_groups))


@click.command()
@click.argument("source", metavar="FROM")
@click.argument("target", metavar="TO")
def copy(source: str, target: str) -> None:
    """Copy the SQLite file FROM into the empty database at the postgresql:// URL TO.

    Every match, group, token, deck and playset carries over. No node may be running on TO.
    """
    with failure_in_one_line():
        from linkhall_service.operations.copy import copy  # which fails if libpq is missing

        done = copy(source, target, partial(progress_bar, "Copying rows"))
    click.echo(f"Copied to {done.target}. Matches: {done.matches:,}. Events: {done.events:,}.")
    if done.still_served:
        click.echo("A server still runs on that file. Its later moves are not copied.", err=True)


@click.command()
@database_option
@click.pass_obj
def check(games: Registry, database: str) -> None:
    """Check every match's chain, and the rows that follow from its events.

    It changes nothing, and may run beside the server. It names each match or group that cannot be
    read, or has a row that is lost, behind or wrong, and then exits with 1.
    """
    from linkhall_service.operations.check import check

    with failure_in_one_line():
        done = check(database, games, stage)
    others = causes(done.unreadable_groups)
    for name, faults in done.faults.items():
        others += [f"{name}: a row in {table} is {fault}." for table, fault in faults.items()]
    if done.faults:
        others.append("Run `linkhall rebuild` to mend those rows.")
    conclude(f"Matches: {done.matches:,}. Events: {done.events:,}.", done.unreadable, others)
