"""Seeded random play, and what must hold throughout it in every game.

A game's tests subclass `RandomPlay`, and say what is conserved and what is secret.
"""

import copy
import random
from collections.abc import Iterable, Iterator
from itertools import count, islice
from typing import Any

import msgspec
import pytest
from msgspec.inspect import IntType, UnionType, type_info
from msgspec.structs import fields, replace

from linkhall_domain.engine.dispatch import next_order
from linkhall_domain.engine.match import Match, evolve, open_match
from linkhall_domain.engine.records import Record
from linkhall_domain.engine.sentences import show_with_text, tell
from linkhall_domain.messages import Action, Command, Event, tag_of
from linkhall_domain.refusals import Refusal
from linkhall_domain.testing.sitting import HOST, Json, Sitting, Who
from linkhall_domain.testing.table_play import PATIENCE_SECONDS, meddle

Table = tuple[str, int, Json]  # a game's id, the number of players, and the options

MOST_STEPS = 6_000


class Chance:
    """Picks the next thing to happen: mostly a listed action; now and then a wait or a leaver."""

    def __init__(self, seed: int, leavers: bool = False) -> None:
        self.random = random.Random(seed)
        self.leavers = leavers
        self._words = count()

    def fill(self, action: Action) -> Command:
        """A new word for each text in `fill`, and for a number any that its type takes."""
        kinds = {field.name: field.type for field in fields(action.command) if action.fill}
        return replace(action.command, **{name: self._any(kinds[name]) for name in action.fill})

    def _any(self, kind: Any) -> str | int:
        info = type_info(kind)
        for part in info.types if isinstance(info, UnionType) else [info]:
            if isinstance(number := getattr(part, "type", part), IntType):
                return self.random.choice(_range_of(number))
        return f"word{next(self._words)}"

    def weigh(self, command: Command) -> float:
        """Override to make a type of command rarer, so that random matches get somewhere."""
        return 1

    def pick(self, sitting: Sitting) -> tuple[Who, Any]:
        """Returns who sends what, or None and the seconds to wait."""
        present = sitting.match.table.present
        upcoming = next_order(sitting.match)
        if self.leavers and self.random.random() < 0.01:
            return self.random.choice(present), "table.leave"
        if not upcoming or self.random.random() > 0.05:
            for who in self.random.sample(_senders(sitting), len(present) + 1):
                by_type: dict[type[Command], list[Action]] = {}
                for action in sitting.actions(who):
                    by_type.setdefault(type(action.command), []).append(action)
                if by_type:
                    weights = [self.weigh(same[0].command) for same in by_type.values()]
                    [same] = self.random.choices(list(by_type.values()), weights)
                    return who, self.fill(self.random.choice(same))
        assert upcoming, "nobody can move, and no timer runs"
        return None, (upcoming[0] - sitting.clock) / 1000

    def step(self, sitting: Sitting) -> list[Json]:
        if sitting.match.table.paused:
            return sitting.send(HOST, "table.resume")
        return happen(sitting, *self.pick(sitting))

    def play(self, sitting: Sitting) -> Iterator[None]:
        """Play to the end, yielding before each step."""
        for _ in range(MOST_STEPS):
            if sitting.match.table.over:
                return
            yield
            self.step(sitting)
        pytest.fail(f"the match has not ended after {MOST_STEPS} steps")


def _range_of(number: IntType) -> range:
    least = number.ge if number.gt is None else number.gt + 1
    most = number.le if number.lt is None else number.lt - 1
    assert least is not None, "a number to fill needs a least value, such as Meta(ge=0)"
    assert most is not None, "a number to fill needs a greatest value, such as Meta(le=100)"
    step = number.multiple_of or 1
    return range(least + -least % step, most + 1, step)


def _senders(sitting: Sitting) -> list[Who]:
    return [*sitting.match.table.present, HOST]


def happen(sitting: Sitting, who: Who, what: Any) -> list[Json]:
    return sitting.wait(what) if who is None else sitting.send(who, what)


def fork(sitting: Sitting, **changes: Any) -> Sitting:
    twin = copy.copy(sitting)
    twin.entries = list(sitting.entries)
    twin.match = replace(sitting.match, **changes)
    return twin


def some_steps(steps: Iterable[None], rng: random.Random) -> Iterator[int]:
    """The first few, then one in five."""
    return (step for step, _ in enumerate(steps) if step < 5 or rng.random() < 0.2)


class RandomPlay:
    """Subclasses parametrize the fixture `table` with (game, players, options)."""

    chance = Chance
    seeds = 3

    def check_conserved(self, sitting: Sitting) -> None:
        """Assert that no card or star has appeared or vanished."""
        raise NotImplementedError

    def disguise(self, state: Any, seat: int | None, rng: random.Random) -> Any:
        """A state that differs only in what `seat` (None for a spectator) may not know."""
        raise NotImplementedError

    def disguise_event(self, event: Event, seat: int | None, rng: random.Random) -> Event:
        """Likewise for a stored event. One with no secret from `seat` is returned as it is."""
        raise NotImplementedError

    def may_accept_unlisted(
        self, sitting: Sitting, who: Who, command: Command, events: list[Json]
    ) -> bool:
        """Override where the rules take a move that `actions` leaves out. `events` came of it."""
        return False

    def matches(self, table: Table) -> Iterator[tuple[Sitting, Chance]]:
        game, players, options = table
        for seed in range(self.seeds):
            sitting = Sitting(game, players, seed=seed, **options)
            yield sitting, self.chance(seed, leavers=seed % 2 == 1)

    def test_the_match_ends_and_replays_with_nothing_lost(self, table: Table) -> None:
        for sitting, chance in self.matches(table):
            for _ in chance.play(sitting):
                self.check_conserved(sitting)
            self.check_conserved(sitting)
            view = sitting.view()
            assert not [seat for seat in view["result"]["winners"] if view["players"][seat]["left"]]
            assert view["waiting_for"] == []
            assert sitting.replayed() == sitting.match
            for entry in sitting.entries:
                for event in (entry.record.data, *map(entry.record.data.show, (None, 0))):
                    assert tell(sitting.match, event)

    def test_the_tables_own_commands_lose_nothing_and_strand_nobody(self, table: Table) -> None:
        game, players, options = table
        settings = {"host_patience_seconds": PATIENCE_SECONDS}
        sitting, chance = Sitting(game, players, table=settings, **options), self.chance(players)
        for _ in range(120):
            if sitting.match.table.over:
                break
            if chance.random.random() < 0.7:
                meddle(sitting, chance.random)
            else:
                chance.step(sitting)
            self.check_conserved(sitting)
        assert sitting.replayed() == sitting.match

    def test_there_is_a_view_after_every_event_even_within_a_command(self, table: Table) -> None:
        for sitting, chance in self.matches(table):
            for _ in islice(chance.play(sitting), 60):
                pass
            first, *rest = sitting.entries
            then = fork(sitting)
            then.match = open_match(
                sitting.games, sitting.match.seal.secret, first.record, first.head
            )
            for entry in rest:
                then.match = evolve(then.match, entry.record, entry.head)
                for who in (None, 0):
                    assert then.view(who)["version"] == entry.record.version

    def test_listed_actions_are_accepted_and_others_are_refused(self, table: Table) -> None:
        refused = 0
        for sitting, chance in self.matches(table):
            rng = chance.random
            earlier: list[Action] = []
            for _ in some_steps(chance.play(sitting), rng):
                who = rng.choice(_senders(sitting))
                actions, view = sitting.actions(who), sitting.view(who)
                moves = {kind for kind in view["allowed"] if not kind.startswith("table.")}
                assert moves == {tag_of(action.command) for action in actions}
                assert len(set(actions)) == len(actions)
                assert all(action.text for action in sitting.actions(who, with_text=True))
                assert set(view["waiting_for"]) <= set(sitting.match.table.present)
                assert bool(view["to_move"]) == bool(view["waiting_for"] and not view["paused"])
                for action in rng.sample(actions, min(len(actions), 8)):
                    assert fork(sitting).send(who, chance.fill(action))
                    earlier.append(action)
                for seat, action in self._unlisted(sitting, earlier, rng):
                    refused += self._try_unlisted(sitting, seat, chance.fill(action))
        assert refused

    def _unlisted(
        self, sitting: Sitting, earlier: list[Action], rng: random.Random
    ) -> list[tuple[Who, Action]]:
        """Some who may not make a move, with that move: it is another's now, or was open before."""
        listed = {who: sitting.actions(who) for who in _senders(sitting)}
        one_of_each = {
            type(action.command): action
            for actions in listed.values()
            for action in rng.sample(actions, len(actions))
        }
        tried = [*one_of_each.values(), *earlier[-4:], *rng.sample(earlier, min(len(earlier), 1))]
        pairs = [(who, action) for who in listed for action in tried if action not in listed[who]]
        return rng.sample(pairs, min(len(pairs), 24))

    def _try_unlisted(self, sitting: Sitting, who: Who, command: Command) -> bool:
        """Whether it was refused. It must be, unless `may_accept_unlisted` says otherwise."""
        before = msgspec.json.encode(sitting.state)
        try:
            events = fork(sitting).send(who, command)
        except Refusal as refusal:
            assert refusal.detail.endswith(".")  # noqa: PT017
            assert msgspec.json.encode(sitting.state) == before
            return True
        excused = self.may_accept_unlisted(sitting, who, command, events)
        assert excused, f"{command} is not listed for {who}, but was accepted: {events}"
        return False

    def test_secrets_make_no_difference_to_those_who_may_not_know_them(self, table: Table) -> None:
        disguised = 0
        for sitting, chance in self.matches(table):
            rng, viewers = random.Random(0), [None, *sitting.match.table.present]
            for _ in some_steps(chance.play(sitting), rng):
                seat = rng.choice(viewers)
                twin = fork(sitting, state=self.disguise(sitting.state, seat, rng))
                disguised += twin.state != sitting.state
                assert twin.view(seat) == sitting.view(seat)
                assert twin.actions(seat, with_text=True) == sitting.actions(seat, with_text=True)
            for seat in viewers:
                blind = replace(sitting.match, state=self.disguise(sitting.state, seat, rng))
                for entry in sitting.entries:
                    self._check_event(sitting.match, blind, entry.record, seat, rng)
        assert disguised

    def _check_event(
        self, match: Match, blind: Match, record: Record, seat: int | None, rng: random.Random
    ) -> None:
        """With other secrets, in it and in the state, an event and its sentences stay the same."""
        other = replace(record, data=self.disguise_event(record.data, seat, rng))
        seen, twin = show_with_text(match, record, seat), show_with_text(blind, other, seat)
        assert twin == seen
        assert tell(blind, twin.data) == tell(match, seen.data)
