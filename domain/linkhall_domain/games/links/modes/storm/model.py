"""The cards in front of the player on turn in Storm. A hand is all that a player has gained."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from linkhall_domain.fields import Count, Seat
from linkhall_domain.game import Moment, Viewer
from linkhall_domain.games.links.cards import Face, Faces, spell
from linkhall_domain.games.links.model import drawing
from linkhall_domain.games.links.model.claim_events import Shouted
from linkhall_domain.games.links.model.commands import RoundCommand, Shout
from linkhall_domain.games.links.model.events import CardWon
from linkhall_domain.games.links.model.hourglass import HourglassTurned
from linkhall_domain.games.links.model.options import LinksRules
from linkhall_domain.games.links.model.state import Links, with_board
from linkhall_domain.games.links.model.view import LinksState, own_card, shared, top
from linkhall_domain.messages import Event, Names, PublicEvent
from linkhall_domain.sentences import say
from linkhall_domain.tuples import put

STARS = 6
HOURGLASSES = 3


class StormRules(LinksRules, frozen=True, tag="links-storm"):
    """The options of Links Storm."""


class StormShout(Shout, frozen=True, tag="storm.shout"):
    """The player on turn links the top card with every face in front of them."""


class StormFlip(RoundCommand, frozen=True, tag="storm.flip"):
    """The player on turn turns over the card that they have just gained."""


class StormSkip(RoundCommand, frozen=True, tag="storm.skip"):
    """The player on turn spends a star to discard the top card."""


class StormHeap(RoundCommand, frozen=True, tag="storm.heap"):
    """The player on turn spends two stars to heap up their cards, so that one face counts."""

    keep: Count  #: An index into the state's `showing`.


class StormTurnBegan(PublicEvent, frozen=True, tag="storm.turn_began"):
    """A player's turn began. A card that showed on the deck is the next to be removed."""

    seat: Seat  #: Whose.

    def tell(self, names: Names) -> str:
        return say("{name} is on turn.", name=names[self.seat])


class StormFace(PublicEvent, frozen=True):
    seat: Seat  #: Who is on turn.
    face: Face  #: The face that now shows.


class StormCardPlaced(StormFace, frozen=True, tag="storm.card_placed"):
    """The player on turn placed the card that they were dealt."""

    bookkeeping = True

    def tell(self, names: Names) -> str:
        return say("{name} starts from {face}.", name=names[self.seat], face=spell([self.face]))


class StormFlipped(StormFace, frozen=True, tag="storm.flipped"):
    """The newest card was turned over."""

    def tell(self, names: Names) -> str:
        return say(
            "{name} turns the new card over to {face}.",
            name=names[self.seat],
            face=spell([self.face]),
        )

    def is_aside(self) -> bool:
        return True


class StormHeaped(StormFace, frozen=True, tag="storm.heaped"):
    """The cards were heaped up under one face. None is lost."""

    keep: int  #: Where that face was in `showing`.

    def tell(self, names: Names) -> str:
        return say(
            "{name} heaps up the cards under {face}.",
            name=names[self.seat],
            face=spell([self.face]),
        )


class StarSpent(PublicEvent, frozen=True, tag="links.star_spent"):
    """A star was spent in Storm. A heap costs two, and so makes two events."""

    seat: Seat  #: Whose it was.
    reason: Literal["skip", "heap"]  #: What for.
    stars_left: int  #: How many they still have.

    def tell(self, names: Names) -> str:
        if self.reason == "skip":
            return say("{name} spends a star on a skip.", name=names[self.seat])
        return say("{name} spends a star on a heap.", name=names[self.seat])

    def tell_briefly(self, names: Names) -> str | None:
        return self.tell(names) if self.reason == "skip" else None


EVENTS = (StormTurnBegan, StormCardPlaced, StormFlipped, StormHeaped, StarSpent)


class Storm(Struct, frozen=True):
    stars_left: tuple[int, ...]
    turn: int = 0
    showing: Faces = ()
    may_flip: bool = False
    hourglasses_left: int = HOURGLASSES


class StormState(LinksState, frozen=True, tag="links-storm"):
    """Links Storm as you may see it."""

    turn: Seat  #: Whose turn it is.
    top: Face | None  #: The card to be linked; null until the turn's side is chosen.
    showing: Faces  #: The faces in front of the player on turn, newest last.
    card: Faces | None  #: The two faces of the card that you got last; null for a spectator.
    gained: tuple[int, ...]  #: By seat: the cards gained, without the one dealt.
    stars_left: tuple[int, ...]  #: By seat.
    hourglasses_left: int  #: How often the hourglass has yet to be turned in this turn.


def initial(rules: StormRules, seats: int) -> Storm:
    return Storm(stars_left=(STARS,) * seats)


def gained(links: Links[Storm]) -> tuple[int, ...]:
    return tuple(len(hand[1:]) for hand in links.hands)


def evolve(links: Links[Storm], event: Event, moment: Moment) -> Links[Storm]:
    storm = links.board
    match event:
        case Shouted():
            return with_board(links, may_flip=False)
        case CardWon():
            return with_board(links, showing=(*storm.showing, event.card.up), may_flip=True)
        case StormFlipped():
            return with_board(links, showing=(*storm.showing[:-1], event.face))
        case StormCardPlaced() | StormHeaped():
            return with_board(links, showing=(event.face,))
        case StarSpent():
            stars_left = put(storm.stars_left, event.seat, event.stars_left)
            return with_board(links, stars_left=stars_left, may_flip=False)
        case HourglassTurned():
            return with_board(links, hourglasses_left=storm.hourglasses_left - 1)
        case StormTurnBegan():
            fresh = Storm(storm.stars_left, event.seat)
            return replace(links, board=fresh, deck=links.revealed + links.deck, revealed=())
    return links


def view(links: Links[Storm], viewer: Viewer) -> StormState:
    storm = links.board
    return StormState(
        **shared(links, viewer),
        turn=storm.turn,
        top=top(links),
        showing=storm.showing,
        card=own_card(links, viewer.seat),
        gained=gained(links),
        stars_left=storm.stars_left,
        hourglasses_left=storm.hourglasses_left,
    )


def draw(seen: StormState, names: Names) -> Iterator[str]:
    yield f"{names[seen.turn]} is on turn, and shows {drawing.faces(seen.showing)}"
    yield f"Top card: {drawing.faces([seen.top])}"
    for name, cards, stars in zip(names, seen.gained, seen.stars_left, strict=True):
        yield f"{name} has gained {cards} cards, and has {stars} stars left"
    yield from drawing.own_card(seen.card)
