"""What a place is worth."""

import random
from itertools import pairwise, product

import pytest
from openskill.models import PlackettLuce

from linkhall_service.store.groups import ratings
from linkhall_service.store.groups.outcomes import Contestant, Outcome, Side
from linkhall_service.store.groups.ratings import ALL_GAMES, Line


def play(lines, places, names=None):
    """The lines of those who finished so."""
    names = names or [f"m{seat}" for seat in range(len(places))]
    pairs = zip(names, places, strict=True)
    sides = [Side(place, place == 1, [Contestant(name, name)]) for name, place in pairs]
    ratings.count_in(lines, ALL_GAMES, Outcome("linko", 1, sides))
    return [lines[ALL_GAMES, name] for name in names]


def orders_of_finish(players):
    for ties in product((True, False), repeat=players - 1):
        places = [1]
        for tied in ties:
            places.append(places[-1] if tied else len(places) + 1)
        yield places


@pytest.mark.parametrize(("mu", "sigma"), [(25, 25 / 3), (31, 4), (12, 0.8)])
@pytest.mark.parametrize("players", range(2, 11))
def test_among_equals_a_better_place_gets_more_and_a_tie_the_same(players, mu, sigma):
    chance = random.Random(players)
    for places in orders_of_finish(players):
        chance.shuffle(places)
        equals = {(ALL_GAMES, f"m{seat}"): Line("", 0, 0, mu, sigma) for seat in range(players)}
        rated = sorted(zip(places, (line.rating for line in play(equals, places)), strict=True))
        for (place, rating), (next_place, next_rating) in pairwise(rated):
            assert rating == next_rating if place == next_place else rating > next_rating, places


def test_duels_are_rated_as_release_1_1_rated_them():
    chance, model, lines = random.Random(1), PlackettLuce(), {}
    then = {name: model.rating() for name in "abcd"}
    for _ in range(500):
        names, places = chance.sample("abcd", 2), chance.choice([[1, 2], [2, 1], [1, 1]])
        rated = model.rate([[then[name]] for name in names], ranks=places)
        then |= {name: team[0] for name, team in zip(names, rated, strict=True)}
        now = [line.rating for line in play(lines, places, names)]
        assert now == [round(then[name].ordinal(), 3) for name in names]


def test_winning_a_match_of_ten_gives_more_than_one_duel_and_no_more_than_three():
    lines = {}
    duels = [play(lines, [1, 2])[0].rating for _ in range(3)]  # against one rival, which is least
    assert duels[0] < play({}, range(1, 11))[0].rating <= duels[2]
