"""The check on the device, in Node, on true audits and forged ones."""

import json
import lzma
import shutil
from base64 import b64encode
from pathlib import Path

import pytest

from linkhall_service.audit.file import read_audit
from linkhall_service.audit.signatures import check_receipts, check_signature
from tests.audit.forgery import first_of, forge
from tests.audit.matches import audit_of, dealt, events_of, lobby, short_match
from tests.audit.test_file import GARBAGE
from tests.domain.sitting import HOST
from tests.games import GAMES
from tests.receipts.edge_cases import RECEIPTS
from tests.receipts.signing import (
    EXAMPLE_KEY,
    KEY,
    NOTES,
    cut,
    head_of,
    header_of,
    note_for,
    signed,
    with_header,
)
from tests.receipts.test_blame import DISPUTES, EDITED, HONEST, KEPT, SANDBOX, STRIPPED
from tests.released.test_promises import AUDITS
from tests.test_docs import ROOT
from tests.typescript.project import installed, run


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = installed(tmp_path_factory.getbasetemp())
    shutil.copy(Path(__file__).with_name("checker.js"), folder)
    return folder


def ask(project, cases):
    return json.loads(run("node", "checker.js", cwd=project, input=json.dumps(cases)))


def check(project, *cases):
    """For each file and what was kept, the reason of each finding, and which checks failed."""
    found = ask(
        project, [{"audit": b64encode(file).decode(), "kept": kept} for file, kept in cases]
    )
    results = []
    for one in found:
        reasons = {name: finding["reason"] for name, finding in one["findings"].items()}
        failed = {
            n: reasons[n] for n, each in one["findings"].items() if each["result"] == "failed"
        }
        assert one["ok"] == (not failed and reasons["file"] == "read")
        results.append((reasons, failed))
    return results


def all_kept(content):
    given = first_of(events_of(content), "table.entropy_given")["data"]
    header, last = header_of(content), len(events_of(content))
    return {
        "match": header["match"],
        "commitment": header["commitment"],
        "head": head_of(content),
        "keys": [EXAMPLE_KEY, KEY],
        "receipts": [
            {"note": note_for(content, v), "shown": head_of(content, v)} for v in (1, last)
        ],
        "player": given["player"],
        "entropy": given["text"],
    }


def test_a_true_match_of_each_game_passes_every_check(project):
    files = [signed(short_match(game)) for game in GAMES]
    passed = {
        "file": "read",
        "commitment": "kept",
        "chain": "whole",
        "signature": "signed",
        "receipts": "in_chain",
        "entropy": "used_after_receipt",
        "deal": "follows",
    }
    assert check(project, *((file, all_kept(file)) for file in files)) == [(passed, {})] * 9


def test_each_releases_files_pass_and_only_the_first_ones_are_unsigned(project):
    found = check(project, *((lzma.decompress(path.read_bytes()), {}) for path in AUDITS))
    told = [(reasons["signature"], reasons["deal"], failed) for reasons, failed in found]
    assert told == [
        (
            "unsigned" if path.parent.name == "1.0.0" else "no_key_kept",
            "follows" if path.name.startswith("spanning") else "follows_in_sandbox",
            {},
        )
        for path in AUDITS
    ]


def test_another_deal_fails_in_each_game_though_the_server_signed_it(project):
    def misdeal(event):
        data = event["data"]
        cards = data.get("pile") or data["deck"]
        (cards if isinstance(cards[0], str) else cards[-1]["faces"]).reverse()

    kinds = {game: "links.shuffled" if "links" in game else f"{game}.dealt" for game in GAMES}
    files = [signed(forge(short_match(game), kind, misdeal)[0]) for game, kind in kinds.items()]
    files.append(
        signed(
            forge(short_match("links-cruel"), "table.created", lambda e: e["data"].pop("material"))[
                0
            ]
        )
    )
    found = check(project, *((file, {"keys": [KEY]}) for file in files))
    assert [failed for _, failed in found] == [{"deal": "other_deal"}] * 10


def test_it_fails_where_verify_does_and_says_why(project):
    stripped, changed = {"signature": "removed"}, {"signature": "changed"}
    false, rewritten = {"receipts": "not_signed"}, {"receipts": "other_history"}
    wanted = {
        "edited": {"chain": "broken"},
        "edited and rechained": changed,
        "and stripped": stripped,
        "and stripped, against a receipt": stripped | rewritten,
        "and signed by another key": {"signature": "other_key"},
        "and signed in the server's name": {"signature": "damaged"},
        "a key with no note": {"signature": "damaged"},
        "misdealt by a forger": changed | {"deal": "other_deal"},
        "cut off under a true receipt": {"chain": "cut_off"},
        "edited after a true receipt": changed,
        "an invented receipt": false,
        "a true receipt with another head": false,
        "another match's receipt, renamed": false,
        "another match's receipt in the file": {"receipts": "other_match"},
        "rewritten and signed again": rewritten,
        "with the receipt in the file": rewritten,
        "and a false one first": rewritten,
        "its end cut off": {"receipts": "past_the_end"},
        "another secret": rewritten,
        "misdealt and signed": {"deal": "other_deal"},
        "rewritten under newer rules": rewritten,
    }
    cases = [
        (file, {"keys": [KEY], "receipts": [{"note": note} for note in notes]})
        for file, notes, *_ in DISPUTES.values()
    ]
    found = [failed for _, failed in check(project, *cases)]
    assert dict(zip(DISPUTES, found, strict=True)) == wanted


def test_each_other_finding(project):
    def opened(change):
        return forge(STRIPPED, "table.created", lambda event: change(event["data"]["settings"]))[0]

    unstarted = lobby("linko", "ab")
    unstarted.send(HOST, "table.abandon")
    misdealt, _ = forge(STRIPPED, "linko.dealt", lambda event: event["data"]["row"].pop())
    newer, _ = forge(misdealt, "table.started", lambda event: event.update(rules_version=99))
    zeros, ada = "0" * 64, {"player": "p1", "entropy": "a"}
    cases = [
        (
            HONEST.decode().replace("\n", "\r\n").encode("utf-16"),
            {"keys": [KEY]},
            "signature",
            "signed",
        ),
        (b"\xef\xbb\xbf\n" + HONEST, {}, "signature", "no_key_kept"),
        (HONEST, {"match": "0000000000"}, "file", "other_match"),
        (with_header(HONEST, receipts=[1]), {}, "file", "not_an_audit"),
        (with_header(HONEST, secret="1" * 64), {}, "commitment", "other_secret"),
        (with_header(HONEST, match="0000000000"), {}, "chain", "broken"),
        (HONEST, {"commitment": zeros}, "commitment", "other_commitment"),
        (HONEST, {}, "commitment", "fits_secret"),
        (EDITED, {"head": head_of(HONEST)}, "chain", "head_missing"),
        (HONEST + HONEST.splitlines()[-1], {}, "chain", "broken"),
        (cut(HONEST, 0), {}, "deal", "not_reached"),
        (HONEST, {}, "receipts", "none_kept"),
        (HONEST, {"receipts": [{"note": KEPT, "shown": zeros}]}, "receipts", "other_head_shown"),
        (HONEST, {"receipts": [{"note": "?"}]}, "receipts", "not_a_receipt"),
        (HONEST, ada | {"receipts": [{"note": note_for(HONEST, 2)}]}, "entropy", "used"),
        (HONEST, ada | {"entropy": "b"}, "entropy", "other_entropy"),
        (HONEST, ada | {"player": "p9"}, "entropy", "not_dealt_in"),
        (audit_of(unstarted), {}, "deal", "never_dealt"),
        (audit_of(dealt("linko", "abcde", series=True)), {}, "deal", "follows"),
        (SANDBOX, {}, "deal", "stacked"),
        (
            opened(lambda settings: settings["rules"].update(game="toString")),
            {},
            "deal",
            "unknown_game",
        ),
        (newer, {}, "deal", "newer_rules"),
        *(
            (content, {}, "file", "newer_format" if "later" in name else "not_an_audit")
            for name, content in GARBAGE.items()
            if name != "not UTF-8"
        ),
    ]
    found = check(project, *(case[:2] for case in cases))
    told = [reasons[case[2]] for (reasons, _), case in zip(found, cases, strict=True)]
    assert told == [case[3] for case in cases]


def test_the_specifications_example_and_what_is_made_of_it(project):
    # A true signature under a text that is no receipt's is told from a false one.
    files = [(with_header(HONEST, key=EXAMPLE_KEY, receipt=note), {}) for note, _ in NOTES]
    told = [reasons["signature"] for reasons, _ in check(project, *files)]
    assert told == ["changed" if is_signed else "damaged" for _, is_signed in NOTES]


def test_each_edge_case_of_a_receipt(project):
    cases = [
        {"receipt": {"note": note}, "kept": {"keys": [key]}} for key, note, _ in RECEIPTS.values()
    ]
    taken = [found["result"] == "passed" for found in ask(project, cases)]
    assert dict(zip(RECEIPTS, taken, strict=True)) == {n: case[2] for n, case in RECEIPTS.items()}


def test_with_no_key_kept_it_objects_to_the_same_headers_as_verify(project):
    changes = {
        name: {"key": key, "receipts": [note]}
        for name, (key, note, _) in RECEIPTS.items()
        if "ud800" not in name  # `verify` cannot read such a header
    }
    changes["an empty key"] = {"key": "", "receipt": None}
    changes["an empty receipt"] = {"key": None, "receipt": ""}
    files = {name: with_header(HONEST, **change) for name, change in changes.items()}
    heads = [header_of(HONEST)["commitment"]]
    heads += [head_of(HONEST, version + 1) for version in range(len(events_of(HONEST)))]
    heads = list(map(bytes.fromhex, heads))

    def objections(audit):
        receipts = list(check_receipts(audit, heads, audit.header.receipts, []))
        return check_signature(audit, heads) is not None, bool(receipts)

    found = check(project, *((file, {}) for file in files.values()))
    assert {
        name: ("signature" in failed, "receipts" in failed)
        for name, (_, failed) in zip(files, found, strict=True)
    } == {name: objections(read_audit(file)) for name, file in files.items()}


def test_one_receipt_is_checked_during_play(project):
    receipt = {"note": KEPT, "shown": head_of(HONEST, 9)}
    kept = [{"keys": [KEY]}, {}, {"keys": [EXAMPLE_KEY]}, {"keys": [KEY], "commitment": "0" * 64}]
    found = ask(project, [{"receipt": receipt, "kept": each} for each in kept])
    assert found[0] == {"result": "passed", "reason": "signed", "version": 9}
    assert [one["reason"] for one in found[1:]] == ["no_key_kept", "not_signed", "other_commitment"]


def test_the_check_is_a_file_of_its_own_that_loads_on_demand(project):
    package = project / "node_modules/linkhall-client/dist/browser"
    for folder in (package, ROOT / "clients/web/linkhall_web/vendor/linkhall-client"):
        client = (folder / "linkhall-client.js").read_text()
        assert 'import("./check.js")' in client
        assert not [word for word in ("linkhall receipt", 'from"./', 'from "./') if word in client]
        assert "linkhall receipt" in (folder / "check.js").read_text()
