"""When bots move, and what happens if one is faulty."""

from dataclasses import replace

import pytest

from linkhall_domain.bot import Plan
from linkhall_domain.engine.dispatch import fire_due, next_order
from linkhall_domain.engine.table.commands import CreditOutage
from linkhall_domain.engine.table.state import Sandbox
from linkhall_domain.engine.table_rules.clock import game_deadline
from linkhall_domain.engine.umpire import Order
from linkhall_domain.games.linko.commands import Play
from linkhall_domain.games.links.modes.grid.model import GridShout
from linkhall_domain.games.links.modes.storm.model import StormFlip
from tests.audit.matches import audit_of, examined
from tests.domain.bots.tables import bots_records, play_out, seated, step
from tests.domain.sitting import HOST, types
from tests.games import BOTS, GAMES
from tests.waiting import rounds


@pytest.fixture
def swap_in(monkeypatch):
    def swap(game, plans):
        monkeypatch.setitem(vars(GAMES[game]), "bot", replace(BOTS[game], plans=plans))

    return swap


def bot_to_play(**options):
    return seated("linko", "hard", people=1, first_seat=1, **options)


def test_a_bot_moves_after_a_delay_that_chat_does_not_restart():
    sitting = bot_to_play()
    due, order = next_order(sitting.match)
    assert 1_000 < due - sitting.clock < 3_000
    assert sitting.wait(1) == []
    sitting.send(0, "table.chat", text="Take your time")
    assert next_order(sitting.match) == next_order(sitting.replayed()) == (due, order)
    assert types(step(sitting))[0] == "linko.played"
    [record] = bots_records(sitting)
    assert (record.actor, record.command, sitting.clock) == ("p2", order.command, due)


def test_a_dismissed_shout_does_not_restart_a_delay():
    sitting = seated("links-speedy", "hard", people=1)
    sitting.send(0, "links.ready", round=1)
    for _ in rounds("round 2 begins"):
        if sitting.state.round >= 2:
            break
        step(sitting)
    upcoming = next_order(sitting.match)
    sitting.wait(5)
    late = sitting.send(0, "speedy.shout", round=1, word="late", side=0)
    assert types(late) == ["links.shout_dismissed"]
    assert next_order(sitting.match) == next_order(sitting.replayed()) == upcoming


def test_a_delay_leaves_out_pauses_and_outages():
    sitting = bot_to_play()
    due, _ = next_order(sitting.match)
    sitting.wait(0.5)
    sitting.send(HOST, "table.pause")
    assert sitting.wait(60) == []
    sitting.send(HOST, "table.resume")
    assert next_order(sitting.match)[0] == due + 60_000
    sitting.clock += 7_000
    sitting.give(Order(CreditOutage(7_000)))
    assert next_order(sitting.match)[0] == due + 67_000


def test_bots_do_not_wait_for_each_other():
    sitting = seated("links-speedy", *["easy"] * 10)
    assert types(sitting.wait(2.5)).count("links.readied") == 10


def test_a_bot_that_is_kicked_moves_no_more():
    sitting = seated("linko", "easy", "easy", "easy")
    assert next_order(sitting.match)[1].actor == "p1"
    sitting.send(HOST, "table.kick", player="p1")
    assert {record.actor for record in bots_records(play_out(sitting))} == {"p2", "p3"}


def test_a_deadline_goes_first_on_a_tie(swap_in):
    real = BOTS["linko"].plans
    swap_in("linko", lambda seen: [plan._replace(due=5_000) for plan in real(seen)])
    assert types(step(bot_to_play(turn_seconds=5)))[0] == "linko.timed_out"


def test_a_late_server_takes_no_bots_move_after_a_deadline():
    sitting = bot_to_play(turn_seconds=5)
    first, *_ = fire_due(sitting.match, game_deadline(sitting.match))
    assert first.entries[0].record.by == "timer"


def test_the_bots_are_asked_once_for_each_state(swap_in):
    asked, real = [], BOTS["linko"].plans
    swap_in("linko", lambda seen: asked.append(seen.view.step) or real(seen))
    sitting = seated("linko", "hard", "easy")
    sitting.wait(10)
    sitting.send(HOST, "table.pause")
    sitting.send(HOST, "table.resume")
    assert asked == list(range(1, sitting.state.step + 1))


@pytest.mark.parametrize("game", ["linko", "links-cross"])
def test_a_manual_clock_plays_the_same_game_as_a_real_one(game):
    real = play_out(seated(game, "hard", "easy", table={"sandbox": Sandbox(3)}))
    manual = seated(game, "hard", "easy", table={"sandbox": Sandbox(3, manual_clock=True)})
    manual.send(HOST, "table.advance_clock", seconds=86_400)
    assert manual.match.table.status == "finished"
    moves = [[(r.at, r.command) for r in bots_records(sitting)] for sitting in (real, manual)]
    assert moves[0] == moves[1]
    assert examined(audit_of(manual)).fault is None


def test_bots_alone_never_pause_themselves():
    sitting = play_out(seated("links-storm", "easy", "easy", hourglass_seconds=600))
    assert "table.paused" not in types(sitting.events())
    assert sitting.match.table.status == "finished"


def crash(seen):
    raise ZeroDivisionError


@pytest.mark.parametrize(
    ("game", "plans"),
    [
        ("linko", crash),
        ("linko", lambda seen: []),
        ("linko", lambda seen: [Plan(0, Play(("1", "2")))]),
        ("links-speedy", crash),
        ("links-original", lambda seen: [Plan(0, GridShout(seen.view.round - 1, 0, word="x"))]),
    ],
    ids=["crashes", "is silent", "is refused", "crashes at Links", "is dismissed"],
)
def test_a_faulty_bot_is_logged_and_the_match_still_ends(swap_in, caplog, game, plans):
    swap_in(game, plans)
    sitting = play_out(seated(game, "hard", "hard"))
    assert sitting.match.table.status == "finished"
    assert "links.shout_dismissed" not in types(sitting.events())
    assert "The bot in seat" in caplog.text
    caplog.clear()


def test_a_bot_cannot_flip_for_ever(swap_in, caplog):
    real = BOTS["links-storm"].plans

    def flipping(seen):
        return [Plan(0, StormFlip(seen.view.round))] if StormFlip in seen.allowed else real(seen)

    swap_in("links-storm", flipping)
    sitting = play_out(seated("links-storm", "hard", "hard"))
    assert 0 < types(sitting.events()).count("storm.flipped") < 10
    caplog.clear()


def test_the_verifier_runs_no_bot(swap_in):
    sitting = play_out(seated("linko", "hard", "easy"))
    swap_in("linko", crash)  # which would be logged
    assert examined(audit_of(sitting)).fault is None
