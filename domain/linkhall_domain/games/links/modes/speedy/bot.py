"""The bot of Speedy."""

from collections.abc import Iterator

from linkhall_domain.bot import BotView, Plan
from linkhall_domain.games.links.bots import pace
from linkhall_domain.games.links.bots.manners import links_bot
from linkhall_domain.games.links.bots.vocabulary import Vocabulary
from linkhall_domain.games.links.model.commands import Pass
from linkhall_domain.games.links.modes.speedy.model import SpeedyShout, SpeedyState


def play(seen: BotView[SpeedyState]) -> Iterator[Plan]:
    view = seen.view
    if SpeedyShout not in seen.allowed or view.top is None or view.card is None:
        return
    words, due = Vocabulary(seen), pace.after_thought(seen, pace.RACE)
    by_side = [words.linking((view.top, face)) for face in view.card]
    side = max((0, 1), key=lambda side: by_side[side].bit_count())
    if by_side[side]:
        yield Plan(due, SpeedyShout(view.round, side, word=words.pick(by_side[side])))
    elif Pass in seen.allowed:
        yield Plan(due, Pass(view.round))


BOT = links_bot(play)
