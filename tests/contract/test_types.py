"""What an editor makes of the client: the manual's examples pass, and each mistake is found."""

import json
import re
import shutil
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest

from tests.test_docs import EXAMPLES, ROOT, script

pytestmark = pytest.mark.slow

PROGRAMS = {
    f"page_{page.stem.replace('-', '_')}.py": program
    for page in (*EXAMPLES, ROOT / "docs/chat-bot.md")
    if (program := script(page, "python"))
}
USES = """
from typing import assert_type

from linkhall_client import AsyncSeat, Seat, models


def narrows(seat: Seat, event: models.Event, action: models.Action) -> None:
    state = seat.view().state
    print(state.hand_sizes)  # wrong
    if isinstance(state, models.LinkoState):
        assert_type(state.stacks, list[list[list[str]]])
        print(state.stack)  # wrong
    if isinstance(event.data, models.LinkoPlayed):
        assert_type(event.data.cards, list[str])
    if isinstance(event.data, models.UnknownEvent) and str(event.data.type_) == "table.flipped":
        print(event.data["rage"])
    match action.command:
        case models.GridShout() as shout:
            assert_type(shout.cell, int)
            print(shout.cel)  # wrong
        case _:
            pass


def narrows_by_tag(state: models.State, event: models.Event, action: models.Action) -> None:
    if state.game == "linko":
        assert_type(state, models.LinkoState)
        print(state.pile_sise)  # wrong
    if event.data.type_ == "linko.played":
        assert_type(event.data, models.LinkoPlayed)
        print(event.data.seat + "1")  # wrong
    if action.command.type_ == "linko.play":
        assert_type(action.command, models.LinkoPlay)
        print(action.command.card)  # wrong
    if event.data.type_ == "linko.plaid":  # wrong
        pass


async def sends(seat: AsyncSeat) -> None:
    update = await seat.send(models.LinkoPlay(cards=["6"]), idempotency_key="a key of 16 or more")
    assert_type(update, models.Update)
    await seat.send(models.UnknownCommand(type_="linko.shrug"))
    models.LinkoPlay(cards=["6"], stp=1)  # wrong
    models.LinkoRules(seris=True)  # wrong
    models.LinkoRules(series="yes")  # wrong
    models.LinkoRules().seris = True  # wrong
"""


def mypy(folder):
    """Gives the file, line and message of each error."""
    cache = f"--cache-dir={ROOT}/.mypy_cache/examples"
    command = [sys.executable, "-m", "mypy", "--strict", cache, "."]
    printed = subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout
    return re.findall(r"^(.+?):(\d+): error: (.*)", printed, re.MULTILINE)


def pyright(folder):
    if not shutil.which("node"):
        pytest.skip("pyright needs Node.js, as from: apt install nodejs")
    (folder / "pyrightconfig.json").write_text('{"typeCheckingMode": "strict"}')
    # Past the Python wrapper, which may go to the network.
    program = files("pyright") / "dist/index.js"
    command = ["node", program, "--outputjson", "--pythonpath", sys.executable]
    printed = subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout
    return [
        (Path(found["file"]).name, found["range"]["start"]["line"] + 1, found["message"])
        for found in json.loads(printed)["generalDiagnostics"]
    ]


@pytest.mark.parametrize("check", [mypy, pyright])
def test_a_checker_passes_the_manual_and_finds_each_mistake(check, tmp_path):
    for name, program in {**PROGRAMS, "uses.py": USES}.items():
        (tmp_path / name).write_text(program)
    wrong = {("uses.py", n) for n, line in enumerate(USES.split("\n"), 1) if "# wrong" in line}
    errors = {(file, int(line)): message for file, line, message in check(tmp_path)}
    assert {place: message for place, message in errors.items() if place not in wrong} == {}
    assert errors.keys() == wrong


def test_no_example_silences_a_checker():
    assert {"page_README.py", "page_client.py", "page_outside_bots.py"} <= PROGRAMS.keys()
    silencer = re.compile(r"\b(cast|Any)\b|#\s*(type|pyright|mypy):")
    assert [name for name, program in PROGRAMS.items() if silencer.search(program)] == []
