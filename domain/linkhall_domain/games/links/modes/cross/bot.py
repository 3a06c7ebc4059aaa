"""The bot of Cross: when hard it goes for discards, and sheds its worst cards first."""

from collections.abc import Iterator

from linkhall_domain.bot import BotView, Plan
from linkhall_domain.games.links.bots import pace
from linkhall_domain.games.links.bots.manners import links_bot
from linkhall_domain.games.links.bots.vocabulary import Vocabulary
from linkhall_domain.games.links.model.commands import Pass
from linkhall_domain.games.links.modes.cross.model import CrossDiscard, CrossShout, CrossState
from linkhall_domain.times import SECOND, read_time

# The next player's sand is what has run through, so a quick bot would leave no time to type.
_PERCENT_FOR_THE_NEXT = {"easy": 70, "hard": 45}


def play(seen: BotView[CrossState]) -> Iterator[Plan]:
    view = seen.view
    if CrossDiscard in seen.allowed and view.hand:
        words = Vocabulary(seen)
        worst = min(view.hand, key=lambda card: sum(map(words.reach, card.faces)))
        yield Plan(pace.after_a_glance(seen), CrossDiscard(view.round, worst.id))
    elif CrossShout in seen.allowed:
        if shout := _shout(seen):
            yield Plan(_when_to_shout(seen), shout)
        else:
            yield Plan(pace.after_thought(seen, pace.OWN_TIME), Pass(view.round))


def _shout(seen: BotView[CrossState]) -> CrossShout | None:
    view, words = seen.view, Vocabulary(seen)
    spaces = [(space, found) for space in view.spaces if (found := words.linking(space.faces))]
    best: tuple[tuple[int, int], CrossShout] | None = None
    for card in view.hand or ():
        reach = sum(map(words.reach, card.faces))
        for side, face in enumerate(card.faces):
            own = words.linking([face])
            for space, theirs in spaces:
                if found := own & theirs:
                    rank = (space.bonus, -reach) if seen.hard else (-len(space.faces), reach)
                    if best is None or rank > best[0]:
                        place = card.id, side, space.x, space.y
                        best = rank, CrossShout(view.round, *place, word=words.pick(found))
    return best and best[1]


def _when_to_shout(seen: BotView[CrossState]) -> int:
    due, glass = pace.after_thought(seen, pace.OWN_TIME), seen.view.hourglass
    if glass is None or glass.ends_at is None:
        return due
    runs_out, full = read_time(glass.ends_at), seen.rules.hourglass_seconds * SECOND
    fair = runs_out - full + full * _PERCENT_FOR_THE_NEXT[seen.level] // 100
    in_time = min(max(due, fair), runs_out - pace.delay(seen, pace.GLANCE))
    # It hurries when the sand is short, but can be caught out as a person can.
    return max(in_time, pace.after_thought(seen, pace.SECOND_THOUGHT))


BOT = links_bot(play)
