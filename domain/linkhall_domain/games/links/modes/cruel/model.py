"""Who deals and who is still in, in Cruel."""

from collections.abc import Iterator

from msgspec import Struct

from linkhall_domain.fields import Seat
from linkhall_domain.game import Moment, Viewer
from linkhall_domain.games.links.cards import Faces, faces_up
from linkhall_domain.games.links.model import drawing
from linkhall_domain.games.links.model.claim_events import WordStood
from linkhall_domain.games.links.model.commands import RoundCommand, Shout
from linkhall_domain.games.links.model.events import RoundBegan, list_names
from linkhall_domain.games.links.model.options import LinksRules
from linkhall_domain.games.links.model.state import Links, Seats, with_board
from linkhall_domain.games.links.model.view import LinksState, shared
from linkhall_domain.messages import Event, Names, PublicEvent
from linkhall_domain.sentences import say, say_n
from linkhall_domain.tuples import remove


class CruelRules(LinksRules, frozen=True, tag="links-cruel"):
    """The options of Links Cruel."""


class CruelDeal(RoundCommand, frozen=True, tag="cruel.deal"):
    """The dealer lays the round's cards and turns the hourglass."""


class CruelShout(Shout, frozen=True, tag="cruel.shout"):
    """A player who is still in links all the cards."""


class DealerNamed(PublicEvent, frozen=True, tag="cruel.dealer_named"):
    """The round got its dealer, or another in place of one who left."""

    seat: Seat  #: The dealer.
    card_count: int  #: How many cards they will lay.

    def tell(self, names: Names) -> str:
        return say_n(
            "{name} is to deal {n} card.",
            "{name} is to deal {n} cards.",
            self.card_count,
            name=names[self.seat],
        )


class Eliminated(PublicEvent, frozen=True, tag="cruel.eliminated"):
    """Players went out. They still accept, challenge and vote, unless they have left."""

    seats: tuple[Seat, ...]  #: Who.

    def tell(self, names: Names) -> str:
        return say("Out of the game: {names}.", names=list_names(names, self.seats))


EVENTS = (DealerNamed, Eliminated)


class Cruel(Struct, frozen=True):
    alive: Seats
    safe: Seats = ()
    dealer: int = 0
    card_count: int = 1
    out: tuple[Seats, ...] = ()  # those who went out together, the earliest first


class CruelState(LinksState, frozen=True, tag="links-cruel"):
    """Links Cruel as you may see it."""

    dealer: Seat  #: Who deals this round.
    card_count: int  #: How many cards this round has.
    cards: Faces  #: The cards to be linked; empty until they are dealt.
    alive: tuple[Seat, ...]  #: Who is still in.
    safe: tuple[Seat, ...]  #: Who has a word standing in this round.


def initial(rules: CruelRules, seats: int) -> Cruel:
    return Cruel(alive=tuple(range(seats)))


def evolve(links: Links[Cruel], event: Event, moment: Moment) -> Links[Cruel]:
    cruel = links.board
    match event:
        case WordStood():
            return with_board(links, safe=(*cruel.safe, event.seat))
        case RoundBegan():
            return with_board(links, safe=())
        case DealerNamed():
            return with_board(links, dealer=event.seat, card_count=event.card_count)
        case Eliminated():
            safe = tuple(seat for seat in cruel.safe if seat not in event.seats)
            alive, out = remove(cruel.alive, event.seats), (*cruel.out, event.seats)
            return with_board(links, alive=alive, safe=safe, out=out)
    return links


def lasted(links: Links[Cruel]) -> list[int]:
    """By seat, how often others went out before it did."""
    out = links.board.out
    went = {seat: number for number, seats in enumerate(out) for seat in seats}
    return [went.get(seat, len(out)) for seat in range(links.seats)]


def view(links: Links[Cruel], viewer: Viewer) -> CruelState:
    cruel = links.board
    return CruelState(
        **shared(links, viewer),
        dealer=cruel.dealer,
        card_count=cruel.card_count,
        cards=faces_up(links.revealed),
        alive=cruel.alive,
        safe=cruel.safe,
    )


def draw(seen: CruelState, names: Names) -> Iterator[str]:
    yield f"{names[seen.dealer]} deals. Cards: {drawing.faces(seen.cards)}"
    for seat, name in enumerate(names):
        yield f"{name} is {'safe' if seat in seen.safe else 'in' if seat in seen.alive else 'out'}"
