"""The evidence that a browser keeps, and its check of a match, over plain http."""

import json
import sqlite3
import subprocess
from contextlib import closing
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.api import Api, Table, ok
from tests.audit.forgery import forge
from tests.browser.people import LAN_HOST, Room
from tests.server import PROGRAM, Server

pytestmark = pytest.mark.slow

SMALL = {"width": 360, "height": 640}
FITS = "The record fits what this device kept"
WRONG = "Something is wrong"
FAIR_DEAL = "a secret that was fixed before this device added its own random text"

DROP = """(target, text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "dropped.ndjson"));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@pytest.fixture
def ada(browser, sqlite_server):
    with Room(browser, f"http://{LAN_HOST}:{sqlite_server.port}") as room:
        yield room.arrive("Ada", "about:blank", viewport=SMALL)


@pytest.fixture
def table(sqlite_server):
    """A lobby of Linko in which Bo waits."""
    with Api(sqlite_server.url) as api:
        table = api.open("linko", 0, start=False)
        table.seats.append(ok(table.join("Bo"), 201))
        yield table


def visit(person, table):
    person.page.goto(f"{person.room.url}/#/m/{table.id}?invite={table.invite_token}")


def join(person):
    person.enter("Your name", person.name)
    expect(person.field("Chat").and_(person.page.locator("input"))).to_be_visible()


def host_sends(table, *commands):
    return [ok(table.send(table.host_token, each))["match"] for each in commands][-1]


def evidence(person, table, version):
    """What the browser has kept, once that includes a receipt for this version."""
    holds = """([key, version]) => {
      const kept = JSON.parse(localStorage[key] ?? "null");
      const all = kept && [...kept.receipts, kept.conflict];
      return all?.some((receipt) => receipt?.version === version) && kept;
    }"""
    key = f"linkhall:evidence:{table.id}"
    return person.page.wait_for_function(holds, arg=[key, version]).json_value()


def verdict(person, heading):
    expect(person.page.locator("#check-title")).to_have_text(heading)
    return person.page.locator(".findings").inner_text()


def save_and_verify(person):
    with person.page.expect_download() as saved:
        person.press("Save the file with its receipts")
    key = person.field("The server\u2019s key").input_value()
    command = [*PROGRAM, "verify", saved.value.path(), "--key", key, "--json"]
    report = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
    return saved.value.path().read_bytes(), report


def test_an_honest_match_its_saved_file_and_forged_ones(ada, table):
    asked = []
    ada.page.on("request", lambda request: asked.append(request.url))
    visit(ada, table)
    assert evidence(ada, table, 2)["entropy"] == {}
    join(ada)
    evidence(ada, table, host_sends(table, "table.start")["version"])
    end = host_sends(table, "table.abandon")["version"]
    [entropy] = evidence(ada, table, end)["entropy"].values()
    assert [url for url in asked if url.endswith(("check.js", "chunk.js", "replay.js"))] == []

    assert ada.page.evaluate("isSecureContext") is False
    ada.press("Check this match")
    found = verdict(ada, FITS)
    assert FAIR_DEAL in found
    assert "with the key that this device kept" in found
    assert f"up to event {end}." in found
    ada.inspect("check")
    content, report = save_and_verify(ada)
    assert (report["status"], report["trusted"], report["receipt_version"]) == (0, True, end)
    assert report["summary"]["players"][1]["entropy"] == entropy

    forged, _ = forge(content, "table.joined", lambda event: event["data"].update(name="Cy"))
    chosen = {"name": "forged.ndjson", "mimeType": "text/plain", "buffer": forged}
    ada.field("Check a file of this match").set_input_files(chosen)
    found = verdict(ada, WRONG)
    assert "changed after it was signed" in found
    assert "two histories" not in found
    for text, fault in (
        (content.decode().replace('"Bo"', '"Cy"'), "changed or damaged at event 2."),
        (content.decode().replace(table.id, "0" * 10), "the record of another match"),
        ("<b>Hello</b>", "This is not an audit file."),
    ):
        ada.page.locator(".check").evaluate(DROP, text)
        ada.sees(fault)
    ada.press("Check the server\u2019s file")
    verdict(ada, FITS)


def test_a_kept_receipt_shows_up_a_second_history(ada, table, sqlite_server, tmp_path):
    visit(ada, table)
    join(ada)
    with (
        closing(sqlite3.connect(sqlite_server.database)) as live,
        closing(sqlite3.connect(tmp_path / "linkhall.db")) as backup,
    ):
        live.backup(backup)
    evidence(ada, table, host_sends(table, "table.start", "table.abandon")["version"])
    with Server(tmp_path) as restored, Api(restored.url) as api:
        again = Table(api, {"id": table.id, "host_token": table.host_token})
        ok(again.send(table.seats[0]["token"], "table.chat", text="This was never said."))
        host_sends(again, "table.start", "table.abandon")
        rewritten = again.get(again.host_token, "/audit").raise_for_status().content
    ada.page.route("**/audit?*", lambda route: route.fulfill(body=rewritten))

    ada.page.reload()
    ada.press("Check this match")
    found = verdict(ada, WRONG)
    assert "The server signed two histories" in found
    assert "not the history that you were shown" in found
    ada.inspect("check-rewritten")
    _, report = save_and_verify(ada)
    assert (report["status"], report["blame"]) == (1, "server")


def test_a_seat_from_the_first_release_has_no_evidence_and_claims_none(ada, table):
    seat = ok(table.join("Ada"), 201)
    host_sends(table, "table.start", "table.abandon")
    keys = {"id": table.id, "seats": [{"player": seat["player"], "token": seat["token"]}]}
    ada.page.add_init_script(f"localStorage['linkhall:match:{table.id}'] = '{json.dumps(keys)}'")
    visit(ada, table)
    ada.press("Check this match")
    found = verdict(ada, "No fault found, but little to check against")
    assert "kept nothing during the match" in found
    assert "cannot tell whether that deal was picked" in found
    expect(ada.button("Save the file")).to_be_visible()

    header, events = table.get(None, "/audit").text.split("\n", 1)
    unsigned = {
        name: json.loads(header)[name] for name in ("format", "match", "commitment", "secret")
    }
    ada.page.locator(".check").evaluate(DROP, f"{json.dumps(unsigned)}\n{events}")
    ada.sees("no signature, like every file from release 1.0.0")


def test_play_goes_on_with_no_receipt(ada, table):
    ada.page.route("**/receipt?*", lambda route: None)
    visit(ada, table)
    join(ada)
    host_sends(table, "table.start")
    expect(ada.cards("Your hand")).to_have_count(13)
    host_sends(table, "table.abandon")
    ada.press("Check this match")
    found = verdict(ada, FITS)
    assert FAIR_DEAL in found
    assert "This device got no receipt" in found


def test_a_receipt_for_another_head_than_was_shown_is_kept_as_a_fault(ada, table):
    other = ok(table.get(None, "/receipt", at=1))
    ada.page.route("**/receipt?*", lambda route: route.fulfill(json=other), times=1)
    visit(ada, table)
    assert evidence(ada, table, 1)["receipts"] == []
    host_sends(table, "table.abandon")
    ada.press("Check this match")
    assert "showed you one history and signed another" in verdict(ada, WRONG)


def test_the_evidence_is_bounded(ada):
    ada.page.goto(ada.room.url)
    ada.page.evaluate("""() => {
      for (let at = 0; at < 100; at++) localStorage[`linkhall:evidence:${at}`] = `{"at":${at}}`;
    }""")
    play = """async () => {
      const { keepEvidence, evidenceOf } = await import("./web/app/evidence.js");
      const receipt = async ({ at }) =>
        ({ version: at, note: `linkhall receipt v1\nA\n${at}\nhead ${at}\nsecret\n\n` });
      const view = { id: "A", commitment: "secret", status: "playing", you: { player: "p1" } };
      for (let version = 1; version <= 1001; version++)
        await keepEvidence({ receipt }, { ...view, version, head: `head ${version}` });
      return evidenceOf("A").receipts.map(({ version }) => version);
    }"""
    versions = ada.page.evaluate(play)
    assert (len(versions), versions[0], versions[-1]) == (8, 1, 1001)
    assert max(later - earlier for earlier, later in pairwise(versions)) <= 250
    kept = [key for key in ada.page.evaluate("Object.keys(localStorage)") if "evidence" in key]
    assert len(kept) == 100
    assert "linkhall:evidence:0" not in kept


def test_a_rematch_has_evidence_of_its_own(ada, table):
    visit(ada, table)
    join(ada)
    next_id = host_sends(table, "table.start", "table.abandon", "table.rematch")["next_match"]
    rematch = Table(table.api, {"id": next_id, "host_token": table.host_token})
    ada.follow("Go to the next match")
    given = "key => Object.keys(JSON.parse(localStorage[key] ?? '{}').entropy ?? {}).length"
    ada.page.wait_for_function(given, arg=f"linkhall:evidence:{next_id}")
    host_sends(rematch, "table.start", "table.abandon")
    ada.press("Check this match")
    assert FAIR_DEAL in verdict(ada, FITS)
