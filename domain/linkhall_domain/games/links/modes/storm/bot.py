"""The bot of Storm. A star is worth two cards: when hard it seldom spends one."""

from collections.abc import Iterator

from linkhall_domain.bot import BotView, Plan
from linkhall_domain.games.links.bots import pace
from linkhall_domain.games.links.bots.manners import links_bot
from linkhall_domain.games.links.bots.vocabulary import Vocabulary
from linkhall_domain.games.links.cards import Face
from linkhall_domain.games.links.model.commands import ChooseSide
from linkhall_domain.games.links.modes.storm.model import (
    StormFlip,
    StormHeap,
    StormShout,
    StormSkip,
    StormState,
)
from linkhall_domain.messages import Command

# With so many words left for the faces that show, a new top card is worth a star.
_WORDS_FOR_A_SKIP = {"easy": 8, "hard": 100}
_STARS_THAT_EASY_KEEPS = 2


def play(seen: BotView[StormState]) -> Iterator[Plan]:
    view = seen.view
    if (card := view.card) is None:
        return
    words = Vocabulary(seen)
    if ChooseSide in seen.allowed:
        side = max((0, 1), key=lambda side: words.reach(card[side]))
        yield Plan(pace.after_a_glance(seen), ChooseSide(view.round, side))
    if view.top is None or view.phase != "play":
        return
    due = pace.after_thought(seen, pace.OWN_TIME)
    if StormFlip in seen.allowed and _back_is_better(view, view.top, card, words):
        yield Plan(pace.after_a_glance(seen), StormFlip(view.round))
    elif StormShout in seen.allowed and (found := words.linking((view.top, *view.showing))):
        yield Plan(due, StormShout(view.round, word=words.pick(found)))
    elif way_out := _way_out(seen, words):
        yield Plan(due, way_out)


def _back_is_better(view: StormState, top: Face, card: tuple[Face, ...], words: Vocabulary) -> bool:
    *earlier, newest = view.showing

    def promise(face: Face) -> tuple[int, int]:
        return words.reach(*earlier, face, top), words.reach(*earlier, face)

    return max(map(promise, card)) > promise(newest)


def _way_out(seen: BotView[StormState], words: Vocabulary) -> Command | None:
    """What to do with no word, short of letting the sand run out."""
    view = seen.view
    spare = view.stars_left[seen.seat] - (0 if seen.hard else _STARS_THAT_EASY_KEEPS)
    if not view.hourglasses_left or spare < 1:
        return None
    if words.reach(*view.showing) >= _WORDS_FOR_A_SKIP[seen.level]:
        return StormSkip(view.round)
    if not seen.hard and spare >= 2 and StormHeap in seen.allowed:
        keep = max(range(len(view.showing)), key=lambda index: words.reach(view.showing[index]))
        return StormHeap(view.round, keep)
    return None


BOT = links_bot(play)
