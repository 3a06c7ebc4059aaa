"""Decks as they are uploaded, and cards as they are played."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from linkhall_domain.dice import Dice
from linkhall_domain.fields import Since
from linkhall_domain.messages import Material
from linkhall_domain.sentences import joined, say

Colour = Literal["green", "red"]
Side = Annotated[int, Meta(ge=0, le=1)]

MOST_CARDS = 1_000


class DeckCard(Struct, frozen=True):
    """A card of a deck. Each match pairs the faces of a colour anew."""

    front: str  #: A characteristic.
    back: str  #: Another.
    colour: Colour  #: Green cards are easy, and red ones hard.
    front_check: str = ""  #: What the server tests of the word itself, such as `length=6`.
    back_check: str = ""  #: The same for the back. Empty for no check.


class Deck(Material, frozen=True, tag="deck"):
    """The cards that a match of Links may use."""

    cards: tuple[DeckCard, ...]  #: In the order of the upload.
    language: Annotated[str | UnsetType, Since(2)] = UNSET  #: If its upload named one.

    @property
    def green(self) -> int:
        return sum(card.colour == "green" for card in self.cards)

    @property
    def red(self) -> int:
        return len(self.cards) - self.green


class Face(Struct, frozen=True):
    """One side of a Links card."""

    text: str  #: The characteristic.
    colour: Colour  #: The card's colour.
    check: str | None  #: What the server tests of the word itself, such as `length=6`.


Faces = tuple[Face, ...]


class LinksCard(Struct, frozen=True):
    """A Links card, seen from both sides."""

    id: int  #: Tells it from the other cards of this match, and says nothing about its faces.
    faces: Faces  #: Side 0 and side 1.

    @property
    def up(self) -> Face:
        """The face that shows when the server lays it down."""
        return self.faces[0]


Cards = tuple[LinksCard, ...]


def pair_anew(deck: Deck, green: int, red: int, dice: Dice) -> Cards:
    """A shuffled deck whose backs nobody can look up."""
    pairs: list[Faces] = []
    for colour, count in (("green", green), ("red", red)):
        if count:
            faces = dice.shuffle(
                Face(text, card.colour, check or None)
                for card in deck.cards
                if card.colour == colour
                for text, check in ((card.front, card.front_check), (card.back, card.back_check))
            )
            pairs += (faces[2 * place : 2 * place + 2] for place in range(count))
    return tuple(LinksCard(place, pair) for place, pair in enumerate(dice.shuffle(pairs)))


def shuffle_back(cards: Iterable[LinksCard], dice: Dice) -> Cards:
    """Used cards in a new order, each with either side up."""
    return tuple(
        LinksCard(card.id, card.faces[::-1]) if dice.below(2) else card
        for card in dice.shuffle(cards)
    )


def faces_up(cards: Iterable[LinksCard]) -> Faces:
    return tuple(card.up for card in cards)


def quoted(text: str) -> str:
    return say("“{text}”", text=text)


def spell(faces: Iterable[Face], between: str = ", ") -> str:
    return joined(between, (quoted(face.text) for face in faces))


def spell_cards(cards: Iterable[LinksCard]) -> str:
    return joined(", ", (spell(card.faces, " / ") for card in cards))
