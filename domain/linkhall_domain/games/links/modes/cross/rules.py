"""The rules of Cross."""

from collections.abc import Iterator
from typing import Any

from linkhall_domain.game import About, Umpire, best
from linkhall_domain.games.links.cards import LinksCard
from linkhall_domain.games.links.model.claims import Aim, Claim
from linkhall_domain.games.links.model.hourglass import HourglassTurned
from linkhall_domain.games.links.model.state import Links
from linkhall_domain.games.links.modes.cross import model
from linkhall_domain.games.links.modes.cross.model import Cross, CrossDiscard, CrossShout
from linkhall_domain.games.links.modes.cross.spaces import CrossSpace
from linkhall_domain.games.links.rules import dealer
from linkhall_domain.games.links.rules.mode import HAS_ALL, Mode
from linkhall_domain.games.links.rules.moves import (
    IN_REVIEW,
    NOT_BEGUN,
    NOT_YOUR_TURN,
    READY,
    MoveRule,
    WhyNot,
    passing,
    unready,
)
from linkhall_domain.games.links.rules.shouts import shouting
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_domain.times import SECOND

HAND_SIZE = 7


def setup(umpire: Umpire[Links[Cross]]) -> None:
    dealer.deal(umpire, each=HAND_SIZE)
    first = umpire.state.deck[0]
    umpire.emit(model.CrossCardLaid(None, first.id, 0, 0, first.up))
    dealer.begin_round(umpire, "ready")


def _go(umpire: Umpire[Links[Cross]]) -> None:
    dealer.begin_phase(umpire, "play")
    _begin_turn(umpire, umpire.state.present[0], sand_left=0)


def _next_turn(umpire: Umpire[Links[Cross]], sand_left: int = 0) -> None:
    links = umpire.state
    dealer.begin_round(umpire)
    _begin_turn(umpire, dealer.next_seat(links.board.turn, links.present), sand_left)


def _begin_turn(umpire: Umpire[Links[Cross]], seat: int, sand_left: int) -> None:
    """The hourglass is flipped, not reset: what had run through is what now runs back."""
    links = umpire.emit(model.CrossTurnBegan(seat))
    sand = links.rules.hourglass_seconds * SECOND - sand_left
    umpire.emit(HourglassTurned(None, max(sand, links.board.min_turn_seconds * SECOND)))


def _why_not_shout(links: Links[Cross], seat: int) -> WhyNot | None:
    if links.phase == "ready":
        return NOT_BEGUN
    if seat != links.board.turn:
        return NOT_YOUR_TURN
    return (
        None
        if links.phase == "play"
        else WhyNot("wrong_phase", say("Discard a card, or none."), reason="discard_due")
    )


def aim(links: Links[Cross], seat: int, shout: CrossShout) -> Aim:
    face = _held(links, seat, shout.card).faces[shout.side]
    faces = (face, *_space(links, shout.x, shout.y).faces)
    return Aim(faces, x=shout.x, y=shout.y, card=shout.card, side=shout.side)


def _held(links: Links[Cross], seat: int, card_id: int | None) -> LinksCard:
    for card in links.hands[seat]:
        if card.id == card_id:
            return card
    raise Refusal(
        "illegal_move", say("You do not hold card {card}.", card=card_id), reason="card_id_not_held"
    )


def _space(links: Links[Cross], x: int | None, y: int | None) -> CrossSpace:
    for space in links.board.spaces:
        if (space.x, space.y) == (x, y):
            return space
    raise Refusal(
        "illegal_move",
        say("({x}, {y}) is no empty space beside a card.", x=x, y=y),
        reason="no_such_space",
    )


def _ways_to_lay(links: Links[Cross], seat: int) -> Iterator[dict[str, Any]]:
    for card in links.hands[seat]:
        for space in links.board.spaces:
            for side in (0, 1):
                yield {"card": card.id, "side": side, "x": space.x, "y": space.y}


def _shout_label(links: Links[Cross], seat: int, shout: CrossShout) -> str:
    face = _held(links, seat, shout.card).faces[shout.side]
    return say("Shout for “{face}” at ({x}, {y})", face=face.text, x=shout.x, y=shout.y)


def lay_card(umpire: Umpire[Links[Cross]], claim: Claim) -> None:
    links, seat = umpire.state, claim.seat
    card, space = _held(links, seat, claim.aim.card), _space(links, claim.aim.x, claim.aim.y)
    links = umpire.emit(model.CrossCardLaid(seat, card.id, space.x, space.y, claim.aim.faces[0]))
    if space.bonus and links.hands[seat]:
        dealer.begin_phase(umpire, "discard")
    else:
        _succeed(umpire)


def _why_not_discard(links: Links[Cross], seat: int) -> WhyNot | None:
    if links.phase != "discard":
        return WhyNot(
            "wrong_phase",
            say("Only a link with a line of three or more earns a discard."),
            reason="no_discard_earned",
        )
    return None if seat == links.board.turn else NOT_YOUR_TURN


def _discards(links: Links[Cross], seat: int) -> list[dict[str, Any]]:
    return [*({"card": card.id} for card in links.hands[seat]), {"card": None}]


def _discard_label(links: Links[Cross], seat: int, command: CrossDiscard) -> str:
    if command.card is None:
        return say("Keep every card")
    front, back = _held(links, seat, command.card).faces
    return say("Discard “{front}” and “{back}”", front=front.text, back=back.text)


def discard(umpire: Umpire[Links[Cross]], seat: int, command: CrossDiscard) -> None:
    card = None if command.card is None else _held(umpire.state, seat, command.card).id
    umpire.emit(model.CrossDiscarded(seat, card))
    _succeed(umpire)


def _succeed(umpire: Umpire[Links[Cross]]) -> None:
    links = umpire.state
    if links.hands[links.board.turn]:
        _next_turn(umpire, links.hourglass.left(umpire.played) if links.hourglass else 0)
    else:
        umpire.finish([links.board.turn], None, "hand_empty")


def _why_not_pass(links: Links[Cross], seat: int) -> WhyNot | None:
    return _why_not_shout(links, seat) or (IN_REVIEW if links.claims else None)


def fail(umpire: Umpire[Links[Cross]], reason: model.Failure = "ran_out") -> None:
    seat = umpire.state.board.turn
    links = umpire.emit(model.CrossTurnFailed(seat, reason))
    if links.deck:
        umpire.emit(model.CrossCardDrawn(seat, links.deck[0]))
    _pass_on(umpire)


def _pass_on(umpire: Umpire[Links[Cross]]) -> None:
    """After a turn with no card laid: a full hourglass for the next, unless all are stuck."""
    links = umpire.state
    if set(links.present) <= set(links.board.stuck):
        umpire.finish(best(links.present, lambda seat: -len(links.hands[seat])), None, "cards_out")
    else:
        _next_turn(umpire)


def time_is_up(umpire: Umpire[Links[Cross]]) -> None:
    links, seat = umpire.state, umpire.state.board.turn
    if links.phase == "ready":
        _go(umpire)
    else:
        discard(umpire, seat, CrossDiscard(links.round, links.hands[seat][0].id))


def advance(umpire: Umpire[Links[Cross]]) -> None:
    links, seat = umpire.state, umpire.state.board.turn
    if links.phase == "ready":
        if not unready(links):
            _go(umpire)
    elif seat not in links.present:
        _pass_on(umpire)
    elif seat in links.passed:
        fail(umpire, "pass")
    elif links.phase == "play" and links.is_out_of_tries(seat):
        fail(umpire, "no_tries_left")


MODE = Mode(
    about=About(
        name="Links Cross",
        summary=say(
            "Lay your cards in rows and columns, linking each whole line, and empty your hand."
        ),
        player_counts=range(2, 7),
        minutes=(30, 30),
        tags=("challenging",),
        judging=HAS_ALL,
    ),
    rules=model.CrossRules,
    fewest_cards=65,
    most_cards=120,
    moves=(
        READY,
        shouting(CrossShout, _why_not_shout, aim, _shout_label, _ways_to_lay),
        MoveRule(CrossDiscard, _why_not_discard, discard, _discard_label, _discards),
        passing(_why_not_pass),
    ),
    events=model.EVENTS,
    state_view=model.CrossState,
    board=model.initial,
    evolve=model.evolve,
    view=model.view,
    draw=model.draw,
    in_hand=lambda cards: cards,
    awaited=lambda links: unready(links) if links.phase == "ready" else (links.board.turn,),
    lead=lambda links: [-len(hand) for hand in links.hands],
    setup=setup,
    word_stands=lay_card,
    sand_runs_out=fail,
    time_is_up=time_is_up,
    advance=advance,
    sand_stops=lambda links: bool(links.claims) or links.phase == "discard",
)
