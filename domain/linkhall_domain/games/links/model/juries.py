"""How each juror counted in each vote. No event says so, since it follows from those before."""

from bisect import bisect_left
from collections.abc import Iterable
from operator import itemgetter

from linkhall_domain.facts import Juror
from linkhall_domain.games.links.model.claims import Claim

Juries = tuple[tuple[int, tuple[Juror, ...]], ...]  # in the order of their claims' ids


def jurors_of(claim: Claim, jury: Iterable[int]) -> tuple[Juror, ...]:
    """A vote that was cast counts, even if its player has left since."""
    jurors = {seat: Juror(seat, "abstained", silent=True) for seat in jury}
    if claim.seat in jurors:
        jurors[claim.seat] = Juror(claim.seat, "correct", silent=True)
    for vote in claim.votes:
        jurors[vote.seat] = Juror(vote.seat, "correct" if vote.correct else "wrong")
    return tuple(jurors[seat] for seat in sorted(jurors))


def with_jury(juries: Juries, claim: int, jurors: tuple[Juror, ...]) -> Juries:
    place = bisect_left(juries, claim, key=itemgetter(0))
    return (*juries[:place], (claim, jurors), *juries[place:])


def jury_on(juries: Juries, claim: int) -> tuple[Juror, ...]:
    """Empty if there was no vote."""
    place = bisect_left(juries, claim, key=itemgetter(0))
    return juries[place][1] if place < len(juries) and juries[place][0] == claim else ()
