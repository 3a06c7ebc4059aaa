"""What a bot is given, and what it gives back."""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, TypeVar, get_args

from linkhall_domain.messages import Action, Command, Event, StateView

Level = Literal["easy", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

V_co = TypeVar("V_co", bound=StateView, covariant=True)


@dataclass(frozen=True)
class BotView(Generic[V_co]):
    """All that a bot knows: nothing that a person in its seat would not.

    Times are milliseconds of play. An `ends_at` in the view is such a time, written as a date.
    """

    view: V_co
    seat: int
    level: str
    rules: Any
    allowed: frozenset[type[Command]]
    actions: Callable[[], Iterable[Action]]
    times: Mapping[type[Event], int]  # when each kind of event last happened
    commitment: bytes
    version: int = 1  # of the game's rules that will judge its move
    seed: bytes = field(default=b"", repr=False)  # behind `stable_random`

    @property
    def hard(self) -> bool:
        return self.level == "hard"

    def last(self, *kinds: type[Event]) -> int:
        """When one of these kinds of event last happened; with none named, any."""
        return max(self.times.get(kind, 0) for kind in kinds or self.times)

    def stable_random(self, *about: object, size: int = 8) -> int:
        """So many bytes that are the same whenever this bot is asked the same.

        Nobody can work them out before the match ends, except in a sandbox.
        """
        asked = repr((self.seat, *about)).encode()
        return int.from_bytes(hashlib.shake_128(self.seed + asked).digest(size))

    def between(self, span: tuple[int, int], *about: object) -> int:
        return span[0] + self.stable_random(*about) % (span[1] - span[0] + 1)


Sight = BotView  # its name in release 1.0.0


class Plan(NamedTuple):
    """A move, and when to make it if the game has not changed by then."""

    due: int
    command: Command


@dataclass(frozen=True)
class Bot(Generic[V_co]):
    """A game's bot, at every level."""

    plans: Callable[[BotView[V_co]], Iterable[Plan]]
    objection: Callable[[Any], str | None] = lambda _rules: None  # to rules that it cannot play
    since: Callable[[Any], int] = lambda _rules: 1  # the first version that seats it under them
