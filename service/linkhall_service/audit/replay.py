"""A match told in plain words, from its events alone, so that it needs no rules."""

from collections.abc import Iterator
from contextlib import suppress

from linkhall_domain.engine.account import Step, unfold
from linkhall_domain.engine.match import Match
from linkhall_domain.engine.records import Record
from linkhall_domain.engine.registry import Registry
from linkhall_domain.engine.sentences import tell
from linkhall_domain.sentences import without_isolates
from linkhall_service.audit.faults import Fault
from linkhall_service.audit.file import Audit, split_line
from linkhall_service.audit.table_text import tell_table

_MARKS = {"stand_in": "[stand-in] ", "bot": "[bot] "}


class Untellable(Exception):
    """An event makes no sense where it stands, so the story stops before it."""


def retell(
    games: Registry, audit: Audit, fault: Fault | None, at: int | None, seat: int | None
) -> Iterator[str]:
    """The timeline as `seat` saw it, or with nothing hidden; up to `at`, then the table."""
    version = 1
    try:
        for step in steps_of(games, audit):
            if fault is not None and version == max(fault.version or 0, 1):
                yield f"----- Not verified from here on. {fault.problem}"
            yield _tell(step.record, step.after, seat)
            if version == at:
                yield from ["", *tell_table(step.after, seat)]
                return
            version += 1
    except Exception as error:  # evolve and tell trust their events, and a forger writes anything
        raise Untellable(f"Version {version} cannot be told: {error!r:.200}") from None


def can_open(games: Registry, audit: Audit) -> bool:
    """Whether the first event can be read, which takes the match's game."""
    with suppress(Exception):
        return any(steps_of(games, audit))
    return False


def count_seats(games: Registry, audit: Audit) -> int:
    """Counts the seats at the start of play, or as far as the lobby can be read."""
    seats = 0
    with suppress(Exception):
        for step in steps_of(games, audit):
            seats = len(step.after.table.players)
            if step.after.table.status != "lobby":
                break
    return seats


def steps_of(games: Registry, audit: Audit) -> Iterator[Step]:
    """The match, event by event. An event that makes no sense may raise anything."""
    return unfold(games, audit.secret, (_record_in(games, line) for line in audit.lines))


def _record_in(games: Registry, line: bytes) -> Record:
    if (parts := split_line(line)) is None:
        raise ValueError("the line holds no event")
    record: Record = games.read_record(parts[1])
    return record


def _tell(record: Record, match: Match, seat: int | None) -> str:
    event = record.data if seat is None else record.data.show(seat)
    told = without_isolates(tell(match, event))
    waited = f" [waited {record.waited_ms} ms]" if record.waited_ms else ""
    return f"{record.version:>5}  {record.at}  {_MARKS.get(record.by, '')}{told}{waited}"
