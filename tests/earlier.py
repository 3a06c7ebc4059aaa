"""An earlier commit from git's history, installed as a program of its own.

    release = install()
    Server(folder, program=release.program)
    subprocess.run([*release.program, "verify", audit])
    subprocess.run([*release.python, script])  # here, `tests` is that commit's package too

It is kept under `.venv/earlier/`, and borrows the third-party packages that are installed here.
"""

import fcntl
import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from dataclasses import dataclass
from pathlib import Path

RELEASE = "1babd6a990a9569f0c83b62026afaef7750a6623"  # 1.0.0
RELEASE_1_1 = "4c14398bc1709484e836d437ae60d9b794fd827c"
ROOT = Path(__file__).resolve().parents[1]
CACHE = ROOT / ".venv/earlier"
PYTHON_FLAGS = ("-E", "-s")  # ignore PYTHONPATH and its kin, and the user's own packages

_PACKAGES = Path(sysconfig.get_path("purelib"))
_WHERE_FROM = """
import importlib.metadata, importlib.util, json

names = "linkhall_domain", "linkhall_service", "linkhall_client", "linkhall_web", "tests"
modules = [spec.origin for spec in map(importlib.util.find_spec, names) if spec]
installed = [d for d in importlib.metadata.distributions() if d.name.startswith("linkhall")]
installed += [game.dist for game in importlib.metadata.entry_points(group="linkhall.games")]
print(json.dumps([*modules, *(str(d.locate_file("")) for d in installed)]))
"""


class NotInstalled(Exception):
    """Says why, and what to do."""


@dataclass(frozen=True)
class Earlier:
    commit: str
    folder: Path

    @property
    def source(self):
        return self.folder / "source"

    @property
    def python(self):
        """Its interpreter. Give it a script, since `-c` and `-m` import from the working folder."""
        return (str(self.folder / "env/bin/python"), *PYTHON_FLAGS)

    @property
    def program(self):
        """Its `linkhall` command."""
        return (*self.python, str(self.folder / "env/bin/linkhall"))


def install(commit=RELEASE, *, repository=ROOT, cache=CACHE):
    """`commit` is any name that git knows. Whoever asks during an installation waits for it."""
    commit = _resolve(commit, repository)
    earlier = Earlier(commit, cache / commit[:12])
    stamp, wanted = earlier.folder / "installed.json", _made_from(earlier)
    cache.mkdir(parents=True, exist_ok=True)
    with earlier.folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not stamp.exists() or stamp.read_text() != wanted:
            shutil.rmtree(earlier.folder, ignore_errors=True)
            _unpack(earlier, repository)
            _make_environment(earlier)
            stamp.write_text(wanted)  # last, so that an interrupted installation starts over
    _check_isolation(earlier)
    return earlier


def _resolve(name, repository):
    verify = ["git", "rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}"]
    found = subprocess.run(verify, cwd=repository, capture_output=True, text=True)
    if found.returncode == 0:
        return found.stdout.strip()
    if found.stderr:
        raise NotInstalled(f"The commit {name} must come from a git clone. {found.stderr.strip()}")
    if _run("git", "rev-parse", "--is-shallow-repository", cwd=repository).strip() == "true":
        raise NotInstalled(f"This shallow clone lacks {name}. Run `git fetch --unshallow`.")
    raise NotInstalled(f"This repository has no commit {name}.")


def _third_party():
    """All but our own metadata, which would bring today's entry points along."""
    others = (path for path in _PACKAGES.iterdir() if "linkhall" not in path.name)
    return sorted(path for path in others if path.name != "__pycache__")


def _made_from(earlier):
    """If any of this changes, the installation is out of date."""
    parts = [earlier.folder, sys.version, Path(__file__).read_text(), *_third_party()]
    return json.dumps(list(map(str, parts)))


def _unpack(earlier, repository):
    earlier.source.mkdir(parents=True)
    archive = earlier.folder / "source.tar"
    _run("git", "archive", "--output", archive, earlier.commit, cwd=repository)
    _run("tar", "-xf", archive, cwd=earlier.source)
    archive.unlink()


def _make_environment(earlier):
    # The links lie outside the environment, so pip uses what fits, and removes nothing.
    borrowed, environment = earlier.folder / "borrowed", earlier.folder / "env"
    borrowed.mkdir()
    for path in _third_party():
        (borrowed / path.name).symlink_to(path)
    venv.create(environment, symlinks=True)
    [packages] = environment.glob("lib/*/site-packages")
    (packages / "earlier.pth").write_text(f"{borrowed}\n{earlier.source}\n")

    pip = [sys.executable, "-m", "pip", "--python", environment, "install", "--quiet"]
    if (pins := earlier.source / "deploy/constraints.txt").exists():
        pip += ["--constraint", pins]
    _run(*pip, earlier.source, earlier.source / "clients/python", cwd=earlier.folder)


def _check_isolation(earlier):
    places = json.loads(_run(*earlier.python, "-c", _WHERE_FROM, cwd=earlier.folder))
    own = earlier.folder / "env", earlier.source
    foreign = [place for place in places if not any(map(Path(place).is_relative_to, own))]
    assert not foreign, f"{earlier.commit[:7]} would run code that is not its own: {foreign}"


def _run(*command, cwd):
    clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=clean, capture_output=True, text=True)
    if done.returncode:
        raise NotInstalled(f"`{' '.join(map(str, command))}` failed:\n{done.stderr[-3000:]}")
    return done.stdout
