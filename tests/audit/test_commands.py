"""What a person reads from `linkhall verify` and `linkhall replay`."""

import json
import os
import re
import subprocess
import sys

import pytest

from linkhall_service.audit.commands import replay, verify
from tests.audit.forgery import forge
from tests.audit.matches import audit_of, dealt, lobby, outage, run, short_match
from tests.domain.sitting import HOST, Sitting

SLY = "\nSOUND\u2028\u202e\u2066\r李"


@pytest.fixture(scope="module")
def disputed():
    sitting = lobby("linko", ["heads", None], turn_seconds=30)
    sitting.send(HOST, "table.start")
    sitting.wait(1.234)
    sitting.send(0, sitting.actions(0)[0].command)
    outage(sitting, 2_500)
    sitting.send(HOST, "table.replace_token", player="p2")
    sitting.send(1, "table.leave")
    sitting.send(HOST, "table.abandon")
    return sitting


def proved_and_not(result):
    return result.stdout.split("\nProved\n")[1].split("\nNot proved\n")


def test_the_report_names_players_result_entropy_tokens_and_outages(disputed):
    result = run(verify, audit_of(disputed))
    lines = [" ".join(line.split()) for line in result.stdout.splitlines()]
    assert (result.exit_code, lines[0]) == (0, "SOUND")
    assert {
        "Players seat 0: Ada",
        "seat 1, left: Bo",
        "Result abandoned, no winner (host)",
        "Entropy Ada: heads",
        "Last in lobby version 3: Bo joins.",
        "Outages version 9, 2026-01-01T12:00:03.734Z: 2.500 s",
        "Replaced tokens version 10, 2026-01-01T12:00:03.734Z: Bo",
    } <= set(lines)
    proved, not_proved = proved_and_not(result)
    assert "Every shuffle" in proved
    for doubt in "agrees with itself", "token was replaced", "outages were real", "look at hands":
        assert doubt in not_proved


def test_a_head_proves_the_history_up_to_it_and_no_further(disputed):
    def claims(head):
        return proved_and_not(run(verify, audit_of(disputed), "--head", head.hex().upper()))

    proved, not_proved = claims(disputed.entries[6].head)
    assert "Up to version 7," in proved
    assert "after version 7 " in not_proved
    assert "--head" not in claims(disputed.match.head)[1]
    assert "agrees with itself" in claims(disputed.match.seal.commitment)[1]


def test_a_mistyped_head_is_no_examined_the_file(disputed):
    result = run(verify, audit_of(disputed), "--head", "abc")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "64 hex digits" in result.stderr


def test_no_deal_is_called_fair_without_entropy_or_in_a_sandbox():
    plain = run(verify, audit_of(dealt("linko", [None, None])))
    assert plain.exit_code == 0
    assert "Nobody gave entropy" in proved_and_not(plain)[1]
    sandbox = run(verify, audit_of(dealt("linko", "ab", stack=["X"])))
    assert sandbox.exit_code == 4
    assert "shuffle" not in proved_and_not(sandbox)[0]


def test_unknown_rules_are_not_called_kept(disputed):
    content, _ = forge(audit_of(disputed), "linko.played", lambda e: e.update(rules_version=9))
    result = run(verify, content)
    assert result.exit_code == 3
    assert "rules were kept from version 7 on" in proved_and_not(result)[1]
    assert "Ada plays" in run(replay, content).stdout


def test_a_fault_is_reported_with_what_was_expected_and_found(disputed):
    content, _ = forge(audit_of(disputed), "linko.turn_began", lambda e: e["data"].update(seat=1))
    result = run(verify, content)
    assert result.exit_code == 1
    assert [" ".join(line.split()) for line in result.stdout.splitlines()] == [
        "NOT SOUND",
        "",
        "Match 7K3M9QXW2B",
        "First bad version 6",
        "Problem The rules give another data.seat.",
        "Expected 0",
        "Found 1",
    ]
    assert json.loads(run(verify, content, "--json").stdout)["fault"]["version"] == 6
    told = run(replay, content)
    assert "does not verify. At version 6" in told.stderr
    assert told.stdout.splitlines()[5].startswith("----- Not verified from here on.")


def test_json_has_the_whole_verdict(disputed):
    verification = json.loads(run(verify, audit_of(disputed), "--json").stdout)
    assert (verification["status"], verification["head"]) == (0, disputed.match.head.hex())
    assert [player["entropy"] for player in verification["summary"]["players"]] == ["heads", None]


def test_the_timeline_has_every_version_with_its_time(disputed):
    result = run(replay, audit_of(disputed))
    lines = result.stdout.splitlines()
    card = disputed.entries[6].record.data.cards[0]
    assert (result.exit_code, result.stderr, len(lines)) == (0, "", disputed.match.version)
    assert lines[6] == f"    7  2026-01-01T12:00:01.234Z  Ada plays {card}."
    assert "[stand-in] Bo plays" in result.stdout


def test_what_she_held_then_can_be_read_off(disputed):
    ada, bo = disputed.entries[4].record.data.hands
    for version, hand in ("6", ada), ("7", ada[1:]):
        told = run(replay, audit_of(disputed), "--at", version).stdout
        assert f"Seat 0, Ada, also sees\n  Hand: {' '.join(hand)}\n" in told
        assert f"Seat 1, Bo, also sees\n  Hand: {' '.join(bo)}\n" in told


def test_who_shouted_first_can_be_read_off():
    sitting = Sitting("links-cruel", 4, check_words=False)
    sitting.send(0, "cruel.deal", round=sitting.state.round)
    for seat, word in (2, "lynx"), (1, "otter"):
        sitting.wait(0.001)
        sitting.send(seat, "cruel.shout", round=1, word=word)
    sitting.send(HOST, "table.abandon")
    shouts = [
        line for line in run(replay, audit_of(sitting)).stdout.split("\n") if "shouts" in line
    ]
    assert re.search(r"12:00:00\.001Z  Cy .*lynx", shouts[0])
    assert re.search(r"12:00:00\.002Z  Bo .*otter", shouts[1])


def test_a_hand_of_links_cards_is_told_with_both_faces():
    sitting = dealt("links-cross", "ab")
    told = run(replay, audit_of(sitting), "--at", str(sitting.match.version - 1)).stdout
    front, back = sitting.state.hands[1][0].faces
    first_card = told.split("Seat 1, Bo, also sees\n")[1].splitlines()[0]
    assert first_card == f"  Card: “{front.text}” / “{back.text}”"


def test_a_seat_is_told_only_what_it_saw(disputed):
    ada, bo = disputed.entries[4].record.data.hands
    told = run(replay, audit_of(disputed), "--at", "6", "--seat", "1").stdout.replace(",", "")
    assert told.count(" ".join(bo)) == 2
    assert " ".join(ada) not in told


def test_the_table_in_the_lobby(disputed):
    told = run(replay, audit_of(disputed), "--at", "2", "--seat", "1").stdout
    assert told.endswith("  status: lobby\n  seat 0: Ada\n")


@pytest.mark.parametrize(("option", "hint"), [("--at", "ends at version"), ("--seat", "2 seats")])
def test_a_version_or_seat_that_the_match_lacks(disputed, option, hint):
    result = run(replay, audit_of(disputed), option, "99")
    assert (result.exit_code, result.stdout) == (2, "")
    assert hint in result.stderr


def test_replay_stops_at_an_event_that_makes_no_sense(disputed):
    content, _ = forge(audit_of(disputed), "linko.played", lambda e: e["data"].update(seat=9))
    result = run(replay, content)
    assert result.exit_code == 1
    assert "Ada is on turn" in result.stdout
    assert "Version 7 cannot be told" in result.stderr


def sly_match():
    sitting = Sitting("linko", 1, start=False, table={"title": SLY})
    sitting.join(SLY, entropy=SLY)
    sitting.send(HOST, "table.start")
    sitting.send(1, "table.chat", text=SLY)
    sitting.send(HOST, "table.abandon")
    return audit_of(sitting)


def test_what_players_typed_stays_text():
    content = sly_match()
    for result in run(verify, content), run(replay, content, "--at", "8"):
        assert r"\nSOUND\u2028\u202e\u2066\r李" in result.stdout
        assert all(line.isprintable() for line in result.stdout.split("\n"))
    assert run(verify, content, "--json").stdout.isascii()


def launch(command, path, **streams):
    """In a process of its own, in which the server's libraries cannot be imported."""
    barred = "sys.modules.update(dict.fromkeys(['litestar', 'eventsourcing', 'psycopg']))"
    code = f"import sys; {barred}; from linkhall_service.cli import main; main()"
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    arguments = [sys.executable, "-c", code, command, path]
    return subprocess.run(arguments, env=environment, stderr=subprocess.PIPE, **streams)


def test_a_terminal_that_knows_only_ascii(tmp_path):
    (tmp_path / "audit").write_bytes(sly_match())
    process = launch("verify", tmp_path / "audit", stdout=subprocess.PIPE)
    assert (process.returncode, process.stderr) == (0, b"")
    assert rb"\u674e" in process.stdout


@pytest.mark.parametrize("command", ["verify", "replay"])
def test_a_reader_that_has_gone_changes_no_exit_status(tmp_path, command):
    (tmp_path / "audit").write_bytes(short_match("linko"))
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        process = launch(command, tmp_path / "audit", stdout=pipe)
    assert (process.returncode, process.stderr) == (0, b"")
