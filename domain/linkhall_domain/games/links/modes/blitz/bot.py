"""The bot of Blitz. It never bluffs."""

from collections.abc import Iterator

from linkhall_domain.bot import BotView, Plan
from linkhall_domain.games.links.bots import pace
from linkhall_domain.games.links.bots.manners import links_bot
from linkhall_domain.games.links.bots.vocabulary import Vocabulary
from linkhall_domain.games.links.model.commands import ChooseSide, Pass
from linkhall_domain.games.links.modes.blitz.model import (
    AnswerAsked,
    BlitzCall,
    BlitzShout,
    BlitzState,
)
from linkhall_domain.games.links.modes.blitz.rules import LOWEST_CALL

_HIGHEST_EASY_CALL = 3


def play(seen: BotView[BlitzState]) -> Iterator[Plan]:
    view = seen.view
    if ChooseSide in seen.allowed and (card := view.card):
        words = Vocabulary(seen)
        side = max((0, 1), key=lambda side: words.reach(card[side]))
        yield Plan(pace.after_a_glance(seen), ChooseSide(view.round, side))
    elif BlitzCall in seen.allowed and all(call.seat != seen.seat for call in view.calls):
        most = max(map(len, _links(view, Vocabulary(seen))))
        counts = range(LOWEST_CALL, (most if seen.hard else min(most, _HIGHEST_EASY_CALL)) + 1)
        if free := set(counts) - {call.count for call in view.calls}:
            due = pace.began(seen) + pace.delay(seen, pace.CALL)
            yield Plan(due, BlitzCall(view.round, max(free)))
    elif BlitzShout in seen.allowed:
        yield _answer(seen)


def _answer(seen: BotView[BlitzState]) -> Plan:
    view, words = seen.view, Vocabulary(seen)
    delay = pace.within(seen.rules.answer_seconds, pace.delay(seen, pace.SECOND_THOUGHT))
    due = seen.last(AnswerAsked) + delay
    for seats, found in _links(view, words).items():
        if len(seats) == view.answering_count:
            return Plan(due, BlitzShout(view.round, seats, word=words.pick(found)))
    return Plan(due, Pass(view.round))  # a higher caller's word was its only one, and fell


def _links(view: BlitzState, words: Vocabulary) -> dict[tuple[int, ...], int]:
    """The words for each group of seats whose faces have any."""
    links: dict[tuple[int, ...], int] = {(): words.unspent}
    for seat, face in enumerate(view.faces or ()):
        own = words.linking([face]) if face else 0
        links |= {(*seats, seat): both for seats, found in links.items() if (both := found & own)}
    return links


BOT = links_bot(play)
