"""Collects the events of one command while it is judged, then chains them."""

from collections.abc import Iterable
from typing import Any, cast

from msgspec import Struct
from msgspec.structs import replace

from linkhall_domain.dice import Dice
from linkhall_domain.engine.match import Match, evolve
from linkhall_domain.engine.records import FORMAT, By, Entry, Record, next_head, write_record
from linkhall_domain.engine.table import events
from linkhall_domain.engine.versions import recorded
from linkhall_domain.engine.waiting import awaited
from linkhall_domain.game import Card
from linkhall_domain.messages import Command, Event
from linkhall_domain.refusals import Refusal
from linkhall_domain.times import write_time
from linkhall_domain.tuples import remove


class Order(Struct, frozen=True):
    """A command, and on whose word it comes."""

    command: Command
    actor: str | None = None
    by: By = "timer"
    via_group: bool = False  # whether a group's key gives it for a member
    waited_ms: int = 0  # behind other commands of its match


class Transition(Struct, frozen=True):
    """The entries to store, and the match once they are."""

    match: Match
    entries: tuple[Entry, ...]
    refusal: Refusal | None = None  # the sender's answer, if the entries only record that


class MatchUmpire:
    """The `Umpire` of every game, and of the table itself."""

    def __init__(self, match: Match, order: Order, at: int) -> None:
        self.match = match
        versions = self._versions = match.versions
        self.version, self.table_version = versions.game, versions.table
        self.unicode = match.unicode
        self.at = at
        self.played = match.played_by(at)
        self.actor = order.actor
        self.by = order.by
        self.records: list[Record] = []
        self._before = match
        self._order = order
        self._date = write_time(at)
        self._dice: Dice | None = None

    @property
    def state(self) -> Any:
        return self.match.state

    @property
    def present(self) -> tuple[int, ...]:
        return self.match.table.present

    @property
    def over(self) -> bool:
        return self.match.table.over

    @property
    def dice(self) -> Dice:
        if self._dice is None:
            entropy = [player.entropy for player in self.match.table.players]
            self._dice = Dice(self.match.seal.secret, entropy, self.match.rolls)
        return self._dice

    def emit(self, event: Event) -> Any:
        match = self.match
        if match.table.over and not self._before.table.over:
            raise RuntimeError("the event that ends a match must be its command's last")
        cause: tuple[Any, ...] = ()
        if not self.records:
            order = self._order
            waited = order.waited_ms if order.waited_ms and self.table_version >= 3 else None
            cause = order.command, *recorded(self._versions), order.via_group, waited
        record = Record(
            FORMAT,
            match.version + 1,
            self._date,
            self.played,
            self.actor,
            self.by,
            event,
            *cause,
        )
        self.records.append(record)
        self.match = evolve(match, record, match.head)
        return self.match.state

    def first_deal(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        sandbox = self.match.table.settings.sandbox
        stack = cast("tuple[Card, ...]", (sandbox and sandbox.stack) or ())
        return (*stack, *self.dice.shuffle(remove(cards, stack)))

    def stand_in(self, seat: int) -> None:
        game = self.match.game
        command = game.stand_in(self.state, seat)
        if command is not None:
            before = self.actor, self.by
            self.actor, self.by = self.match.table.players[seat].id, "stand_in"
            game.decide(self, seat, command)
            self.actor, self.by = before

    def finish(self, winners: Iterable[int], scores: Iterable[int] | None, reason: str) -> None:
        stayed = tuple(sorted(set(winners).intersection(self.present)))
        self.emit(events.Finished(stayed, None if scores is None else tuple(scores), reason))

    def abandon(self, reason: str) -> None:
        self.emit(events.Abandoned(reason))

    def close(self) -> Transition:
        if not self.records:
            return Transition(self.match, ())
        rolls = self.match.rolls if self._dice is None else self._dice.rolls
        self.records[-1] = replace(self.records[-1], rolls=rolls)
        head, key = self._before.head, self._before.seal.key
        chained = not self._before.table.over
        entries = []
        for record in self.records:
            json = write_record(record)
            if chained:
                head = next_head(key, head, json)
            entries.append(Entry(record, json, head))
        match = self.match
        seats = awaited(match.game, match.table, match.state)
        waiting = match.waiting.after_command(seats, match.at, match.played)
        return Transition(replace(match, head=head, rolls=rolls, waiting=waiting), tuple(entries))
