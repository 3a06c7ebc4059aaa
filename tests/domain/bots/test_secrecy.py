"""What a bot will do cannot be worked out from what a spectator sees."""

from dataclasses import replace

from msgspec import structs

from linkhall_domain.engine.bot_schedule import bot_view_of
from linkhall_domain.engine.table.state import Sandbox
from tests.domain.bots.tables import seated


def bids(match):
    seen = bot_view_of(match, match.bot_memory, 0)
    guessed = replace(seen, seed=match.seal.commitment)
    return [[view.between((0, 100), "bid", n) for n in range(10)] for view in (seen, guessed)]


def test_a_bots_randomness_follows_from_the_secret_and_not_from_what_is_public():
    match = seated("linko", "easy", "easy").match
    real, predicted = bids(match)
    assert sum(map(int.__eq__, real, predicted)) <= 1
    assert bids(match)[0] == real
    other_secret = structs.replace(match.seal, secret=bytes([1] * 32))
    assert bids(structs.replace(match, seal=other_secret))[0] != real


def test_a_bot_is_not_given_the_secret_behind_the_deal():
    match = seated("linko", "easy", "easy", seed=7).match
    seen = bot_view_of(match, match.bot_memory, 0)
    assert seen.seed not in (match.seal.secret, match.seal.key)


def test_in_a_sandbox_a_bot_goes_by_the_commitment_as_it_always_has():
    real, predicted = bids(seated("linko", "easy", "easy", table={"sandbox": Sandbox(7)}).match)
    assert real == predicted
