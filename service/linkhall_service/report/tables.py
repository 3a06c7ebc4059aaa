"""A season as four CSV files, which name the players."""

import csv
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from linkhall_domain.engine.account import Step
from linkhall_domain.engine.match import Match
from linkhall_domain.engine.sentences import tell
from linkhall_domain.engine.versions import with_defaults
from linkhall_domain.messages import tag_of
from linkhall_domain.sentences import without_isolates
from linkhall_domain.times import write_time
from linkhall_service.report.shouts import Shout, Shouts
from linkhall_service.spreadsheet import as_json, as_text, open_sheet

Row = tuple[object, ...]

COLUMNS = {
    "players": (
        "match game options sandbox opened_at ended_at reason seat name bot result score gone"
    ),
    "events": "match version at played_ms waited_ms by seat name type text",
    "shouts": "match version at waited_ms round seat name word faces outcome",
    "votes": "match shout round word shouter outcome seat name counted_as silent",
}


class Tables:
    def __init__(self, files: ExitStack, folder: Path) -> None:
        self._sheets = {
            name: csv.writer(files.enter_context(open_sheet(folder / f"{name}.csv")))
            for name in COLUMNS
        }
        for name, columns in COLUMNS.items():
            self._sheets[name].writerow(columns.split())

    def add(self, steps: Iterable[Step]) -> None:
        """Adds a match that is over."""
        shouts = Shouts()
        for step in steps:
            shouts.take(step)
            self._sheets["events"].writerow(_event(step))
        match = step.after
        self._sheets["players"].writerows(_players(match))
        self._sheets["shouts"].writerows(_shout(match, shout) for shout in shouts.all)
        self._sheets["votes"].writerows(row for each in shouts.all for row in _votes(match, each))


@contextmanager
def open_tables(folder: Path) -> Iterator[Tables]:
    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as files:
        yield Tables(files, folder)


def _name(match: Match, seat: int) -> str:
    return as_text(match.table.players[seat].name)


def _players(match: Match) -> Iterator[Row]:
    table, result = match.table, match.table.result
    assert result is not None
    options = as_json(with_defaults(table.settings.rules))
    sandbox = table.settings.sandbox is not None
    times = write_time(match.created_at), write_time(match.at)
    for seat, player in enumerate(table.players):
        outcome = "won" if seat in result.winners else "lost" if result.winners else "none"
        gone = "removed" if player.id in table.kicked else "left" * player.left
        yield (
            *(match.id, match.game.id, options, sandbox, *times, as_text(result.reason)),
            *(seat, as_text(player.name), player.level is not None, outcome),
            None if result.scores is None else result.scores[seat],
            "resigned" if player.id in table.resigned else gone,
        )


def _event(step: Step) -> Row:
    """An event's row. Its seat is that of the player whom it names, or else of its cause."""
    record, event, match = step.record, step.record.data, step.after
    table = (
        match.table
        if match.table.seat_of(getattr(event, "player", None)) is not None
        else step.before.table
    )
    seat = getattr(event, "seat", None)
    if hasattr(event, "player") or not isinstance(seat, int):
        seat = table.seat_of(getattr(event, "player", record.actor))
    name = None if seat is None else table.players[seat].name
    text = as_text(without_isolates(tell(match, event)))
    times = record.at, record.played, record.waited_ms
    return match.id, record.version, *times, record.by, seat, as_text(name), tag_of(event), text


def _shout(match: Match, shout: Shout) -> Row:
    call = shout.call
    said = _name(match, call.seat), as_text(call.word), as_text(without_isolates(call.about))
    return (
        match.id,
        shout.version,
        shout.at,
        shout.waited_ms,
        call.round,
        call.seat,
        *said,
        shout.outcome,
    )


def _votes(match: Match, shout: Shout) -> Iterator[Row]:
    call = shout.call
    about = match.id, shout.version, call.round, as_text(call.word), _name(match, call.seat)
    for juror in shout.jurors:
        yield (
            *about,
            shout.outcome,
            juror.seat,
            _name(match, juror.seat),
            juror.counted_as,
            juror.silent,
        )
