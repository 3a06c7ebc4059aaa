"""The table and the hands of Cross."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from linkhall_domain.fields import Count, Seat, SecondsOrZero
from linkhall_domain.game import Moment, Viewer
from linkhall_domain.games.links.cards import (
    MOST_CARDS,
    Cards,
    Face,
    LinksCard,
    Side,
    spell,
    spell_cards,
)
from linkhall_domain.games.links.model import drawing
from linkhall_domain.games.links.model.commands import RoundCommand, Shout
from linkhall_domain.games.links.model.options import LinksRules
from linkhall_domain.games.links.model.state import Links, Seats, with_board
from linkhall_domain.games.links.model.view import LinksState, shared
from linkhall_domain.games.links.modes.cross.spaces import CrossCard, CrossSpace, spaces_around
from linkhall_domain.messages import Event, Names, PublicEvent, Shown
from linkhall_domain.sentences import say
from linkhall_domain.tuples import put

Coordinate = Annotated[int, Meta(ge=-MOST_CARDS, le=MOST_CARDS)]
Failure = Literal["ran_out", "pass", "no_tries_left"]


class CrossRules(LinksRules, frozen=True, tag="links-cross"):
    """The options of Links Cross."""

    min_turn_seconds: SecondsOrZero = 0  #: The least sand for a turn, for tables that type slowly.


class CrossShout(Shout, frozen=True, tag="cross.shout"):
    """The player on turn links a card of their hand with the row and column through a space."""

    card: Count  #: The `id` of a card in your hand.
    side: Side  #: An index into its `faces`.
    x: Coordinate  #: The column of one of the state's `spaces`.
    y: Coordinate  #: Its row.


class CrossDiscard(RoundCommand, frozen=True, tag="cross.discard"):
    """The player who joined a line of three or more sheds one more card."""

    card: Count | None = None  #: The `id` of a card in your hand, or null to keep them all.


class CrossTurnBegan(PublicEvent, frozen=True, tag="cross.turn_began"):
    """A player's turn began."""

    seat: Seat  #: Whose.

    def tell(self, names: Names) -> str:
        return say("{name} is on turn.", name=names[self.seat])


class CrossCardLaid(PublicEvent, frozen=True, tag="cross.card_laid"):
    """A card went on the table."""

    bookkeeping = True
    seat: Seat | None  #: From whose hand; null for the first card, which comes from the deck.
    card: int  #: Its `id`.
    x: int  #: Its column.
    y: int  #: Its row.
    face: Face  #: What it shows.

    def tell(self, names: Names) -> str:
        card = {"face": spell([self.face]), "x": self.x, "y": self.y}
        if self.seat is None:
            return say("The dealer lays {face} at ({x}, {y}).", **card)
        return say("{name} lays {face} at ({x}, {y}).", name=names[self.seat], **card)


class CrossDiscarded(PublicEvent, frozen=True, tag="cross.discarded"):
    """A player shed a card unseen, or chose not to."""

    seat: Seat  #: Who.
    card: int | None  #: Its `id`; null if they kept all their cards.

    def tell(self, names: Names) -> str:
        if self.card is None:
            return say("{name} discards nothing.", name=names[self.seat])
        return say("{name} discards a card.", name=names[self.seat])


class CrossTurnFailed(PublicEvent, frozen=True, tag="cross.turn_failed"):
    """A turn ended with no card laid. The player draws next, if the deck has a card."""

    bookkeeping = True
    seat: Seat  #: Whose turn it was.
    reason: Failure  #: The sand ran out, they passed, or their last try fell.

    def tell(self, names: Names) -> str:
        return say("{name} lays no card.", name=names[self.seat])


class CrossCardDrawnShown(Shown, frozen=True, tag="cross.card_drawn"):
    """A player drew a card."""

    seat: Seat  #: Who.
    card: LinksCard | None  #: The card; null unless it is yours.

    def tell(self, names: Names) -> str:
        if self.card is None:
            return self.tell_briefly(names)
        return say("{name} draws {card}.", name=names[self.seat], card=spell_cards([self.card]))

    def tell_briefly(self, names: Names) -> str:
        return say("{name} draws a card.", name=names[self.seat])


class CrossCardDrawn(Event, frozen=True, tag="cross.card_drawn"):
    seat: int
    card: LinksCard

    def show(self, seat: int | None) -> CrossCardDrawnShown:
        return CrossCardDrawnShown(self.seat, self.card if seat == self.seat else None)

    def tell(self, names: Names) -> str:
        return self.show(self.seat).tell(names)


EVENTS = (CrossTurnBegan, CrossCardLaid, CrossDiscarded, CrossTurnFailed, CrossCardDrawn)


class Cross(Struct, frozen=True):
    min_turn_seconds: int
    turn: int = 0
    table: tuple[CrossCard, ...] = ()
    spaces: tuple[CrossSpace, ...] = ()
    stuck: Seats = ()  # who has failed with the deck empty, since a card was last laid


class CrossState(LinksState, frozen=True, tag="links-cross"):
    """Links Cross as you may see it."""

    turn: Seat  #: Whose turn it is.
    table: tuple[CrossCard, ...]  #: In the order in which they were laid.
    spaces: tuple[CrossSpace, ...]  #: Where a card may go.
    hand: Cards | None  #: Your cards; null for a spectator.
    hand_sizes: tuple[int, ...]  #: By seat.


def initial(rules: CrossRules, seats: int) -> Cross:
    return Cross(rules.min_turn_seconds)


def evolve(links: Links[Cross], event: Event, moment: Moment) -> Links[Cross]:
    match event:
        case CrossTurnBegan():
            return with_board(links, turn=event.seat)
        case CrossCardLaid():
            if event.seat is None:
                links = replace(links, deck=links.deck[1:])
            else:
                links = _shed(links, event.seat, event.card)
            table = (*links.board.table, CrossCard(event.x, event.y, event.face))
            return with_board(links, table=table, spaces=spaces_around(table), stuck=())
        case CrossDiscarded(seat, int(card_id)):
            shed = tuple(card for card in links.hands[seat] if card.id == card_id)
            return replace(_shed(links, seat, card_id), discards=links.discards + shed)
        case CrossTurnFailed() if not links.deck:
            return with_board(links, stuck=(*links.board.stuck, event.seat))
        case CrossCardDrawn():
            hands = put(links.hands, event.seat, (*links.hands[event.seat], event.card))
            return replace(links, hands=hands, deck=links.deck[1:])
    return links


def _shed(links: Links[Cross], seat: int, card_id: int) -> Links[Cross]:
    hand = tuple(card for card in links.hands[seat] if card.id != card_id)
    return replace(links, hands=put(links.hands, seat, hand))


def view(links: Links[Cross], viewer: Viewer) -> CrossState:
    return CrossState(
        **shared(links, viewer),
        turn=links.board.turn,
        table=links.board.table,
        spaces=links.board.spaces,
        hand=None if viewer.seat is None else links.hands[viewer.seat],
        hand_sizes=tuple(map(len, links.hands)),
    )


def draw(seen: CrossState, names: Names) -> Iterator[str]:
    yield f"{names[seen.turn]} is on turn."
    for card in sorted(seen.table, key=lambda card: (card.y, card.x)):
        yield f"Row {card.y}, column {card.x}: {drawing.faces([card.face])}"
    yield f"Cards in hand: {', '.join(map('{} {}'.format, names, seen.hand_sizes))}"
    for held in seen.hand or ():
        yield from drawing.own_card(held.faces)
