"""The referee's advice on a claim, and how bots judge words and leave people time for theirs."""

import pytest
from msgspec.structs import replace

from linkhall_domain.games.links.model.hourglass import HourglassTurned
from linkhall_domain.games.links.modes.cross.model import CrossTurnBegan
from tests.domain.bots.tables import play_out, seated, step
from tests.domain.links.playing import card, only
from tests.domain.random_play import fork
from tests.domain.sitting import HOST, types


def grid_of(game, drawn, cell, *levels, people=1, **options):
    """A match in which every word must link these two faces."""
    sitting = seated(f"links-{game}", *levels, people=people, **options)
    state = sitting.state
    board = replace(state.board, cards=(card(cell),) * 16)
    return fork(sitting, state=replace(state, board=board, revealed=(card(drawn),)))


def shout(sitting, seat, word):
    return sitting.send(seat, "grid.shout", round=1, cell=0, word=word)


def verdicts(claim):
    return [(each["face"], each["verdict"]) for each in claim["advice"]]


@pytest.mark.parametrize(
    ("game", "word", "yellow", "fruit"),
    [
        ("original", "lemon", "yes", "yes"),
        ("original", "cherry", "no", "yes"),
        ("original", "flower", "no", "no"),
        ("original", "zzyzx", "unknown", "unknown"),
        ("negative", "lemon", "no", "no"),
        ("negative", "coal", "yes", "yes"),
        ("negative", "flower", "unknown", "yes"),
    ],
)
def test_advice_is_about_what_the_claim_needs(game, word, yellow, fruit):
    sitting = grid_of(game, "Yellow", "A fruit", people=2, referee=True)
    shout(sitting, 0, word)
    for who in (0, 1, None):
        [claim] = sitting.sees(who)["claims"]
        assert verdicts(claim) == [("Yellow", yellow), ("A fruit", fruit)]
    assert not any(
        b"advice" in entry.json or b"why" in entry.json for entry in sitting.entries[-3:]
    )


def test_there_is_no_advice_without_the_option_or_a_word_or_while_queued():
    plain = grid_of("original", "Yellow", "A fruit", people=2)
    shout(plain, 0, "lemon")
    assert plain.view()["rules"]["referee"] is False
    assert plain.sees(0)["claims"][0]["advice"] is None

    spoken = grid_of("original", "Yellow", "A fruit", people=2, referee=True, spoken=True)
    shout(spoken, 0, None)
    shout(spoken, 1, "lemon")
    assert [claim["advice"] for claim in spoken.sees(1)["claims"]] == [None, None]
    spoken.send(HOST, "links.judge", claim=1, correct=False)
    assert verdicts(spoken.sees(0)["claims"][0]) == [("Yellow", "yes"), ("A fruit", "yes")]


@pytest.mark.parametrize(
    ("game", "word", "stands"),
    [
        ("original", "lemon", True),
        ("original", "pomelo", True),
        ("original", "zzyzx", False),
        ("original", "cherry", False),
        ("negative", "coal", True),
        ("negative", "flower", True),
        ("negative", "cherry", False),
    ],
)
def test_bots_challenge_only_what_the_referee_would_fail(game, word, stands):
    sitting = grid_of(game, "Yellow", "A fruit", "easy", "hard")
    shout(sitting, 0, word)
    events = sitting.wait(5)
    if stands:
        assert only(events, "links.word_stood")["reason"] == "accepted"
    else:
        assert only(events + sitting.wait(20), "links.word_fell")["wrong_votes"] == 2


def test_bots_vote_for_a_good_word_that_a_person_challenges():
    sitting = grid_of("original", "Yellow", "A fruit", "easy", "hard")
    assert "links.shouted" in types(step(sitting))
    sitting.send(0, "links.challenge", claim=1)
    stood = only(sitting.wait(3), "links.word_stood")
    assert (stood["correct_votes"], stood["wrong_votes"]) == (2, 1)


def test_a_bot_with_no_word_turns_the_hourglass():
    sitting = grid_of("original", "A fruit", "An animal", "hard")
    assert only(step(sitting), "hourglass.turned")["seat"] == 1


@pytest.mark.parametrize(("level", "seconds"), [("easy", 15.9), ("hard", 7.9)])
def test_a_person_has_time_to_type_however_many_bots_race(level, seconds):
    for seed in range(5):
        assert seated("links-original", *[level] * 4, people=1, seed=seed).wait(seconds) == []


@pytest.mark.parametrize(("level", "least"), [("easy", 21_000), ("hard", 13_500)])
def test_in_cross_a_bot_leaves_the_next_player_sand_to_type(level, least):
    events = [entry.record.data for entry in play_out(seated("links-cross", level, level)).entries]
    sands = [event.remaining_ms for event in events if type(event) is HourglassTurned]
    assert len(sands) == sum(type(event) is CrossTurnBegan for event in events)
    assert min(sands) >= least
