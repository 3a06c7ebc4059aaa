"""Staying after a resignation, moving the seats on, keeping out, and a player who is absent."""

import pytest

from linkhall_domain.engine.table import commands
from linkhall_domain.engine.table_rules import opening
from tests.domain.sitting import HOST, Sitting, refused, types
from tests.domain.tables.test_hosting import inherited, may_remove
from tests.games import GAMES
from tests.waiting import rounds


def sequel(sitting, **fields):
    return opening.sequel(GAMES, sitting.match, "0000000000", None, **fields)


def seated_next(sitting, **fields):
    return [player.name for player in sequel(sitting, **fields).players]


def marks(sitting, seat):
    player = sitting.view()["players"][seat]
    return {mark for mark in ("left", "resigned", "staying", "kicked", "absent") if player[mark]}


def against_bots(game, **options):
    sitting = Sitting(game, 1, start=False, **options)
    for _ in range(3):
        sitting.send(HOST, "table.add_bot", level="hard")
    sitting.send(HOST, "table.start")
    return sitting


def test_whoever_resigns_and_stays_can_chat_and_has_a_seat_in_the_rematch():
    sitting = Sitting("linko", 3)
    events = sitting.send(0, "table.resign", stay=True)
    assert types(events)[:3] == ["table.resigned", "table.left", "table.stayed"]
    assert marks(sitting, 0) == {"left", "resigned", "staying"}
    assert sitting.view(0)["allowed"] == ["table.chat", "table.leave"]
    with refused("forbidden", "You have resigned"):
        sitting.send(0, "linko.play", cards=["1"])
    sitting.send(1, "table.resign")
    assert sitting.view()["result"]["winners"] == [2]
    sitting.send(0, "table.chat", text="Good game")
    sitting.send(0, "table.rematch")
    assert [(p.name, p.left) for p in sequel(sitting).players] == [("Ada", False), ("Cy", False)]


@pytest.mark.parametrize("game", ["linko", "links-original"])
@pytest.mark.parametrize("kicked", [False, True])
def test_whoever_stays_can_still_go(game, kicked):
    sitting = Sitting(game, 3)
    sitting.send(0, "table.resign", stay=True)
    state = sitting.state
    going = (HOST, commands.Kick("p1")) if kicked else (0, commands.Leave())
    assert types(sitting.send(*going)) == ["table.left"]
    assert (sitting.state, "kicked" in marks(sitting, 0)) == (state, kicked)
    assert (sitting.view(0)["allowed"], seated_next(sitting)) == ([], ["Bo", "Cy"])


@pytest.mark.parametrize("game", [game.id for game in GAMES.values() if game.bot])
def test_a_match_against_bots_is_finished_when_the_last_person_resigns(game):
    sitting = against_bots(game)
    sitting.send(0, "table.resign", stay=True)
    view = sitting.view(0)
    assert (view["status"], view["result"]["reason"]) == ("finished", "others_left")
    assert view["result"]["winners"] == [1, 2, 3]  # nobody is ahead yet
    assert "table.rematch" in view["allowed"]


def test_the_bot_with_the_best_score_wins():
    hands = [*"1234567891234", *["13"] * 8, *["12"] * 5]
    sitting = against_bots("linko", stack=hands)
    sitting.send(0, "linko.play", cards=["9"])
    while sitting.view()["waiting_for"] != [0]:
        sitting.wait(1)
    sitting.send(0, "table.resign", stay=True)
    result = sitting.view()["result"]
    scores = result["scores"]
    assert len(set(scores[1:])) > 1
    assert result["winners"] == [seat for seat in (1, 2, 3) if scores[seat] == max(scores[1:])]


@pytest.mark.parametrize("mode", ["original", "negative", "speedy", "storm", "blitz"])
def test_in_links_the_bot_with_the_best_score_wins(mode):
    sitting = against_bots(f"links-{mode}")
    for _ in rounds("one bot is ahead of another", most=3_000):
        scores = list(sitting.match.game.scores(sitting.state))
        if len(set(scores[1:])) > 1:
            break
        sitting.wait(1)
    sitting.send(0, "table.resign", stay=True)
    result = sitting.view()["result"]
    assert result["scores"] == scores
    assert {scores[seat] for seat in result["winners"]} == {max(scores[1:])}


def test_in_cross_the_bot_with_the_fewest_cards_wins():
    sitting = against_bots("links-cross")
    for _ in range(3_000):
        held = [len(hand) for hand in sitting.state.hands]
        if len(set(held[1:])) > 1:
            break
        if "links.ready" in sitting.view(0)["allowed"]:
            sitting.send(0, sitting.actions(0)[0].command)
        sitting.wait(1)
    sitting.send(0, "table.resign", stay=True)
    winners = sitting.view()["result"]["winners"]
    assert winners == [seat for seat in (1, 2, 3) if held[seat] == min(held[1:])] != [1, 2, 3]


def test_rotating_lets_the_next_player_begin_also_after_a_leaver():
    sitting = Sitting("linko", 3)
    assert seated_next(sitting) == ["Ada", "Bo", "Cy"]
    assert seated_next(sitting, rotate=True) == ["Bo", "Cy", "Ada"]
    sitting.send(0, "table.leave")
    assert seated_next(sitting, rotate=True) == ["Bo", "Cy"]


def test_rotating_keeps_teams_together():
    sitting = Sitting("links-original", 4, teams=True)
    before = seated_next(sitting)
    assert seated_next(sitting, rotate=True) == before[2:] + before[:2]


@pytest.mark.parametrize("private", [False, True])
def test_keeping_out_locks_this_lobby_and_the_next(private):
    sitting = Sitting("linko", 3, start=False, table={"visibility": "private"} if private else {})
    events = types(sitting.send(HOST, "table.kick", player="p2", keep_out=True))
    invite = ["table.invite_replaced"] * private
    assert events == ["table.kept_out", "table.rematches_locked", *invite, "table.left"]
    with refused("locked"):
        sitting.join("Bo")
    sitting.send(HOST, "table.lock", locked=False)
    assert sequel(sitting).locked is True


def test_one_who_has_left_can_be_kept_out_once_and_gets_no_new_token():
    sitting = Sitting("linko", 3)
    sitting.send(1, "table.leave")
    assert "table.left" not in types(sitting.send(HOST, commands.Kick("p2", keep_out=True)))
    assert marks(sitting, 1) == {"left"}
    for command in (commands.Kick("p2", keep_out=True), commands.ReplaceToken("p2")):
        with refused("illegal_move", "has left"):
            sitting.send(HOST, command)


def test_an_inherited_host_keeps_nobody_out():
    sitting = inherited()
    sitting.wait(60)
    for command in (commands.Kick("p1", keep_out=True), commands.LockRematches()):
        with refused("forbidden", "keep a player out"):
            sitting.send(1, command)


def play_until_ada_is_awaited(sitting):
    while (seat := sitting.view()["waiting_for"][0]) != 0:
        sitting.send(seat, sitting.actions(seat)[0].command)


def without_ada(**options):
    """The wait for Ada has run out once, and now she is awaited again."""
    sitting = inherited(**options)
    sitting.wait(60)
    sitting.send(1, "table.stand_in", player="p1")
    play_until_ada_is_awaited(sitting)
    return sitting


@pytest.mark.parametrize("command", [commands.Back(), commands.Chat("Sorry")])
def test_the_stand_in_needs_no_new_wait_until_the_player_is_back(command):
    sitting = without_ada()
    assert (marks(sitting, 0), may_remove(sitting)) == ({"absent"}, {"table.stand_in"})
    with refused("forbidden", "has waited"):
        sitting.send(1, "table.kick", player="p1")
    sitting.send(1, "table.stand_in", player="p1")
    play_until_ada_is_awaited(sitting)
    assert ["table.back" in sitting.view(seat)["allowed"] for seat in (0, 2)] == [True, False]
    assert sitting.replayed().table == sitting.match.table
    sitting.send(0, command)
    assert (marks(sitting, 0), may_remove(sitting)) == (set(), set())
    with refused("wrong_phase"):
        sitting.send(0, "table.back")


def test_a_stand_in_before_the_wait_has_run_out_makes_nobody_absent():
    sitting = inherited()
    sitting.send(HOST, "table.stand_in", player="p1")
    assert marks(sitting, 0) == set()


def test_under_the_second_rules_each_stand_in_needs_the_wait():
    assert may_remove(without_ada(table_version=2)) == set()


@pytest.mark.parametrize(
    ("who", "command"),
    [
        (0, commands.Resign(stay=True)),
        (0, commands.Rematch(rotate=True)),
        (0, commands.Back()),
        (HOST, commands.Kick("p1", keep_out=True)),
    ],
)
def test_the_second_rules_have_none_of_this(who, command):
    with refused("illegal_move", "needs version 3"):
        Sitting("linko", table_version=2).send(who, command)
