"""A user's project outside the checkout, with the tarball from `npm pack` installed in it."""

import json
import shutil
import subprocess
from functools import cache
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[2] / "clients/typescript"
TOOLS = PACKAGE / "node_modules"


def run(*command, cwd, **settings):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, **settings)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@cache
def installed(folder):
    """Makes the project in the test run's folder, once."""
    if not (shutil.which("npm") and TOOLS.exists()):
        pytest.skip("The TypeScript tests need npm, as from: apt install npm. Then run: make test")
    # From a copy, since packing rewrites `dist/`, and another worker may be packing too.
    source, project = folder / "npm-source", folder / "npm-project"
    shutil.copytree(PACKAGE, source, ignore=shutil.ignore_patterns("node_modules", "dist"))
    (source / "node_modules").symlink_to(TOOLS)
    project.mkdir()
    run("npm", "pack", "--pack-destination", project, cwd=source)
    shutil.rmtree(source)
    [tarball] = project.iterdir()
    (project / "package.json").write_text(json.dumps({"type": "module"}))
    run("npm", "install", "--offline", "--no-audit", "--no-fund", tarball, cwd=project)
    return project
