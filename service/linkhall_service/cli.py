"""The command line, and `serve`. The other commands are in `commands/` and `audit/`."""

import ipaddress
import math
import re
from functools import partial
from typing import Any

import click

from linkhall_domain.installed import BadPackage
from linkhall_service import VERSION
from linkhall_service.audit.commands import replay, verify
from linkhall_service.commands.database import backup, check, copy, rebuild
from linkhall_service.commands.flags import database_option, option
from linkhall_service.commands.games import games_for_audits
from linkhall_service.commands.groups import groups
from linkhall_service.commands.matches import export, matches, purge
from linkhall_service.commands.reports import report, tables
from linkhall_service.options import ServerOptions


def _commas(_context: object, _parameter: object, text: str) -> tuple[str, ...]:
    return tuple(text.replace(",", " ").split())


def _networks(
    context: object, parameter: object, text: str, wildcard: str | None = None
) -> tuple[str, ...]:
    networks = _commas(context, parameter, text)
    try:
        for network in networks:
            if network != wildcard:
                ipaddress.ip_network(network)
    except ValueError as error:
        raise click.BadParameter(str(error)) from error
    return networks


def _operator_key(_context: object, _parameter: object, key: str | None) -> str | None:
    if key is not None and not re.fullmatch("[!-~]{16,256}", key):
        raise click.BadParameter("it needs 16 to 256 characters of ASCII, with no space")
    return key


def _a_number(_context: object, _parameter: object, number: float) -> float:
    if math.isnan(number):  # which passes any range
        raise click.BadParameter("it must be a number")
    return number


@click.group(
    commands=[
        verify,
        replay,
        report,
        tables,
        backup,
        check,
        copy,
        export,
        groups,
        matches,
        purge,
        rebuild,
    ]
)
@click.version_option(VERSION)
@click.pass_context
def main(context: click.Context) -> None:
    """A game server for Links, Linko and LINK: RISE."""
    if context.invoked_subcommand in (
        verify.name,
        replay.name,
        report.name,
        tables.name,
        check.name,
        export.name,
        rebuild.name,
    ):
        context.obj = games_for_audits()


@main.command()
@option("--host", default="127.0.0.1", help="The address to listen on.")
@option("--port", default=8000, type=click.IntRange(0, 65535), help="0 picks a free one.")
@database_option
@option(
    "--trusted-proxies",
    default="",
    callback=partial(_networks, wildcard="*"),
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
    "--allow-callbacks",
    default="",
    callback=_networks,
    metavar="NETWORKS",
    help="Networks, with commas between, that webhooks and Web Push may call, over http too.",
)
@option("--no-callbacks", is_flag=True, help="Turn webhooks and Web Push off.")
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
