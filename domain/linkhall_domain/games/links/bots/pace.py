"""How long a Links bot takes. The spans suit an hourglass of 30 s, and shrink with a shorter."""

from typing import NamedTuple

from linkhall_domain.bot import BotView
from linkhall_domain.games.links.model.claim_events import ClaimLapsed, WordFell
from linkhall_domain.games.links.model.events import PhaseBegan, RoundBegan
from linkhall_domain.games.links.model.view import LinksState
from linkhall_domain.times import SECOND

_USUAL_HOURGLASS = 30


class Pace(NamedTuple):
    """The least and the most milliseconds, by level."""

    easy: tuple[int, int]
    hard: tuple[int, int]


# Whoever shouts first wins the card, so a person needs the time to think and to type.
RACE = Pace(easy=(16_000, 28_000), hard=(8_000, 15_000))
OWN_TIME = Pace(easy=(9_000, 18_000), hard=(4_000, 9_000))
CALL = Pace(easy=(18_000, 26_000), hard=(10_000, 20_000))
SECOND_THOUGHT = Pace(easy=(6_000, 9_000), hard=(3_000, 5_000))
GLANCE = Pace(easy=(1_200, 2_400), hard=(800, 1_800))


def delay(seen: BotView[LinksState], pace: Pace, *about: object) -> int:
    """The same throughout a round, whatever the others do in it."""
    span = pace.hard if seen.hard else pace.easy
    seconds: int = min(seen.rules.hourglass_seconds, _USUAL_HOURGLASS)
    return seen.between(span, span, seen.view.round, *about) * seconds // _USUAL_HOURGLASS


def within(seconds: int, wanted: int) -> int:
    """A delay that is well inside a time limit."""
    return min(wanted, seconds * SECOND * 2 // 3)


def began(seen: BotView[LinksState]) -> int:
    return seen.last(RoundBegan, PhaseBegan)


def after_a_glance(seen: BotView[LinksState]) -> int:
    """When to get ready, deal, discard or choose a side."""
    return began(seen) + within(seen.rules.ready_seconds, delay(seen, GLANCE))


def after_thought(seen: BotView[LinksState], pace: Pace) -> int:
    """When to shout or give up. A fallen word gives everyone a moment to try another."""
    due = began(seen) + delay(seen, pace)
    fell = seen.last(WordFell, ClaimLapsed)
    return max(due, fell + delay(seen, SECOND_THOUGHT)) if fell > began(seen) else due
