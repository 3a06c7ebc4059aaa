"""Follows docs/add-a-game.md with the example package, and 1.0.0's guide with its module."""

import lzma
import shutil
import sys

import pytest

from tests.api import Api, ok
from tests.packages.installing import EXAMPLE, Site
from tests.server import PROGRAM, Server, eventually
from tests.test_docs import ROOT, blocks

pytestmark = pytest.mark.slow

GUIDE = ROOT / "docs/add-a-game.md"
RELEASED_EXAMPLES = sorted(ROOT.glob("tests/released/*/example.tar.xz"))
PYTEST = (sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return Site(tmp_path_factory.mktemp("site")).pip_install(EXAMPLE)


def save_audit(table, path):
    path.write_bytes(table.get(None, "/audit").content)
    return path


def differs_from_the_example(project):
    def sources(folder):
        files = [*folder.glob("*/*.py"), folder / "pyproject.toml"]
        return {file.relative_to(folder): file.read_bytes() for file in files}

    return sources(project) != sources(EXAMPLE)


def test_the_game_in_the_first_releases_guide_runs_unchanged(tmp_path):
    """That guide has it added to a copy of the rules, and tested in a clone."""
    guide = tmp_path / "guide.md"
    guide.write_bytes(
        lzma.decompress((ROOT / "tests/released/1.0.0/add-a-game.md.xz").read_bytes())
    )
    module, its_tests = blocks(guide, "python")
    rules = shutil.copytree(ROOT / "domain/linkhall_domain", tmp_path / "linkhall_domain")
    (rules / "dare.py").write_text(module)
    with (rules / "games/__init__.py").open("a") as listed:
        listed.write("from linkhall_domain import dare\nBUILT_IN += (dare.GAME,)\n")
    (tmp_path / "test_dare.py").write_text(its_tests)
    (tmp_path / "tests").symlink_to(ROOT / "tests")
    assert " passed" in Site(tmp_path).check(*PYTEST, "test_dare.py")


def test_the_example_and_each_releases_copy_pass_their_own_tests(site, tmp_path):
    assert " passed" in site.check(*PYTEST, EXAMPLE / "tests")
    for archive in RELEASED_EXAMPLES:
        project = tmp_path / archive.parent.name
        shutil.unpack_archive(archive, project)
        if differs_from_the_example(project):
            assert " passed" in Site(project).pip_install(project).check(*PYTEST, "tests")


def test_the_guide_quotes_the_example():
    files = [file.read_text() for file in (*EXAMPLE.rglob("*.py"), EXAMPLE / "pyproject.toml")]
    quoted = blocks(GUIDE, "python") + blocks(GUIDE, "toml")
    assert quoted
    assert [block for block in quoted if not any(block in file for file in files)] == []


def test_the_example_is_served_played_with_its_bots_told_and_audited(site, tmp_path):
    with Server(tmp_path, env=site.environment) as server, Api(server.url) as api:
        assert "DareChoose" in ok(api.get("/openapi.json"))["components"]["schemas"]
        listed = ok(api.get("/v1/games"))["games"][-1]
        assert (listed["id"], listed["bot_levels"]) == ("dare", ["easy", "hard"])
        table = api.open("dare", start=False, options={"choice_seconds": 3600})
        for level in listed["bot_levels"]:
            ok(table.send(table.host_token, "table.add_bot", level=level))
        ok(table.send(table.host_token, "table.start"))
        number = table.view(0)["state"]["number"]
        assert table.view()["state"]["number"] is None
        ok(table.send(0, "dare.choose", stay=True))
        ok(table.send(1, "dare.choose", stay=False))
        result = eventually(lambda: table.view()["result"])
        assert result["scores"][:2] == [1 if result["winners"] == [0] else -1, 0]
        assert [event["by"] for event in table.history()].count("bot") >= 2
        assert "Ada stays." in table.get(None, "/notes").text
        audit, head = save_audit(table, tmp_path / "dare.ndjson"), table.view()["head"]
    assert "The bot in seat" not in server.log_file.read_text()
    assert site.check(*PROGRAM, "verify", audit, "--head", head).startswith("SOUND")
    told = site.check(*PROGRAM, "replay", audit)
    assert f"The numbers are {number}, " in told
    assert "Bo folds." in told


def with_the_guides_change(site, folder):
    changed = site.copy(folder)
    for name, diff in zip(("rules.py", "__init__.py"), blocks(GUIDE, "diff"), strict=True):
        lines = diff.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != mark) for mark in "+-")
        file = folder / "linkhall_dare" / name
        assert file.read_text().count(old) == 1
        file.write_text(file.read_text().replace(old, new))
    return changed


def test_a_rule_changes_as_the_guide_shows_and_old_audits_still_verify(site, tmp_path):
    def fold(table, seat):
        return ok(table.send(seat, "dare.choose", stay=False))["match"]["result"]

    changed = with_the_guides_change(site, tmp_path / "changed")
    with Server(tmp_path, env=site.environment) as server, Api(server.url) as api:
        old, spanning = (api.open("dare", options={"choice_seconds": 3600}) for _ in range(2))
        fold(old, 0), fold(spanning, 0)
        assert fold(old, 1)["winners"] == []
        old_audit = save_audit(old, tmp_path / "old.ndjson")
    with Server(tmp_path, env=changed.environment) as server, Api(server.url) as spanning.api:
        numbers = [spanning.view(seat)["state"]["number"] for seat in (0, 1)]
        assert fold(spanning, 1)["winners"] == [numbers.index(max(numbers))]
        new_audit = save_audit(spanning, tmp_path / "new.ndjson")
    changed.check(*PROGRAM, "verify", old_audit)
    changed.check(*PROGRAM, "verify", new_audit)
    assert site.run(*PROGRAM, "verify", new_audit).returncode == 3
