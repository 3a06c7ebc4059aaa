"""What the server records for the report, and the report that it makes itself."""

import asyncio

import pytest
from msgspec import json

from linkhall_client import Linkhall
from linkhall_domain.engine import dispatch
from tests.api import event_types, new_key, ok, problem
from tests.audit.matches import audit_of, events_of, examined
from tests.domain.sitting import Sitting, refused, types
from tests.report.disputes import RECORDING, shout, text_of
from tests.report.test_page import JURY
from tests.service.in_process import chat, open_lobby, services_on
from tests.waiting import until

OPTIONS = {"check_words": False}


def test_a_refusal_changes_nothing_and_shows_others_only_its_seat_and_type():
    sitting = Sitting("links-original", table=RECORDING)
    before, state = sitting.view(), sitting.state
    sitting.wait(5)
    with refused("stale"):
        shout(sitting, 0, "lemon", round=9)
    own, other = (sitting.events(seat)[-1] for seat in (0, 1))
    assert (own["word"], own["for_round"], own["reason"]) == ("lemon", 9, "other_round")
    known = {name: value for name, value in other.items() if value is not None}
    assert known == {"type": "links.attempt_refused", "seat": 0, "command": "grid.shout"}
    assert sitting.state is state
    assert sitting.view()["waiting_since"] == before["waiting_since"]


def test_past_the_limit_it_gets_the_same_error_and_is_not_stored(monkeypatch):
    monkeypatch.setattr(dispatch, "MOST_ASIDES", 2)
    sitting = Sitting("links-original", table=RECORDING)
    for _ in range(3):
        with refused("illegal_move", "no claim"):
            sitting.send(0, "links.challenge", claim=7)
    assert types(sitting.events()).count("links.attempt_refused") == 2


@pytest.mark.parametrize(
    ("game", "table", "start"),
    [
        ("links-original", {}, True),
        ("links-original", RECORDING, False),
        ("linko", RECORDING, True),
    ],
)
def test_nothing_is_stored_unasked_in_a_lobby_or_in_another_game(game, table, start):
    sitting = Sitting(game, table=table, start=start)
    version = sitting.match.version
    with pytest.raises(Exception, match=r"\.$"):
        sitting.send(0, "links.challenge", claim=7)
    assert sitting.match.version == version


def test_a_repeat_gets_the_error_again_and_stores_nothing(api):
    recording, plain = (
        api.open("links-original", options=OPTIONS, record_refusals=on) for on in (True, False)
    )
    key, late = new_key(), {"type": "grid.shout", "round": 2, "cell": 0, "word": "lemon"}
    first = recording.send(0, late, key=key)
    assert problem(first) == (409, "stale")
    ok(recording.send(0, late | {"round": 1}))
    ok(recording.send(1, "links.accept", claim=1))  # so that the shout would now be legal
    for other in (plain.send(0, late), recording.send(0, late, key=key)):
        assert other.json() | {"request_id": ""} == first.json() | {"request_id": ""}
    assert event_types(recording.history()).count("links.attempt_refused") == 1
    ok(recording.send(recording.host_token, "table.abandon"))
    assert examined(recording.get(None, "/audit").content).status == 0
    rematch = ok(recording.send(0, "table.rematch"))["match"]["next_match"]
    assert ok(api.get(f"/v1/matches/{rematch}"))["record_refusals"] is True


def test_only_a_command_that_waited_behind_another_records_a_wait(tmp_path):
    async def run():
        async with services_on(tmp_path / "linkhall.db") as services:
            match_id, ada = await open_lobby(services)
            seconds, node = [0.0], services.node
            node.timeline.steady = lambda: seconds[0]
            live = node.cache.get(match_id).live
            async with node.matches.locked(live):
                waiting = asyncio.create_task(chat(services, match_id, ada, "Second"))
                await until(lambda: node.cache.get(match_id).users)
                seconds[0] += 0.0625
            await waiting
            await chat(services, match_id, ada, "Alone")
            return [json.decode(json.encode(each)).get("waited_ms") for each in live.recent(2, 4)]

    assert asyncio.run(run()) == [62, None]


def test_a_wait_is_hashed_and_verified():
    sitting = Sitting("links-original", **OPTIONS)
    shout(sitting, 0, "lemon", waited_ms=12)
    sitting.send("host", "table.abandon")
    content = audit_of(sitting)
    assert [event["waited_ms"] for event in events_of(content) if "waited_ms" in event] == [12]
    assert examined(content).status == 0


def test_the_servers_report_and_its_log_and_transcript(api, server, tmp_path):
    sandbox = {"manual_clock": True}
    table = api.open("links-original", 4, options=OPTIONS, sandbox=sandbox, visibility="private")
    for seat, word in enumerate(("lemon", "queuedword")):
        ok(table.send(seat, "grid.shout", round=1, cell=seat, word=word))
    running = table.get(table.spectator_token, "/report")
    assert running.headers["content-type"] == "text/html; charset=utf-8"
    assert "default-src 'none'" in running.headers["content-security-policy"]
    assert ("No verdict yet" in running.text, "queuedword" in running.text) == (True, False)
    assert "queuedword" not in table.get(1, "/report").text
    assert problem(table.get(None, "/report")) == (404, "not_found")
    assert problem(table.get(0, "/report", time_zone="Mars/Base")) == (400, "invalid")

    ok(table.send(1, "links.challenge", claim=1))
    ok(table.send(3, "links.vote", claim=1, correct=False))
    ok(table.send(table.host_token, "table.advance_clock", seconds=20))
    assert JURY in table.get(0, "/events", lang="en").text
    assert JURY in table.get(0, "/notes", format="json").text
    ok(table.send(table.host_token, "table.abandon"))
    ok(table.send(2, "table.chat", text="Rigged!"))

    with Linkhall(server.url) as hall:
        page = hall.match(table.id, table.invite_token).save_report(tmp_path).read_text()
    [key] = ok(api.get("/v1/server"))["keys"]
    verdict = text_of(page, "verdict")
    assert all(told in verdict for told in ("Sound, but a sandbox", "server's word", key))
    assert all(told in text_of(page, "afterwards") for told in ("not signed", "Cy says: Rigged!"))
