"""The 52 cards, and what a hint may tell of one."""

from typing import Literal, get_args

from msgspec import Struct

from linkhall_domain.sentences import Sentence, listed, say, say_as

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
_RANKS = (
    (say_as("rank", "the ace"), say_as("rank", "an ace")),
    (say_as("rank", "the two"), say_as("rank", "a two")),
    (say_as("rank", "the three"), say_as("rank", "a three")),
    (say_as("rank", "the four"), say_as("rank", "a four")),
    (say_as("rank", "the five"), say_as("rank", "a five")),
    (say_as("rank", "the six"), say_as("rank", "a six")),
    (say_as("rank", "the seven"), say_as("rank", "a seven")),
    (say_as("rank", "the eight"), say_as("rank", "an eight")),
    (say_as("rank", "the nine"), say_as("rank", "a nine")),
    (say_as("rank", "the ten"), say_as("rank", "a ten")),
    (say_as("rank", "the jack"), say_as("rank", "a jack")),
    (say_as("rank", "the queen"), say_as("rank", "a queen")),
    (say_as("rank", "the king"), say_as("rank", "a king")),
)
SUIT_NAMES: dict[Suit, Sentence] = {
    "spades": say_as("suit", "spades"),
    "hearts": say_as("suit", "hearts"),
    "diamonds": say_as("suit", "diamonds"),
    "clubs": say_as("suit", "clubs"),
}
ANY_CARD_OF: dict[Colour, Sentence] = {"red": say("a red card"), "black": say("a black card")}


def value(card: Card) -> int:
    """The ace is 1 and the king 13."""
    return _VALUES[card]


def suit(card: Card) -> Suit:
    return _SUITS[card[-1]]


def colour(card: Card) -> Colour:
    return "red" if suit(card) in ("hearts", "diamonds") else "black"


def spell(*cards: Card) -> Sentence:
    """As in "the ace of spades and the ten of hearts"."""
    return listed(
        say("{rank} of {suit}", rank=_RANKS[value(card) - 1][0], suit=SUIT_NAMES[suit(card)])
        for card in cards
    )


class RiseHint(Struct, frozen=True):
    """What the lead told of their card. The server speaks it, so it is true."""

    kind: HintKind  #: Which of the two was told.
    colour: Colour | None  #: The card's colour; null if its value was told.
    value: int | None  #: The card's value, from ace 1 to king 13; null if its colour was told.

    def spell(self) -> Sentence:
        if self.colour is not None:
            return ANY_CARD_OF[self.colour]
        assert self.value is not None
        return _RANKS[self.value - 1][1]


def hint_of(card: Card, kind: HintKind) -> RiseHint:
    if kind == "colour":
        return RiseHint(kind, colour(card), None)
    return RiseHint(kind, None, value(card))
