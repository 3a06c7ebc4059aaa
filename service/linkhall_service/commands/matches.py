"""The commands that list, export and erase matches."""

import sys
from collections import Counter
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import click
from msgspec import convert

from linkhall_domain.engine.ids import read_match_id
from linkhall_domain.engine.registry import Registry
from linkhall_domain.fields import Member
from linkhall_service.audit.terminal import write_lines
from linkhall_service.commands.flags import (
    database_option,
    ended_before_option,
    group_option,
    option,
    selection_options,
)
from linkhall_service.commands.games import games_for_audits
from linkhall_service.commands.output import conclude, failure_in_one_line, stage, write_records
from linkhall_service.commands.reading_options import language_option, zone_option
from linkhall_service.notes import Format, Style

if TYPE_CHECKING:
    from linkhall_service.operations.purge import Preview


def _match_ids(_context: object, _parameter: object, typed: tuple[str, ...]) -> list[str]:
    match_ids = [match_id for match_id in map(read_match_id, typed) if match_id is not None]
    if len(match_ids) != len(typed):
        raise click.BadParameter("a match's id has ten letters and digits, as in 7K3M9QXW2B")
    return match_ids


def _member(_context: object, _parameter: object, typed: str | None) -> str | None:
    try:
        return None if typed is None else str(convert(typed.encode().decode(), Member))
    except ValueError:
        raise click.BadParameter("a member's id is text of 1 to 200 characters") from None


@click.command()
@click.argument("match_ids", metavar="[ID]...", nargs=-1, callback=_match_ids)
@group_option
@click.option(
    "--member",
    callback=_member,
    help="With --group: erase this member, and every match in which they ever had a seat.",
)
@ended_before_option
@click.option("--yes", is_flag=True, help="Do not ask first.")
@database_option
@option(
    "--no-vacuum",
    is_flag=True,
    help="Spare the server the wait while SQLite's file is rewritten. Text may stay in it.",
)
def purge(
    match_ids: list[str],
    member: str | None,
    yes: bool,
    database: str,
    no_vacuum: bool,
    **filters: Any,
) -> None:
    """Erase matches for good, also while the server runs.

    Matches that you name are erased at once. If you pick them with --group, --ended-before or both,
    it says what it would erase, and asks first. Backups and downloads survive it, and so does a
    rematch that is not picked.

    With --member it takes whole matches, so export first. The others keep their standings.
    """
    from linkhall_service.operations import purge
    from linkhall_service.operations.selection import Selection

    if member is not None and (match_ids or filters["ended_before"] or not filters["group"]):
        raise click.UsageError("--member needs --group, and takes no ids or --ended-before.")
    if bool(match_ids) == any(filters.values()):
        raise click.UsageError("Give either the matches' ids, or --group or --ended-before.")
    confirm, vacuum = partial(_confirm_purge, yes), not no_vacuum
    with failure_in_one_line():
        if match_ids:
            purge.purge(database, match_ids, stage, vacuum=vacuum)
            click.echo(f"Purged {', '.join(match_ids)}.")
            return
        if member is None:
            selection = Selection(**filters)
            count = purge.purge_selected(database, selection, confirm, stage, vacuum=vacuum)
        else:
            group = filters["group"]
            count = purge.purge_member(database, group, member, confirm, stage, vacuum=vacuum)
    click.echo(f"Purged matches: {count:,}.")


def _confirm_purge(yes: bool, preview: "Preview") -> None:
    found, lines = preview.matches, []
    of_group = "" if preview.group is None else f' of the group "{preview.group}"'
    if found:
        statuses = Counter(match.status for match in found)
        counts = ", ".join(f"{count:,} {status}" for status, count in sorted(statuses.items()))
        lines.append(f"This erases these matches{of_group} for good: {counts}.")
        lines.append(f"They were opened from {found[0].opened_at} to {found[-1].opened_at}.")
    if preview.member is not None and (found or preview.kept):
        lines.append(f'It erases the member "{preview.member}". The others keep their standings.')
    elif preview.member is not None:
        write_lines([f'No match{of_group} has the member "{preview.member}".'], sys.stdout)
    elif preview.kept:
        lines.append(f"It erases the places kept from erased members' matches: {preview.kept:,}.")
    if lines:
        write_lines(lines, sys.stdout)
        if not yes:
            click.confirm("Erase them?", abort=True)


@click.command()
@selection_options
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each match.")
@database_option
def matches(as_json: bool, database: str, **filters: Any) -> None:
    """List the matches in a database, oldest first, private ones too."""
    from linkhall_service.operations.selection import Found, Selection, list_matches

    with failure_in_one_line():
        selection = Selection(**filters)
        found = list_matches(database, selection, games_for_audits, stage("Finding matches"))
    write_records(Found, found, as_json=as_json)


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@selection_options
@database_option
@option(
    "--signing-key",
    type=click.Path(exists=True, dir_okay=False),
    help="Sign the audits with the key in this file, not the database's.",
)
@click.option(
    "--format",
    type=click.Choice(get_args(Format)),
    default="markdown",
    help="Of the notes. Usually markdown.",
)
@click.option(
    "--style",
    type=click.Choice(get_args(Style)),
    default="session",
    help="A manuscript is the story alone.",
)
@click.option(
    "--mechanics/--no-mechanics", default=True, help="Whether a story shows its cards and clocks."
)
@click.option("--markup", is_flag=True, help="Leave the passages' own Markdown live.")
@click.option("--emphasis", is_flag=True, help="Make *this* and **this** emphasis in a story.")
@zone_option
@language_option
@click.pass_obj
def export(
    games: Registry, /, folder: Path, database: str, signing_key: str | None, **flags: Any
) -> None:
    """Save matches' notes and audits into FOLDER, private ones too, with a matches.csv.

    It names each match that cannot be read, and then exits with 1.
    """
    from linkhall_service.operations.export import NotesOptions, export
    from linkhall_service.operations.selection import Selection

    wanted = NotesOptions(**{name: flags.pop(name) for name in NotesOptions.__struct_fields__})
    with failure_in_one_line():
        done = export(database, folder, Selection(**flags), games, signing_key, stage, wanted)
    audits = "Audits" if done.signed else "Unsigned audits"
    conclude(f"Matches: {done.matches:,}. {audits}: {done.audits:,}.", done.unreadable)
