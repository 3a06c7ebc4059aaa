"""The docs' list of public Python names is true, whole, and only grows."""

import ast
import importlib
import json
from pathlib import Path

import pytest

from tests.released.python_names import exists, listed
from tests.test_docs import PAGES, blocks

RECORDED = sorted(Path(__file__).parent.glob("*/python_names.json"))
OURS = ("linkhall_", "tests.")
EXAMPLE_GAME = "linkhall_domain.games.dare"


def test_every_listed_name_exists():
    assert [name for name in listed() if not exists(name)] == []


@pytest.mark.parametrize("name", ["gone:Game", "game:Gone", "game:Game.gone", "game:Gone.setup"])
def test_a_name_that_is_gone_is_noticed(name):
    assert not exists(f"linkhall_domain.{name}")


def test_all_that_the_docs_import_is_listed():
    imported = {
        f"{node.module}:{alias.name}"
        for page in PAGES
        for block in blocks(page, "python")
        for node in ast.walk(ast.parse(block))
        if isinstance(node, ast.ImportFrom) and node.module.startswith(OURS)
        for alias in node.names
        if node.module != EXAMPLE_GAME
    }
    assert "linkhall_client:Linkhall" in imported
    assert imported <= set(listed())


@pytest.mark.parametrize("module", ["linkhall_client", "linkhall_domain.referee"])
def test_all_that_a_facade_exports_is_listed(module):
    assert {f"{module}:{name}" for name in importlib.import_module(module).__all__} <= set(listed())


@pytest.mark.parametrize("recorded", RECORDED, ids=lambda path: path.parent.name)
def test_a_releases_names_are_still_listed(recorded):
    assert set(json.loads(recorded.read_text())) <= set(listed())
