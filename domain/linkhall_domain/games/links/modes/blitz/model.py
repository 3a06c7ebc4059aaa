"""The faces, calls and stars of Blitz."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from linkhall_domain.fields import Count, Seat, Seconds
from linkhall_domain.game import Moment, Viewer
from linkhall_domain.games.links.cards import Face, Faces, spell
from linkhall_domain.games.links.model import drawing
from linkhall_domain.games.links.model.claim_events import Shouted
from linkhall_domain.games.links.model.commands import RoundCommand, Shout
from linkhall_domain.games.links.model.events import Passed, RoundBegan, StarPlaced
from linkhall_domain.games.links.model.options import LinksRules
from linkhall_domain.games.links.model.state import Links, due, with_board
from linkhall_domain.games.links.model.view import LinksState, own_card, shared
from linkhall_domain.messages import Event, Names, PublicEvent
from linkhall_domain.sentences import joined, say
from linkhall_domain.tuples import put

NamedSeats = Annotated[tuple[Count, ...], Meta(max_length=10)]


class BlitzRules(LinksRules, frozen=True, tag="links-blitz"):
    """The options of Links Blitz. A call gets one try, whatever `tries` says."""

    answer_seconds: Seconds = 15  #: Time for a caller to give their word.


class BlitzCall(RoundCommand, frozen=True, tag="blitz.call"):
    """A player says how many of the faces they can link."""

    count: Count  #: From 2 to the number of faces: not yet called, and above your own calls.


class BlitzShout(Shout, frozen=True, tag="blitz.shout"):
    """The player whose call is being answered gives their word."""

    seats: NamedSeats  #: Whose faces it links: as many as were called, in any order.


class FacesRevealed(PublicEvent, frozen=True, tag="blitz.faces_shown"):
    """Everyone showed the side that they had chosen."""

    faces: tuple[Face | None, ...]  #: By seat; null for a player who has left.

    def tell(self, names: Names) -> str:
        shown = ((name, face) for name, face in zip(names, self.faces, strict=True) if face)
        return joined(
            " ",
            (say("{name} shows {face}.", name=name, face=spell([face])) for name, face in shown),
        )

    def tell_briefly(self, names: Names) -> str:
        return say("New on the table: {faces}.", faces=spell(filter(None, self.faces)))


class BlitzCalled(PublicEvent, frozen=True, tag="blitz.called"):
    """A player called a number."""

    seat: Seat  #: Who.
    count: int  #: How many faces they can link.

    def tell(self, names: Names) -> str:
        return say("{name} calls {count}.", name=names[self.seat], count=self.count)


class AnswerAsked(PublicEvent, frozen=True, tag="blitz.answer_asked"):
    """The highest call that is left must be answered."""

    seat: Seat  #: Who called it.
    count: int  #: How many faces they must link.
    remaining_ms: int  #: Their time.

    def tell(self, names: Names) -> str:
        return say("{name} must link {count} faces.", name=names[self.seat], count=self.count)


class NobodyAnswered(PublicEvent, frozen=True, tag="blitz.round_unwon"):
    """No call is left, so nobody wins the round."""

    def tell(self, names: Names) -> str:
        return say("Nobody wins the round.")


EVENTS = (FacesRevealed, BlitzCalled, AnswerAsked, NobodyAnswered)


class CalledNumber(Struct, frozen=True):
    """A call in Blitz."""

    seat: Seat  #: Who called.
    count: int  #: How many faces they can link.


class Blitz(Struct, frozen=True):
    answer_seconds: int
    stars: tuple[int, ...]
    faces: tuple[Face | None, ...] | None = None
    calls: tuple[CalledNumber, ...] = ()
    answering: CalledNumber | None = None


class BlitzState(LinksState, frozen=True, tag="links-blitz"):
    """Links Blitz as you may see it."""

    card: Faces | None  #: The two faces of your card; null for a spectator.
    side: int | None  #: The side that you chose; null until then, and for a spectator.
    #: By seat, once they are shown, and null until then. A player who had left shows null.
    faces: tuple[Face | None, ...] | None
    calls: tuple[CalledNumber, ...]  #: This round's, in the order in which they were made.
    answering: Seat | None  #: Whose call is being answered.
    answering_count: int | None  #: The number that they called.
    stars: tuple[int, ...]  #: By seat.


def initial(rules: BlitzRules, seats: int) -> Blitz:
    return Blitz(rules.answer_seconds, stars=(0,) * seats)


def evolve(links: Links[Blitz], event: Event, moment: Moment) -> Links[Blitz]:
    blitz = links.board
    match event:
        case RoundBegan():
            fresh = Blitz(blitz.answer_seconds, blitz.stars)
            return replace(links, board=fresh, tries_left=(1,) * links.seats)
        case FacesRevealed():
            return with_board(links, faces=event.faces)
        case BlitzCalled():
            return with_board(links, calls=(*blitz.calls, CalledNumber(event.seat, event.count)))
        case AnswerAsked():
            return replace(
                with_board(links, answering=CalledNumber(event.seat, event.count)),
                deadline=due(moment, event.remaining_ms),
                tries_left=put(links.tries_left, event.seat, 1),
                passed=tuple(seat for seat in links.passed if seat != event.seat),
            )
        case Shouted() | Passed():
            return replace(links, deadline=None)
        case StarPlaced():
            stars = put(blitz.stars, event.seat, blitz.stars[event.seat] + 1)
            return with_board(links, stars=stars, answering=None)
    return links


def view(links: Links[Blitz], viewer: Viewer) -> BlitzState:
    blitz, call = links.board, links.board.answering
    return BlitzState(
        **shared(links, viewer),
        card=own_card(links, viewer.seat),
        side=None if viewer.seat is None else links.sides[viewer.seat],
        faces=blitz.faces,
        calls=blitz.calls,
        answering=None if call is None else call.seat,
        answering_count=None if call is None else call.count,
        stars=blitz.stars,
    )


def draw(seen: BlitzState, names: Names) -> Iterator[str]:
    for seat, name in enumerate(names):
        shows = f", shows {drawing.faces([seen.faces[seat]])}" if seen.faces else ""
        calls = "".join(f", called {call.count}" for call in seen.calls if call.seat == seat)
        yield f"{name} has {seen.stars[seat]} stars{shows}{calls}"
    if seen.answering is not None:
        yield f"{names[seen.answering]} is to answer their call of {seen.answering_count}"
    yield from drawing.own_card(seen.card)
