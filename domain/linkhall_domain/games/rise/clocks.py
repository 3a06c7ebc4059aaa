"""The three clocks: what ticks them, what danger takes away, and what they mean at the end."""

from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

ClockName = Literal["mission", "danger", "enemy"]
Outcome = Literal["mission", "danger", "enemy", "danger_instead", "nothing"]
Extra = Literal["danger", "enemy"]
Degree = Literal["filled", "partial", "none"]
EndReason = Literal["mission_filled", "danger_filled", "enemy_filled", "cards_out", "pilots_wish"]

CLOCKS: tuple[ClockName, ...] = get_args(ClockName)
NO_HINTS_FROM = 4

TICKS: dict[Outcome, ClockName | None] = {
    "mission": "mission",
    "danger": "danger",
    "enemy": "enemy",
    "danger_instead": "danger",
    "nothing": None,
}
FILLED: dict[ClockName, EndReason] = {
    "mission": "mission_filled",
    "danger": "danger_filled",
    "enemy": "enemy_filled",
}


class RiseClock(Struct, frozen=True):
    """One clock."""

    value: int  #: The steps that are filled.
    size: int  #: Its steps: 7, or 5 for danger and enemy with `short_clocks`.

    @property
    def partial_from(self) -> int:
        return self.size // 2 + 1

    @property
    def degree(self) -> Degree:
        if self.value >= self.size:
            return "filled"
        return "partial" if self.value >= self.partial_from else "none"


class RiseEnding(Struct, frozen=True):
    """How each clock read when play ended. `partial` is more than half full."""

    mission: Degree  #: How much of their hope the pilots got.
    danger: Degree  #: How much it cost them.
    enemy: Degree  #: How much the enemy won.


class RiseClocks(Struct, frozen=True):
    """The three clocks. A full one ends play."""

    mission: RiseClock  #: How near the pilots are to what they set out to do.
    danger: RiseClock  #: How near they are to being put out of action.
    enemy: RiseClock  #: How near the enemy is to what it wants.

    def of(self, name: ClockName) -> RiseClock:
        return {"mission": self.mission, "danger": self.danger, "enemy": self.enemy}[name]

    def at(self, name: ClockName, value: int) -> "RiseClocks":
        return replace(self, **{name: replace(self.of(name), value=value)})

    def ending(self) -> RiseEnding:
        return RiseEnding(self.mission.degree, self.danger.degree, self.enemy.degree)


def wound_back(*, short: bool) -> RiseClocks:
    threat = RiseClock(0, 5 if short else 7)
    return RiseClocks(RiseClock(0, 7), threat, threat)


def hand_limit(danger: int) -> int:
    return 3 if danger <= 1 else 2 if danger <= 3 else 1
