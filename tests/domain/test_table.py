import random

import msgspec
import pytest
from msgspec.structs import replace

from linkhall_domain.engine import dispatch
from linkhall_domain.engine.ids import read_match_id
from linkhall_domain.engine.sentences import tell
from linkhall_domain.engine.table import commands
from linkhall_domain.engine.table.state import Sandbox
from linkhall_domain.engine.table_rules import opening
from linkhall_domain.engine.table_rules.rules import RULES
from linkhall_domain.engine.umpire import Order
from linkhall_domain.messages import tag_of
from linkhall_domain.refusals import Refusal
from linkhall_domain.times import read_time, write_time
from tests.domain.sitting import HOST, NOON, Sitting, refused, types
from tests.games import GAMES

MINUTE, DAY = 60, 86_400


def lobby(players=3, **table):
    return Sitting("linko", players, start=False, table=table)


def seating(sitting):
    return [(player["player"], player["name"]) for player in sitting.view()["players"]]


def test_seats_close_up_in_the_lobby_and_ids_never_change():
    sitting = lobby()
    sitting.give(dispatch.order_from(commands.Leave(), "p2", host=False))
    sitting.join("Bo")
    assert seating(sitting) == [("p1", "Ada"), ("p3", "Cy"), ("p4", "Bo")]


def test_the_host_arranges_the_seats():
    sitting = lobby()
    for order in (["p1", "p2"], ["p1", "p1", "p2"], ["p1", "p2", "p9"]):
        with refused("illegal_move"):
            sitting.send(HOST, "table.arrange", order=order)
    sitting.send(HOST, "table.arrange", order=["p3", "p1", "p2"])
    assert seating(sitting) == [("p3", "Cy"), ("p1", "Ada"), ("p2", "Bo")]


@pytest.mark.parametrize("name", ["Ada", "ADA", " ada ", "Ａｄａ", "A\u200bda"])
def test_a_name_that_reads_the_same_is_taken(name):
    with refused("name_taken"):
        lobby().join(name)


def test_a_match_takes_a_hundred_joins():
    sitting = lobby(0)
    for number in range(1, 101):
        sitting.join("Ada")
        sitting.send(HOST, "table.kick", player=f"p{number}")
    with refused("limit_reached"):
        sitting.join("Ada")


def test_nobody_joins_a_match_in_play():
    with refused("wrong_phase"):
        Sitting("linko").join("Cy")


def test_a_player_who_joined_as_host_sends_both_kinds_of_command():
    sitting = lobby(1)
    sitting.join("Bo", host=True)
    sitting.send(1, "table.chat", text="Ready?")
    sitting.send(1, "table.start")
    senders = [(entry.record.actor, entry.record.by) for entry in sitting.entries[3:5]]
    assert senders == [("p2", "player"), ("p2", "host")]


def test_a_move_of_another_game_is_the_wrong_game():
    with refused("wrong_game"):
        Sitting("linko").send(0, "rise.close")


def test_whoever_left_can_read_but_not_act():
    sitting = Sitting("linko", 3)
    sitting.send(1, "table.leave")
    assert len(sitting.sees(1)["hand"]) == 13
    with refused("forbidden"):
        sitting.send(1, "table.chat", text="Hello?")


def test_the_last_person_to_leave_abandons_the_match():
    sitting = Sitting("linko")
    sitting.send(0, "table.leave")
    assert types(sitting.send(1, "table.leave")) == ["table.left", "table.abandoned"]
    assert sitting.view()["result"] == {"winners": [], "scores": None, "reason": "everyone_left"}


def test_a_pause_stops_moves_and_timers():
    sitting = Sitting("linko", turn_seconds=30)
    move = sitting.actions(0)[0].command
    sitting.wait(10)
    sitting.send(HOST, "table.pause")
    assert (sitting.view()["paused"], sitting.sees()["ends_at"]) == (True, None)
    assert sitting.wait(60 * MINUTE) == []
    with refused("paused"):
        sitting.send(0, move)
    with refused("forbidden"):
        sitting.send(0, "table.resume")
    sitting.send(HOST, "table.resume")
    assert sitting.sees()["ends_at"] == "2026-01-01T13:00:30.000Z"


def test_a_stand_in_waits_for_the_end_of_a_pause():
    sitting = Sitting("linko", 3)
    sitting.send(HOST, "table.pause")
    assert types(sitting.send(0, "table.leave")) == ["table.left"]
    assert "linko.played" in types(sitting.send(HOST, "table.resume"))


@pytest.mark.parametrize(("turn_seconds", "timers"), [(60, 10), (20 * MINUTE, 3)])
def test_an_empty_room_pauses_itself_and_any_player_may_resume(turn_seconds, timers):
    sitting = Sitting("linko", 5, turn_seconds=turn_seconds)
    events = sitting.wait(DAY)
    assert types(events).count("linko.timed_out") == timers
    assert events[-1] == {"type": "table.paused", "reason": "idle"}
    sitting.send(3, "table.resume")
    assert "table.paused" not in types(sitting.wait(2 * turn_seconds))


def test_a_sandbox_never_pauses_itself():
    sitting = Sitting("linko", turn_seconds=600, table={"sandbox": Sandbox()})
    assert types(sitting.wait(DAY))[-1] == "table.finished"


def test_an_outage_is_not_charged_to_the_players():
    sitting = Sitting("linko", turn_seconds=30)
    sitting.clock += 70_000
    events = sitting.give(Order(commands.CreditOutage(60_000)))
    assert events == [{"type": "table.outage_credited", "outage_ms": 60_000}]
    assert read_time(sitting.sees()["ends_at"]) - sitting.clock == 20_000


def test_a_match_expires_after_so_many_days_with_no_command():
    sitting = lobby(expires_after_days=2)
    sitting.wait(DAY)
    sitting.send(0, "table.chat", text="Anyone?")
    assert sitting.wait(2 * DAY - 1) == []
    assert sitting.wait(1) == [{"type": "table.abandoned", "reason": "expired"}]


def test_an_outage_puts_off_expiry_until_a_person_acts():
    sitting = lobby(expires_after_days=2)
    for _ in range(2):
        sitting.clock += 15 * DAY * 1000
        sitting.give(Order(commands.CreditOutage(15 * DAY * 1000)))
    assert (sitting.wait(2 * DAY - 1), sitting.match.played) == ([], 0)
    sitting.send(0, "table.chat", text="Anyone?")
    assert sitting.wait(2 * DAY - 1) == []
    assert sitting.wait(1) == [{"type": "table.abandoned", "reason": "expired"}]


def test_expiry_runs_on_in_a_pause():
    sitting = Sitting("linko", table={"expires_after_days": 1})
    sitting.send(HOST, "table.pause")
    assert sitting.wait(DAY) == [{"type": "table.abandoned", "reason": "expired"}]


@pytest.mark.parametrize(("version", "paused"), [(1, True), (2, False)])
def test_an_outage_is_no_idle_time(version, paused):
    sitting = Sitting("linko", turn_seconds=30, table_version=version)
    sitting.clock += 3_600_000
    sitting.give(Order(commands.CreditOutage(3_600_000)))
    assert ("table.paused" in types(sitting.wait(100))) is paused


def test_the_first_rules_charge_an_outage_to_expiry():
    first = {"table_version": 1, "table": {"expires_after_days": 1}}
    untimed, timed = Sitting("linko", **first), Sitting("linko", turn_seconds=30, **first)
    credit = Order(commands.CreditOutage(DAY * 1000))
    untimed.clock = timed.clock = NOON + DAY * 1000
    with refused("wrong_phase"):
        untimed.give(credit)
    assert types(timed.give(credit)) == ["table.outage_credited", "table.abandoned"]


def test_a_manual_clock_stands_still_and_then_fires_each_deadline_at_its_own_time():
    sitting = Sitting("linko", turn_seconds=10, table={"sandbox": Sandbox(manual_clock=True)})
    sitting.clock += 999_000
    assert sitting.view()["now"] == write_time(NOON)
    sitting.send(HOST, "table.advance_clock", seconds=25)
    fired = [entry.record.at for entry in sitting.entries if b"timed_out" in entry.json]
    assert fired == [write_time(NOON + 10_000), write_time(NOON + 20_000)]
    assert sitting.view()["now"] == write_time(NOON + 25_000)


def test_time_never_goes_back():
    sitting = lobby()
    sitting.clock -= 5_000
    sitting.send(0, "table.chat", text="Hello")
    assert sitting.entries[-1].record.at == write_time(NOON)


def test_asides_are_limited_but_moves_and_leaving_are_not():
    sitting = Sitting("linko")
    for _ in range(2_000):
        sitting.send(0, "table.chat", text="spam")
    assert "table.chat" not in sitting.view(0)["allowed"]
    with refused("limit_reached"):
        sitting.send(0, "table.chat", text="spam")
    assert sitting.send(1, "table.chat", text="Stop it")
    assert sitting.send(0, sitting.actions(0)[0].command)
    assert sitting.send(0, "table.leave")


def test_a_host_who_has_chatted_too_much_can_still_host():
    sitting = lobby(1)
    sitting.join("Bo", host=True)
    sitting.send(1, "table.start")
    for _ in range(2_000):
        sitting.send(1, "table.chat", text="spam")
    assert "table.pause" in sitting.view(1)["allowed"]
    sitting.send(1, "table.pause")
    view = sitting.view()
    assert (view["pause_reason"], [p["host"] for p in view["players"]]) == ("host", [False, True])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_is_in_phase_over_once_abandoned(game):
    sitting = Sitting(game.id, game.about.player_counts[0])
    sitting.send(HOST, "table.abandon")
    assert sitting.sees(0)["phase"] == "over"


def test_a_transcript_says_when_seats_are_teams():
    for teams in (True, False):
        sitting = Sitting("links-original", 4, teams=teams)
        assert ("team" in tell(sitting.match, sitting.entries[0].record.data)) is teams


def test_a_hyphen_is_no_word():
    with refused("illegal_move", "no word"):
        Sitting("links-original").send(0, "grid.shout", round=1, word="-", cell=0)


def test_a_match_is_abandoned_at_fifty_thousand_events():
    sitting = Sitting("linko")
    sitting.match = replace(sitting.match, version=49_998)
    sitting.send(0, "table.chat", text="Still here")
    assert sitting.view()["status"] == "playing"
    sitting.send(0, "table.chat", text="And again")
    assert sitting.view()["result"]["reason"] == "event_limit"


def test_the_head_stops_at_the_end_but_chat_goes_on():
    sitting = Sitting("linko")
    sitting.send(HOST, "table.abandon")
    before = sitting.view()
    sitting.send(0, "table.chat", text="Good game")
    after = sitting.view()
    assert (after["head"], after["version"]) == (before["head"], before["version"] + 1)


def test_a_rematch_keeps_the_settings_and_those_who_stayed_but_no_entropy():
    sitting = lobby(title="Friday", expires_after_days=14)
    sitting.send(0, "table.entropy", text="salt")
    sitting.send(HOST, "table.start")
    sitting.send(1, "table.leave")
    rise = Sitting("rise").match.table.settings.rules
    sequel = opening.sequel(GAMES, sitting.match, "0000000000", rise)
    assert [(player.id, player.entropy) for player in sequel.players] == [
        ("p1", None),
        ("p3", None),
    ]
    assert (sequel.settings.title, sequel.settings.expires_after_days) == ("Friday", 180)


@pytest.mark.parametrize(
    ("game", "stack", "detail"),
    [
        ("linko", ["X"] * 6, '5 of "X"'),
        ("linko", ["AS"], '0 of "AS"'),
        ("links-cruel", ["1"], "cannot"),
    ],
)
def test_a_stack_must_come_out_of_the_deck(game, stack, detail):
    with refused("invalid_rules", detail):
        Sitting(game, stack=stack)


# Only the service can open a rematch.
WEIGHTS = {commands.Start: 8, commands.Pause: 3, commands.Rematch: 0}


def table_commands(table):
    """One of each type that a client can send, and one for each player where it names one."""
    ids = [player.id for player in table.players]
    bare = "Start Leave Pause Resume Abandon Rematch Resign ClaimHost RefuseClaim Back".split()
    return [
        *(getattr(commands, name)() for name in bare),
        *(kind(player) for kind in (commands.Kick, commands.StandIn) for player in ids),
        commands.GiveEntropy("salt"),
        commands.Chat("Hello"),
        commands.AddBot("easy"),
        commands.Arrange(tuple(ids)),
        commands.AdvanceClock(10),
        commands.Lock(not table.locked),
    ]


def accepts(sitting, order):
    match = sitting.match
    try:
        dispatch.dispatch(match, order, match.now(sitting.clock))
    except Refusal:
        return False
    return True


def test_allowed_names_exactly_the_table_commands_that_are_accepted():
    """For speed, a view does not ask a rule that it expects to refuse. The two must not drift."""
    ever = set()
    for seed in range(40):
        rng = random.Random(seed)
        settings = {
            "sandbox": rng.choice([None, Sandbox(manual_clock=True)]),
            "host_patience_seconds": rng.choice([None, 5]) or msgspec.UNSET,
        }
        sitting = Sitting("linko", rng.randint(1, 3), seed=seed, start=False, table=settings)
        sitting.join("Zoe", host=True)
        for _ in range(15):
            table, possible = sitting.match.table, []
            for who in (HOST, None, *range(len(table.players))):
                you = sitting.you(who)
                orders = (
                    dispatch.order_from(each, you.player, host=you.host)
                    for each in table_commands(table)
                )
                accepted = [order for order in orders if accepts(sitting, order)]
                allowed = {kind for kind in sitting.view(who)["allowed"] if "table." in kind}
                assert allowed == {tag_of(order.command) for order in accepted}, (seed, who)
                possible += accepted
            ever.update(type(order.command) for order in possible)
            weights = [WEIGHTS.get(type(order.command), 1) for order in possible]
            if not any(weights):
                break
            sitting.give(*rng.choices(possible, weights))
            sitting.wait(rng.choice([0, 10]))
    by_the_service = {commands.ReplaceToken, commands.ReplaceInvite, commands.LockRematches}
    assert ever == {kind for kind in RULES if kind.sender != "server"} - by_the_service


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("7k3m9-qxw2b", "7K3M9QXW2B"),
        ("oIl0000000", "0110000000"),
        ("7K3M9", None),
        ("0000U00000", None),
    ],
)
def test_an_id_is_read_as_it_was_heard(typed, read):
    assert read_match_id(typed) == read
