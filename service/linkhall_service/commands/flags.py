"""The flags that several commands take."""

import re
from collections.abc import Callable
from datetime import datetime
from typing import Any, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])


def option(flag: str, **details: Any) -> Callable[[F], F]:
    """A flag that is also a LINKHALL_* variable."""
    variable = "LINKHALL_" + flag.removeprefix("--").replace("-", "_").upper()
    return click.option(flag, envvar=variable, show_envvar=True, show_default=True, **details)


def checked_group_id(_context: object, _parameter: object, typed: str | None) -> str | None:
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
    return click.option("--group", metavar="ID", callback=checked_group_id, help=about)(command)


def ended_before_option(command: F) -> F:
    about = "Only matches that ended before this day in UTC, as in 2027-01-31."
    return _date_option("--ended-before", about)(command)


def selection_options(command: F) -> F:
    about = "Only matches that ended on this day or later."
    command = _date_option("--ended-since", about)(ended_before_option(command))
    command = click.option("--game", help="Only the matches of this game, as in linko.")(command)
    return group_option(command)


def database_option(command: F) -> F:
    about = "A SQLite file, or a postgresql:// URL."
    return option("--database", default="linkhall.db", help=about)(command)
