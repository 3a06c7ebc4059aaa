"""What happens in Linko."""

from collections.abc import Callable
from typing import Literal

from linkhall_domain.fields import Seat
from linkhall_domain.games.linko.cards import HAND_SIZE, Card, Cards, spell
from linkhall_domain.games.linko.wording import in_words
from linkhall_domain.messages import Event, Names, PublicEvent, Shown
from linkhall_domain.sentences import joined, say

Source = Literal["row", "pile"]
DealEnd = Literal["hand_empty", "cards_out"]
Write = Callable[[Cards], str]


class DealtShown(Shown, frozen=True, tag="linko.dealt"):
    """A deal began."""

    deal: int  #: Its number, from 1.
    hand: Cards | None  #: Your hand; null for a spectator.
    hand_sizes: tuple[int, ...]  #: By seat.
    row: Cards  #: The cards that lie face up.
    pile_size: int  #: The cards left in the pile.

    def tell(self, names: Names) -> str:
        dealt = say("Deal {deal}. The row shows {cards}.", deal=self.deal, cards=spell(self.row))
        if not self.hand:
            return dealt
        return joined(" ", [dealt, say("Your hand is {cards}.", cards=spell(self.hand))])

    def tell_briefly(self, names: Names) -> str:
        return say("Deal {deal}: everyone has {count} cards.", deal=self.deal, count=HAND_SIZE)


class Dealt(Event, frozen=True, tag="linko.dealt"):
    deal: int
    hands: tuple[Cards, ...]
    row: Cards
    pile: Cards

    def show(self, seat: int | None) -> DealtShown:
        hand = None if seat is None else self.hands[seat]
        return DealtShown(self.deal, hand, tuple(map(len, self.hands)), self.row, len(self.pile))

    def tell(self, names: Names) -> str:
        hands = zip(names, self.hands, strict=True)
        held = (say("{name} holds {cards}.", name=name, cards=spell(hand)) for name, hand in hands)
        return joined(" ", [self.show(None).tell(names), *held])


class TurnBegan(PublicEvent, frozen=True, tag="linko.turn_began"):
    """The Linko card moved on."""

    bookkeeping = True
    seat: Seat  #: Who is to play.

    def tell(self, names: Names) -> str:
        return say("{name} is on turn.", name=names[self.seat])


class AboutSet(PublicEvent, frozen=True):
    """A transcript lists a set card by card, and the table hears it in words."""

    def sentence(self, names: Names, write: Write) -> str:
        raise NotImplementedError

    def tell(self, names: Names) -> str:
        return self.sentence(names, spell)

    def tell_briefly(self, names: Names) -> str:
        return self.sentence(names, in_words)


class Played(AboutSet, frozen=True, tag="linko.played"):
    """A set was laid on a stack."""

    seat: Seat  #: Who played.
    cards: Cards  #: The set, jokers last.

    def sentence(self, names: Names, write: Write) -> str:
        return say("{name} plays {cards}.", name=names[self.seat], cards=write(self.cards))


class Snatched(AboutSet, frozen=True, tag="linko.snatched"):
    """A top set was snatched off its stack. The attacker decides about it next."""

    seat: Seat  #: The attacker.
    victim: Seat  #: Whose set it was.
    cards: Cards  #: The set.

    def sentence(self, names: Names, write: Write) -> str:
        return say(
            "{name} snatches {cards} from {victim}.",
            name=names[self.seat],
            cards=write(self.cards),
            victim=names[self.victim],
        )


class SetDecided(AboutSet, frozen=True):
    seat: Seat  #: Who decided.
    cards: Cards  #: The snatched set.


class SetTaken(SetDecided, frozen=True, tag="linko.set_taken"):
    """The attacker took the snatched set into their hand. The victim draws next."""

    def sentence(self, names: Names, write: Write) -> str:
        return say(
            "{name} takes {cards} into hand.", name=names[self.seat], cards=write(self.cards)
        )


class SetLeft(SetDecided, frozen=True, tag="linko.set_left"):
    """The attacker left the snatched set. The victim decides about it next."""

    def sentence(self, names: Names, write: Write) -> str:
        return say("{name} does not want {cards}.", name=names[self.seat], cards=write(self.cards))


class SetReclaimed(SetDecided, frozen=True, tag="linko.set_reclaimed"):
    """The victim took the set back into their hand."""

    def sentence(self, names: Names, write: Write) -> str:
        return say(
            "{name} takes {cards} back into hand.", name=names[self.seat], cards=write(self.cards)
        )


class SetDiscarded(SetDecided, frozen=True, tag="linko.set_discarded"):
    """The victim discarded the set, and draws next."""

    def sentence(self, names: Names, write: Write) -> str:
        return say("{name} discards {cards}.", name=names[self.seat], cards=write(self.cards))


class CardDrawnShown(Shown, frozen=True, tag="linko.card_drawn"):
    """The victim drew a card."""

    seat: Seat  #: Who drew.
    source: Source  #: Where from.
    card: Card | None  #: The card; null if it came from the pile and is not yours.

    def tell(self, names: Names) -> str:
        return self._sentence(names[self.seat], spell)

    def tell_briefly(self, names: Names) -> str:
        return self._sentence(names[self.seat], in_words)

    def _sentence(self, name: str, write: Write) -> str:
        if self.card is None:
            return say("{name} draws a card from the pile.", name=name)
        if self.source == "pile":
            return say("{name} draws {card} from the pile.", name=name, card=write((self.card,)))
        return say("{name} draws {card} from the row.", name=name, card=write((self.card,)))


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

    bookkeeping = True
    cards: Cards  #: The new cards.

    def tell(self, names: Names) -> str:
        return say("The row is topped up with {cards}.", cards=spell(self.cards))


class TimedOut(PublicEvent, frozen=True, tag="linko.timed_out"):
    """The time for a decision ran out. The stand-in's move follows."""

    seat: Seat  #: Whose decision it was.

    def tell(self, names: Names) -> str:
        return say("{name} runs out of time.", name=names[self.seat])


class DealScored(PublicEvent, frozen=True, tag="linko.deal_scored"):
    """A deal ended."""

    deal: int  #: Its number, from 1.
    reason: DealEnd  #: A hand was emptied, or the pile and the row both ran out.
    scores: tuple[int, ...]  #: By seat: the cards in the stack, less those in hand.

    def tell(self, names: Names) -> str:
        scores = joined(", ", (joined(" ", pair) for pair in zip(names, self.scores, strict=True)))
        return say("Deal {deal} is scored: {scores}.", deal=self.deal, scores=scores)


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
