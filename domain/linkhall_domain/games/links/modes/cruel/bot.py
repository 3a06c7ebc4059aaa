"""The bot of Cruel."""

from collections.abc import Iterator

from linkhall_domain.bot import BotView, Plan
from linkhall_domain.games.links.bots import pace
from linkhall_domain.games.links.bots.manners import links_bot
from linkhall_domain.games.links.bots.vocabulary import Vocabulary
from linkhall_domain.games.links.modes.cruel.model import CruelDeal, CruelShout, CruelState

# With more cards even a hard bot overlooks words. Two that never did would rarely part.
_CARDS_WITH_FULL_RECALL = 2


def play(seen: BotView[CruelState]) -> Iterator[Plan]:
    view = seen.view
    if CruelDeal in seen.allowed:
        yield Plan(pace.after_a_glance(seen), CruelDeal(view.round))
    if CruelShout in seen.allowed:
        words = Vocabulary(seen)
        found = words.linking(view.cards)
        if len(view.cards) > _CARDS_WITH_FULL_RECALL:
            found = words.half_of(found)
        if found:
            yield Plan(_when_to_shout(seen), CruelShout(view.round, word=words.pick(found)))


def _when_to_shout(seen: BotView[CruelState]) -> int:
    """Nothing holds up a first word, since the sand runs on through the others' reviews."""
    if seen.view.tries_left[seen.seat] < seen.rules.tries:
        return pace.after_thought(seen, pace.OWN_TIME)
    return pace.began(seen) + pace.delay(seen, pace.OWN_TIME)


BOT = links_bot(play, side_by_side=True)
