"""The games that a command other than `serve` knows."""

import sys

import click

from linkhall_domain.engine.registry import Registry
from linkhall_domain.installed import BadPackage, find_games
from linkhall_service.audit.verification import ExitStatus


def games_for_audits() -> Registry:
    """The games that `serve` would have. It loads the web framework only for other packages."""

    def describe(games: Registry) -> None:
        from linkhall_service import bootstrap

        bootstrap.openapi_document(games)

    try:
        return find_games(check=describe)
    except BadPackage as error:
        click.echo(f"Error: {error}", err=True)
        sys.exit(int(ExitStatus.UNREADABLE))  # click's own 1 would call the file unsound
