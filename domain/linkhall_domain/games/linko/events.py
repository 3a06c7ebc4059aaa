"""What happens in Linko."""

from typing import Literal

from linkhall_domain.fields import Seat
from linkhall_domain.games.linko.cards import Card, Cards, spell
from linkhall_domain.messages import Event, Names, PublicEvent, Shown

Source = Literal["row", "pile"]
DealEnd = Literal["hand_empty", "cards_out"]


class DealtShown(Shown, frozen=True, tag="linko.dealt"):
    """A deal began."""

    deal: int  #: Its number, from 1.
    hand: Cards | None  #: Your hand; null for a spectator.
    hand_sizes: tuple[int, ...]  #: By seat.
    row: Cards  #: The cards that lie face up.
    pile_size: int  #: The cards left in the pile.

    def tell(self, names: Names) -> str:
        yours = f" Your hand is {spell(self.hand)}." if self.hand else ""
        return f"Deal {self.deal}. The row shows {spell(self.row)}.{yours}"


class Dealt(Event, frozen=True, tag="linko.dealt"):
    deal: int
    hands: tuple[Cards, ...]
    row: Cards
    pile: Cards

    def show(self, seat: int | None) -> DealtShown:
        hand = None if seat is None else self.hands[seat]
        return DealtShown(self.deal, hand, tuple(map(len, self.hands)), self.row, len(self.pile))

    def tell(self, names: Names) -> str:
        hands = (f"{name} holds {spell(h)}." for name, h in zip(names, self.hands, strict=True))
        return " ".join([self.show(None).tell(names), *hands])


class TurnBegan(PublicEvent, frozen=True, tag="linko.turn_began"):
    """The Linko card moved on."""

    seat: Seat  #: Who is to play.

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} is on turn."


class Played(PublicEvent, frozen=True, tag="linko.played"):
    """A set was laid on a stack."""

    seat: Seat  #: Who played.
    cards: Cards  #: The set, jokers last.

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} plays {spell(self.cards)}."


class Snatched(PublicEvent, frozen=True, tag="linko.snatched"):
    """A top set was snatched off its stack. The attacker decides about it next."""

    seat: Seat  #: The attacker.
    victim: Seat  #: Whose set it was.
    cards: Cards  #: The set.

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} snatches {spell(self.cards)} from {names[self.victim]}."


class SetDecided(PublicEvent, frozen=True):
    seat: Seat  #: Who decided.
    cards: Cards  #: The snatched set.


class SetTaken(SetDecided, frozen=True, tag="linko.set_taken"):
    """The attacker took the snatched set into their hand. The victim draws next."""

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} takes {spell(self.cards)} into hand."


class SetLeft(SetDecided, frozen=True, tag="linko.set_left"):
    """The attacker left the snatched set. The victim decides about it next."""

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} does not want {spell(self.cards)}."


class SetReclaimed(SetDecided, frozen=True, tag="linko.set_reclaimed"):
    """The victim took the set back into their hand."""

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} takes {spell(self.cards)} back into hand."


class SetDiscarded(SetDecided, frozen=True, tag="linko.set_discarded"):
    """The victim discarded the set, and draws next."""

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} discards {spell(self.cards)}."


class CardDrawnShown(Shown, frozen=True, tag="linko.card_drawn"):
    """The victim drew a card."""

    seat: Seat  #: Who drew.
    source: Source  #: Where from.
    card: Card | None  #: The card; null if it came from the pile and is not yours.

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} draws {self.card or 'a card'} from the {self.source}."


class CardDrawn(Event, frozen=True, tag="linko.card_drawn"):
    seat: int
    source: Source
    card: Card

    def show(self, seat: int | None) -> CardDrawnShown:
        seen = self.source == "row" or seat == self.seat
        return CardDrawnShown(self.seat, self.source, self.card if seen else None)

    def tell(self, names: Names) -> str:
        return self.show(self.seat).tell(names)


class RowToppedUp(PublicEvent, frozen=True, tag="linko.row_topped_up"):
    """Cards went from the pile to the end of the row."""

    cards: Cards  #: The new cards.

    def tell(self, names: Names) -> str:
        return f"The row is topped up with {spell(self.cards)}."


class TimedOut(PublicEvent, frozen=True, tag="linko.timed_out"):
    """The time for a decision ran out. The stand-in's move follows."""

    seat: Seat  #: Whose decision it was.

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} runs out of time."


class DealScored(PublicEvent, frozen=True, tag="linko.deal_scored"):
    """A deal ended."""

    deal: int  #: Its number, from 1.
    reason: DealEnd  #: A hand was emptied, or the pile and the row both ran out.
    scores: tuple[int, ...]  #: By seat: the cards in the stack, less those in hand.

    def tell(self, names: Names) -> str:
        scores = (f"{name} {score}" for name, score in zip(names, self.scores, strict=True))
        return f"Deal {self.deal} is scored: {', '.join(scores)}."


EVENTS = (
    Dealt,
    TurnBegan,
    Played,
    Snatched,
    SetTaken,
    SetLeft,
    SetReclaimed,
    SetDiscarded,
    CardDrawn,
    RowToppedUp,
    TimedOut,
    DealScored,
)
