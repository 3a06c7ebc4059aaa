"""What users install, outside the checkout: the server's wheel, and the client from a git URL."""

import os
import subprocess
import sys
import venv
from pathlib import Path

import httpx
import pytest

from tests.server import Server
from tests.waiting import in_time

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
PINS = "--constraint", ROOT / "deploy/constraints.txt"
CLEAN = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
GAME = """
import importlib.util, sys
from linkhall_client import Linkhall

assert not importlib.util.find_spec("linkhall_domain") and not importlib.util.find_spec("msgspec")
match = Linkhall(sys.argv[1]).create_match("linko")
seats = [match.join("Ada"), match.join("Bo")]
match.start()
for update in match.updates():
    for seat in update.match.waiting_for:
        seats[seat].send(seats[seat].actions()[0].command)
print(update.match.status, match.save_notes("notes.html").stat().st_size > 0)
for game in ("links-original", "rise"):
    Linkhall(sys.argv[1]).create_match(game)
print(Linkhall(sys.argv[1]).referee("lemon", ["Yellow"])[0].verdict)
"""


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=CLEAN, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_client_alone_plays_against_the_server_from_its_wheel(tmp_path):
    def tool(*command):
        run(sys.executable, "-m", *command, cwd=tmp_path)

    server_bin, client_bin = tmp_path / "server/bin", tmp_path / "client/bin"
    for folder in (server_bin, client_bin):
        venv.create(folder.parent)
    tool("pip", "wheel", "--no-deps", ROOT)
    [wheel], url = tmp_path.glob("*.whl"), f"git+{ROOT.as_uri()}#subdirectory=clients/python"
    # uv takes a fraction of pip's time for the server's many dependencies.
    tool("uv", "pip", "install", "--python", server_bin / "python", *PINS, wheel)
    tool("pip", "--python", client_bin / "python", "install", "--no-compile", *PINS, url)
    with Server(tmp_path, program=[server_bin / "linkhall"], env=CLEAN) as server:
        printed = in_time(
            "the match ends",
            lambda: run(client_bin / "python", "-c", GAME, server.url, cwd=tmp_path),
        )
        assert printed.split() == ["finished", "True", "yes"]
        front_end = ("/", "/web/app/main.js", "/web/vendor/fraunces/fraunces.woff2")
        for page in (*front_end, "/openapi.json", "/docs", "/docs/assets/swagger-ui-bundle.js"):
            assert httpx.get(server.url + page, timeout=60).status_code == 200
