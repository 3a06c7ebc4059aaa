"""The rules of Storm."""

from typing import Any, Literal

from linkhall_domain.game import About, Umpire, best
from linkhall_domain.games.links.model import events
from linkhall_domain.games.links.model.claims import Aim, Claim
from linkhall_domain.games.links.model.state import Links
from linkhall_domain.games.links.modes.storm import model
from linkhall_domain.games.links.modes.storm.model import (
    Storm,
    StormFlip,
    StormHeap,
    StormShout,
    StormSkip,
)
from linkhall_domain.games.links.rules import dealer
from linkhall_domain.games.links.rules.mode import HAS_ALL, Mode
from linkhall_domain.games.links.rules.moves import (
    IN_REVIEW,
    NOT_BEGUN,
    NOT_YOUR_TURN,
    MoveRule,
    WhyNot,
    choosing_side,
    why_not_get_ready,
)
from linkhall_domain.games.links.rules.shouts import shouting
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say

COSTS = {"skip": 1, "heap": 2}
POINTS_FOR_A_STAR = 2
# Each shout stores the faces that show. A deck of the rulebook's size never gets this far.
MOST_SHOWING = 120


def setup(umpire: Umpire[Links[Storm]]) -> None:
    dealer.deal(umpire, each=1)
    _begin_turn(umpire, 0)


def _begin_turn(umpire: Umpire[Links[Storm]], seat: int) -> None:
    dealer.begin_round(umpire, "ready")
    umpire.emit(model.StormTurnBegan(seat))


def _why_not_choose_side(links: Links[Storm], seat: int) -> WhyNot | None:
    return why_not_get_ready(links, seat) if seat == links.board.turn else NOT_YOUR_TURN


def choose_for_them(umpire: Umpire[Links[Storm]]) -> None:
    umpire.emit(events.SideChosen(umpire.state.board.turn, 0))


def advance(umpire: Umpire[Links[Storm]]) -> None:
    links, seat = umpire.state, umpire.state.board.turn
    if seat not in links.present:
        _end_turn(umpire)
    elif links.phase == "ready" and (side := links.sides[seat]) is not None:
        umpire.emit(model.StormCardPlaced(seat, links.hands[seat][0].faces[side]))
        dealer.begin_phase(umpire, "play")
        if dealer.restock(umpire, 1):
            umpire.emit(events.FirstCardRemoved())
        if _find_card(umpire):
            dealer.reveal(umpire)
            dealer.turn_hourglass(umpire)


def _find_card(umpire: Umpire[Links[Storm]]) -> bool:
    """Remake an empty deck from the discards. If there are none, the match is scored."""
    if not dealer.restock(umpire, 1):
        _score(umpire, "cards_out")
    return not umpire.over


def _next_card(umpire: Umpire[Links[Storm]]) -> None:
    if _find_card(umpire):
        dealer.begin_round(umpire)
        dealer.reveal(umpire)


def _why_not_play(links: Links[Storm], seat: int) -> WhyNot | None:
    if seat != links.board.turn:
        return NOT_YOUR_TURN
    return None if links.phase == "play" else NOT_BEGUN


def aim(links: Links[Storm], seat: int, shout: StormShout) -> Aim:
    return Aim((links.revealed[0].up, *links.board.showing))


def gain_card(umpire: Umpire[Links[Storm]], claim: Claim) -> None:
    showing = umpire.emit(events.CardWon(claim.seat, umpire.state.revealed[0])).board.showing
    if umpire.version >= 2 and len(showing) >= MOST_SHOWING:
        umpire.emit(model.StormHeaped(claim.seat, showing[-1], len(showing) - 1))
    _next_card(umpire)


def _why_not_flip(links: Links[Storm], seat: int) -> WhyNot | None:
    fixed = WhyNot(
        "illegal_move",
        say("You may flip a card only before your next shout, skip or heap."),
        reason="cannot_flip",
    )
    return _why_not_play(links, seat) or (None if links.board.may_flip else fixed)


def flip(umpire: Umpire[Links[Storm]], seat: int, command: StormFlip) -> None:
    front, back = umpire.state.hands[seat][-1].faces
    umpire.emit(
        model.StormFlipped(seat, back if umpire.state.board.showing[-1] == front else front)
    )


def _why_not_skip(links: Links[Storm], seat: int) -> WhyNot | None:
    if reason := _why_not_play(links, seat) or (IN_REVIEW if links.claims else None):
        return reason
    return (
        None
        if links.board.stars_left[seat]
        else WhyNot("illegal_move", say("You have no star left."), reason="no_star_left")
    )


def skip(umpire: Umpire[Links[Storm]], seat: int, command: StormSkip) -> None:
    _spend(umpire, seat, "skip")
    dealer.discard_revealed(umpire)
    _next_card(umpire)


def _why_not_heap(links: Links[Storm], seat: int) -> WhyNot | None:
    if reason := _why_not_skip(links, seat):
        return reason
    if links.board.stars_left[seat] < COSTS["heap"]:
        return WhyNot("illegal_move", say("A heap costs two stars."), reason="heap_too_dear")
    if len(links.board.showing) < 2:
        return WhyNot(
            "illegal_move", say("A heap needs two or more cards showing."), reason="too_few_to_heap"
        )
    return None


def _faces_to_keep(links: Links[Storm], seat: int) -> list[dict[str, Any]]:
    return [{"keep": index} for index in range(len(links.board.showing))]


def _heap_label(links: Links[Storm], seat: int, command: StormHeap) -> str:
    return say("Keep only “{face}”, for two stars", face=links.board.showing[command.keep].text)


def heap(umpire: Umpire[Links[Storm]], seat: int, command: StormHeap) -> None:
    showing = umpire.state.board.showing
    if command.keep >= len(showing):
        raise Refusal(
            "illegal_move",
            say("Keep one of the cards 0 to {last}.", last=len(showing) - 1),
            reason="no_such_card_to_keep",
        )
    _spend(umpire, seat, "heap")
    umpire.emit(model.StormHeaped(seat, showing[command.keep], command.keep))
    dealer.begin_round(umpire)


def _spend(umpire: Umpire[Links[Storm]], seat: int, reason: Literal["skip", "heap"]) -> None:
    for _ in range(COSTS[reason]):
        umpire.emit(model.StarSpent(seat, reason, umpire.state.board.stars_left[seat] - 1))


def sand_runs_out(umpire: Umpire[Links[Storm]]) -> None:
    if umpire.state.board.hourglasses_left:
        dealer.turn_hourglass(umpire)
    else:
        _end_turn(umpire)


def _end_turn(umpire: Umpire[Links[Storm]]) -> None:
    links = umpire.state
    dealer.put_hourglass_away(umpire)
    if links.board.turn < links.present[-1]:
        _begin_turn(umpire, dealer.next_seat(links.board.turn, links.present))
    else:
        _score(umpire, "turns_played")


def scores(links: Links[Storm]) -> list[int]:
    by_seat = zip(model.gained(links), links.board.stars_left, strict=True)
    return [cards + POINTS_FOR_A_STAR * stars for cards, stars in by_seat]


def _score(umpire: Umpire[Links[Storm]], reason: str) -> None:
    points = scores(umpire.state)
    umpire.finish(best(umpire.present, points.__getitem__), points, reason)


MODE = Mode(
    about=About(
        name="Links Storm",
        summary=say("Take one turn of three hourglasses, and link an ever longer chain of cards."),
        player_counts=range(2, 5),
        minutes=(10, 10),
        tags=("quick", "challenging"),
        judging=HAS_ALL,
    ),
    rules=model.StormRules,
    fewest_cards=120,
    most_cards=120,
    moves=(
        choosing_side(_why_not_choose_side),
        shouting(StormShout, _why_not_play, aim),
        MoveRule(StormFlip, _why_not_flip, flip, say("Flip the new card")),
        MoveRule(StormSkip, _why_not_skip, skip, say("Skip the top card, for a star")),
        MoveRule(StormHeap, _why_not_heap, heap, _heap_label, _faces_to_keep),
    ),
    events=model.EVENTS,
    state_view=model.StormState,
    board=model.initial,
    evolve=model.evolve,
    view=model.view,
    draw=model.draw,
    awaited=lambda links: (links.board.turn,),
    scores=scores,
    setup=setup,
    word_stands=gain_card,
    sand_runs_out=sand_runs_out,
    time_is_up=choose_for_them,
    advance=advance,
)
