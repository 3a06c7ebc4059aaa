"""Why a match was won by one of several with the same score."""

from msgspec import Struct

from linkhall_domain.engine.match import Match
from linkhall_domain.game import best


class TieBreak(Struct, frozen=True):
    """What decided between the players who shared the highest score."""

    by: str  #: The measure. Links Original and Negative have `cards_held` and `longest_path`.
    values: tuple[int, ...]  #: By seat. The highest won.


def tie_break(match: Match) -> TieBreak | None:
    result = match.table.result
    if result is None or result.scores is None or not result.winners:
        return None
    # Someone may have left since the end, so those who are present now will not do.
    score = result.scores[result.winners[0]]
    tied = tuple(seat for seat in match.table.stayed if result.scores[seat] == score)
    decisive = None
    for by, values in match.game.tie_breaks(match.state, result.reason).items():
        ahead = best(tied, values.__getitem__)
        if ahead != tied:
            tied, decisive = ahead, TieBreak(by, tuple(values))
    return decisive
