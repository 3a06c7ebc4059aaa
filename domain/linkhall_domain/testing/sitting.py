"""A match in memory, driven as the server drives it, with JSON in and out as in the API."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Any, Final, Literal

import msgspec
import pytest

from linkhall_domain.engine import views
from linkhall_domain.engine.dispatch import dispatch, fire_due, next_order, order_from
from linkhall_domain.engine.match import Match, evolve, open_match
from linkhall_domain.engine.records import Entry
from linkhall_domain.engine.registry import Registry
from linkhall_domain.engine.table import commands
from linkhall_domain.engine.table.state import Sandbox, Settings
from linkhall_domain.engine.table_rules.opening import choose_secret, create
from linkhall_domain.engine.umpire import Order, Transition
from linkhall_domain.engine.versions import TABLE_VERSION, Versions
from linkhall_domain.installed import find_games
from linkhall_domain.messages import Action, Command, Material, Rules
from linkhall_domain.refusals import Refusal
from linkhall_domain.times import read_time

Who = int | Literal["host"] | None
Json = dict[str, Any]

HOST: Final = "host"
MATCH_ID = "7K3M9QXW2B"
NOON = read_time("2026-01-01T12:00:00.000Z")
NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"]


@cache
def installed_games() -> Registry:
    return find_games()


@cache
def _any(kind: type) -> Any:
    return installed_games().fill(kind)


def as_json(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value, enc_hook=str))  # sentences, in English


@contextmanager
def refused(code: str, detail: str | None = None) -> Iterator[None]:
    with pytest.raises(Refusal, match=detail) as caught:
        yield
    assert caught.value.code == code


class Sitting:
    """`who` is a seat, HOST, or None for a spectator. Time moves only by `wait`.

    The newest rules judge it, unless `rules_version` or `table_version` names older ones.
    """

    def __init__(
        self,
        game: str,
        players: int = 2,
        *,
        seed: int = 0,
        stack: Iterable[str] | None = None,
        material: Material | None = None,
        start: bool = True,
        table: Mapping[str, Any] | None = None,
        rules_version: int | None = None,
        table_version: int | None = None,
        **options: Any,
    ) -> None:
        self.games = installed_games()
        if game not in self.games:
            raise LookupError(
                f"The game {game!r} is not installed. Run `pip install -e` on its package."
            )
        rules = msgspec.convert({"game": game, **options}, _any(Rules))
        sandbox = Sandbox(seed, stack=tuple(stack)) if stack else None
        chosen: Json = {"sandbox": sandbox, **dict(table or {})}
        settings = Settings(rules, **chosen)
        material = material or self.games.game_of(rules).built_in(rules.material_id())
        secret = choose_secret(settings, seed.to_bytes(32))
        self.clock = NOON
        self.entries: list[Entry] = []
        versions = Versions(
            rules_version or self.games[game].rules_version, table_version or TABLE_VERSION
        )
        pinned = versions if rules_version or table_version else None
        opening = commands.Create(MATCH_ID, settings)
        self._keep(create(self.games, opening, material, secret, self.clock, pinned))
        for name in NAMES[:players]:
            self.join(name)
        if start:
            self.send(HOST, "table.start")

    @property
    def state(self) -> Any:
        """The game's own state, with nothing hidden."""
        return self.match.state

    def join(self, name: str, **fields: Any) -> list[Json]:
        return self.give(Order(commands.Join(name, **fields)))

    def send(self, who: Who, command: str | Json | Command, /, **fields: Any) -> list[Json]:
        """Send a command, or a type with its fields. Returns its events as the sender sees them."""
        if isinstance(command, str):
            command = {"type": command, **fields}
        sent = msgspec.convert(command, _any(Command)) if isinstance(command, dict) else command
        you = self.you(who)
        return self.give(order_from(sent, you.player, host=you.host), who)

    def give(self, order: Order, who: Who = None) -> list[Json]:
        before = self.match.version
        self._keep(transition := dispatch(self.match, order, self.match.now(self.clock)))
        self._fire()
        if transition.refusal is not None:
            raise transition.refusal
        return self.events(who, after=before)

    def wait(self, seconds: float) -> list[Json]:
        """Let time pass, firing each deadline when it is due. Returns the public events."""
        before, until = self.match.version, self.clock + round(seconds * 1000)
        while (upcoming := next_order(self.match)) and upcoming[0] <= until:
            self.clock = max(self.clock, upcoming[0])
            if self.match.now(self.clock) < upcoming[0]:
                break  # a manual clock moves only by `table.advance_clock`
            self._fire()
        self.clock = until
        return self.events(None, after=before)

    def you(self, who: Who) -> views.You:
        player = self.match.table.players[who].id if isinstance(who, int) else None
        return views.identify(self.match, player, host=who == HOST)

    def view(self, who: Who = None) -> Any:
        return as_json(views.Views(self.match, self.match.now(self.clock)).of(self.you(who)))

    def sees(self, who: Who = None) -> Any:
        return self.view(who)["state"]

    def actions(self, who: Who, *, with_text: bool = False) -> list[Action]:
        return views.actions(self.match, self.you(who), with_text=with_text)

    def events(self, who: Who = None, after: int = 0) -> list[Json]:
        seat = self.you(who).seat
        return [as_json(entry.record.data.show(seat)) for entry in self.entries[after:]]

    def replayed(self) -> Match:
        """The match again, from nothing but the stored bytes."""
        first, *rest = self.entries
        match = open_match(
            self.games, self.match.seal.secret, self.games.read_record(first.json), first.head
        )
        for entry in rest:
            match = evolve(match, self.games.read_record(entry.json), entry.head)
        return msgspec.structs.replace(match, pinned=self.match.pinned)

    def _fire(self) -> None:
        for transition in fire_due(self.match, self.clock):
            self._keep(transition)

    def _keep(self, transition: Transition) -> None:
        self.match = transition.match
        self.entries += transition.entries


def types(events: Iterable[Json]) -> list[str]:
    return [event["type"] for event in events]
