"""Follows docs/add-a-game.md, and each release's copy of it, in a copy of the rules."""

import lzma
import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.api import Api, ok
from tests.server import PROGRAM, Server
from tests.test_docs import ROOT, blocks

GUIDE = ROOT / "docs/add-a-game.md"
RELEASED_GUIDES = sorted(ROOT.glob("tests/released/*/add-a-game.md.xz"))


class Clone:
    """The rules with Dare added: its module and its tests, just as a guide has them."""

    def __init__(self, folder, guide):
        self.folder = folder
        path = os.pathsep.join([str(folder), str(ROOT), os.environ.get("PYTHONPATH", "")])
        self.environment = {**os.environ, "PYTHONPATH": path}
        rules = shutil.copytree(ROOT / "domain/linkhall_domain", folder / "linkhall_domain")
        module, its_tests = blocks(guide, "python")
        [place] = re.findall(r"Save this as `domain/(.*)/dare\.py`", guide.read_text())
        self.module = folder / place / "dare.py"
        self.module.write_text(module)
        (folder / "test_dare.py").write_text(its_tests)
        with (rules / "games/__init__.py").open("a") as games:
            games.write(f"from {place.replace('/', '.')} import dare\nBUILT_IN += (dare.GAME,)\n")

    def run(self, *command):
        done = subprocess.run(
            command, cwd=self.folder, env=self.environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def run_its_tests(self):
        assert " passed" in self.run(sys.executable, "-m", "pytest", "-q", "test_dare.py")


@pytest.mark.parametrize("released", RELEASED_GUIDES, ids=lambda path: path.parent.name)
def test_the_game_in_a_releases_guide_runs_unchanged(released, tmp_path):
    guide = tmp_path / "guide.md"
    guide.write_bytes(lzma.decompress(released.read_bytes()))
    Clone(tmp_path, guide).run_its_tests()


def test_the_game_in_the_guide_passes_its_tests_and_mypy(tmp_path):
    clone = Clone(tmp_path, GUIDE)
    clone.run_its_tests()
    clone.run(sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", clone.module)


def test_the_game_in_the_guide_is_served_told_and_audited(tmp_path):
    clone = Clone(tmp_path, GUIDE)
    with Server(tmp_path, env=clone.environment) as server, Api(server.url) as api:
        assert "DareChoose" in ok(api.get("/openapi.json"))["components"]["schemas"]
        table = api.open("dare")
        numbers = [table.view(seat)["state"]["number"] for seat in (0, 1)]
        table.move()
        assert table.move()["match"]["result"]["winners"] == [numbers.index(max(numbers))]
        assert "Ada stays." in table.get(None, "/notes").text
        (tmp_path / "dare.ndjson").write_bytes(table.get(None, "/audit").content)
    clone.run(*PROGRAM, "verify", "dare.ndjson")
