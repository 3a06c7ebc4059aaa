"""Ratings, by OpenSkill's Bradley-Terry model with its default settings.

It rates a match as a duel between each two sides, so a better place never gets less. Its
Plackett-Luce model gives the same for two sides, but with more it often rewards the worse place.
"""

from collections.abc import Iterable
from functools import cache
from math import sqrt
from typing import TYPE_CHECKING

from msgspec import Struct

from linkhall_service.store.groups.outcomes import NAMELESS, Outcome
from linkhall_service.store.groups.shapes import Standing

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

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
def _model() -> "BradleyTerryFull":
    from openskill.models import BradleyTerryFull  # on the thread that counts, not the event loop

    return BradleyTerryFull()


def count(lines: Lines, outcomes: Iterable[Outcome]) -> None:
    for outcome in outcomes:
        for game in (ALL_GAMES, outcome.game):
            count_in(lines, game, outcome)


def count_in(lines: Lines, game: str, outcome: Outcome) -> None:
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
    # One match tells less than so many separate duels, so together they weigh less than two.
    weight = 2 / len(sides)
    for own, team in zip(sides, rated, strict=True):
        for line, rating in zip(own, team, strict=False):
            line.mu += weight * (rating.mu - line.mu)
            line.sigma = sqrt(line.sigma**2 + weight * (rating.sigma**2 - line.sigma**2))


def ranked(lines: Lines) -> list[Standing]:
    """One game's lines, best first, without the members who were erased."""
    found = [
        Standing(member, line.name, line.played, line.won, line.rating)
        for (_, member), line in lines.items()
        if line.name != NAMELESS
    ]
    return sorted(found, key=lambda each: (-each.rating, each.member))
