"""A move says once who may make it, so that `allowed`, the actions and the refusals agree."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from linkhall_domain.games.links import events
from linkhall_domain.games.links.commands import ChooseSide, Pass, Ready, RoundCommand
from linkhall_domain.games.links.dealer import AnyUmpire
from linkhall_domain.games.links.state import AnyLinks, Seats
from linkhall_domain.refusals import Refusal, RefusalCode


class Bar(NamedTuple):
    """Why a seat may not make a move now."""

    code: RefusalCode
    detail: str


Barred = Callable[[AnyLinks, int], Bar | None]
Choices = Callable[[AnyLinks, int], Iterable[dict[str, Any]]]

NOT_BEGUN = Bar("wrong_phase", "Play has not begun in this round.")
BEGUN = Bar("wrong_phase", "Play has begun in this round.")
IN_REVIEW = Bar("wrong_phase", "A word is under review.")
NOT_YOUR_TURN = Bar("not_your_turn", "It is another player's turn.")


def no_choice(links: AnyLinks, seat: int) -> Iterator[dict[str, Any]]:
    yield {}


def either_side(links: AnyLinks, seat: int) -> Iterator[dict[str, Any]]:
    return ({"side": side} for side in (0, 1))


@dataclass(frozen=True)
class Move:
    command: type[RoundCommand]
    barred: Barred
    make: Callable[[AnyUmpire, int, Any], None]
    choices: Choices = no_choice  # the fields beside `round`, for each way to make it

    def check(self, links: AnyLinks, seat: int, command: RoundCommand) -> None:
        if command.round != links.round:
            raise Refusal("stale", f"This is round {links.round}, not {command.round}.")
        if bar := self.barred(links, seat):
            raise Refusal(*bar)


def unready(links: AnyLinks) -> Seats:
    return tuple(seat for seat in links.present if seat not in links.ready)


def bar_ready(links: AnyLinks, seat: int) -> Bar | None:
    if links.phase != "ready":
        return BEGUN
    return Bar("illegal_move", "You are ready already.") if seat in links.ready else None


def _get_ready(umpire: AnyUmpire, seat: int, command: Ready) -> None:
    umpire.emit(events.Readied(seat))


def _choose_side(umpire: AnyUmpire, seat: int, command: ChooseSide) -> None:
    umpire.emit(events.SideChosen(seat, command.side))


def _pass(umpire: AnyUmpire, seat: int, command: Pass) -> None:
    umpire.emit(events.Passed(seat))


READY = Move(Ready, bar_ready, _get_ready)


def choosing_side(barred: Barred) -> Move:
    return Move(ChooseSide, barred, _choose_side, either_side)


def passing(barred: Barred) -> Move:
    return Move(Pass, barred, _pass)
