"""The bot of Blitz. It never bluffs."""

from collections.abc import Iterator

from linkhall_domain.bot import Plan, Sight
from linkhall_domain.games.links.blitz import LOWEST_CALL
from linkhall_domain.games.links.boards.blitz import AnswerAsked, BlitzCall, BlitzShout, BlitzState
from linkhall_domain.games.links.bots import pace
from linkhall_domain.games.links.bots.manners import links_bot
from linkhall_domain.games.links.bots.vocabulary import Vocabulary
from linkhall_domain.games.links.commands import ChooseSide, Pass

_HIGHEST_EASY_CALL = 3


def play(sight: Sight[BlitzState]) -> Iterator[Plan]:
    view = sight.view
    if ChooseSide in sight.allowed and (card := view.card):
        words = Vocabulary(sight)
        side = max((0, 1), key=lambda side: words.reach(card[side]))
        yield Plan(pace.after_a_glance(sight), ChooseSide(view.round, side))
    elif BlitzCall in sight.allowed and all(call.seat != sight.seat for call in view.calls):
        most = max(map(len, _links(view, Vocabulary(sight))))
        counts = range(LOWEST_CALL, (most if sight.hard else min(most, _HIGHEST_EASY_CALL)) + 1)
        if free := set(counts) - {call.count for call in view.calls}:
            due = pace.began(sight) + pace.delay(sight, pace.CALL)
            yield Plan(due, BlitzCall(view.round, max(free)))
    elif BlitzShout in sight.allowed:
        yield _answer(sight)


def _answer(sight: Sight[BlitzState]) -> Plan:
    view, words = sight.view, Vocabulary(sight)
    delay = pace.within(sight.rules.answer_seconds, pace.delay(sight, pace.SECOND_THOUGHT))
    due = sight.last(AnswerAsked) + delay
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
