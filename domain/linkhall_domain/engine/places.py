"""The order in which the seats finished a match."""

from collections.abc import Sequence

from linkhall_domain.engine.match import Match
from linkhall_domain.engine.table_rules.seating import team_size


def places(match: Match) -> tuple[int, ...] | None:
    """By seat, from 1. After a tie the next places are skipped, as in 1, 1, 3."""
    if (first := victors(match)) is None:
        return None
    departed, merits = match.table.departed, _merits(match)

    def behind(seat: int) -> tuple[int, int]:
        if seat in first:
            return 0, 0
        if seat in departed:
            return 2, -departed.index(seat)
        return 1, -merits[seat] if merits else 0

    by_seat = list(map(behind, range(len(match.table.players))))
    return tuple(1 + sum(other < own for other in by_seat) for own in by_seat)


def victors(match: Match) -> tuple[int, ...] | None:
    """The result's winners, or the last to leave if everyone did. None if it has no places."""
    table, game, result = match.table, match.game, match.table.result
    if result is None or not game.can_resign or "story" in game.about.tags:
        return None
    if table.status == "finished":
        return result.winners
    if result.reason != "everyone_left" or not table.departed:
        return None
    last, size = table.departed[-1], team_size(game, table.settings.rules)
    return last, *(seat for seat in table.stayed if seat // size == last // size)


def _merits(match: Match) -> Sequence[int]:
    """By seat, with the highest for the best. It is empty in a game with no measure."""
    result, game = match.table.result, match.game
    scores = result.scores if result else None
    return tuple(scores or game.lead(match.state) or game.scores(match.state) or ())
