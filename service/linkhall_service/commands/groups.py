"""The command that lists, closes and opens groups."""

import sys

import click

from linkhall_service.audit.terminal import write_lines
from linkhall_service.commands.flags import checked_group_id, database_option
from linkhall_service.commands.output import failure_in_one_line, stage, write_records


@click.command()
@click.option(
    "--close",
    "to_close",
    metavar="ID",
    callback=checked_group_id,
    help="Stop this group from opening matches and rematches.",
)
@click.option(
    "--open",
    "to_open",
    metavar="ID",
    callback=checked_group_id,
    help="Open this closed group again.",
)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each group.")
@database_option
def groups(to_close: str | None, to_open: str | None, as_json: bool, database: str) -> None:
    """List the groups with their sizes, oldest first, or close or open one.

    It may run beside the server. A closed group keeps its running matches and its history.
    """
    from linkhall_service.operations.groups import FoundGroup, list_groups, set_closed

    if sum(map(bool, (to_close, to_open, as_json))) > 1:
        raise click.UsageError("Give only one of --close, --open and --json.")
    with failure_in_one_line():
        if group_id := to_close or to_open:
            name = set_closed(database, group_id, closed=bool(to_close))
            status = "closed" if to_close else "open"
            write_lines([f'The group "{name}" is {status}.'], sys.stdout)
        else:
            found = list_groups(database, stage("Finding matches"), stage("Measuring matches"))
            write_records(FoundGroup, found, as_json=as_json)
