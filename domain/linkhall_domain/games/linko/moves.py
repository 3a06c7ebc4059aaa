"""The legal moves, and the one that a stand-in makes."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from linkhall_domain.games.linko.cards import JOKER, Cards
from linkhall_domain.games.linko.commands import Decision, Draw, Play, Reclaim, Snatch
from linkhall_domain.games.linko.state import Linko
from linkhall_domain.games.linko.wording import in_words
from linkhall_domain.messages import Action
from linkhall_domain.sentences import say

DECISIONS: dict[str, type[Decision]] = {
    "play": Play,
    "snatch": Snatch,
    "reclaim": Reclaim,
    "draw": Draw,
}


def allowed(linko: Linko, seat: int) -> tuple[type[Decision], ...]:
    return (DECISIONS[linko.phase],) if seat == linko.to_act else ()


def actions(linko: Linko, seat: int) -> Iterator[Action]:
    if seat != linko.to_act:
        return
    step = linko.step
    match linko.phase:
        case "play":
            yield from (Action(Play(cards, step=step)) for cards in sets(linko.hands[seat]))
        case "snatch":
            yield from (Action(Snatch(take, step=step)) for take in (True, False))
        case "reclaim":
            yield from (Action(Reclaim(take_back, step=step)) for take_back in (True, False))
        case "draw":
            yield from (Action(Draw(card, step=step)) for card in dict.fromkeys(linko.row))
            if linko.pile:
                yield Action(Draw(None, step=step))


def label(linko: Linko, seat: int, decision: Decision) -> str:
    snatched = linko.snatch.cards if linko.snatch else ()
    match decision:
        case Play(cards):
            return _play_label(cards)
        case Snatch(take=True):
            return say("Take {cards}", cards=in_words(snatched))
        case Snatch():
            return say("Leave {cards}", cards=in_words(snatched))
        case Reclaim(take_back=True):
            return say("Take back {cards}", cards=in_words(snatched))
        case Reclaim():
            return say("Discard {cards}, and draw", cards=in_words(snatched))
        case Draw(card) if card is not None:
            return say("Draw {cards} from the row", cards=in_words((card,)))
    return say("Draw from the pile")


@cache
def _play_label(cards: Cards) -> str:
    return say("Play {cards}", cards=in_words(cards))


def sets(hand: Cards) -> Iterator[Cards]:
    """Every set that a hand can lay."""
    held = Counter(hand)
    jokers = held.pop(JOKER, 0)
    for card, most in held.items():
        for count in range(1, most + 1):
            for wild in range(jokers + 1):
                yield (card,) * count + (JOKER,) * wild
    for wild in range(1, jokers + 1):
        yield (JOKER,) * wild


def stand_in(linko: Linko, seat: int) -> Decision:
    """Never grows a hand, so that a table of stand-ins comes to an end."""
    hand = linko.hands[seat]
    match linko.phase:
        case "play":
            return Play((hand[0],) * hand.count(hand[0]))
        case "snatch":
            return Snatch(take=False)
        case "reclaim":
            return Reclaim(take_back=False)
    return Draw(None if linko.pile else linko.row[0])
