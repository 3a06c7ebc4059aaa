import pytest

from linkhall_domain.games.rise import GAME
from tests.domain.rise.cockpit import Cockpit, playset_of
from tests.domain.sitting import HOST, refused, types

NONE = {"mission": "none", "danger": "none", "enemy": "none"}


@pytest.mark.parametrize("short", [False, True])
@pytest.mark.parametrize("clock", ["mission", "danger", "enemy"])
def test_a_full_clock_ends_play_at_once(clock, short):
    rise, size = Cockpit(short_clocks=short), 5 if short and clock != "mission" else 7
    rise.run(*[clock] * (size - 1))
    assert rise.sees()["ending"] is None
    assert types(rise.run(clock))[-2:] == ["rise.clock_ticked", "rise.story_ended"]
    state = rise.sees()
    assert (state["phase"], state["ending"]) == ("epilogue", {**NONE, clock: "filled"})
    assert state["clocks"][clock] == {"value": size, "size": size}
    rise.both("rise.close")
    assert rise.view()["result"] == {"winners": [], "scores": None, "reason": f"{clock}_filled"}


@pytest.mark.parametrize(
    ("clock", "short", "partial_from"),
    [
        ("mission", False, 4),
        ("danger", False, 4),
        ("enemy", False, 4),
        ("mission", True, 4),
        ("danger", True, 3),
        ("enemy", True, 3),
    ],
)
def test_a_clock_more_than_half_full_is_partial(clock, short, partial_from):
    for ticks, degree in ((partial_from - 1, "none"), (partial_from, "partial")):
        rise = Cockpit(short_clocks=short)
        rise.run(*[clock] * ticks)
        rise.both("rise.end_story")
        assert rise.sees()["ending"] == {**NONE, clock: degree}
        assert rise.sees()["partial_from"][clock] == partial_from


@pytest.mark.parametrize(
    ("outcome", "extra", "cancelled"), [("enemy", "danger", True), ("danger", "enemy", False)]
)
def test_only_an_extra_tick_that_came_is_shown_and_told(outcome, extra, cancelled):
    rise = Cockpit(short_clocks=True)
    rise.run("enemy", "enemy", combination="overload")
    rise.turn_up("overload")
    rise.resolve("enemy", extra="enemy")
    assert rise.sees()["extra_cancelled"] is False
    rise.turn_up("overload")
    count = len(rise.resolve(outcome, extra=extra))
    assert (rise.sees()["phase"], rise.sees()["extra_cancelled"]) == ("epilogue", cancelled)
    told = " ".join(entry.record.data.tell(["Ada", "Bo"]) for entry in rise.entries[-count:])
    assert ("danger clock" in told, "On top of that" in told) == (not cancelled, False)


def test_hands_are_played_out_after_the_deck():
    rise = Cockpit(material=playset_of("again", *"abcdefg"))
    ticks = ["mission"] * 6 + ["enemy"] * 6 + ["danger"] * 6
    for fresh in ("again", *"abcdefg"):
        if rise.scene % 3 == 0:
            rise.run(ticks.pop(0), combination="again")
        rise.run("nothing", combination=fresh)
    rise.run(*ticks, combination="again")
    state = rise.sees()
    assert (state["scene"], state["deck_size"], state["hand_sizes"]) == (26, 0, [0, 0])
    assert (state["end_reason"], rise.clocks()) == ("cards_out", (6, 6, 6))


def test_both_pilots_must_wish_to_end_within_one_scene():
    rise = Cockpit()
    rise.send(1, "rise.end_story")
    assert rise.sees()["wants_end"] == [1]
    with refused("illegal_move"):
        rise.send(1, "rise.end_story")
    rise.run("mission")
    rise.send(0, "rise.end_story")
    assert (rise.sees()["wants_end"], rise.sees()["phase"]) == ([0], "lead")
    rise.send(1, "rise.end_story")
    assert (rise.sees()["end_reason"], rise.sees()["phase"]) == ("pilots_wish", "epilogue")


def test_a_wish_can_be_withdrawn_until_play_ends():
    rise = Cockpit()
    rise.send(0, "rise.end_story")
    with refused("illegal_move", "not asked"):
        rise.send(1, "rise.withdraw_wish")
    assert types(rise.send(0, "rise.withdraw_wish")) == ["rise.wish_withdrawn"]
    rise.send(1, "rise.end_story")
    assert (rise.sees()["wants_end"], rise.sees()["phase"]) == ([1], "lead")
    rise.send(0, "rise.end_story")
    with refused("wrong_phase"):
        rise.send(0, "rise.withdraw_wish")


def test_the_epilogue_takes_no_move_and_lasts_until_both_close():
    rise = Cockpit()
    rise.turn_up()
    rise.propose("mission")
    with refused("wrong_phase"):
        rise.send(0, "rise.close")
    rise.both("rise.end_story")
    with refused("wrong_phase"):
        rise.send(1, "rise.agree", proposal=1)
    with refused("wrong_phase"):
        rise.propose("mission")
    rise.send(1, "rise.close")
    with refused("illegal_move"):
        rise.send(1, "rise.close")
    assert (rise.view()["status"], rise.view()["waiting_for"]) == ("playing", [0])
    rise.send(0, "rise.close")
    assert (rise.view()["status"], rise.sees()["phase"]) == ("finished", "over")


@pytest.mark.parametrize("steps", range(4), ids=["lead", "follow", "scene", "epilogue"])
def test_a_pilot_who_leaves_abandons_the_match(steps):
    rise = Cockpit()
    way = (lambda: rise.play(0), lambda: rise.play(1), lambda: rise.both("rise.end_story"))
    for step in way[:steps]:
        step()
    assert types(rise.send(1, "table.leave")) == ["table.left", "table.abandoned"]
    assert (rise.view()["result"]["reason"], rise.sees()["phase"]) == ("pilot_left", "over")


def test_a_match_that_nobody_comes_back_to_is_over_after_180_days():
    rise = Cockpit(table={"expires_after_days": GAME.expires_after_days})
    rise.turn_up()
    rise.propose("mission")
    assert rise.wait(179 * 86_400) == []
    assert types(rise.wait(86_400)) == ["table.abandoned"]
    assert (rise.sees()["phase"], rise.sees()["proposal"]) == ("over", None)


def test_it_takes_exactly_two_pilots():
    rise = Cockpit(players=1, start=False)
    with refused("player_count"):
        rise.send(HOST, "table.start")
    rise.join("Bo")
    with refused("match_full"):
        rise.join("Cy")
