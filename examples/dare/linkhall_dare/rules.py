"""Dare's rules, as pure functions."""

from collections.abc import Iterator

from msgspec.structs import replace

from linkhall_dare.model import NUMBERS, Choose, Chose, Dare, DareRules, DareState, Dealt
from linkhall_domain.game import Moment, Umpire, Viewer, best
from linkhall_domain.messages import Action
from linkhall_domain.refusals import Refusal
from linkhall_domain.times import SECOND
from linkhall_domain.tuples import put


def initial(rules: DareRules, seats: int, material: None) -> Dare:
    return Dare(rules, stays=(None,) * seats)


def setup(umpire: Umpire[Dare]) -> None:
    umpire.emit(Dealt(umpire.dice.shuffle(NUMBERS)[: len(umpire.state.stays)]))


def decide(umpire: Umpire[Dare], seat: int, command: Choose) -> None:
    if seat not in undecided(umpire.state):
        raise Refusal("illegal_move", "You have chosen already.")
    dare = umpire.emit(Chose(seat, command.stay))
    if not undecided(dare):
        stayed = [seat for seat in umpire.present if dare.stays[seat]]
        winners = best(stayed, lambda seat: dare.numbers[seat])
        scores = [
            1 if seat in winners else -1 if stay else 0 for seat, stay in enumerate(dare.stays)
        ]
        umpire.finish(winners, scores, "all_chose")


def expire(umpire: Umpire[Dare]) -> None:
    for seat in undecided(umpire.state):
        umpire.stand_in(seat)


def evolve(dare: Dare, event: Dealt | Chose, moment: Moment) -> Dare:
    if isinstance(event, Dealt):
        deadline = moment.played + dare.rules.choice_seconds * SECOND
        return replace(dare, numbers=event.numbers, deadline=deadline)
    return replace(dare, stays=put(dare.stays, event.seat, event.stay))


def view(dare: Dare, viewer: Viewer) -> DareState:
    number = None if viewer.seat is None or not dare.numbers else dare.numbers[viewer.seat]
    return DareState(number, dare.stays, viewer.date(dare.deadline))


def actions(dare: Dare, seat: int) -> Iterator[Action]:
    if seat in undecided(dare):
        yield from (Action(Choose(stay)) for stay in (True, False))


def undecided(dare: Dare) -> list[int]:
    return [seat for seat, stay in enumerate(dare.stays) if stay is None]
