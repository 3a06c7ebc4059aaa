"""Hosting passes on, and whoever inherits it gains nothing against their rivals."""

import pytest

from linkhall_domain.engine import dispatch
from linkhall_domain.engine.table import commands
from linkhall_domain.engine.table.state import Sandbox
from linkhall_domain.engine.table_rules import opening
from linkhall_domain.times import write_time
from tests.audit.matches import outage
from tests.domain.sitting import HOST, NOON, Sitting, refused, types
from tests.games import GAMES

PATIENT = {"host_patience_seconds": 60}


def hosted(game="linko", *, start=True, table=PATIENT, **options):
    """Ada is the host, and Bo and Cy are her guests."""
    sitting = Sitting(game, 0, start=False, table=table, **options)
    for name in ("Ada", "Bo", "Cy"):
        sitting.join(name, host=name == "Ada")
    if start:
        sitting.send(0, "table.start")
    return sitting


def inherited(game="linko", **options):
    """Bo has claimed the table, and then started the match."""
    sitting = hosted(game, start=False, **options)
    sitting.send(1, "table.claim_host")
    sitting.wait(60)
    sitting.send(1, "table.start")
    return sitting


def hosts(sitting):
    return {p["name"]: p["inherited_host"] for p in sitting.view()["players"] if p["host"]}


def may_remove(sitting, seat=1):
    return {"table.kick", "table.stand_in"} & set(sitting.view(seat)["allowed"])


@pytest.mark.parametrize("before", [[], ["start"], ["start", "pause"], ["start", "abandon"]])
@pytest.mark.parametrize("kicked", [False, True])
def test_the_person_who_has_sat_longest_succeeds(before, kicked):
    sitting = hosted(start=False)
    sitting.send(0, "table.add_bot", level="easy")
    sitting.send(0, "table.arrange", order=["p1", "p4", "p3", "p2"])
    for command in before:
        sitting.send(0, f"table.{command}")
    going = (HOST, commands.Kick("p1")) if kicked else (0, commands.Leave())
    passed = {"type": "table.host_passed", "player": "p2", "name": "Bo", "reason": "succession"}
    assert sitting.send(*going)[1] == passed
    assert hosts(sitting) == {"Bo": True}


def test_nobody_succeeds_while_a_host_is_seated_or_when_a_guest_leaves():
    sitting = hosted(start=False)
    sitting.join("Di", host=True)
    assert types(sitting.send(0, "table.leave")) == ["table.left"]
    assert types(Sitting("linko", 3, table=PATIENT).send(2, "table.leave")) == ["table.left"]


def test_hosting_never_passes_without_the_setting():
    sitting = hosted(table={})
    with refused("illegal_move"):
        sitting.send(1, "table.claim_host")
    sitting.send(0, "table.leave")
    assert hosts(sitting) == {}


@pytest.mark.parametrize("before", [[], ["start"], ["start", "pause"]])
def test_a_claim_that_no_host_answers_is_granted(before):
    sitting = hosted(start=False)
    for command in before:
        sitting.send(0, f"table.{command}")
    sitting.send(2, "table.claim_host")
    assert sitting.view()["host_claim"] == {"player": "p3", "ends_at": write_time(NOON + 60_000)}
    for seat in range(3):
        assert "table.claim_host" not in sitting.view(seat)["allowed"]
    sitting.send(1, "table.chat", text="Ada?")
    assert sitting.wait(59.999) == []
    assert types(sitting.wait(0.001)) == ["table.host_passed"]
    assert (hosts(sitting), sitting.view()["host_claim"]) == ({"Ada": False, "Cy": True}, None)
    assert sitting.replayed() == sitting.match


@pytest.mark.parametrize(
    "answer",
    [
        lambda s: s.send(0, "table.refuse_claim"),
        lambda s: s.send(HOST, "table.refuse_claim"),
        lambda s: s.send(0, "table.chat", text="Here"),
        lambda s: s.send(0, s.actions(0)[0].command),
        lambda s: s.send(HOST, "table.pause"),
        lambda s: s.send(HOST, "table.abandon"),
        lambda s: s.send(1, "table.leave"),
    ],
)
def test_any_command_of_a_host_ends_a_claim_and_so_does_the_claimants_leaving(answer):
    sitting = hosted()
    sitting.send(1, "table.claim_host")
    answer(sitting)
    assert sitting.view()["host_claim"] is None
    assert sitting.wait(120) == []


def test_the_stand_ins_move_for_a_host_is_no_answer_and_nor_is_a_manual_clock():
    sitting = hosted(table=PATIENT | {"sandbox": Sandbox(manual_clock=True)}, turn_seconds=40)
    sitting.send(1, "table.claim_host")
    events = types(sitting.send(HOST, "table.advance_clock", seconds=60))
    assert ("linko.timed_out" in events, events[-1]) == (True, "table.host_passed")


def test_an_outage_extends_a_claim():
    sitting = hosted(start=False)
    sitting.send(1, "table.claim_host")
    outage(sitting, 600_000)
    assert sitting.wait(59) == []
    assert types(sitting.wait(1)) == ["table.host_passed"]


def test_claims_are_limited_but_refusing_is_not(monkeypatch):
    monkeypatch.setattr(dispatch, "MOST_ASIDES", 2)
    sitting = hosted(start=False)
    for locked in (True, False):
        sitting.send(0, "table.lock", locked=locked)
    for seat in (1, 1, 2):
        sitting.send(seat, "table.claim_host")
        assert types(sitting.send(0, "table.refuse_claim")) == ["table.claim_refused"]
    with refused("limit_reached"):
        sitting.send(1, "table.claim_host")


def test_an_inherited_host_cannot_use_up_the_first_hosts_limit(monkeypatch):
    monkeypatch.setattr(dispatch, "MOST_ASIDES", 2)
    sitting = inherited()
    sitting.send(1, "table.pause")
    sitting.send(1, "table.resume")
    with refused("limit_reached"):
        sitting.send(1, "table.pause")
    assert sitting.send(0, "table.pause")
    assert sitting.send(0, commands.ReplaceInvite())


@pytest.mark.parametrize("command", ["table.kick", "table.stand_in"])
def test_an_inherited_host_waits_for_a_seat_and_cannot_touch_another(command):
    sitting = inherited()
    assert sitting.view()["patience_ends_at"] == write_time(sitting.clock + 60_000)
    sitting.wait(59.999)
    assert not may_remove(sitting)
    with refused("forbidden", "60 s for Ada"):
        sitting.send(1, command, player="p1")
    sitting.wait(0.001)
    assert len(may_remove(sitting)) == 2
    with refused("forbidden", "60 s for Cy"):
        sitting.send(1, command, player="p3")
    assert "linko.played" in types(sitting.send(1, command, player="p1"))
    assert not may_remove(sitting)


def test_neither_a_pause_nor_an_outage_uses_up_a_rivals_time():
    sitting = inherited(turn_seconds=3_600)
    outage(sitting, 600_000)
    sitting.wait(59)
    sitting.send(1, "table.pause")
    sitting.wait(600)
    assert not may_remove(sitting)
    sitting.send(1, "table.resume")
    sitting.wait(59)
    assert not may_remove(sitting)
    sitting.wait(1)
    assert may_remove(sitting)


def test_where_all_are_awaited_at_once_nobody_is_removed_while_anyone_plays():
    sitting = inherited("links-original")
    sitting.wait(59)
    sitting.send(2, "links.turn_hourglass", round=1)
    sitting.wait(20)
    with refused("forbidden"):
        sitting.send(1, "table.kick", player="p3")


def test_the_limits_last_through_a_rematch():
    sitting = inherited()
    sitting.send(1, "table.abandon")
    sequel = opening.sequel(GAMES, sitting.match, "0000000000", None)
    sitting.match = opening.create(GAMES, sequel, None, bytes(32), sitting.clock).match
    assert hosts(sitting) == {"Ada": False, "Bo": True}
    sitting.send(1, "table.start")
    for command in (commands.ReplaceToken("p3"), commands.ReplaceInvite(), commands.Kick("p1")):
        with refused("forbidden", "took over"):
            sitting.send(1, command)
