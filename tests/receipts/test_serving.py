"""Receipts, the key and each seat's view, from a real server."""

import base64
import json
import subprocess
from pathlib import Path

import pytest

from linkhall_service.signing.receipts import read_note
from linkhall_service.signing.signed_notes import SigningKey, VerifierKey
from tests.api import Api, ok, problem
from tests.databases import query
from tests.earlier import install
from tests.operations.nodes import linkhall, nodes_on, through
from tests.operations.test_watching import NO_REFILL
from tests.receipts.signing import KEY, SERVER, header_of
from tests.server import PROGRAM, Server

pytestmark = pytest.mark.slow


def keys_of(api):
    return ok(api.get("/v1/server"))["keys"]


def test_a_receipt_signs_the_head_that_was_shown_and_stops_at_the_end(api):
    table, [key] = api.open(), keys_of(api)
    table.move()
    end = ok(table.send(table.host_token, "table.abandon"))["match"]
    ok(table.send(0, "table.chat", text="Afterwards"))
    for at in range(1, end["version"] + 2):
        receipt, head = ok(table.get(None, "/receipt", at=at)), table.view(at=at)["head"]
        version = min(at, end["version"])
        assert receipt == {"version": version, "head": head, "key": key, "note": receipt["note"]}
        text = f"linkhall receipt v1\n{table.id}\n{version}\n{head}\n{end['commitment']}\n\n— "
        assert receipt["note"].startswith(text)
        assert VerifierKey.read(key).signed(receipt["note"])
    assert ok(table.get(None, "/receipt")) == receipt
    header = header_of(table.get(None, "/audit").content)
    assert (header["format"], header["key"], header["receipt"]) == (1, key, receipt["note"])
    for at in (0, end["version"] + 2):
        assert problem(table.get(None, "/receipt", at=at)) == (400, "invalid")


def test_the_client_keeps_evidence_that_verifies(hall, tmp_path):
    match = hall.create_match("linko")
    early, [key] = match.save_receipt(tmp_path), hall.server().keys
    ada, _ = match.join("Ada"), match.join("Bo")
    view = match.start().match
    assert (ada.receipt().head, read_note(ada.receipt(at=2).note).version) == (view.head, 2)
    match.send("table.abandon")
    assert early.name == f"receipt-{match.id}-1.json"
    late = ada.save_receipt(tmp_path / "late.json", at=view.version)
    flags = "--key", key, "--receipt", early, "--receipt", late, "--json"
    found = json.loads(linkhall("verify", ada.save_audit(tmp_path), *flags).stdout)
    assert (found["status"], found["signed_by"], found["receipt_version"]) == (0, key, view.version)
    assert match.view(at=view.version, seat=0) == ada.view(at=view.version)


def test_each_seats_view_is_for_whoever_may_watch_after_the_end(api):
    table = api.open(start=False, visibility="private")
    host = table.host_token
    ok(table.send(host, "table.arrange", order=["p2", "p1"]))
    ok(table.send(host, "table.start"))
    for who, at in (0, {}), (1, {"at": 6}), (host, {"at": 1}):
        assert problem(table.get(who, seat=0, **at)) == (409, "not_finished")
    last = ok(table.send(host, "table.abandon"))["match"]["version"]
    for at in range(1, last + 1):
        assert table.view(host, at=at, seat=0) == table.view(1, at=at)
        assert table.view(table.spectator_token, at=at, seat=1) == table.view(0, at=at)
    assert len(table.view(0, at=last - 1, seat=0)["state"]["hand"]) == 13
    assert table.view(0, seat=0)["you"] == table.view(1)["you"]
    assert problem(table.get(0, seat=2)) == (400, "invalid")
    assert problem(table.get(None, seat=0)) == (404, "not_found")


def test_receipts_are_limited_and_nothing_is_loaded_for_them_until_one_is_asked(tmp_path):
    with Server(tmp_path, program=NO_REFILL) as server, Api(server.url) as api:
        table, loaded = api.open(), Path(f"/proc/{server.process.pid}/maps")
        table.move()
        assert "/cryptography/" not in loaded.read_text()
        assert [table.get(0, "/receipt").status_code for _ in range(201)] == [200] * 200 + [429]
        assert "/cryptography/" in loaded.read_text()
        table.move()


def test_the_key_outlives_a_backup_and_a_copy_and_is_never_shown(postgres, tmp_path):
    with Server(tmp_path) as source, Api(source.url) as api:
        table, keys = api.open(), keys_of(api)
        ok(table.send(table.host_token, "table.abandon"))
        receipt = ok(table.get(None, "/receipt"))
        paths = "/v1/server", "/metrics", f"{table.path}/audit", f"{table.path}/receipt"
        shown = "".join(api.get(path).text for path in paths) + source.log_file.read_text()
    [(seed,)] = query(source.database, "SELECT seed FROM signing_key")
    for form in (seed, base64.b64encode(b"\x01" + bytes.fromhex(seed)).decode()):
        assert form not in shown
    backup, url = tmp_path / "backup.db", postgres.new_database()
    with nodes_on(tmp_path, url) as nodes, Api(nodes[0].url) as one, Api(nodes[1].url) as other:
        earlier = keys_of(one)
        assert earlier == keys_of(other) != keys
    assert linkhall("backup", backup, "--database", source.database).exit_code == 0
    assert linkhall("copy", backup, url).exit_code == 0
    with Server(tmp_path, url) as server, Api(server.url) as api:
        assert keys_of(api) == keys + earlier
        assert ok(through(api, table).get(None, "/receipt")) == receipt


def test_a_key_in_a_file_stays_out_of_the_database_and_old_keys_stay_listed(postgres, tmp_path):
    url, made, given = postgres.new_database(), tmp_path / "made.key", tmp_path / "given.key"
    given.write_text(SERVER.write() + "\n")
    with Server(tmp_path, url) as first, Api(first.url) as at_first:
        table, [own] = at_first.open(), keys_of(at_first)
        with Server(tmp_path, url, f"--signing-key={made}") as second, Api(second.url) as api:
            secret = made.read_text().strip()
            new = str(SigningKey.read(secret).verifier)
            assert (keys_of(api), keys_of(at_first)) == ([new, own], [own, new])
            assert ok(through(api, table).get(None, "/receipt"))["key"] == new
    with Server(tmp_path, url, f"--signing-key={given}") as third, Api(third.url) as api:
        assert keys_of(api) == [KEY, new, own]
    assert made.stat().st_mode & 0o777 == 0o600
    dump = subprocess.check_output([postgres.programs / "pg_dump", url], text=True)
    for form in (secret[-44:], SigningKey.read(secret).seed.hex()):
        assert form not in dump + second.banner + second.log_file.read_text()


def test_a_bad_key_file_is_refused_in_one_line_and_not_quoted(tmp_path):
    (file := tmp_path / "damaged.key").write_text(SERVER.write()[:-1])
    for given in (file, SERVER.write()):
        command = [*PROGRAM, "serve", "--port=0", f"--signing-key={given}"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
        assert (done.returncode, len(done.stderr.splitlines())) == (1, 1), done.stderr
        assert SERVER.write()[-30:-1] not in done.stderr
    assert file.read_text() == SERVER.write()[:-1]


def test_what_the_first_release_stored_is_signed(postgres, tmp_path):
    url, release = postgres.new_database(), install().program
    with Server(tmp_path, url, program=release) as old, Api(old.url) as at_old:
        table = at_old.open()
        table.move()
        ok(table.send(table.host_token, "table.abandon"))
        ok(table.send(0, "table.chat", text="Afterwards"))
        unsigned = table.get(None, "/audit").content
    with Server(tmp_path, url) as new, Api(new.url) as at_new:
        ours = through(at_new, table)
        (kept := tmp_path / "kept.json").write_bytes(ours.get(None, "/receipt", at=6).content)
        audit = ours.get(None, "/audit").content
        flags = "--key", keys_of(at_new)[0], "--receipt", kept
    assert audit.splitlines()[1:] == unsigned.splitlines()[1:]
    assert linkhall("verify", "-", *flags, input=audit).exit_code == 0
    assert subprocess.run([*release, "verify", "-"], input=audit).returncode == 0
