"""What the server does as the dealer: rounds, cards and the hourglass."""

from functools import partial
from itertools import islice

from linkhall_domain.game import Umpire
from linkhall_domain.games.links.cards import face_key, faces_up, pair_anew, shuffle_back
from linkhall_domain.games.links.model import events, hourglass
from linkhall_domain.games.links.model.state import AnyLinks, Seats
from linkhall_domain.times import SECOND

AnyUmpire = Umpire[AnyLinks]


def begin_round(umpire: AnyUmpire, phase: events.Phase = "play") -> None:
    umpire.emit(events.RoundBegan(umpire.state.round + 1, phase, _patience(umpire, phase)))


def begin_phase(umpire: AnyUmpire, phase: events.Phase) -> None:
    umpire.emit(events.PhaseBegan(phase, _patience(umpire, phase)))


def _patience(umpire: AnyUmpire, phase: events.Phase) -> int | None:
    return umpire.state.rules.ready_seconds * SECOND if phase in ("ready", "discard") else None


def next_seat(after: int, among: Seats) -> int:
    """Clockwise."""
    return next((seat for seat in among if seat > after), among[0])


def make_deck(umpire: AnyUmpire) -> None:
    links = umpire.state
    key = None if umpire.version < 2 else partial(face_key, unicode=umpire.unicode)
    deck = pair_anew(links.box, links.rules.green or 0, links.rules.red or 0, umpire.dice, key)
    umpire.emit(events.DeckShuffled(deck))


def restock(umpire: AnyUmpire, wanted: int) -> bool:
    """Shuffle the used cards back if the deck is short. Says whether it has enough now."""
    links = umpire.state
    if len(links.deck) < wanted and links.discards:
        deck = shuffle_back(links.deck + links.discards, umpire.dice)
        links = umpire.emit(events.DeckShuffled(deck))
    return len(links.deck) >= wanted


def deal(umpire: AnyUmpire, each: int) -> None:
    links = umpire.state
    deck = iter(links.deck)
    sizes = (each if seat in links.present else 0 for seat in range(links.seats))
    umpire.emit(events.HandsDealt(tuple(tuple(islice(deck, size)) for size in sizes)))


def reveal(umpire: AnyUmpire, count: int = 1) -> None:
    umpire.emit(events.CardsRevealed(faces_up(umpire.state.deck[:count])))


def discard_revealed(umpire: AnyUmpire) -> None:
    umpire.emit(events.CardsDiscarded(faces_up(umpire.state.revealed)))


def turn_hourglass(umpire: AnyUmpire, seat: int | None = None) -> None:
    umpire.emit(hourglass.HourglassTurned(seat, umpire.state.rules.hourglass_seconds * SECOND))


def stop_hourglass(umpire: AnyUmpire) -> None:
    glass = umpire.state.hourglass
    if glass is not None and glass.running:
        umpire.emit(hourglass.HourglassStopped(glass.left(umpire.played)))


def resume_hourglass(umpire: AnyUmpire) -> None:
    glass = umpire.state.hourglass
    if glass is not None and not glass.running:
        umpire.emit(hourglass.HourglassResumed(glass.sand))


def put_hourglass_away(umpire: AnyUmpire) -> None:
    if umpire.state.hourglass is not None:
        umpire.emit(hourglass.HourglassPutAway())
