"""Ratings, by OpenSkill's Plackett-Luce model with its default settings."""

from functools import cache
from typing import TYPE_CHECKING

from msgspec import Struct

from linkhall_service.store.groups.outcomes import Outcome

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

ALL_GAMES = ""  # in place of a game, for the standings over all of them


class Line(Struct):
    """A member's record in one game, or in all."""

    name: str
    played: int
    won: int
    mu: float
    sigma: float

    @property
    def rating(self) -> float:
        return round(self.mu - 3 * self.sigma, 3)


Lines = dict[tuple[str, str], Line]  # by game and member


@cache
def _model() -> "PlackettLuce":
    from openskill.models import PlackettLuce  # on the thread that counts, not on the event loop

    return PlackettLuce()


def count(lines: Lines, outcome: Outcome) -> None:
    for game in (ALL_GAMES, outcome.game):
        _count_in(lines, game, outcome)


def _count_in(lines: Lines, game: str, outcome: Outcome) -> None:
    model, sides = _model(), []
    for side in outcome.sides:
        own = []
        for each in side.members:
            line = lines.setdefault((game, each.member), Line("", 0, 0, model.mu, model.sigma))
            line.name, line.played, line.won = each.name, line.played + 1, line.won + side.won
            own.append(line)
        sides.append(own)
    if len(sides) < 2:  # one team of members, against bots or guests
        return
    # A team's strength is a sum, so a newcomer fills each place that no member has.
    teams = [
        [model.rating(line.mu, line.sigma) for line in own]
        + [model.rating() for _ in range(outcome.team_size - len(own))]
        for own in sides
    ]
    rated = model.rate(teams, ranks=[side.rank for side in outcome.sides])
    for own, team in zip(sides, rated, strict=True):
        for line, rating in zip(own, team, strict=False):
            line.mu, line.sigma = rating.mu, rating.sigma
