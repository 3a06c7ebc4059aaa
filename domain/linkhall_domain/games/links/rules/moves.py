"""A move says once who may make it, so that `allowed`, the actions and the refusals agree."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from linkhall_domain.games.links.model import events
from linkhall_domain.games.links.model.commands import ChooseSide, Pass, Ready, RoundCommand
from linkhall_domain.games.links.model.state import AnyLinks, Seats
from linkhall_domain.games.links.rules.dealer import AnyUmpire
from linkhall_domain.refusals import Refusal, RefusalCode
from linkhall_domain.sentences import say


class WhyNot(NamedTuple):
    """Why a seat may not make a move now."""

    code: RefusalCode
    detail: str
    reason: str


Precondition = Callable[[AnyLinks, int], WhyNot | None]
Choices = Callable[[AnyLinks, int], Iterable[dict[str, Any]]]
Label = str | Callable[[AnyLinks, int, Any], str]  # or how to make it from the seat's command

NOT_BEGUN = WhyNot(
    "wrong_phase", say("Play has not begun in this round."), reason="round_not_begun"
)
BEGUN = WhyNot("wrong_phase", say("Play has begun in this round."), reason="round_begun")
IN_REVIEW = WhyNot("wrong_phase", say("A word is under review."), reason="word_under_review")
NOT_YOUR_TURN = WhyNot("not_your_turn", say("It is another player's turn."), reason="anothers_turn")


def no_choice(links: AnyLinks, seat: int) -> Iterator[dict[str, Any]]:
    yield {}


def either_side(links: AnyLinks, seat: int) -> Iterator[dict[str, Any]]:
    return ({"side": side} for side in (0, 1))


@dataclass(frozen=True)
class MoveRule:
    command: type[RoundCommand]
    why_not: Precondition
    make: Callable[[AnyUmpire, int, Any], None]
    label: Label
    choices: Choices = no_choice  # the fields beside `round`, for each way to make it

    def check(self, links: AnyLinks, seat: int, command: RoundCommand) -> None:
        if command.round != links.round:
            raise Refusal(
                "stale",
                say("This is round {round}, not {sent}.", round=links.round, sent=command.round),
                reason="other_round",
            )
        if why := self.why_not(links, seat):
            raise Refusal(why.code, why.detail, reason=why.reason)


def unready(links: AnyLinks) -> Seats:
    return tuple(seat for seat in links.present if seat not in links.ready)


def why_not_get_ready(links: AnyLinks, seat: int) -> WhyNot | None:
    if links.phase != "ready":
        return BEGUN
    return (
        WhyNot("illegal_move", say("You are ready already."), reason="ready_already")
        if seat in links.ready
        else None
    )


def _get_ready(umpire: AnyUmpire, seat: int, command: Ready) -> None:
    umpire.emit(events.Readied(seat))


def _choose_side(umpire: AnyUmpire, seat: int, command: ChooseSide) -> None:
    umpire.emit(events.SideChosen(seat, command.side))


def own_face(links: AnyLinks, seat: int, side: int) -> str:
    return links.hands[seat][-1].faces[side].text


def _side_label(links: AnyLinks, seat: int, command: ChooseSide) -> str:
    return say("Show “{face}”", face=own_face(links, seat, command.side))


def _pass(umpire: AnyUmpire, seat: int, command: Pass) -> None:
    umpire.emit(events.Passed(seat))


READY = MoveRule(Ready, why_not_get_ready, _get_ready, say("I am ready"))


def choosing_side(why_not: Precondition) -> MoveRule:
    return MoveRule(ChooseSide, why_not, _choose_side, _side_label, either_side)


def passing(why_not: Precondition) -> MoveRule:
    return MoveRule(Pass, why_not, _pass, say("Pass"))
