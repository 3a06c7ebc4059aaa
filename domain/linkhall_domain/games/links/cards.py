"""Decks as they are uploaded, and cards as they are played."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from linkhall_domain.dice import Dice
from linkhall_domain.fields import Since
from linkhall_domain.messages import Material
from linkhall_domain.sentences import joined, say
from linkhall_domain.text.unicode import UNICODE, Unicode

Colour = Literal["green", "red"]
Side = Annotated[int, Meta(ge=0, le=1)]
FaceKey = Callable[[str], str]

MOST_CARDS = 1_000
FEWEST_CARDS = 43  # that every mode can be dealt from: Cross for six takes them all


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


def face_key(text: str, unicode: Unicode = UNICODE) -> str:
    """Equal for the copies of a face. Accents and symbols count, as in "Ends with à"."""
    return unicode.casefold(text)


def pair_anew(deck: Deck, green: int, red: int, dice: Dice, key: FaceKey | None) -> Cards:
    """A shuffled deck whose backs nobody can look up. With a `key`, no face is in it twice."""
    piles = [
        (dice.shuffle(_faces_of(deck, colour)), count)
        for colour, count in (("green", green), ("red", red))
        if count
    ]
    pairs = _pairs_without_copies(piles, key) if key else []
    if len(pairs) < FEWEST_CARDS:
        pairs = [pair for faces, count in piles for pair in _pairs(faces[: 2 * count])]
    return tuple(LinksCard(place, pair) for place, pair in enumerate(dice.shuffle(pairs)))


def _faces_of(deck: Deck, colour: str) -> Iterator[Face]:
    for card in deck.cards:
        if card.colour == colour:
            yield Face(card.front, card.colour, card.front_check or None)
            yield Face(card.back, card.colour, card.back_check or None)


def _pairs_without_copies(piles: Iterable[tuple[Faces, int]], key: FaceKey) -> list[Faces]:
    """Of each pile, up to so many pairs."""
    taken: dict[str, Face] = {}
    pairs: list[Faces] = []
    for faces, count in piles:
        fresh = (face for face in faces if taken.setdefault(key(face.text), face) is face)
        pairs += _pairs(tuple(islice(fresh, 2 * count)))
    return pairs


def _pairs(faces: Faces) -> Iterator[Faces]:
    return zip(faces[::2], faces[1::2], strict=False)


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
