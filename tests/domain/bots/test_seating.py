"""Adding bots, and taking them along to a rematch."""

import msgspec
import pytest

from linkhall_domain.engine.table_rules.opening import sequel
from linkhall_domain.engine.table_rules.seating import MOST_JOINS
from tests.domain.bots.tables import seated
from tests.domain.links.playing import PLAIN
from tests.domain.sitting import HOST, refused
from tests.games import BOTS, GAMES, AnyRules


def offered(sitting, who=HOST):
    return "table.add_bot" in sitting.view(who)["allowed"]


def test_every_game_but_rise_has_bots():
    assert set(GAMES) ^ set(BOTS) == {"rise"}


def test_bots_fill_a_table_under_names_of_their_own():
    sitting = seated("links-speedy", start=False)
    sitting.join("pixel  BOT")
    for _ in range(9):
        assert offered(sitting)
        [joined] = sitting.send(HOST, "table.add_bot", level="easy")
        assert (joined["type"], joined["bot_level"], joined["host"]) == (
            "table.joined",
            "easy",
            False,
        )
    _, *bots = sitting.view()["players"]
    assert all(bot["bot"] and bot["name"].endswith(" Bot") for bot in bots)
    assert len({bot["name"] for bot in bots} - {"Pixel Bot"}) == 9
    assert not offered(sitting)
    with refused("match_full"):
        sitting.send(HOST, "table.add_bot", level="easy")


def test_only_the_host_adds_a_bot_and_only_in_the_lobby():
    sitting = seated("linko", "hard", people=1, start=False)
    assert not offered(sitting, 0)
    with refused("forbidden"):
        sitting.send(0, "table.add_bot", level="easy")
    sitting.send(HOST, "table.start")
    assert not offered(sitting)
    with refused("wrong_phase"):
        sitting.send(HOST, "table.add_bot", level="easy")


def test_bots_count_as_joins():
    sitting = seated("linko", start=False)
    for _ in range(MOST_JOINS):
        [joined] = sitting.send(HOST, "table.add_bot", level="easy")
        sitting.send(HOST, "table.kick", player=joined["player"])
    assert not offered(sitting)
    with refused("limit_reached"):
        sitting.send(HOST, "table.add_bot", level="easy")


@pytest.mark.parametrize(
    ("game", "options", "reason"),
    [
        ("rise", {}, "cannot play LINK: RISE"),
        ("links-speedy", {"deck": "it", "rules_version": 1}, "version 1"),
        ("links-cross", {"deck": "uploaded", "material": PLAIN}, "built-in decks"),
        ("links-original", {"spoken": True}, "spoken"),
    ],
)
def test_a_table_that_bots_cannot_play_at_is_refused_with_the_reason(game, options, reason):
    sitting = seated(game, start=False, **options)
    assert not offered(sitting)
    with refused("illegal_move", reason):
        sitting.send(HOST, "table.add_bot", level="hard")


@pytest.mark.parametrize(
    ("rules", "levels"),
    [
        (None, [None, "hard"]),
        ({"game": "links-storm"}, [None, "hard"]),
        ({"game": "links-storm", "deck": "it"}, [None, "hard"]),
        ({"game": "links-storm", "spoken": True}, [None]),
        ({"game": "rise"}, [None]),
    ],
)
def test_a_rematch_keeps_the_bots_that_can_play_it(rules, levels):
    sitting = seated("linko", "hard", people=1)
    sitting.send(HOST, "table.abandon")
    command = sequel(GAMES, sitting.match, "0000000000", msgspec.convert(rules, AnyRules | None))
    assert [player.level for player in command.players] == levels
