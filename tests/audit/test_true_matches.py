"""Whatever a server can store verifies."""

import pytest

from linkhall_domain.engine.table import commands
from linkhall_domain.engine.table.state import Player, Sandbox
from linkhall_domain.engine.table_rules.opening import create, sequel
from linkhall_domain.engine.umpire import Order
from linkhall_service.audit.commands import replay
from linkhall_service.audit.verification import ExitStatus
from tests.audit.matches import audit_of, dealt, eventful, events_of, examined, lobby, run
from tests.domain.sitting import HOST, Sitting
from tests.games import GAMES

TWO_WEEKS = 14 * 24 * 3_600


def assert_verifies(sitting, status=ExitStatus.SOUND):
    verification = examined(audit_of(sitting), sitting.match.head)
    assert (verification.status, verification.fault) == (status, None)
    assert verification.head_version == verification.events == sitting.match.version
    assert verification.summary.result == sitting.match.table.result
    return verification.summary


@pytest.mark.parametrize("game", GAMES)
def test_random_matches_verify_and_can_be_told(game):
    sittings = eventful(game, 0), eventful(game, 1, leavers=True), eventful(game, 2, steps=40)
    seen = []
    for sitting in sittings:
        assert_verifies(sitting)
        content, middle = audit_of(sitting), str(sitting.match.version // 2)
        seen += events_of(content)
        for arguments in ["--at", middle], ["--at", middle, "--seat", "1"]:
            told = run(replay, content, *arguments)
            assert (told.exit_code, told.stderr) == (0, "")
            assert f"The table after version {middle}," in told.stdout
    wanted = {"finished", "abandoned", "paused", "left", "token_replaced"}
    if game != "rise":  # which has no timer
        wanted.add("outage_credited")
        assert {"type": "table.fire_timer"} in [event.get("command") for event in seen]
    assert {f"table.{kind}" for kind in wanted} <= {event["data"]["type"] for event in seen}


def test_a_match_that_expired_in_its_lobby():
    sitting = lobby("linko", ["a"], table={"expires_after_days": 14})
    sitting.wait(TWO_WEEKS)
    summary = assert_verifies(sitting)
    assert (summary.result.reason, summary.rolls, summary.last_in_lobby) == ("expired", 0, None)


def test_a_match_that_paused_itself_and_then_expired():
    sitting = Sitting("linko", turn_seconds=300, table={"expires_after_days": 14})
    sitting.wait(1_000)
    assert sitting.match.table.paused == "idle"
    sitting.wait(TWO_WEEKS)
    assert assert_verifies(sitting).result.reason == "expired"


def test_timers_that_a_busy_server_fired_late():
    sitting = Sitting("linko", turn_seconds=5)
    sitting.clock += 7_000
    sitting.give(Order(commands.FireTimer()))
    sitting.send(HOST, "table.abandon")
    assert_verifies(sitting)


def test_a_sandbox_with_a_seed_a_stack_and_a_manual_clock():
    sandbox = Sandbox(7, manual_clock=True, stack=("6", "6", "X"))
    sitting = Sitting("linko", turn_seconds=5, table={"sandbox": sandbox})
    fired = sitting.send(HOST, "table.advance_clock", seconds=17)
    assert [event["type"] for event in fired].count("linko.timed_out") == 3
    sitting.send(0, "table.chat", text="hm")
    sitting.send(HOST, "table.abandon")
    assert_verifies(sitting, ExitStatus.SANDBOX)


def reopened(sitting, command):
    opened = create(GAMES, command, None, b"another secret, of 32 bytes too.", sitting.clock)
    sitting.match, sitting.entries = opened.match, list(opened.entries)
    sitting.send(HOST, "table.start")
    return sitting


@pytest.mark.parametrize(("sandbox", "status"), [(None, 0), (Sandbox(7), 4)])
def test_a_rematch(sandbox, status):
    sitting = dealt("linko", ["a", "b"], table={"sandbox": sandbox})
    reopened(sitting, sequel(GAMES, sitting.match, "0000000002", None)).send(HOST, "table.abandon")
    summary = assert_verifies(sitting, status)
    assert [(p.name, p.entropy) for p in summary.players] == [("Ada", None), ("Bo", None)]


def test_a_bots_move_is_judged_as_any_other():
    sitting = dealt("linko", ["a", "b"])
    players = Player("p1", "Robin", level="easy"), Player("p2", "Bo")
    reopened(sitting, commands.Create("0000000002", sitting.match.table.settings, "0", players))
    sitting.give(Order(sitting.actions(0)[0].command, "p1", "bot"))
    sitting.send(HOST, "table.abandon")
    assert [player.bot for player in assert_verifies(sitting).players] == [True, False]
