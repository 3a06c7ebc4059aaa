"""Speedy needs no board: a hand is the score pile, with the player's card last."""

from collections.abc import Iterator

from msgspec.structs import replace

from linkhall_domain.game import Moment, Viewer
from linkhall_domain.games.links.cards import Face, Faces, Side
from linkhall_domain.games.links.model import drawing
from linkhall_domain.games.links.model.commands import Shout
from linkhall_domain.games.links.model.hourglass import seconds
from linkhall_domain.games.links.model.options import LinksRules
from linkhall_domain.games.links.model.state import Links, due
from linkhall_domain.games.links.model.view import LinksState, own_card, shared, top
from linkhall_domain.messages import Event, Names, PublicEvent
from linkhall_domain.sentences import say

Speedy = Links[None]


class SpeedyRules(LinksRules, frozen=True, tag="links-speedy"):
    """The options of Links Speedy."""


class SpeedyShout(Shout, frozen=True, tag="speedy.shout"):
    """A player links one face of their card with the top card."""

    side: Side  #: An index into the state's `card`.


class CountdownBegan(PublicEvent, frozen=True, tag="speedy.countdown_began"):
    """A first player gave up on the top card, so it will not stay for ever."""

    bookkeeping = True
    remaining_ms: int  #: Until it is discarded.

    def tell(self, names: Names) -> str:
        return say("The top card stays for {time} more.", time=seconds(self.remaining_ms))


EVENTS = (CountdownBegan,)


class SpeedyState(LinksState, frozen=True, tag="links-speedy"):
    """Links Speedy as you may see it."""

    top: Face | None  #: The card to be linked; null until all are ready, and after the end.
    card: Faces | None  #: The two faces of your card; null for a spectator.
    won: tuple[int, ...]  #: By seat: the cards won.


def won(links: Speedy) -> tuple[int, ...]:
    return tuple(len(hand[1:]) for hand in links.hands)


def evolve(links: Speedy, event: Event, moment: Moment) -> Speedy:
    if isinstance(event, CountdownBegan):
        return replace(links, deadline=due(moment, event.remaining_ms))
    return links


def view(links: Speedy, viewer: Viewer) -> SpeedyState:
    card = own_card(links, viewer.seat)
    return SpeedyState(**shared(links, viewer), top=top(links), card=card, won=won(links))


def draw(seen: SpeedyState, names: Names) -> Iterator[str]:
    yield f"Top card: {drawing.faces([seen.top])}"
    yield f"Cards won: {', '.join(map('{} {}'.format, names, seen.won))}"
    yield from drawing.own_card(seen.card)
