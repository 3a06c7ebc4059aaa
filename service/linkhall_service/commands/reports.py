"""`linkhall report` and `linkhall tables`."""

import sys
from collections import Counter
from datetime import tzinfo
from functools import partial
from pathlib import Path

import click

from linkhall_domain.engine.registry import Registry
from linkhall_domain.sentences import Language
from linkhall_service.audit.commands import give_up, key_option, receipt_option, strays
from linkhall_service.audit.replay import steps_of
from linkhall_service.audit.season import Season, worst
from linkhall_service.audit.terminal import write_lines
from linkhall_service.audit.verdict import report_in_one_line, tally
from linkhall_service.audit.verification import ExitStatus
from linkhall_service.commands.output import progress_bar
from linkhall_service.commands.reading_options import language_option, zone_option
from linkhall_service.report.tables import open_tables
from linkhall_service.signing.receipts import SignedHead
from linkhall_service.signing.signed_notes import VerifierKey


@click.command()
@click.argument("file")
@click.option(
    "--out",
    required=True,
    metavar="PAGE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The HTML file to write.",
)
@key_option
@receipt_option
@zone_option
@language_option
@click.pass_obj
def report(
    games: Registry,
    file: str,
    out: Path,
    keys: list[VerifierKey],
    receipts: dict[str, SignedHead],
    zone: tzinfo,
    language: Language,
) -> None:
    """Write one page about a match, for whoever must judge it.

    FILE is what GET /v1/matches/{id}/audit gave, or - for standard input. It exits as verify does,
    and writes the page for a file that is not sound too.
    """
    from linkhall_service.report.page import write_report  # no other command needs Jinja

    season = Season(games, keys, receipts)
    if file != "-" and out.resolve() == Path(file).resolve():
        raise click.BadParameter("that would overwrite the audit", param_hint="--out")
    found, audit = season.verify(file)
    if audit is None:
        give_up(file, found.fault and found.fault.problem)
    read = partial(steps_of, games, audit)
    try:
        with out.open("wb") as page:
            match_id = audit.header.match
            page.writelines(
                write_report(match_id, read, found, by_server=False, zone=zone, language=language)
            )
    except OSError as error:
        raise click.BadParameter(f"cannot write it: {error.strerror}", param_hint="--out") from None
    write_lines([report_in_one_line(found), f"The report is in {out}."], sys.stdout)
    sys.exit(int(worst(Counter([found.status]) + strays(season))))


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option(
    "--out",
    required=True,
    metavar="FOLDER",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where to write players.csv, events.csv, shouts.csv and votes.csv.",
)
@key_option
@click.pass_obj
def tables(games: Registry, files: tuple[str, ...], out: Path, keys: list[VerifierKey]) -> None:
    """Turn audit files into tables, for a spreadsheet or a query.

    Each file is verified. One that is not sound is named and left out, and so is a second copy of
    a match. It exits as verify does, but a sandbox counts as sound.
    """
    season, statuses = Season(games, keys, {}), Counter[ExitStatus]()
    added: set[str | None] = set()
    left_out = []
    try:
        with open_tables(out) as sheets, progress_bar("Reading", len(files)) as advance:
            for file in files:
                found, audit = season.verify(file)
                statuses[found.status] += 1
                if audit is None or found.summary is None:
                    left_out.append(f"Left out {file}: {report_in_one_line(found)}")
                elif found.match in added:
                    left_out.append(f"Left out {file}: match {found.match} is in already.")
                else:
                    added.add(found.match)
                    sheets.add(steps_of(games, audit))
                advance(1)
    except OSError as error:
        raise click.BadParameter(
            f"cannot write there: {error.strerror}", param_hint="--out"
        ) from None
    write_lines(
        [*left_out, f"{tally(statuses)} Matches in the tables: {len(added):,}."], sys.stderr
    )
    status = worst(statuses)
    sys.exit(int(ExitStatus.SOUND if status is ExitStatus.SANDBOX else status))
