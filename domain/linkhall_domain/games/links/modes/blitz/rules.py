"""The rules of Blitz."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

from linkhall_domain.game import About, Umpire
from linkhall_domain.games.links.cards import Face, quoted
from linkhall_domain.games.links.model import events
from linkhall_domain.games.links.model.claims import Aim, Claim
from linkhall_domain.games.links.model.state import Links, Seats
from linkhall_domain.games.links.modes.blitz import model
from linkhall_domain.games.links.modes.blitz.model import Blitz, BlitzCall, BlitzShout
from linkhall_domain.games.links.rules import dealer
from linkhall_domain.games.links.rules.mode import HAS_ALL, Mode
from linkhall_domain.games.links.rules.moves import (
    IN_REVIEW,
    MoveRule,
    WhyNot,
    choosing_side,
    passing,
    unready,
    why_not_get_ready,
)
from linkhall_domain.games.links.rules.shouts import TOO_LATE, shouting
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import either, listed, say
from linkhall_domain.times import SECOND

LOWEST_CALL = 2


def stars_to_win(players: int) -> int:
    return 5 if players <= 5 else 3


def begin_round(umpire: Umpire[Links[Blitz]]) -> None:
    dealer.begin_round(umpire, "ready")
    dealer.restock(umpire, len(umpire.present))
    dealer.deal(umpire, each=1)


def choose_for_them(umpire: Umpire[Links[Blitz]]) -> None:
    if umpire.state.phase == "ready":
        for seat in unready(umpire.state):
            umpire.emit(events.SideChosen(seat, 0))


def _show_faces(umpire: Umpire[Links[Blitz]]) -> None:
    links = umpire.state
    faces = tuple(
        links.hands[seat][0].faces[side] if side is not None and seat in links.present else None
        for seat, side in enumerate(links.sides)
    )
    dealer.begin_phase(umpire, "calling")
    umpire.emit(model.FacesRevealed(faces))
    dealer.turn_hourglass(umpire)


def _showing(links: Links[Blitz]) -> dict[int, Face]:
    return {seat: face for seat, face in enumerate(links.board.faces or ()) if face}


def _callable(links: Links[Blitz], seat: int) -> list[int]:
    calls = links.board.calls
    lowest = max((call.count + 1 for call in calls if call.seat == seat), default=LOWEST_CALL)
    called = {call.count for call in calls}
    return [count for count in range(lowest, len(_showing(links)) + 1) if count not in called]


def _why_not_call(links: Links[Blitz], seat: int) -> WhyNot | None:
    if links.phase != "calling":
        return WhyNot(
            "wrong_phase", say("Numbers are called while the sand runs."), reason="not_calling"
        )
    return (
        None
        if _callable(links, seat)
        else WhyNot("illegal_move", say("No number is left for you."), reason="no_number_left")
    )


def _counts(links: Links[Blitz], seat: int) -> list[dict[str, Any]]:
    return [{"count": count} for count in _callable(links, seat)]


def call(umpire: Umpire[Links[Blitz]], seat: int, command: BlitzCall) -> None:
    counts = _callable(umpire.state, seat)
    if command.count not in counts:
        raise Refusal(
            "illegal_move",
            say("You may call {counts}, not {count}.", counts=either(counts), count=command.count),
            reason="cannot_call",
        )
    umpire.emit(model.BlitzCalled(seat, command.count))


def stop_the_calls(umpire: Umpire[Links[Blitz]]) -> None:
    dealer.begin_phase(umpire, "answering")
    _ask_next(umpire)


def _ask_next(umpire: Umpire[Links[Blitz]]) -> None:
    links, last = umpire.state, umpire.state.board.answering
    for call in sorted(links.board.calls, key=lambda call: -call.count):
        if call.seat in links.present and (last is None or call.count < last.count):
            time = links.board.answer_seconds * SECOND
            umpire.emit(model.AnswerAsked(call.seat, call.count, time))
            return
    umpire.emit(model.NobodyAnswered())
    begin_round(umpire)


def _why_not_answer(links: Links[Blitz], seat: int) -> WhyNot | None:
    asked = links.board.answering
    if asked is None:
        return WhyNot(
            "wrong_phase", say("Words come after the sand has run out."), reason="not_answering"
        )
    if seat == asked.seat:
        return None
    if any(call.seat == seat and call.count > asked.count for call in links.board.calls):
        return TOO_LATE
    return WhyNot(
        "not_your_turn", say("Another player's call is being answered."), reason="anothers_call"
    )


def _why_not_pass(links: Links[Blitz], seat: int) -> WhyNot | None:
    return _why_not_answer(links, seat) or (IN_REVIEW if links.claims else None)


def _called(links: Links[Blitz]) -> int:
    return links.board.answering.count if links.board.answering else 0


def aim(links: Links[Blitz], seat: int, shout: BlitzShout) -> Aim:
    showing, count = _showing(links), _called(links)
    seats = tuple(sorted(showing.keys() & set(shout.seats)))
    if not len(seats) == len(shout.seats) == count:
        raise Refusal(
            "illegal_move",
            say("Name {count} different seats that show a face.", count=count),
            reason="wrong_seats",
        )
    return Aim(tuple(showing[named] for named in seats), seats=seats)


def _seats_to_name(links: Links[Blitz], seat: int) -> Iterator[dict[str, Any]]:
    return ({"seats": seats} for seats in combinations(_showing(links), _called(links)))


def _call_label(links: Links[Blitz], seat: int, command: BlitzCall) -> str:
    return say("Call {count}", count=command.count)


def _shout_label(links: Links[Blitz], seat: int, shout: BlitzShout) -> str:
    faces = (quoted(face.text) for face in aim(links, seat, shout).faces)
    return say("Shout for {faces}", faces=listed(faces))


def win_star(umpire: Umpire[Links[Blitz]], claim: Claim) -> None:
    links = umpire.emit(events.StarPlaced(claim.seat, None, None))
    if links.board.stars[claim.seat] == stars_to_win(links.seats):
        umpire.finish([claim.seat], links.board.stars, "stars_won")
    else:
        begin_round(umpire)


def advance(umpire: Umpire[Links[Blitz]]) -> None:
    links, asked = umpire.state, umpire.state.board.answering
    if links.phase == "ready" and not unready(links):
        _show_faces(umpire)
    # A shout, a pass and the end of the caller's time all clear the deadline.
    elif asked and not links.claims and (links.deadline is None or asked.seat not in links.present):
        _ask_next(umpire)


def _awaited(links: Links[Blitz]) -> Seats:
    if links.phase == "ready":
        return unready(links)
    if links.board.answering:
        return (links.board.answering.seat,)
    callers = {call.seat for call in links.board.calls}
    return tuple(s for s in links.present if s not in callers and _callable(links, s))


MODE = Mode(
    about=About(
        name="Links Blitz",
        summary=say(
            "Everyone shows a card. Call how many you can link, and the highest call answers."
        ),
        player_counts=range(3, 9),
        minutes=(15, 15),
        tags=("quick", "outdoors"),
        judging=HAS_ALL,
    ),
    rules=model.BlitzRules,
    fewest_cards=100,
    most_cards=100,
    moves=(
        choosing_side(why_not_get_ready),
        MoveRule(BlitzCall, _why_not_call, call, _call_label, _counts),
        shouting(BlitzShout, _why_not_answer, aim, _shout_label, _seats_to_name),
        passing(_why_not_pass),
    ),
    events=model.EVENTS,
    state_view=model.BlitzState,
    board=model.initial,
    evolve=model.evolve,
    view=model.view,
    draw=model.draw,
    awaited=_awaited,
    scores=lambda links: links.board.stars,
    setup=begin_round,
    word_stands=win_star,
    sand_runs_out=stop_the_calls,
    time_is_up=choose_for_them,
    advance=advance,
)
