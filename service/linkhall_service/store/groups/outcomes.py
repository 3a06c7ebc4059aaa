"""What a finished match means for the standings."""

from msgspec import Struct

from linkhall_domain.engine.match import Match
from linkhall_service.store.aggregate import Membership


class Contestant(Struct, frozen=True):
    member: str
    name: str


class Side(Struct, frozen=True):
    """The members of one team, or one who played or left alone."""

    rank: int  # from 1, and shared in a tie
    won: bool
    members: list[Contestant]


class Outcome(Struct, frozen=True):
    game: str
    team_size: int
    sides: list[Side]  # only those with a member


def outcome_of(match: Match, membership: Membership) -> Outcome | None:
    """None for a match that does not count. Nothing after the end changes it."""
    table, game, result = match.table, match.game, match.table.result
    has_rivals = game.can_resign and "story" not in game.about.tags
    if table.status != "finished" or result is None or table.settings.sandbox or not has_rivals:
        return None
    members = {
        seat: Contestant(membership.members[player.id], player.name)
        for seat, player in enumerate(table.players)
        if player.id in membership.members
    }
    if len(members) < 2:
        return None
    team_size = 2 if game.in_teams(table.settings.rules) else 1
    teams: dict[tuple[bool, int], list[int]] = {}
    for seat in members:
        stayed = seat in table.stayed
        teams.setdefault((stayed, seat // team_size if stayed else seat), []).append(seat)

    def placing(seat: int) -> tuple[int, int]:
        if seat in result.winners:
            return 0, 0
        if seat in table.stayed:
            return 1, -result.scores[seat] if result.scores else 0
        return 2, 0

    placed = [(min(map(placing, seats)), seats) for seats in teams.values()]
    order = sorted({place for place, _ in placed})
    sides = [
        Side(order.index(place) + 1, place == (0, 0), [members[seat] for seat in seats])
        for place, seats in placed
    ]
    return Outcome(game.id, team_size, sides)
