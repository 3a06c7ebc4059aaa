"""What happens to rounds, cards and stars in more than one mode."""

from typing import Literal

from linkhall_domain.fields import Seat
from linkhall_domain.games.links.cards import Cards, Face, Faces, LinksCard, spell, spell_cards
from linkhall_domain.messages import Event, Names, PublicEvent, Shown

Phase = Literal["ready", "play", "discard", "calling", "answering", "over"]

_PHASES = {
    "ready": "The players get ready.",
    "play": "Play begins.",
    "discard": "The link earns a discard.",
    "calling": "The players call how many faces they can link.",
    "answering": "The calls are answered, highest first.",
    "over": "Play is over.",
}


def list_names(names: Names, seats: tuple[int, ...]) -> str:
    return ", ".join(names[seat] for seat in seats)


class RoundBegan(PublicEvent, frozen=True, tag="links.round_began"):
    """A round began, with fresh tries for everyone."""

    round: int  #: Its number, from 1.
    phase: Phase  #: The phase that it begins in.
    remaining_ms: int | None  #: How long the server waits in that phase; null for no limit.

    def tell(self, names: Names) -> str:
        return f"Round {self.round} begins."


class PhaseBegan(PublicEvent, frozen=True, tag="links.phase_began"):
    """The round moved on to another phase."""

    phase: Phase  #: The new phase.
    remaining_ms: int | None  #: How long the server waits in it; null for no limit.

    def tell(self, names: Names) -> str:
        return _PHASES[self.phase]


class WaitEnded(PublicEvent, frozen=True, tag="links.timed_out"):
    """The state's `ends_at` came, and the server stopped waiting."""

    seats: tuple[Seat, ...]  #: Whom it was waiting for.

    def tell(self, names: Names) -> str:
        return f"Time is up for {list_names(names, self.seats)}."


class Readied(PublicEvent, frozen=True, tag="links.readied"):
    """A player is ready."""

    seat: Seat  #: Who.

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} is ready."


class Passed(PublicEvent, frozen=True, tag="links.passed"):
    """A player had no word."""

    seat: Seat  #: Who.

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} passes."


class SideChosenShown(Shown, frozen=True, tag="links.side_chosen"):
    """A player chose which face of their card will show."""

    seat: Seat  #: Who chose.
    side: int | None  #: The side; null unless it is yours.

    def tell(self, names: Names) -> str:
        side = "a side" if self.side is None else f"side {self.side}"
        return f"{names[self.seat]} chooses {side}."


class SideChosen(Event, frozen=True, tag="links.side_chosen"):
    seat: int
    side: int

    def show(self, seat: int | None) -> SideChosenShown:
        return SideChosenShown(self.seat, self.side if seat == self.seat else None)

    def tell(self, names: Names) -> str:
        return self.show(self.seat).tell(names)


class DeckShuffledShown(Shown, frozen=True, tag="links.shuffled"):
    """The deck was made, or made again with the used cards."""

    deck_size: int  #: The cards in it.

    def tell(self, names: Names) -> str:
        return f"A deck of {self.deck_size} is shuffled."


class DeckShuffled(Event, frozen=True, tag="links.shuffled"):
    deck: Cards

    def show(self, seat: int | None) -> DeckShuffledShown:
        return DeckShuffledShown(len(self.deck))

    def tell(self, names: Names) -> str:
        return self.show(None).tell(names)


class HandsDealtShown(Shown, frozen=True, tag="links.dealt"):
    """The players got new cards, in place of any that they held."""

    hand: Cards | None  #: Yours; null for a spectator.
    hand_sizes: tuple[int, ...]  #: By seat.

    def tell(self, names: Names) -> str:
        return "Cards are dealt." + (f" You hold {spell_cards(self.hand)}." if self.hand else "")


class HandsDealt(Event, frozen=True, tag="links.dealt"):
    hands: tuple[Cards, ...]

    def show(self, seat: int | None) -> HandsDealtShown:
        hand = None if seat is None else self.hands[seat]
        return HandsDealtShown(hand, tuple(map(len, self.hands)))

    def tell(self, names: Names) -> str:
        hands = zip(names, self.hands, strict=True)
        held = (f"{name} holds {spell_cards(hand)}." for name, hand in hands if hand)
        return " ".join(["Cards are dealt.", *held])


class FirstCardRemoved(PublicEvent, frozen=True, tag="links.card_removed"):
    """The deck's first card went to the discards, unseen."""

    def tell(self, names: Names) -> str:
        return "The deck's first card is removed."


class CardsRevealed(PublicEvent, frozen=True, tag="links.cards_revealed"):
    """The cards to be linked came from the deck: the state's `drawn`, `top` or `cards`."""

    faces: Faces  #: The faces that show.

    def tell(self, names: Names) -> str:
        return f"The deck gives {spell(self.faces)}."


class CardsDiscarded(PublicEvent, frozen=True, tag="links.cards_discarded"):
    """The cards that were to be linked went to the discards."""

    faces: Faces  #: The faces that showed.

    def tell(self, names: Names) -> str:
        return f"Off the table: {spell(self.faces)}."


class CardWonShown(Shown, frozen=True, tag="links.card_won"):
    """Speedy, Storm: a player won the top card, which is now their `card`."""

    seat: Seat  #: Who won it.
    face: Face  #: The face that was linked.
    card: Faces | None  #: Both its faces; null unless it is yours.

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} wins {spell([self.face])}."


class CardWon(Event, frozen=True, tag="links.card_won"):
    seat: int
    card: LinksCard

    def show(self, seat: int | None) -> CardWonShown:
        return CardWonShown(self.seat, self.card.up, self.card.faces if seat == self.seat else None)

    def tell(self, names: Names) -> str:
        return self.show(None).tell(names)


class StarPlaced(PublicEvent, frozen=True, tag="links.star_placed"):
    """A star went on the grid, or was won in Blitz."""

    seat: Seat  #: Whose star it is.
    cell: int | None  #: Where it went; null in Blitz.
    from_cell: int | None  #: The cell that it left, if it moved.

    def tell(self, names: Names) -> str:
        name = names[self.seat]
        if self.cell is None:
            return f"{name} wins a star."
        if self.from_cell is None:
            return f"{name} places a star on cell {self.cell}."
        return f"{name} moves a star from cell {self.from_cell} to cell {self.cell}."


EVENTS = (
    RoundBegan,
    PhaseBegan,
    WaitEnded,
    Readied,
    Passed,
    SideChosen,
    DeckShuffled,
    HandsDealt,
    FirstCardRemoved,
    CardsRevealed,
    CardsDiscarded,
    CardWon,
    StarPlaced,
)
