"""Each shout with what came of it, and the races between shouts."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import attrgetter
from typing import Literal

from msgspec import Struct

from linkhall_domain.engine.account import Step
from linkhall_domain.facts import Call, Dismissal, Juror, Mention, Ruling, Verdict
from linkhall_domain.times import read_time

CLOSE_MS = 1_000
# Two players' networks differ by this much. With no waits on record, so may the server's queue.
MEANINGLESS_MS = 50
MEANINGLESS_WITHOUT_WAITS_MS = 150
_FIRST_WITH_WAITS = 3  # version of the table's rules

Outcome = Verdict | Dismissal | Literal["open"]


class Shout(Struct):
    call: Call
    version: int
    at: str
    waited_ms: int | None  # None if its server recorded no waits
    outcome: Outcome
    is_after_the_end: bool  # and so not in the signed history
    jurors: tuple[Juror, ...] = ()

    @property
    def arrived(self) -> int:
        return read_time(self.at) - (self.waited_ms or 0)

    @property
    def is_public(self) -> bool:
        """Whether everyone has been shown its word."""
        return not self.call.is_secret or self.outcome in ("stood", "fell")


class Race(Struct, frozen=True):
    shouts: list[Shout]  # by arrival

    @property
    def first(self) -> Shout:
        return self.shouts[0]

    @property
    def second(self) -> Shout:
        return next(each for each in self.shouts if each.call.seat != self.first.call.seat)

    @property
    def margin_ms(self) -> int:
        return self.second.arrived - self.first.arrived

    @property
    def span_ms(self) -> int:
        return self.shouts[-1].arrived - self.first.arrived

    @property
    def has_waits(self) -> bool:
        return all(each.waited_ms is not None for each in self.shouts)

    @property
    def is_too_close(self) -> bool:
        return self.margin_ms < (MEANINGLESS_MS if self.has_waits else MEANINGLESS_WITHOUT_WAITS_MS)


class Shouts:
    """Give it every step of a match, in order."""

    def __init__(self) -> None:
        self.all: list[Shout] = []
        self._claims: dict[int, Shout] = {}

    def take(self, step: Step) -> None:
        record = step.record
        for fact in step.facts():
            if isinstance(fact, Call):
                has_waits = (
                    record.versions is not None and record.versions.table >= _FIRST_WITH_WAITS
                )
                waited = (record.waited_ms or 0) if has_waits else None
                outcome, over = fact.dismissal or "open", step.before.table.over
                self.all.append(Shout(fact, record.version, record.at, waited, outcome, over))
                if fact.claim is not None:
                    self._claims[fact.claim] = self.all[-1]
            elif isinstance(fact, Ruling):
                shout = self._claims[fact.claim]
                shout.outcome, shout.jurors = fact.verdict, fact.jurors

    def mentioned_in(self, step: Step) -> Shout | None:
        claims = (fact.claim for fact in step.facts() if isinstance(fact, Mention))
        return next((self._claims.get(claim) for claim in claims), None)


def races(shouts: Iterable[Shout]) -> Iterator[Race]:
    """Shouts of several players for one round, each within a second of the one before."""
    in_order = sorted(shouts, key=attrgetter("call.round", "arrived", "version"))
    for _, of_a_round in groupby(in_order, attrgetter("call.round")):
        groups: list[list[Shout]] = []
        for shout in of_a_round:
            if not groups or shout.arrived - groups[-1][-1].arrived > CLOSE_MS:
                groups.append([])
            groups[-1].append(shout)
        yield from (Race(each) for each in groups if len({s.call.seat for s in each}) > 1)
