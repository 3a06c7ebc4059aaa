"""The shuffle has no bias, and no deal is settled without every player."""

from collections import Counter
from itertools import permutations
from statistics import NormalDist

from linkhall_domain.dice import Dice
from linkhall_domain.games.linko.cards import DECK
from tests.audit.matches import dealt


def dice(seed):
    return Dice(seed.to_bytes(32), ["heads", None])


def is_plausible(observed, expected, freedom):
    """Pearson's test at 0.1% on either side, by Wilson and Hilferty's normal approximation."""
    statistic = sum((observed[cell] - mean) ** 2 / mean for cell, mean in expected.items())
    variance = 2 / (9 * freedom)
    p = NormalDist(1 - variance, variance**0.5).cdf((statistic / freedom) ** (1 / 3))
    return 0.001 < p < 0.999


def orders_are_even(shuffle):
    observed = Counter(shuffle(dice(seed), "abcd") for seed in range(12_000))
    return is_plausible(observed, dict.fromkeys(permutations("abcd"), 500), freedom=23)


def test_every_order_is_as_likely_as_the_next():
    assert orders_are_even(Dice.shuffle)


def test_that_test_finds_the_usual_mistake():
    def swap_with_any_place(dice, items):
        deck = list(items)
        for place in range(len(deck)):
            other = dice.below(len(deck))
            deck[place], deck[other] = deck[other], deck[place]
        return tuple(deck)

    assert not orders_are_even(swap_with_any_place)


def test_every_linko_card_is_as_likely_in_every_place():
    deals, size, copies = 1_000, len(DECK), Counter(DECK)
    observed = Counter(
        cell for seed in range(deals) for cell in enumerate(dice(seed).shuffle(DECK))
    )
    expected = {(at, card): deals * n / size for at in range(size) for card, n in copies.items()}
    assert is_plausible(observed, expected, freedom=(size - 1) * (len(copies) - 1))


def test_a_bound_that_does_not_divide_the_range_favours_no_number():
    # With no second roll, the first third would come up half of the time.
    rolled = dice(0)
    observed = Counter(rolled.below(3 << 62) >> 62 for _ in range(3_000))
    assert is_plausible(observed, dict.fromkeys(range(3), 1_000), freedom=2)


def test_any_one_players_entropy_changes_the_deal():
    tables = "abc", "xbc", "axc", "abx", ["a", "b", None], "bac", ["ab", None, "c"]
    hands = [dealt("linko", entropy).state.hands for entropy in tables]
    assert len(set(hands)) == len(tables)
    assert dealt("linko", "abc").state.hands == hands[0]
