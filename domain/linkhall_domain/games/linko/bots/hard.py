"""A practised player of Linko, who weighs each move by what it wins and what it leaves in hand.

The weights are rounded from a search against the easy bot, on other deals than those measured.
"""

from functools import partial

from linkhall_domain.games.linko.cards import JOKER, VALUES, Card, Cards, snatches, value
from linkhall_domain.games.linko.commands import Decision, Draw, Play, Reclaim, Snatch
from linkhall_domain.games.linko.moves import sets
from linkhall_domain.games.linko.state import LinkoState

_WIN = 1_000
_LOSS = -10


def decide(view: LinkoState, seat: int) -> Decision:
    hand, snatch = view.hand or (), view.snatch
    if snatch is None:
        return Play(max(sets(hand), key=partial(_worth_of_playing, view, seat, hand)))
    if view.phase == "snatch":
        return Snatch(_worth_of_taking(view, seat, hand, snatch.cards) > 0)
    if view.phase == "reclaim":
        return Reclaim(_worth_of_taking_back(view, hand, snatch.cards) > 0)
    choices = (*view.row, None) if view.pile_size else view.row
    return Draw(max(choices, key=partial(_worth_of_drawing, view, hand, snatch.draws_left)))


def _worth_of_playing(view: LinkoState, seat: int, hand: Cards, cards: Cards) -> float:
    size = len(cards)
    others = [other for other in range(len(view.stacks)) if other != seat]
    if size == len(hand):
        lead = _score(view, seat) + 2 * size - max(_score(view, other) for other in others)
        return _WIN if lead > 0 else _LOSS
    victims = sum(snatches(cards, top) for other in others for top in view.stacks[other][-1:])
    clears_a_value = cards[0] != JOKER and cards.count(cards[0]) == hand.count(cards[0])
    return (
        (4 + 2 * size) * victims / len(others)
        + 3.5 * clears_a_value
        + (3.5 * _urgency(view, seat) - 0.5) * size  # large sets wait until the end is near
        - 1.7 * cards.count(JOKER)
        - 0.2 * value(cards)
    )


def _worth_of_taking(view: LinkoState, seat: int, hand: Cards, cards: Cards) -> float:
    """Cards that join a set in hand cost no extra turn."""
    return 5 * (cards[0] in hand) + cards.count(JOKER) - 3.5 * _urgency(view, seat) - 1.5


def _worth_of_taking_back(view: LinkoState, hand: Cards, cards: Cards) -> float:
    """Against drawing as many, which is better if the row has cards that fit."""
    fitting = min(len(cards), sum(card in hand or card == JOKER for card in view.row))
    return 3.7 * (cards[0] in hand) + 0.8 * len(cards) + cards.count(JOKER) - 3 * fitting - 1


def _worth_of_drawing(view: LinkoState, hand: Cards, draws_left: int, card: Card | None) -> float:
    if card is None:
        return 0.7
    if card == JOKER:
        return 6
    twins_to_follow = min(view.row.count(card), draws_left) - 1
    return 3.5 * (card in hand) + twins_to_follow + 0.1 * (hand.count(card) + VALUES[card])


def _score(view: LinkoState, seat: int) -> int:
    return sum(map(len, view.stacks[seat])) - view.hand_sizes[seat]


def _urgency(view: LinkoState, seat: int) -> float:
    """Up to 1, as another's hand or the cards to draw run out."""
    hands = (size for other, size in enumerate(view.hand_sizes) if other != seat)
    return 2 / max(2, min(*hands, view.pile_size + len(view.row)))
