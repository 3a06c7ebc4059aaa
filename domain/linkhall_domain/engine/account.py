"""A match as it unfolded. `replay`, the transcript, the report and the tables all read this."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from linkhall_domain.engine.dispatch import dispatch
from linkhall_domain.engine.match import Match, evolve, open_match
from linkhall_domain.engine.records import Record
from linkhall_domain.engine.registry import Registry
from linkhall_domain.engine.table import events
from linkhall_domain.engine.umpire import Order
from linkhall_domain.facts import Fact
from linkhall_domain.messages import Refused, Told
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_domain.times import read_time


class Step(Struct, frozen=True):
    """One event, with the match on either side of it."""

    record: Record
    before: Match
    after: Match

    def facts(self) -> Iterable[Fact]:
        """With nothing hidden."""
        if self.before.state is None:
            return ()
        return self.after.game.facts(self.before.state, self.after.state, self.record.data)


def unfold(games: Registry, secret: bytes, records: Iterable[Record]) -> Iterator[Step]:
    """It needs no rules, and checks nothing. The matches have no true `head`."""
    match = None
    for record in records:
        after = (
            open_match(games, secret, record, b"") if match is None else evolve(match, record, b"")
        )
        yield Step(record, match or after, after)
        match = after


def refusal_in(record: Record, before: Match) -> Refusal | None:
    """What the sender was told, if this is the trace of a refused command."""
    if not isinstance(record.data, Refused) or record.command is None:
        return None
    order = Order(record.command, record.actor, record.by, record.via_group)
    return dispatch(replace(before, pinned=record.versions), order, read_time(record.at)).refusal


class Headings:
    """Says which stretch of a match an event belongs to. Give it every event, in order."""

    def __init__(self) -> None:
        self._heading: str = say("Before play")
        self._highest = {"deal": 0, "round": 0}

    def of(self, event: Told) -> str:
        for stretch, highest in self._highest.items():
            number = getattr(event, stretch, None)
            if isinstance(number, int) and number > highest:
                self._heading, self._highest[stretch] = _numbered(stretch, number), number
        heading = self._heading
        if isinstance(event, events.Started):
            self._heading = say("Play begins")
        elif isinstance(event, events.Ending):
            self._heading = say("Afterwards")
        return heading


def _numbered(stretch: str, number: int) -> str:
    if stretch == "deal":
        return say("Deal {number}", number=number)
    return say("Round {number}", number=number)
