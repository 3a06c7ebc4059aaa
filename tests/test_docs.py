"""The examples in the docs run, and their links lead somewhere."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from linkhall_client import Linkhall
from tests.waiting import rounds

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
RUNNERS = {"python": [sys.executable, "-c"], "sh": ["bash", "-euo", "pipefail", "-c"]}
# tests/test_add_a_game.py installs the first's code, and tests/callbacks runs the second's.
RUN_ELSEWHERE = ("add-a-game.md", "chat-bot.md")


def blocks(page, language):
    tokens = MarkdownIt().parse(page.read_text())
    return [token.content for token in tokens if token.type == "fence" and token.info == language]


def script(page, language):
    """A page's examples, in order, are one program."""
    return "\n".join(blocks(page, language))


EXAMPLES = [
    page
    for page in PAGES
    if any(blocks(page, language) for language in RUNNERS) and page.name not in RUN_ELSEWHERE
]


@pytest.fixture(scope="module")
def ended(sqlite_server):
    """The match that pages call 7K3M9QXW2B."""
    with Linkhall(sqlite_server.url) as hall:
        match = hall.create_match("linko")
        seats = [match.join("Ada"), match.join("Bo")]
        view = match.start().match
        for _ in rounds("the match reaches version 50", 2_000):
            if view.version >= 50:
                break
            seat = seats[view.waiting_for[0]]
            view = seat.send(seat.actions()[0]).match
        return match.send("table.abandon").match


@pytest.mark.parametrize("page", EXAMPLES, ids=lambda page: page.name)
def test_a_pages_examples_run_in_order(page, sqlite_server, ended, tmp_path):
    for name, example in (("deck.csv", "links.md"), ("playset.toml", "rise.md")):
        (tmp_path / name).write_text(blocks(ROOT / "docs" / example, name.split(".")[1])[0])
    program = tmp_path / ".venv/bin/linkhall"
    program.parent.mkdir(parents=True)
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -m linkhall_service "$@"\n')
    program.chmod(0o755)
    path = f"{program.parent}{os.pathsep}{os.environ['PATH']}"
    with Linkhall(sqlite_server.url) as hall:
        hall.match(ended.id).save_receipt(tmp_path / "kept.json", at=20)
        environment = {**os.environ, "PATH": path, "SERVER_KEY": hall.server().keys[0]}
    for language, runner in RUNNERS.items():
        text = script(page, language).replace("7K3M9QXW2B", ended.id)
        command = [*runner, text.replace("http://localhost:8000", sqlite_server.url)]
        run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert run.returncode == 0, run.stdout[-1000:] + run.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    html = MarkdownIt().enable("table").render(page.read_text())
    for link in re.findall(r'(?:href|src)="(?!https?:)([^"]+)"', html):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]
            assert anchor in slugs, link
