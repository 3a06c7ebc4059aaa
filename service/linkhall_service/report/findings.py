"""What the report says above its list of events. It takes one reading of the match."""

from array import array
from collections import defaultdict
from collections.abc import Iterator
from statistics import median
from typing import Generic, NamedTuple, TypeVar

from linkhall_domain.engine.account import Step, refusal_in
from linkhall_domain.engine.match import Match
from linkhall_domain.engine.sentences import tell
from linkhall_domain.engine.table import events, hosting_events
from linkhall_domain.engine.table.commands import FireTimer
from linkhall_domain.messages import Refused
from linkhall_service.report.shouts import Shout, Shouts

T = TypeVar("T")

MOST_LISTED = 200  # in each section. The list of events has the rest

_OF_HOSTING = (
    events.Arranged,
    events.Paused,
    events.Resumed,
    events.TokenReplaced,
    events.OutageCredited,
    events.Abandoned,
    hosting_events.HostClaimed,
    hosting_events.ClaimRefused,
    hosting_events.HostPassed,
    hosting_events.StoodIn,
    hosting_events.KeptOut,
    hosting_events.Locked,
    hosting_events.InviteReplaced,
)


class Listed(Generic[T]):
    """The first of many, and how many more there are."""

    def __init__(self) -> None:
        self.first: list[T] = []
        self.more = 0

    def add(self, item: T) -> None:
        if len(self.first) < MOST_LISTED:
            self.first.append(item)
        else:
            self.more += 1


class Line(NamedTuple):
    version: int
    at: str
    text: str
    aside: str | None = None  # who sent a host's command, or what the sender of a refused one read
    about: Shout | None = None  # which a refused challenge or vote named


class Pace(NamedTuple):
    """How long a seat took over its moves, in milliseconds of play."""

    moves: int
    total: int
    median: int
    longest: int


class Findings:
    """Give it every step, in order. Without `secrets`, it keeps only what a spectator saw."""

    def __init__(self, *, secrets: bool) -> None:
        self.match: Match | None = None
        self.started: str | None = None
        self.ended: str | None = None
        self.ending: str | None = None
        self.hosting = Listed[Line]()
        self.refusals = Listed[Line]()
        self.afterwards = Listed[Line]()
        self.shouts = Shouts()
        self._secrets = secrets
        self._awaited_since: dict[int, int] = {}
        self._times: dict[int, array[int]] = defaultdict(lambda: array("q"))

    def take(self, step: Step) -> None:
        record, event = step.record, step.record.data
        if step.before.table.over:
            self.afterwards.add(self._line(step))
        elif isinstance(event, _OF_HOSTING) or (isinstance(event, events.Left) and event.kicked):
            host = step.before.table.player(record.actor) if record.by == "host" else None
            self.hosting.add(self._line(step, host.name if host else None))
        if isinstance(event, Refused):
            line = self._line(step)
            if self._secrets:
                line = line._replace(aside=answer_to(step), about=self.shouts.mentioned_in(step))
            self.refusals.add(line)
        elif isinstance(event, events.Started):
            self.started = record.at
        elif isinstance(event, events.Ending):
            self.ended, self.ending = record.at, tell(step.after, event)
        self.shouts.take(step)
        self._time(step)
        self.match = step.after

    def paces(self) -> Iterator[tuple[int, Pace]]:
        for seat, times in sorted(self._times.items()):
            yield seat, Pace(len(times), sum(times), round(median(times)), max(times))

    def _line(self, step: Step, aside: str | None = None) -> Line:
        return Line(step.record.version, step.record.at, told(step, secrets=self._secrets), aside)

    def _time(self, step: Step) -> None:
        """A move is timed from when its seat came to be awaited, or else from its last move."""
        record, since = step.record, self._awaited_since
        seat = step.before.table.seat_of(record.actor)
        is_move = record.by != "host" and type(record.command) in step.after.game.commands
        if is_move and seat in since and not record.data.is_aside():
            taken = record.played - since[seat] - (record.waited_ms or 0)
            self._times[seat].append(max(taken, 0))
            since[seat] = record.played
        if isinstance(record.command, FireTimer):  # a wait that ran out belongs to no later move
            since.clear()
        if record.rolls is not None:  # a command's last record
            awaited = step.after.waiting.seats
            self._awaited_since = {each: since.get(each, record.played) for each in awaited}


def answer_to(step: Step) -> str | None:
    """What the sender of a refused command read."""
    refusal = refusal_in(step.record, step.before)
    return refusal.detail if refusal else None


def told(step: Step, *, secrets: bool) -> str:
    event = step.record.data
    return tell(step.after, event if secrets else event.show(None))
