"""Linko's cards and sets."""

from collections.abc import Iterable
from typing import Literal, get_args

Card = Literal["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "X"]
Cards = tuple[Card, ...]

JOKER: Card = "X"
HAND_SIZE = 13
ROW_SIZE = 6

VALUES: dict[Card, int] = {card: rank for rank, card in enumerate(get_args(Card), 1)}
DECK: Cards = tuple(card for card in VALUES for _ in range(5 if card == JOKER else 8))


def in_order(cards: Iterable[Card]) -> Cards:
    """Lowest first, jokers last."""
    return tuple(sorted(cards, key=VALUES.__getitem__))


def value(cards: Cards) -> int:
    """Jokers take the value of their set; alone they are 14."""
    return min(map(VALUES.__getitem__, cards))


def snatches(played: Cards, top: Cards) -> bool:
    """A set takes one of the same size and a lower value."""
    return len(played) == len(top) and value(played) > value(top)


def spell(cards: Iterable[Card]) -> str:
    return " ".join(cards)
