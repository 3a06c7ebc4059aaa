"""Forgers who hold the secret, so that their chain is always sound."""

import pytest
from msgspec.structs import replace

from linkhall_domain.engine.dispatch import dispatch
from linkhall_domain.engine.table import commands
from linkhall_domain.engine.table.state import Player, Sandbox
from linkhall_domain.engine.table_rules.opening import create
from linkhall_domain.engine.umpire import Order
from linkhall_service.audit.commands import verify
from linkhall_service.audit.verification import ExitStatus
from tests.audit.forgery import compact, first_of, forge, rechain, renumber
from tests.audit.matches import (
    audit_of,
    dealt,
    eventful,
    events_of,
    examined,
    run,
    short_match,
    vote_down,
)
from tests.domain.sitting import HOST, NOON, Sitting
from tests.games import GAMES


@pytest.fixture
def linko():
    return short_match("linko")


def caught(content, version, problem):
    verification = examined(content)
    assert (verification.status, verification.fault.version) == (ExitStatus.NOT_SOUND, version)
    assert problem in verification.fault.problem
    return verification.fault


def slip_in(sitting, order, at):
    """Judge an order at a time of the forger's choosing, and end the match. Gives its version."""
    version = sitting.match.version + 1
    for each in order, Order(commands.Abandon(), None, "host"):
        transition = dispatch(sitting.match, each, at)
        sitting.match = transition.match
        sitting.entries += transition.entries
    return version


def test_the_forgers_tools_change_nothing_by_themselves(linko):
    assert rechain(linko, renumber(events_of(linko))) == linko


def test_a_changed_deal(linko):
    hand = first_of(events_of(linko), "linko.dealt")["data"]["hands"][0]
    forged = forge(linko, "linko.dealt", lambda event: event["data"]["hands"].reverse())
    assert caught(*forged, "data.hands[0]").expected == compact(hand).decode()


def test_a_changed_score():
    sitting = eventful("linko", 0)
    scores = list(sitting.match.table.result.scores)
    better = [99, *scores[1:]]
    forged = forge(audit_of(sitting), "table.finished", lambda e: e["data"].update(scores=better))
    fault = caught(*forged, "data.scores")
    assert (fault.expected, fault.found) == (compact(scores).decode(), compact(better).decode())


@pytest.fixture
def voted():
    sitting = Sitting("links-cruel", 4, check_words=False)
    sitting.send(0, "cruel.deal", round=sitting.state.round)
    vote_down(sitting, 0, "lynx")
    sitting.send(HOST, "table.abandon")
    return audit_of(sitting)


def test_a_changed_outcome_of_a_vote(voted):
    forged = forge(voted, "links.word_fell", lambda e: e["data"].update(type="links.word_stood"))
    fault = caught(*forged, "data.type")
    assert (fault.expected, fault.found) == ('"links.word_fell"', '"links.word_stood"')


def test_a_changed_vote_no_longer_adds_up(voted):
    def change(event):
        event["data"]["correct"] = event["command"]["correct"] = True

    events = events_of(voted)
    change(next(event for event in events if event.get("command", {}).get("type") == "links.vote"))
    caught(rechain(voted, events), first_of(events, "links.word_fell")["version"], "correct_votes")


def reword(event):
    event["data"]["material"]["combinations"][0]["prompts"][0] = "Who is to blame?"


def test_another_playset_under_an_uploads_id():
    playset = replace(GAMES["rise"].built_in("default"), name="Ours")
    content = audit_of(dealt("rise", "ab", material=playset, playset=playset.content_id()))
    assert examined(content).summary.unchecked_material is None
    caught(*forge(content, "table.created", reword), "not the upload")


def test_another_playset_under_a_built_in_id_is_not_vouched_for():
    content = audit_of(dealt("rise", "ab"))
    assert "called default" not in run(verify, content).stdout
    assert "called default" in run(verify, forge(content, "table.created", reword)[0]).stdout


def test_a_match_without_its_playset():
    content = audit_of(dealt("rise", "ab"))
    caught(*forge(content, "table.created", lambda e: e["data"].update(material=None)), "kind")


def test_another_secret_gives_another_deal(linko):
    events = events_of(linko)
    forged = rechain(linko, events, secret="ab" * 32)
    caught(forged, first_of(events, "linko.dealt")["version"], "data.hands")


def test_a_secret_that_is_not_behind_the_commitment(linko):
    caught(linko.replace(b'"secret":"0', b'"secret":"1'), 0, "commitment")


def test_changed_entropy_gives_another_deal(linko):
    def change(event):
        event["data"]["text"] = event["command"]["text"] = "heads"

    forged, _ = forge(linko, "table.entropy_given", change)
    caught(forged, first_of(events_of(linko), "linko.dealt")["version"], "data.hands")


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        (lambda event: event["command"].update(cards=["X"] * 6), "illegal_move"),
        (lambda event: event.update(actor="p1"), "forbidden"),
        (lambda event: event.update(by="bot"), "forbidden"),
        (lambda event: event.update(by="stand_in"), "forbidden"),
        (lambda event: event.update(by="host"), "forbidden"),
        (lambda event: event.update(command={"type": "table.fire_timer"}), "No timer is due"),
    ],
)
def test_a_command_that_the_rules_refuse(linko, change, refusal):
    assert refusal in caught(*forge(linko, "linko.played", change), "refuse").expected


def test_an_event_with_no_command(linko):
    caught(*forge(linko, "linko.played", lambda event: event.pop("command")), "No command")


def test_a_second_field_of_one_name_that_another_reader_might_believe(linko):
    events = events_of(linko)
    events[1] = compact(events[1]).replace(b'"data":', b'"actor":"p7","actor":"p1","data":')
    caught(rechain(linko, events), 2, "not written as a server writes it")


def test_time_that_goes_back():
    sitting = Sitting("linko")
    version = slip_in(sitting, Order(commands.Chat("first!"), "p1", "player"), NOON - 1)
    caught(audit_of(sitting), version, "Time goes back")


@pytest.mark.parametrize(("late_by", "status"), [(-1, ExitStatus.SOUND), (0, ExitStatus.NOT_SOUND)])
def test_a_move_when_the_time_is_up(late_by, status):
    sitting = Sitting("linko", turn_seconds=5)
    move = Order(sitting.actions(0)[0].command, "p1", "player")
    version = slip_in(sitting, move, NOON + 5_000 + late_by)
    assert examined(audit_of(sitting)).status == status
    if status:
        caught(audit_of(sitting), version, "after a deadline")


def test_a_command_after_the_match_should_have_expired():
    sitting = Sitting("linko", table={"expires_after_days": 1})
    version = slip_in(sitting, Order(commands.Chat("hi"), "p1", "player"), NOON + 86_400_000)
    caught(audit_of(sitting), version, "after a deadline")


@pytest.mark.parametrize(
    ("order", "after"),
    [
        (Order(commands.Chat("hi"), "p1", "player"), 1),
        (Order(commands.FireTimer()), 5_000),
        (Order(commands.CreditOutage(10)), 10),
    ],
)
def test_a_manual_clock_that_moves_by_itself(order, after):
    sitting = Sitting("linko", turn_seconds=5, table={"sandbox": Sandbox(manual_clock=True)})
    version = slip_in(sitting, order, NOON + after)
    caught(audit_of(sitting), version, "manual clock")


def test_a_seeded_sandbox_with_another_secret():
    content = audit_of(dealt("linko", "ab", table={"sandbox": Sandbox(7)}))
    caught(rechain(content, events_of(content), secret="ab" * 32), 1, "seed")


def test_a_stacked_deal_passed_off_as_no_sandbox():
    content = audit_of(dealt("linko", "ab", stack=["X"] * 5))

    def hide(event):
        event["data"]["settings"]["sandbox"] = event["command"]["settings"]["sandbox"] = None

    forged, _ = forge(content, "table.created", hide)
    caught(forged, 5, "data.hands")


def test_the_header_of_another_match(linko):
    caught(rechain(linko, events_of(linko), match="0000000002"), 1, "another match")


def test_a_match_that_is_never_opened(linko):
    caught(rechain(linko, renumber(events_of(linko)[1:])), 1, "never opened")


@pytest.mark.parametrize(
    ("follows", "players", "problem"),
    [
        (None, [Player("p1", "Ada")], "Only a rematch"),
        ("0", [Player("p1", "Ada", entropy="chosen by the server")], "no entropy"),
        ("0", [Player("p1", "Ada"), Player("p1", "Bo")], "one id"),
    ],
)
def test_an_opening_that_no_server_makes(follows, players, problem):
    sitting = Sitting("linko")
    command = commands.Create("7K3M9QXW2B", sitting.match.table.settings, follows, tuple(players))
    opened = create(GAMES, command, None, bytes(32), NOON)
    sitting.match, sitting.entries = opened.match, list(opened.entries)
    sitting.send(HOST, "table.abandon")
    caught(audit_of(sitting), 1, problem)


def test_a_command_that_makes_the_rules_raise(linko):
    def change(event):
        event["command"].update(follows="0", players=[{"id": "nobody", "name": "Ada"}])

    assert "ValueError" in caught(*forge(linko, "table.created", change), "cannot judge").found


def test_chat_after_the_end():
    sitting = dealt("linko", "ab")
    sitting.send(0, "table.chat", text="I admit it")
    content = audit_of(sitting)
    caught(rechain(content, events_of(content)), sitting.match.version, "follows the end")


def test_a_rewritten_past_agrees_with_itself_but_not_with_a_kept_head(linko):
    def change(event):
        event["data"]["text"] = event["command"]["text"] = "I cheated"

    forged, version = forge(linko, "table.chatted", change)
    heads = [bytes.fromhex(line[9:73].decode()) for line in linko.splitlines()[1:]]
    assert examined(forged).status == ExitStatus.SOUND
    assert examined(forged, heads[version - 2]).head_version == version - 1
    assert examined(forged, heads[version - 1]).status == ExitStatus.NOT_SOUND


@pytest.mark.parametrize(
    ("kind", "change"),
    [
        ("table.created", lambda event: event.update(rules_version=99)),
        ("table.created", lambda event: event["command"]["settings"]["rules"].update(game="go")),
        ("linko.played", lambda event: event.update(rules_version=99, data={"type": "linko.new"})),
        ("linko.played", lambda event: event.update(format=2)),
        ("linko.played", lambda event: event.update(command={"type": "table.new"})),
    ],
)
def test_rules_that_this_release_lacks_excuse_no_broken_chain(linko, kind, change):
    content, version = forge(linko, kind, change)
    verification = examined(content)
    assert (verification.status, verification.fault.version) == (ExitStatus.UNKNOWN_RULES, version)
    assert examined(content, bytes(32)).status == ExitStatus.NOT_SOUND
    lines = content.splitlines()
    caught(b"\n".join(lines[:-1]), len(lines) - 1, "stops before")
    pause = first_of(events_of(content), "table.paused")["version"]
    caught(content.replace(b'"reason":"host"}', b'"reason":"idle"}'), pause, "broken")


def test_a_time_in_another_zone_that_only_looks_later(linko):
    forged = forge(linko, "table.chatted", lambda e: e.update(at="2026-01-01T13:00:00.000+05:00"))
    caught(*forged, "time is not written")
