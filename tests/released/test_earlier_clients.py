"""The real clients of earlier releases play against today's server."""

import json
import os
from pathlib import Path

import pytest

from tests.earlier import RELEASE, RELEASE_1_1, install
from tests.games import GAMES
from tests.operations.nodes import linkhall
from tests.typescript.project import TOOLS, run

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("release", "number"), [(RELEASE, "1.0.0"), (RELEASE_1_1, "1.1.0")], ids=["1.0.0", "1.1.0"]
)
def test_its_python_client_plays_each_game(release, number, sqlite_server, tmp_path):
    script = Path(__file__).with_name("earlier_client.py")
    printed = run(*install(release).python, script, sqlite_server.url, cwd=tmp_path)
    client, played = json.loads(printed)
    assert (client, played.keys()) == (number, set(GAMES))
    for game, seen in played.items():
        assert seen["status"] == ("finished" if game == "linko" else "abandoned")
        assert seen["moves"] > 1, game
        assert (seen["refusal"], seen["rematch"]) == ("forbidden", "lobby")
        assert "Ada" in (tmp_path / seen["notes"]).read_text()
        sound_but_a_sandbox = 4
        assert linkhall("verify", tmp_path / seen["audit"]).exit_code == sound_but_a_sandbox


@pytest.mark.skipif(not TOOLS.exists(), reason="It needs npm, as from: apt install npm")
def test_the_typescript_client_of_1_1_passes_its_own_tests_of_each_method(sqlite_server, tmp_path):
    source, script = install(RELEASE_1_1).source, tmp_path / "handles.mjs"
    program = source / "tests/typescript/programs/handles.ts"
    flags = "--bundle", "--platform=node", "--format=esm", f"--outfile={script}"
    client = f"--alias:linkhall-client={source / 'clients/typescript/src/index.ts'}"
    libraries = {**os.environ, "NODE_PATH": str(TOOLS)}
    run(TOOLS / ".bin/esbuild", program, client, *flags, cwd=tmp_path, env=libraries)
    report = run("node", "--test-reporter=tap", script, sqlite_server.url, cwd=tmp_path)
    assert f"# pass {program.read_text().count('test(')}\n" in report
