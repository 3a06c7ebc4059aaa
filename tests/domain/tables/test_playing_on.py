"""Resigning, the stand-in, the lock, and the times that a view shows."""

import pytest

from linkhall_domain.engine.table import commands
from linkhall_domain.times import DAY, write_time
from tests.domain.sitting import HOST, NOON, Sitting, refused, types
from tests.games import GAMES


def robbed(**options):
    """Bo has taken Ada's four 1s, so she owes four draws, and then Cy plays."""
    hands = [*["1"] * 4, *["5"] * 8, "6", *["2"] * 4, *["7"] * 8, "6"]
    sitting = Sitting("linko", 3, stack=hands, **options)
    sitting.send(0, "linko.play", cards=["1"] * 4)
    sitting.send(1, "linko.play", cards=["2"] * 4)
    sitting.send(1, "linko.snatch", take=True)
    return sitting


@pytest.mark.parametrize(
    "game", [game for game in GAMES.values() if game.can_resign], ids=lambda game: game.id
)
def test_the_last_player_wins_when_the_others_resign(game):
    players = max(3, game.about.player_counts[0])
    sitting = Sitting(game.id, players)
    for seat in range(1, players):
        assert sitting.view()["result"] is None
        assert types(sitting.send(seat, "table.resign"))[:2] == ["table.resigned", "table.left"]
    view = sitting.view()
    assert (view["result"]["winners"], view["result"]["reason"]) == ([0], "others_left")
    assert [player["resigned"] for player in view["players"]] == [False] + [True] * (players - 1)


def test_whoever_resigns_loses_even_with_more_points_and_in_a_pause():
    sitting = Sitting("linko", stack=["1"])
    sitting.send(0, "linko.play", cards=["1"])
    sitting.send(HOST, "table.pause")
    sitting.send(0, "table.resign")
    assert sitting.view()["result"] == {
        "winners": [1],
        "scores": [-11, -13],
        "reason": "others_left",
    }


def test_a_team_plays_on_until_both_have_resigned():
    sitting = Sitting("links-original", 4, teams=True)
    sitting.send(0, "table.resign")
    assert sitting.view()["result"] is None
    sitting.send(1, "table.resign")
    assert sitting.view()["result"]["winners"] == [2, 3]


@pytest.mark.parametrize(
    ("bots", "winners", "why"), [(1, [1], "others_left"), (2, [], "everyone_left")]
)
def test_resigning_against_bots(bots, winners, why):
    sitting = Sitting("linko", 1, start=False)
    for _ in range(bots):
        sitting.send(HOST, "table.add_bot", level="easy")
    sitting.send(HOST, "table.start")
    sitting.send(0, "table.resign")
    assert (sitting.view()["result"]["winners"], sitting.view()["result"]["reason"]) == (
        winners,
        why,
    )


def test_nobody_resigns_from_a_story_or_a_lobby():
    with refused("illegal_move"):
        Sitting("rise").send(0, "table.resign")
    with refused("wrong_phase"):
        Sitting("linko", start=False).send(0, "table.resign")


def test_the_stand_in_moves_until_the_seat_is_no_longer_awaited():
    sitting = robbed()
    with refused("not_your_turn"):
        sitting.send(HOST, "table.stand_in", player="p3")
    assert types(sitting.send(HOST, "table.stand_in", player="p1")).count("linko.card_drawn") == 4
    view = sitting.view(0)
    assert (view["waiting_for"], view["players"][0]["left"]) == ([2], False)
    assert (sitting.entries[-1].record.actor, sitting.entries[-1].record.by) == ("p1", "stand_in")
    sitting.send(HOST, "table.pause")
    with refused("paused"):
        sitting.send(HOST, "table.stand_in", player="p3")


@pytest.mark.parametrize("game", ["rise", "links-original"])
def test_other_games_have_no_stand_in(game):
    with refused("illegal_move"):
        Sitting(game).send(HOST, "table.stand_in", player="p1")


@pytest.mark.parametrize(("options", "draws"), [({}, 1), ({"timeout_plays": "all"}, 4)])
def test_a_timeout_makes_one_decision_or_all(options, draws):
    events = types(robbed(turn_seconds=30, **options).wait(30))
    assert (events.count("linko.timed_out"), events.count("linko.card_drawn")) == (1, draws)


def test_without_auto_pause_the_timers_play_to_the_end():
    sitting = Sitting("linko", turn_seconds=600, table={"auto_pause": False})
    assert types(sitting.wait(86_400))[-1] == "table.finished"


def test_a_locked_lobby_takes_bots_but_no_join():
    sitting = Sitting("linko", start=False)
    sitting.send(HOST, "table.lock", locked=True)
    assert sitting.view()["locked"]
    with refused("locked"):
        sitting.join("Cy")
    sitting.send(HOST, "table.add_bot", level="easy")
    sitting.send(HOST, "table.lock", locked=False)
    sitting.join("Cy")
    sitting.send(HOST, "table.start")
    with refused("wrong_phase"):
        sitting.send(HOST, "table.lock", locked=True)


def test_a_move_restarts_the_wait_and_chat_only_puts_off_expiry():
    sitting = robbed(table={"expires_after_days": 1})

    def times():
        return sitting.view()["waiting_since"], sitting.view()["expires_at"]

    sitting.wait(5)
    sitting.send(0, "table.chat", text="Hmm")
    assert times() == (write_time(NOON), write_time(NOON + 5_000 + DAY))
    sitting.wait(5)
    sitting.send(0, "linko.draw")
    assert sitting.view()["waiting_for"] == [0]
    assert times() == (write_time(NOON + 10_000), write_time(NOON + 10_000 + DAY))
    sitting.send(HOST, "table.abandon")
    assert times() == (None, None)


@pytest.mark.parametrize(
    ("who", "command"),
    [
        (0, commands.ClaimHost()),
        (0, commands.Resign()),
        (HOST, commands.RefuseClaim()),
        (HOST, commands.StandIn("p1")),
        (HOST, commands.Lock(True)),
        (HOST, commands.ReplaceInvite()),
        (None, commands.Join("Cy", program=True)),
    ],
)
def test_the_first_rules_have_none_of_this(who, command):
    with refused("illegal_move", "needs version 2"):
        Sitting("linko", table_version=1).send(who, command)
