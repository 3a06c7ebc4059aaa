"""What happens to rounds, cards and stars in more than one mode."""

from typing import Literal

from linkhall_domain.fields import Seat
from linkhall_domain.games.links.cards import Cards, Face, Faces, LinksCard, spell, spell_cards
from linkhall_domain.messages import Event, Names, PublicEvent, Shown
from linkhall_domain.sentences import joined, say

Phase = Literal["ready", "play", "discard", "calling", "answering", "over"]

_PHASES = {
    "ready": say("The players get ready."),
    "play": say("Play begins."),
    "discard": say("The link earns a discard."),
    "calling": say("The players call how many faces they can link."),
    "answering": say("The calls are answered, highest first."),
    "over": say("Play is over."),
}


def list_names(names: Names, seats: tuple[int, ...]) -> str:
    return joined(", ", (names[seat] for seat in seats))


class RoundBegan(PublicEvent, frozen=True, tag="links.round_began"):
    """A round began, with fresh tries for everyone."""

    bookkeeping = True
    round: int  #: Its number, from 1.
    phase: Phase  #: The phase that it begins in.
    remaining_ms: int | None  #: How long the server waits in that phase; null for no limit.

    def tell(self, names: Names) -> str:
        return say("Round {round} begins.", round=self.round)


class PhaseBegan(PublicEvent, frozen=True, tag="links.phase_began"):
    """The round moved on to another phase."""

    bookkeeping = True
    phase: Phase  #: The new phase.
    remaining_ms: int | None  #: How long the server waits in it; null for no limit.

    def tell(self, names: Names) -> str:
        return _PHASES[self.phase]


class WaitEnded(PublicEvent, frozen=True, tag="links.timed_out"):
    """The state's `ends_at` came, and the server stopped waiting."""

    seats: tuple[Seat, ...]  #: Whom it was waiting for.

    def tell(self, names: Names) -> str:
        if not self.seats:
            return say("Time is up.")
        return say("Time is up for {names}.", names=list_names(names, self.seats))


class Readied(PublicEvent, frozen=True, tag="links.readied"):
    """A player is ready."""

    seat: Seat  #: Who.

    def tell(self, names: Names) -> str:
        return say("{name} is ready.", name=names[self.seat])


class Passed(PublicEvent, frozen=True, tag="links.passed"):
    """A player had no word."""

    seat: Seat  #: Who.

    def tell(self, names: Names) -> str:
        return say("{name} passes.", name=names[self.seat])


class SideChosenShown(Shown, frozen=True, tag="links.side_chosen"):
    """A player chose which face of their card will show."""

    seat: Seat  #: Who chose.
    side: int | None  #: The side; null unless it is yours.

    def tell(self, names: Names) -> str:
        if self.side is None:
            return self.tell_briefly(names)
        return say("{name} chooses side {side}.", name=names[self.seat], side=self.side)

    def tell_briefly(self, names: Names) -> str:
        return say("{name} chooses a side.", name=names[self.seat])


class SideChosen(Event, frozen=True, tag="links.side_chosen"):
    seat: int
    side: int

    def show(self, seat: int | None) -> SideChosenShown:
        return SideChosenShown(self.seat, self.side if seat == self.seat else None)

    def tell(self, names: Names) -> str:
        return self.show(self.seat).tell(names)


class DeckShuffledShown(Shown, frozen=True, tag="links.shuffled"):
    """The deck was made, or made again with the used cards."""

    bookkeeping = True
    deck_size: int  #: The cards in it.

    def tell(self, names: Names) -> str:
        return say("A deck of {count} is shuffled.", count=self.deck_size)


class DeckShuffled(Event, frozen=True, tag="links.shuffled"):
    deck: Cards

    def show(self, seat: int | None) -> DeckShuffledShown:
        return DeckShuffledShown(len(self.deck))

    def tell(self, names: Names) -> str:
        return self.show(None).tell(names)


class HandsDealtShown(Shown, frozen=True, tag="links.dealt"):
    """The players got new cards, in place of any that they held."""

    bookkeeping = True
    hand: Cards | None  #: Yours; null for a spectator.
    hand_sizes: tuple[int, ...]  #: By seat.

    def tell(self, names: Names) -> str:
        dealt = say("Cards are dealt.")
        if not self.hand:
            return dealt
        return joined(" ", [dealt, say("You hold {cards}.", cards=spell_cards(self.hand))])


class HandsDealt(Event, frozen=True, tag="links.dealt"):
    hands: tuple[Cards, ...]

    def show(self, seat: int | None) -> HandsDealtShown:
        hand = None if seat is None else self.hands[seat]
        return HandsDealtShown(hand, tuple(map(len, self.hands)))

    def tell(self, names: Names) -> str:
        hands = ((name, hand) for name, hand in zip(names, self.hands, strict=True) if hand)
        held = (
            say("{name} holds {cards}.", name=name, cards=spell_cards(hand)) for name, hand in hands
        )
        return joined(" ", [self.show(None).tell(names), *held])


class FirstCardRemoved(PublicEvent, frozen=True, tag="links.card_removed"):
    """The deck's first card went to the discards, unseen."""

    bookkeeping = True

    def tell(self, names: Names) -> str:
        return say("The deck's first card is removed.")


class CardsRevealed(PublicEvent, frozen=True, tag="links.cards_revealed"):
    """The cards to be linked came from the deck: the state's `drawn`, `top` or `cards`."""

    faces: Faces  #: The faces that show.

    def tell(self, names: Names) -> str:
        return say("The deck gives {faces}.", faces=spell(self.faces))

    def tell_briefly(self, names: Names) -> str:
        return say("New on the table: {faces}.", faces=spell(self.faces))


class CardsDiscarded(PublicEvent, frozen=True, tag="links.cards_discarded"):
    """The cards that were to be linked went to the discards."""

    bookkeeping = True
    faces: Faces  #: The faces that showed.

    def tell(self, names: Names) -> str:
        return say("Off the table: {faces}.", faces=spell(self.faces))


class CardWonShown(Shown, frozen=True, tag="links.card_won"):
    """Speedy, Storm: a player won the top card, which is now their `card`."""

    bookkeeping = True
    seat: Seat  #: Who won it.
    face: Face  #: The face that was linked.
    card: Faces | None  #: Both its faces; null unless it is yours.

    def tell(self, names: Names) -> str:
        return say("{name} wins {face}.", name=names[self.seat], face=spell([self.face]))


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
            return say("{name} wins a star.", name=name)
        if self.from_cell is None:
            return say("{name} places a star on cell {cell}.", name=name, cell=self.cell)
        cells = {"from_cell": self.from_cell, "cell": self.cell}
        return say("{name} moves a star from cell {from_cell} to cell {cell}.", name=name, **cells)

    def tell_briefly(self, names: Names) -> str | None:
        if self.from_cell is not None:
            return say("{name} moves a star.", name=names[self.seat])
        return self.tell(names) if self.cell is None else None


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
