"""`linkhall report` answers a judge's questions."""

import json
import lzma
import re
from datetime import UTC
from functools import partial

import pytest

from linkhall_domain.engine.account import unfold
from linkhall_domain.sentences import ENGLISH
from linkhall_domain.testing import Chance
from linkhall_service.audit.commands import replay
from linkhall_service.report.page import write_report
from tests.audit.forgery import forge
from tests.audit.matches import audit_of, run, short_match
from tests.audit.measure import long_match
from tests.domain.sitting import HOST, Sitting
from tests.games import GAMES
from tests.released.test_promises import AUDITS
from tests.report.disputes import dispute, linkhall, shout, text_of

JURY = (
    "For: Ada (the shouter, who sent no vote). Against: Bo and Di. "
    "Not counted, with no vote in time: Cy."
)


@pytest.fixture
def report(tmp_path):
    def make(content, *flags, status=0):
        (tmp_path / "audit").write_bytes(content)
        done = linkhall("report", tmp_path / "audit", "--out", tmp_path / "page.html", *flags)
        assert done.exit_code == status, done.output
        return (tmp_path / "page.html").read_text()

    return make


def server_page(sitting, verification=None):
    records = [entry.record for entry in sitting.entries]
    read = partial(unfold, GAMES, sitting.match.seal.secret, records)
    parts = write_report("ID", read, verification, by_server=True, zone=UTC, language=ENGLISH)
    return b"".join(parts).decode()


def test_it_says_who_played_under_which_options_and_what_the_host_did(report):
    page = report(audit_of(dispute()), "--time-zone", "Europe/Rome")
    assert text_of(page, "verdict").startswith("Sound, but not signed Every command was legal")
    assert "no valid signature" in text_of(page, "verdict")
    assert "Cy removed" in text_of(page, "players")
    assert "Seconds to vote 20" in text_of(page, "players")
    assert "The server checks letters and lengths no" in text_of(page, "players")
    assert "13:00:25.090 The host pauses the match." in text_of(page, "hosts")
    assert "The host removes Cy." in text_of(page, "hosts")


def test_a_race_is_timed_without_the_waits(report):
    races = text_of(report(audit_of(dispute())), "races")
    assert "Ada and Bo were 1 ms apart. That is too little to mean anything" in races
    assert "It waited 58 ms. +2 ms" in races
    assert "Ada was first, 400 ms before Di." in races


def test_an_old_match_has_no_waits_and_says_so(report):
    races = text_of(report(audit_of(dispute(rules_version=2, table_version=2))), "races")
    assert "Ada and Bo were 30 ms apart. That is too little" in races
    assert "The game goes by the order in which the server judged the shouts." in races
    assert "recorded no waits" in races


@pytest.mark.parametrize("versions", [{}, {"rules_version": 1, "table_version": 1}])
def test_each_juror_is_named_with_how_they_counted(report, versions):
    content = audit_of(dispute(**versions))
    assert (
        "Ada for: a shouter who sends no vote counts so Bo against "
        "Cy not counted: no vote in time Di against"
    ) in text_of(report(content), "votes")
    assert f"1 for and 2 against. {JURY}" in run(replay, content).stdout


def test_it_says_why_a_shout_or_a_vote_did_not_count(report):
    uncounted = text_of(report(audit_of(dispute())), "uncounted")
    assert "Round 1. Di: “tardy”, came too late" in uncounted
    assert "Round 1. Cy: “canary”, lapsed" in uncounted
    assert "“hushed”, but it is refused. The server answered: The match is paused." in uncounted
    assert "the vote is refused. The server answered: That claim has been settled." in uncounted
    assert re.search(r"has been settled\. ?Round \d+\. Ada: “\w+”, fell", uncounted)
    times = re.findall(r"\d\d:\d\d:\d\d\.\d+", uncounted)
    assert times == sorted(times)


def test_a_repeated_word_and_a_shout_after_the_end_are_told_as_such():
    sitting = Sitting("links-original", 2, objection_seconds=0, check_words=False)
    shout(sitting, 0, "piano")
    shout(sitting, 1, "piano", cell=1)
    while not sitting.match.table.over:
        last = sitting.state.round
        shout(sitting, 0, f"word{last}", cell=last - 1)
    shout(sitting, 1, "hen", cell=15, round=last)
    uncounted = text_of(server_page(sitting), "uncounted")
    assert "Bo: “piano”, had been used already" in uncounted
    assert "“hen”, came too late It came after the end, so it is not signed." in uncounted


def test_it_says_who_held_what_and_how_long_each_took(report):
    sitting = Sitting("linko", stack=[*"2234567891111", *"3344556677889"])
    for seat, seconds, card in ((0, 4, "9"), (1, 10, "9"), (0, 2, "8")):
        sitting.wait(seconds)
        sitting.send(HOST, "table.pause")
        sitting.wait(100)
        sitting.send(HOST, "table.resume")
        sitting.send(seat, "linko.play", cards=[card])
    sitting.send(HOST, "table.abandon")
    page = report(audit_of(sitting), status=4)
    assert "Ada 2 6.0 3.0 4.0 Bo 1 10.0 10.0 10.0" in text_of(page, "pace")
    assert "Ada now holds 1 1 1 1 2 2 3 4 5 6 7." in text_of(page, "events")


def test_before_the_end_it_holds_only_what_a_spectator_may_know():
    page = server_page(dispute(end=False))
    assert "No verdict yet" in page
    assert [word for word in ("canary", "hushed", "lynx") if word in page] == []
    assert "“<bdi>secretword</bdi>”, stood" in page
    assert "A shout by Di is refused." in page
    for game in ("linko", "rise", "links-cross"):
        sitting = Sitting(game)
        sitting.send(0, Chance(1).fill(sitting.actions(0)[0]))
        assert not re.search("holds|You hold", text_of(server_page(sitting), "events"))


@pytest.mark.parametrize("lang", ["en", "it"])
@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_one_with_every_event_and_every_option_in_words(report, game, lang):
    content = short_match(game)
    page = report(content, "--lang", lang)
    assert len(re.findall('<li id="v', page)) == content.count(b"\n") - 1
    assert set(GAMES[game].rules.__struct_fields__) <= set(GAMES[game].options)
    assert ("Who played" in page, "Chi ha giocato" in page) == (lang == "en", lang == "it")
    assert "<script" not in page


@pytest.mark.parametrize("file", AUDITS, ids=lambda path: f"{path.parent.name}-{path.name}")
def test_an_earlier_releases_audit_has_one(report, file, tmp_path):
    content = lzma.decompress(file.read_bytes())
    (tmp_path / "old").write_bytes(content)
    status = linkhall("verify", tmp_path / "old").exit_code
    assert text_of(report(content, status=status), "verdict").startswith("Sound")


def test_what_players_typed_stays_text(report):
    sly = '"><script>alert(1)</script>'
    sitting = Sitting("links-cruel", 1, start=False, table={"title": sly}, check_words=False)
    for name in (sly, "Cy", "Di"):
        sitting.join(name)
    sitting.send(HOST, "table.start")
    sitting.send(0, "cruel.deal", round=1)
    for seat in (0, 1):
        sitting.send(seat, "cruel.shout", round=1, word=f"{sly}{seat}")
    sitting.send(0, "links.challenge", claim=2)
    sitting.wait(20)
    sitting.send(HOST, "table.abandon")
    page = report(audit_of(sitting))
    assert "<script" not in page
    assert all(sly in text_of(page, part) for part in ("players", "races", "votes", "events"))


def test_a_forged_file_gets_a_page_that_marks_the_place(report):
    content, version = forge(
        short_match("linko"), "linko.played", lambda e: e["data"].update(seat=9)
    )
    page = report(content, status=1)
    assert text_of(page, "verdict").startswith("Not sound")
    assert f"At event {version}:" in text_of(page, "verdict")
    assert "The rest of the file cannot be read." in page


def test_a_changed_wait_is_found_by_the_chain(report):
    content = audit_of(dispute()).replace(b'"waited_ms":29', b'"waited_ms":99')
    page = report(content, status=1)
    assert "From here on, nothing is verified." in page
    for part in ("players", "hosts", "races", "votes", "uncounted", "pace", "events"):
        assert "It has not been verified." in text_of(page, part)
    assert "The match is" not in page.partition("</header>")[0]


def test_a_missing_event_is_marked_too(report):
    lines = audit_of(dispute()).splitlines(keepends=True)
    page = report(b"".join(lines[:13] + lines[14:]), status=1)
    assert "It has not been verified." in text_of(page, "players")


def test_a_file_that_is_no_audit_gets_no_page_and_no_audit_is_overwritten(tmp_path):
    audit = tmp_path / "audit"
    audit.write_text(json.dumps({"hello": 1}))
    assert linkhall("report", audit, "--out", tmp_path / "page").exit_code == 2
    assert "overwrite" in linkhall("report", audit, "--out", audit).output
    assert list(tmp_path.iterdir()) == [audit]


def test_a_long_match_is_folded_and_its_lists_are_cut(report):
    page = report(long_match(3_000))
    assert "<details open" not in page
    assert text_of(page, "votes").count(", fell") == 200
    assert re.search(r"\d+ more are in the list of events", text_of(page, "votes"))


@pytest.mark.parametrize("game", GAMES)
def test_replay_draws_the_table_with_names_and_no_field(game):
    content = short_match(game)
    for at in (9, 20, content.count(b"\n") - 2):
        done = run(replay, content, "--at", str(at))
        assert done.exit_code == 0, done.output
    drawn = done.stdout.partition("Everyone sees")[2].partition("\nSeat")[0]
    assert "Zoë" in drawn
    assert not re.search(r"^ +\d+: |\b(parties|colour green|None)\b", drawn, re.MULTILINE)
