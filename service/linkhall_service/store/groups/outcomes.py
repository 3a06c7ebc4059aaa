"""What a match's places mean for the standings."""

from msgspec import Struct, json

from linkhall_domain.engine.match import Match
from linkhall_domain.engine.places import places, victors
from linkhall_domain.engine.table_rules.seating import team_size
from linkhall_service.store.aggregate import Membership

NAMELESS = ""  # the name of a member who was erased, which no player can have


class Contestant(Struct, frozen=True):
    member: str
    name: str


class Side(Struct, frozen=True):
    """The members of one team, or one who played or left alone."""

    rank: int  # lowest for the best, and shared in a tie
    won: bool
    members: list[Contestant]


class Outcome(Struct, frozen=True):
    game: str
    team_size: int
    sides: list[Side]  # only those with a member

    @property
    def members(self) -> set[str]:
        return {each.member for side in self.sides for each in side.members}


read_outcome = json.Decoder(Outcome).decode


def outcome_of(match: Match, membership: Membership) -> Outcome | None:
    """A match's outcome, which nothing after the end changes. None if it can never count."""
    table = match.table
    if table.settings.sandbox is not None or (by_seat := places(match)) is None:
        return None
    members = {
        seat: Contestant(membership.members[player.id], player.name)
        for seat, player in enumerate(table.players)
        if player.id in membership.members
    }
    if len(members) < 2:
        return None
    size, won = team_size(match.game, table.settings.rules), victors(match) or ()
    teams: dict[tuple[bool, int], list[int]] = {}
    for seat in members:
        alone = seat in table.departed
        teams.setdefault((alone, seat if alone else seat // size), []).append(seat)
    sides = [
        Side(
            rank=min(by_seat[seat] for seat in seats),
            won=any(seat in won for seat in seats),
            members=[members[seat] for seat in seats],
        )
        for seats in teams.values()
    ]
    return Outcome(match.game.id, size, sides)
