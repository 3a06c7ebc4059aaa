"""Games' packages in a folder of their own, which only the programs that are given it can see."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples/dare"
RIDDLE = Path(__file__).with_name("riddle.py").read_text()
AUCTION = Path(__file__).with_name("auction.py").read_text()


class Site:
    def __init__(self, folder):
        self.folder = folder
        self.environment = {**os.environ, "PYTHONPATH": str(folder), "PYTHONDONTWRITEBYTECODE": "1"}

    def pip_install(self, project):
        pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-compile"]
        self.check(*pip, "--target", self.folder, project)
        return self

    def add(self, name, source):
        """One module, as pip would leave it. That takes no build, so it is much faster."""
        metadata = self.folder / f"{name}_game-0.3.dist-info"
        metadata.mkdir(parents=True)
        (metadata / "METADATA").write_text(f"Name: {name}-game\nVersion: 0.3\n")
        (metadata / "entry_points.txt").write_text(f"[linkhall.games]\n{name} = {name}:GAME\n")
        (self.folder / f"{name}.py").write_text(source)
        return self

    def copy(self, folder):
        return Site(shutil.copytree(self.folder, folder))

    def run(self, *command):
        return subprocess.run(
            command, cwd=self.folder, env=self.environment, capture_output=True, text=True
        )

    def check(self, *command):
        done = self.run(*command)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout
