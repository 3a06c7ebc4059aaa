"""The format, what editors do to it, and files that are no audit."""

import gzip
import json
import random
import subprocess

import pytest
from click.testing import CliRunner

from linkhall_domain.text.decoding import decode
from linkhall_service.audit.commands import replay, verify
from linkhall_service.audit.file import header_line
from linkhall_service.audit.verification import ExitStatus
from tests.audit.matches import audit_of, dealt, examined, run, short_match
from tests.domain.sitting import HOST, Sitting
from tests.games import GAMES
from tests.server import patched

HEADER = b'{"format":1,"match":"7K3M9QXW2B","commitment":"%b","secret":"%b"}\n'


def test_the_lines_are_exactly_as_documented():
    sitting = dealt("linko", "ab")
    seal, first = sitting.match.seal, sitting.entries[0]
    header, line, *_ = audit_of(sitting).splitlines(keepends=True)
    assert header == HEADER % (seal.commitment.hex().encode(), seal.secret.hex().encode())
    assert line == b'{"head":"' + first.head.hex().encode() + b'","event":' + first.json + b"}\n"


def test_the_secret_of_a_match_in_play_is_never_written():
    with pytest.raises(ValueError, match="until it is over"):
        header_line(Sitting("linko").match)


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", " \t\r\r\n\n"])
def test_a_file_that_an_editor_saved_gets_the_same_verdict(mark, encoding, line_end):
    content = short_match("linko")
    assert "\u2028" in content.decode()
    saved = (mark + ("\n" + content.decode().rstrip()).replace("\n", line_end)).encode(encoding)
    assert examined(saved) == examined(content)
    assert examined(saved).status == ExitStatus.SOUND


def test_a_file_saved_in_a_code_page_is_told_so():
    saved = short_match("linko").decode().encode("cp1252", "replace")
    assert "another encoding" in examined(saved).fault.problem


def test_an_audit_in_a_code_page_is_not_mended_by_a_guess():
    sitting = Sitting("linko")
    sitting.send(0, "table.chat", text="Größer als ein Bär, und äußerst süß")
    sitting.send(HOST, "table.abandon")
    content = audit_of(sitting)
    saved = content.decode().encode("cp1252")
    assert decode(saved, "", print).encode() == content  # a guess would make it sound
    assert (examined(content).status, examined(saved).status) == (
        ExitStatus.SOUND,
        ExitStatus.NOT_SOUND,
    )


@pytest.mark.parametrize("game", ["links-original", "rise"])
def test_verify_needs_no_detector_even_for_a_built_in_deck_or_playset(game):
    program = patched("import sys", "sys.modules['chardet'] = None")
    done = subprocess.run([*program, "verify", "-"], input=short_match(game), capture_output=True)
    assert done.stdout.startswith(b"SOUND"), done.stderr


def test_an_event_nested_without_end_is_not_sound():
    header = short_match("linko").splitlines(keepends=True)[0]
    line = b'{"head":"%b","event":{"a":%b}}' % (b"0" * 64, b"[" * 100_000)
    assert examined(header + line).fault.version == 1


GARBAGE = {
    "empty": b"",
    "blank": b"\xef\xbb\xbf \r\n",
    "noise": random.Random(0).randbytes(4_000),
    "half of UTF-16": b"\xff\xfe{",
    "gzip": gzip.compress(HEADER, mtime=0),
    "a page": b"<!doctype html>\n<title>\x1b[2J</title>",
    "a refusal": b'{"status":409,"code":"not_finished"}',
    "a list": b"[1]",
    "nested": b'{"a":' + b"[" * 100_000,
    "a short secret": HEADER % (b"0" * 64, b"00"),
    "not UTF-8": HEADER.replace(b"7K", b"\xff") % (b"0" * 64, b"0" * 64),
    "a later format": b'{"format":2}',
}


@pytest.mark.parametrize("content", GARBAGE.values(), ids=GARBAGE)
def test_garbage_gets_status_2_and_one_line(content):
    for result in run(verify, content), run(replay, content), run(verify, content, "--json"):
        assert result.exit_code == 2
        assert len(result.output.splitlines()) == 1
    assert json.loads(result.stdout)["status"] == 2


@pytest.mark.parametrize("name", ["missing\n.ndjson", "."])
def test_what_is_no_file_gets_status_2_and_one_line(tmp_path, name):
    result = CliRunner().invoke(verify, [str(tmp_path / name)], catch_exceptions=False, obj=GAMES)
    assert (result.exit_code, len(result.stderr.splitlines())) == (2, 1)
