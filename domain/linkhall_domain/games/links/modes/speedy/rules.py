"""The rules of Speedy."""

from linkhall_domain.game import About, Umpire, best
from linkhall_domain.games.links.model import events
from linkhall_domain.games.links.model.claims import Aim, Claim
from linkhall_domain.games.links.model.state import Seats
from linkhall_domain.games.links.modes.speedy import model
from linkhall_domain.games.links.modes.speedy.model import Speedy, SpeedyShout
from linkhall_domain.games.links.rules import dealer
from linkhall_domain.games.links.rules.mode import HAS_ALL, Mode
from linkhall_domain.games.links.rules.moves import (
    NOT_BEGUN,
    READY,
    WhyNot,
    either_side,
    own_face,
    passing,
    unready,
)
from linkhall_domain.games.links.rules.shouts import shouting
from linkhall_domain.sentences import say
from linkhall_domain.times import SECOND


def setup(umpire: Umpire[Speedy]) -> None:
    dealer.deal(umpire, each=1)
    dealer.begin_round(umpire, "ready")


def _go(umpire: Umpire[Speedy]) -> None:
    dealer.begin_phase(umpire, "play")
    umpire.emit(events.FirstCardRemoved())
    dealer.reveal(umpire)


def _why_not_shout(links: Speedy, seat: int) -> WhyNot | None:
    return None if links.phase == "play" else NOT_BEGUN


def aim(links: Speedy, seat: int, shout: SpeedyShout) -> Aim:
    return Aim((links.revealed[0].up, links.hands[seat][-1].faces[shout.side]), side=shout.side)


def _shout_label(links: Speedy, seat: int, shout: SpeedyShout) -> str:
    return say("Shout for “{face}”", face=own_face(links, seat, shout.side))


def win_card(umpire: Umpire[Speedy], claim: Claim) -> None:
    umpire.emit(events.CardWon(claim.seat, umpire.state.revealed[0]))
    _next_card(umpire)


def _why_not_pass(links: Speedy, seat: int) -> WhyNot | None:
    if seat in links.passed:
        return WhyNot("illegal_move", say("You have passed already."), reason="passed_already")
    return _why_not_shout(links, seat)


def _awaited(links: Speedy) -> Seats:
    if links.phase == "ready":
        return unready(links)
    return tuple(s for s in links.present if s not in links.passed and not links.is_out_of_tries(s))


def advance(umpire: Umpire[Speedy]) -> None:
    links = umpire.state
    awaited = _awaited(links)
    if not awaited and not links.claims:
        stop_waiting(umpire)
    elif links.deadline is None and awaited != links.present:
        umpire.emit(model.CountdownBegan(links.rules.hourglass_seconds * SECOND))


def stop_waiting(umpire: Umpire[Speedy]) -> None:
    if umpire.state.phase == "ready":
        _go(umpire)
    else:
        dealer.discard_revealed(umpire)
        _next_card(umpire)


def _next_card(umpire: Umpire[Speedy]) -> None:
    links = umpire.state
    if links.deck:
        dealer.begin_round(umpire)
        dealer.reveal(umpire)
    else:
        won = model.won(links)
        umpire.finish(best(links.present, won.__getitem__), won, "cards_out")


MODE = Mode(
    about=About(
        name="Links Speedy",
        summary=say(
            "Be the first to link your card with the top of the deck, and win the most cards."
        ),
        player_counts=range(2, 11),
        minutes=(5, 5),
        tags=("quick", "outdoors", "family"),
        judging=HAS_ALL,
    ),
    rules=model.SpeedyRules,
    fewest_cards=60,
    most_cards=60,
    moves=(
        READY,
        shouting(SpeedyShout, _why_not_shout, aim, _shout_label, either_side),
        passing(_why_not_pass),
    ),
    events=model.EVENTS,
    state_view=model.SpeedyState,
    board=lambda _rules, _seats: None,
    evolve=model.evolve,
    view=model.view,
    draw=model.draw,
    awaited=_awaited,
    scores=model.won,
    setup=setup,
    word_stands=win_card,
    time_is_up=stop_waiting,
    advance=advance,
)
