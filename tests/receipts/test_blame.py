"""`linkhall verify` says who is wrong."""

import json
import subprocess

import pytest
from click.testing import CliRunner

from linkhall_service.audit.commands import verify
from tests.audit.forgery import forge, rechain
from tests.audit.matches import audit_of, dealt, events_of, lobby
from tests.domain.sitting import HOST
from tests.earlier import install
from tests.games import GAMES
from tests.receipts.signing import FORGER, KEY, SERVER, cut, head_of, note_for, signed, with_header


def played(*words, seed=0):
    sitting = lobby("linko", "ab", seed=seed)
    sitting.send(HOST, "table.start")
    for word in words:
        sitting.send(0, "table.chat", text=word)
    sitting.send(HOST, "table.abandon")
    return audit_of(sitting)


def reworded(content):
    events = [json.dumps(event).replace("otter", "stoat") for event in events_of(content)]
    return rechain(content, map(json.loads, events))


HONEST = signed(played("lynx", "otter", "wren"))  # whose words are versions 7, 8 and 9
EDITED = reworded(HONEST)
STRIPPED = with_header(EDITED, key=None, receipt=None)
KEPT = note_for(HONEST, 9)
INVENTED = note_for(EDITED, 9, FORGER)
MISDEALT = forge(HONEST, "linko.dealt", lambda event: event["data"]["pile"].reverse())[0]
SANDBOX = audit_of(dealt("linko", "ab", stack=["X"]))
NEWER = forge(HONEST, "table.chatted", lambda event: event.update(rules_version=9))[0]
ANOTHER = rechain(
    HONEST,
    [json.loads(json.dumps(e).replace("7K3M9QXW2B", "0000000000")) for e in events_of(HONEST)],
    match="0000000000",
)

# A file, receipts, who is wrong, some words of the problem, and the exit status with no key.
DISPUTES = {
    "edited": (HONEST.replace(b"otter", b"stoat"), [], "file", "chain is broken", 1),
    "edited and rechained": (EDITED, [], "file", "changed after it was signed", 1),
    "and stripped": (STRIPPED, [], "file", "unsigned", 0),
    "and stripped, against a receipt": (STRIPPED, [KEPT], "file", "unsigned", 1),
    "and signed by another key": (signed(EDITED, FORGER), [], "file", "another key", 0),
    "and signed in the server's name": (
        with_header(signed(EDITED, FORGER), key=KEY), [], "file", "damaged", 1
    ),
    "a key with no note": (with_header(HONEST, receipt=None), [], "file", "damaged", 1),
    "misdealt by a forger": (MISDEALT, [], "file", "another data.pile", 1),
    "cut off under a true receipt": (
        with_header(cut(HONEST, 9), receipt=KEPT), [], "file", "stops before", 1
    ),
    "edited after a true receipt": (
        with_header(EDITED, receipt=note_for(HONEST, 7)), [], "file", "changed after", 1
    ),
    "an invented receipt": (HONEST, [INVENTED], "receipt", "not signed by", 1),
    "a true receipt with another head": (
        HONEST, [KEPT.replace(head_of(HONEST, 9), "0" * 64)], "receipt", "not signed by", 1
    ),
    "another match's receipt, renamed": (
        HONEST, [note_for(ANOTHER).replace("0" * 10, "7K3M9QXW2B")], "receipt", "not signed by", 1
    ),
    "another match's receipt in the file": (
        with_header(HONEST, receipts=[note_for(ANOTHER)]), [], "receipt", "not for this match", 1
    ),
    "rewritten and signed again": (signed(EDITED), [KEPT], "server", "another history", 1),
    "with the receipt in the file": (
        with_header(signed(EDITED), receipts=[KEPT]), [], "server", "another history", 1
    ),
    "and a false one first": (
        signed(EDITED), [INVENTED, KEPT], "server", "another history", 1
    ),
    "its end cut off": (signed(played("lynx")), [KEPT], "server", "ends before", 1),
    "another secret": (
        signed(played("lynx", "otter", "wren", seed=1)), [KEPT], "server", "another commitment", 1
    ),
    "misdealt and signed": (signed(MISDEALT), [], "server", "another data.pile", 1),
    "rewritten under newer rules": (signed(NEWER), [KEPT], "server", "another history", 1),
}  # fmt: skip


@pytest.fixture
def run(tmp_path):
    def verified(files, notes=(), *flags):
        paths = [tmp_path / f"{number}.ndjson" for number in range(len(files))]
        for path, content in zip(paths, files, strict=True):
            path.write_bytes(content)
        for number, note in enumerate(notes):
            # Only the note counts.
            receipt = {"version": 1, "head": "0" * 64, "key": str(FORGER.verifier), "note": note}
            (path := tmp_path / f"{number}.json").write_text(json.dumps(receipt, indent=2))
            flags += ("--receipt", str(path))
        arguments = [*map(str, paths), *flags]
        return CliRunner().invoke(verify, arguments, catch_exceptions=False, obj=GAMES)

    return verified


@pytest.mark.parametrize("name", DISPUTES)
def test_who_is_wrong(run, name):
    content, notes, blame, problem, status_with_no_key = DISPUTES[name]
    found = json.loads(run([content], notes, "--key", KEY, "--json").stdout)
    assert (found["status"], found["blame"]) == (1, blame)
    assert problem in found["fault"]["problem"]
    told = run([content], notes, "--key", KEY)
    assert (told.exit_code, f"\nThe {blame} is wrong: " in told.stdout) == (1, True)
    found = json.loads(run([content], notes, "--json").stdout)
    assert (found["status"], found["blame"]) == (status_with_no_key, None)


def test_two_histories_may_come_from_a_backup(run):
    assert "restored an old backup" in run([signed(EDITED)], [KEPT], "--key", KEY).stdout


def test_an_honest_file_is_proved_as_far_as_its_evidence_goes(run):
    found = json.loads(run([HONEST], [KEPT, note_for(HONEST, 1)], "--key", KEY, "--json").stdout)
    fields = "status", "blame", "signed_by", "trusted", "receipt_version"
    assert [found[name] for name in fields] == [0, None, KEY, True, 9]
    proved, not_proved = run([HONEST], [KEPT], "--key", KEY).stdout.split("Not proved")
    assert "signed this very record" in proved
    assert "after version 9" in not_proved
    assert "anyone can sign a file" in run([HONEST]).stdout.split("Not proved")[1]
    assert "the file is unsigned" in run([STRIPPED]).stdout


def test_a_receipt_from_before_a_change_of_key_needs_that_key(run):
    notes = [note_for(HONEST, 9, FORGER)]
    assert run([HONEST], notes, "--key", KEY).exit_code == 1
    assert run([HONEST], notes, "--key", KEY, "--key", str(FORGER.verifier)).exit_code == 0


def test_an_invented_head_is_not_held_against_the_server(run):
    found = json.loads(run([HONEST], [], "--key", KEY, "--head", "0" * 64, "--json").stdout)
    assert (found["status"], found["blame"]) == (1, "receipt")


def test_another_matchs_receipt_fits_no_file(run):
    result = run([HONEST], [note_for(ANOTHER)], "--key", KEY)
    assert (result.exit_code, "is for match 0000000000" in result.stderr) == (2, True)
    assert run([HONEST, signed(ANOTHER)], [note_for(ANOTHER), KEPT], "--key", KEY).exit_code == 0
    assert run([EDITED], [note_for(ANOTHER)]).exit_code == 1


def test_two_signed_files_of_one_match_must_agree(run):
    lines = run([HONEST, HONEST, signed(EDITED)], [], "--key", KEY, "--json").stdout.splitlines()
    assert [json.loads(line)["blame"] for line in lines] == [None, None, "server"]


def test_a_season_has_a_line_for_each_file_and_the_worst_status(run):
    files, statuses = [HONEST, SANDBOX, signed(NEWER), b"?", EDITED], [0, 4, 3, 2, 1]
    for count in range(2, 6):
        assert run(files[:count]).exit_code == statuses[count - 1]
    result = run(files[::-1])
    lines = result.stdout.splitlines()
    assert (result.exit_code, [line[:4] for line in lines]) == (1, [f"{n}/5 " for n in "12345"])
    assert "0.ndjson: NOT SOUND. The file was changed" in lines[0]
    assert "4.ndjson: SOUND. Match 7K3M9QXW2B, abandoned" in lines[4]
    assert result.stderr.endswith("Unreadable: 1. Not sound: 1.\n")
    found = list(map(json.loads, run(files, [], "--json").stdout.splitlines()))
    assert {int(one["file"][-8]): one["status"] for one in found} == dict(enumerate(statuses))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_bare_note_from_an_editor_is_a_receipt(run, tmp_path, encoding):
    (file := tmp_path / "note.txt").write_text(KEPT.rstrip(), encoding, newline="\r\n")
    assert run([HONEST], [], "--key", KEY, "--receipt", str(file)).exit_code == 0


def test_a_mistyped_argument_is_no_verdict(run, tmp_path):
    for result in (
        run([HONEST], [], "--key", SERVER.write()),
        run([HONEST], [], "--receipt", str(tmp_path / "missing")),
        run([HONEST], ["no note"]),
        run([HONEST, HONEST], [], "--head", head_of(HONEST)),
    ):
        assert (result.exit_code, result.stdout) == (2, "")
        assert SERVER.write()[-40:] not in result.stderr


def test_the_first_release_reads_a_signed_file_with_receipts():
    content = with_header(HONEST, receipts=[KEPT])
    done = subprocess.run([*install().program, "verify", "-"], input=content, capture_output=True)
    assert done.returncode == 3, done.stdout
