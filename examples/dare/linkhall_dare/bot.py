"""Dare's bots. The easy one tosses a coin, and the hard one works out its chance."""

from collections.abc import Iterator

from linkhall_dare.model import NUMBERS, Choose, DareState, Dealt
from linkhall_domain.bot import BotView, Plan
from linkhall_domain.times import SECOND


def plans(seen: BotView[DareState]) -> Iterator[Plan]:
    if seen.view.number is None or Choose not in seen.allowed:
        return
    if seen.hard:
        rivals = sum(stay is not False for stay in seen.view.stays) - 1
        beats_one = NUMBERS.index(seen.view.number) / (len(NUMBERS) - 1)
        stay = beats_one**rivals >= 0.5
    else:
        stay = seen.stable_random("stay") % 2 == 0
    yield Plan(seen.last(Dealt) + seen.between((SECOND // 2, SECOND - 1), "delay"), Choose(stay))
