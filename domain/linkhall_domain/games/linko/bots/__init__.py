"""The bots of Linko."""

from collections.abc import Iterator

from msgspec.structs import replace

from linkhall_domain.bot import Bot, BotView, Plan
from linkhall_domain.games.linko.bots import easy, hard
from linkhall_domain.games.linko.state import LinkoState
from linkhall_domain.times import SECOND

# In milliseconds. They never depend on the hand, which they would give away.
_TO_PLAY = (1_200, 2_600)
_TO_ANSWER = (600, 1_300)


def plans(seen: BotView[LinkoState]) -> Iterator[Plan]:
    view = seen.view
    delay = seen.between(_TO_PLAY if view.phase == "play" else _TO_ANSWER, view.step)
    if seen.rules.turn_seconds is not None:
        delay = min(delay, seen.rules.turn_seconds * SECOND // 2)
    decide = hard.decide if seen.hard else easy.decide
    yield Plan(seen.last() + delay, replace(decide(view, seen.seat), step=view.step))


BOT = Bot(plans)
