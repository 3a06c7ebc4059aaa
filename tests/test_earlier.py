import lzma
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest

from tests import earlier
from tests.earlier import RELEASE, ROOT, NotInstalled, install
from tests.server import Server

IMPORTS = """
import linkhall_client, linkhall_domain, linkhall_service, linkhall_web, tests.domain.sitting

for module in linkhall_client, linkhall_domain, linkhall_service, linkhall_web, tests:
    print(module.__file__)
"""


@pytest.fixture(scope="module")
def release():
    return install()


def test_the_release_serves_and_verifies(release, tmp_path):
    with Server(tmp_path, program=release.program) as server:
        assert httpx.get(f"{server.url}/openapi.json").json()["info"]["version"] == "1.0.0"
    audit = lzma.decompress((ROOT / "tests/released/1.0.0/linko.ndjson.xz").read_bytes())
    sound_but_a_sandbox = 4
    verified = subprocess.run([*release.program, "verify", "-"], input=audit, capture_output=True)
    assert verified.returncode == sound_but_a_sandbox


def test_a_script_imports_only_the_release_even_from_this_checkout(release, tmp_path):
    (script := tmp_path / "imports.py").write_text(IMPORTS)
    tempting = {**os.environ, "PYTHONPATH": f"{ROOT}:{ROOT / 'domain'}:{ROOT / 'service'}"}
    printed = subprocess.check_output([*release.python, script], cwd=ROOT, env=tempting, text=True)
    assert [Path(file).is_relative_to(release.folder) for file in printed.splitlines()] == [
        True
    ] * 5


@pytest.fixture
def built(monkeypatch):
    """The environments that were made. To be quick they are empty, and pip never runs."""
    made = []

    def make_empty(commit):
        made.append(commit)
        earlier.venv.create(commit.folder / "env", symlinks=True)

    monkeypatch.setattr(earlier, "_make_environment", make_empty)
    return made


def test_those_who_ask_at_once_share_one_installation(built, tmp_path):
    with ThreadPoolExecutor() as pool:
        found = list(pool.map(lambda name: install(name, cache=tmp_path), [RELEASE, RELEASE[:7]]))
    assert found == built * 2


def test_an_interrupted_or_outdated_installation_is_made_anew(built, tmp_path, monkeypatch):
    (install(cache=tmp_path).folder / "installed.json").unlink()
    install(cache=tmp_path)
    monkeypatch.setattr(earlier, "_third_party", list)
    install(cache=tmp_path)
    assert len(built) == 3


@pytest.mark.parametrize("leak", [ROOT / "domain", earlier._PACKAGES], ids=["source", "metadata"])
def test_a_leak_from_this_checkout_is_found(built, tmp_path, leak):
    [packages] = install(cache=tmp_path).folder.glob("env/lib/*/site-packages")
    (packages / "leak.pth").write_text(f"{leak}\n")
    with pytest.raises(AssertionError, match="not its own"):
        install(cache=tmp_path)


def test_a_missing_commit_is_explained(tmp_path):
    with pytest.raises(NotInstalled, match="has no commit nonesuch"):
        install("nonesuch")
    with pytest.raises(NotInstalled, match="must come from a git clone"):
        install(repository=tmp_path)
    subprocess.run(["git", "clone", "-qn", "--depth=1", ROOT.as_uri(), tmp_path], check=True)
    with pytest.raises(NotInstalled, match="git fetch --unshallow"):
        install(f"{RELEASE}~1", repository=tmp_path)
