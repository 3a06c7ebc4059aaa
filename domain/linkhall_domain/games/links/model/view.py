"""What a seat sees in every mode."""

from typing import Any

from linkhall_domain.fields import Seat, Time
from linkhall_domain.game import Viewer
from linkhall_domain.games.links.cards import Face, Faces
from linkhall_domain.games.links.model import claims, hourglass
from linkhall_domain.games.links.model.claims import ClaimView
from linkhall_domain.games.links.model.events import Phase
from linkhall_domain.games.links.model.hourglass import HourglassView
from linkhall_domain.games.links.model.state import AnyLinks
from linkhall_domain.messages import StateView


class LinksState(StateView, frozen=True):
    """What every mode of Links shows."""

    round: int  #: From 1. It goes up whenever the cards to be linked change.
    phase: Phase  #: What the round has come to.
    ends_at: Time | None  #: When the server stops waiting in this phase; null during a review.
    deck_size: int  #: The cards in the deck that do not show.
    hourglass: HourglassView | None  #: Null while it is not in use.
    claims: tuple[ClaimView, ...]  #: The shouts that await a verdict, in order of arrival.
    used_words: tuple[str, ...]  #: The words that have stood in this match.
    fallen_words: tuple[str, ...]  #: The words that have fallen in this round.
    tries_left: tuple[int, ...]  #: By seat: the shouts left in this round.
    ready: tuple[Seat, ...]  #: Who has sent `links.ready` or chosen a side in this round.
    passed: tuple[Seat, ...]  #: Who has passed in this round.


def shared(links: AnyLinks, viewer: Viewer) -> dict[str, Any]:
    """The fields of `LinksState`."""
    return {
        "round": links.round,
        "phase": links.phase,
        "ends_at": viewer.date(links.phase_deadline),
        "deck_size": len(links.deck),
        "hourglass": links.hourglass and hourglass.view(links.hourglass, viewer),
        "claims": tuple(
            claims.view(claim, viewer, links.rules, links.spelling(), links.used_words)
            for claim in links.claims
        ),
        "used_words": links.used_words,
        "fallen_words": links.fallen_words,
        "tries_left": links.tries_left,
        "ready": links.ready,
        "passed": links.passed,
    }


def top(links: AnyLinks) -> Face | None:
    return links.revealed[0].up if links.revealed else None


def own_card(links: AnyLinks, seat: int | None) -> Faces | None:
    """Both faces of the card that a seat got last."""
    return None if seat is None or not links.hands[seat] else links.hands[seat][-1].faces
