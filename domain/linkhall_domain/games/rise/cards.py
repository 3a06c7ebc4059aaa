"""The 52 cards, and what a hint may tell of one."""

from typing import Literal, get_args

from msgspec import Struct

Card = Literal[
    "AS", "2S", "3S", "4S", "5S", "6S", "7S", "8S", "9S", "10S", "JS", "QS", "KS",
    "AH", "2H", "3H", "4H", "5H", "6H", "7H", "8H", "9H", "10H", "JH", "QH", "KH",
    "AD", "2D", "3D", "4D", "5D", "6D", "7D", "8D", "9D", "10D", "JD", "QD", "KD",
    "AC", "2C", "3C", "4C", "5C", "6C", "7C", "8C", "9C", "10C", "JC", "QC", "KC",
]  # fmt: skip
Cards = tuple[Card, ...]
Suit = Literal["spades", "hearts", "diamonds", "clubs"]
Colour = Literal["red", "black"]
HintKind = Literal["colour", "value"]

DECK: Cards = get_args(Card)
JACK = 11

_SUITS: dict[str, Suit] = {suit[0].upper(): suit for suit in get_args(Suit)}
_VALUES = {card: place % 13 + 1 for place, card in enumerate(DECK)}
_RANKS = "ace two three four five six seven eight nine ten jack queen king".split()


def value(card: Card) -> int:
    """The ace is 1 and the king 13."""
    return _VALUES[card]


def suit(card: Card) -> Suit:
    return _SUITS[card[-1]]


def colour(card: Card) -> Colour:
    return "red" if suit(card) in ("hearts", "diamonds") else "black"


def spell(*cards: Card) -> str:
    """As in "the ace of spades and the ten of hearts"."""
    *others, last = (f"the {_RANKS[value(card) - 1]} of {suit(card)}" for card in cards)
    return f"{', '.join(others)} and {last}" if others else last


class RiseHint(Struct, frozen=True):
    """What the lead told of their card. The server speaks it, so it is true."""

    kind: HintKind  #: Which of the two was told.
    colour: Colour | None  #: The card's colour; null if its value was told.
    value: int | None  #: The card's value, from ace 1 to king 13; null if its colour was told.

    def spell(self) -> str:
        if self.value is None:
            return f"a {self.colour} card"
        rank = _RANKS[self.value - 1]
        return f"{'an' if rank in ('ace', 'eight') else 'a'} {rank}"


def hint_of(card: Card, kind: HintKind) -> RiseHint:
    if kind == "colour":
        return RiseHint(kind, colour(card), None)
    return RiseHint(kind, None, value(card))
