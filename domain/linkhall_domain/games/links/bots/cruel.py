"""The bot of Cruel."""

from collections.abc import Iterator

from linkhall_domain.bot import Plan, Sight
from linkhall_domain.games.links.boards.cruel import CruelDeal, CruelShout, CruelState
from linkhall_domain.games.links.bots import pace
from linkhall_domain.games.links.bots.manners import links_bot
from linkhall_domain.games.links.bots.vocabulary import Vocabulary

# With more cards even a hard bot overlooks words. Two that never did would rarely part.
_CARDS_WITH_FULL_RECALL = 2


def play(sight: Sight[CruelState]) -> Iterator[Plan]:
    view = sight.view
    if CruelDeal in sight.allowed:
        yield Plan(pace.after_a_glance(sight), CruelDeal(view.round))
    if CruelShout in sight.allowed:
        words = Vocabulary(sight)
        found = words.linking(view.cards)
        if len(view.cards) > _CARDS_WITH_FULL_RECALL:
            found = words.half_of(found)
        if found:
            yield Plan(_when_to_shout(sight), CruelShout(view.round, word=words.pick(found)))


def _when_to_shout(sight: Sight[CruelState]) -> int:
    """Nothing holds up a first word, since the sand runs on through the others' reviews."""
    if sight.view.tries_left[sight.seat] < sight.rules.tries:
        return pace.after_thought(sight, pace.OWN_TIME)
    return pace.began(sight) + pace.delay(sight, pace.OWN_TIME)


BOT = links_bot(play, side_by_side=True)
