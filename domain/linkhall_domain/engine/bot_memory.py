"""What a match with bots keeps for them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from linkhall_domain.messages import Event


@dataclass(slots=True)
class BotMemory:
    """When each kind of event last changed the game, latest last. Bots count delays from these."""

    times: Mapping[type[Event], int]
    # The schedule's last answer. It lives here so that it goes when the game changes.
    memo: Any = field(default=None, compare=False, repr=False)

    def after(self, event: Event, played: int) -> "BotMemory":
        times = dict(self.times)
        times.pop(type(event), None)
        times[type(event)] = played
        return BotMemory(times)

    @property
    def latest(self) -> tuple[type[Event], int]:
        return [*self.times.items()][-1]
