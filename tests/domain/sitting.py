"""A match in memory, driven as the server drives it, with JSON in and out as in the API."""

from contextlib import contextmanager

import msgspec
import pytest

from linkhall_domain.engine import views
from linkhall_domain.engine.dispatch import dispatch, fire_due, next_order, order_from
from linkhall_domain.engine.match import evolve, open_match
from linkhall_domain.engine.table import commands
from linkhall_domain.engine.table.state import Sandbox, Settings
from linkhall_domain.engine.table_rules.opening import choose_secret, create
from linkhall_domain.engine.umpire import Order
from linkhall_domain.refusals import Refusal
from linkhall_domain.times import read_time
from tests.games import GAMES, AnyCommand, AnyRules

HOST = "host"
NOON = read_time("2026-01-01T12:00:00.000Z")
NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"]


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


@contextmanager
def refused(code, detail=None):
    with pytest.raises(Refusal, match=detail) as caught:
        yield
    assert caught.value.code == code


class Sitting:
    """`who` is a seat, HOST, or None for a spectator. Time moves only by `wait`."""

    def __init__(
        self, game, players=2, *, seed=0, stack=None, material=None, start=True, table=(), **options
    ):
        rules = msgspec.convert({"game": game, **options}, AnyRules)
        sandbox = Sandbox(seed, stack=tuple(stack)) if stack else None
        settings = Settings(rules, **{"sandbox": sandbox, **dict(table)})
        material = material or GAMES.game_of(rules).built_in(rules.material_id())
        secret = choose_secret(settings, seed.to_bytes(32))
        self.clock = NOON
        self.entries = []
        self._keep(
            create(GAMES, commands.Create("7K3M9QXW2B", settings), material, secret, self.clock)
        )
        for name in NAMES[:players]:
            self.join(name)
        if start:
            self.send(HOST, "table.start")

    @property
    def state(self):
        """The game's own state, with nothing hidden."""
        return self.match.state

    def join(self, name, **fields):
        return self.give(Order(commands.Join(name, **fields)))

    def send(self, who, command, /, **fields):
        """Send a command, or a type with its fields. Returns its events as the sender sees them."""
        if isinstance(command, str):
            command = {"type": command, **fields}
        if isinstance(command, dict):
            command = msgspec.convert(command, AnyCommand)
        you = self.you(who)
        return self.give(order_from(command, you.player, host=you.host), who)

    def give(self, order, who=None):
        before = self.match.version
        self._keep(dispatch(self.match, order, self.match.now(self.clock)))
        self._fire()
        return self.events(who, after=before)

    def wait(self, seconds):
        """Let time pass, firing each deadline when it is due. Returns the public events."""
        before, until = self.match.version, self.clock + round(seconds * 1000)
        while (upcoming := next_order(self.match)) and upcoming[0] <= until:
            self.clock = max(self.clock, upcoming[0])
            self._fire()
        self.clock = until
        return self.events(None, after=before)

    def you(self, who):
        player = None if who in (None, HOST) else self.match.table.players[who].id
        return views.identify(self.match, player, host=who == HOST)

    def view(self, who=None):
        return as_json(views.Views(self.match, self.match.now(self.clock)).of(self.you(who)))

    def sees(self, who=None):
        return self.view(who)["state"]

    def actions(self, who):
        return views.actions(self.match, self.you(who))

    def events(self, who=None, after=0):
        seat = self.you(who).seat
        return [as_json(entry.record.data.show(seat)) for entry in self.entries[after:]]

    def replayed(self):
        """The match again, from nothing but the stored bytes."""
        first, *rest = self.entries
        match = open_match(GAMES, self.match.seal.secret, GAMES.read_record(first.json), first.head)
        for entry in rest:
            match = evolve(match, GAMES.read_record(entry.json), entry.head)
        return match

    def _fire(self):
        for transition in fire_due(self.match, self.clock):
            self._keep(transition)

    def _keep(self, transition):
        self.match = transition.match
        self.entries += transition.entries


def types(events):
    return [event["type"] for event in events]
