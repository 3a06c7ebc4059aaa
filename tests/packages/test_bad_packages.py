"""A package whose games cannot be used stops the start, with one line that names it."""

import sqlite3
import sys
from contextlib import closing

import pytest

from linkhall_domain.installed import BadPackage, find_games
from linkhall_service.bootstrap import load_games
from tests.games import GAMES
from tests.packages.installing import RIDDLE, Site
from tests.server import PROGRAM, free_port

NAMED = "Cannot use the game package riddle-game 0.3 (riddle = riddle:GAME): "
SCHEMA_CLASH = RIDDLE.replace("RiddleTry", "Result")
FAULTS = {
    "ModuleNotFoundError: No module named 'not_here'": "import not_here",
    "SyntaxError": "GAME = (",
    "RuntimeError: one two": "raise RuntimeError('one\\ntwo')",
    "SystemExit: 0": "raise SystemExit(0)",
    "has no attribute 'GAME'": "",
    "it names a dict, not a Game": "GAME = {}",
    "it names a str, not a Game": RIDDLE + "GAME = (GAME, 'more')",
    "the id 'linko' is taken by linkhall_domain.": RIDDLE.replace("sunrise-riddle", "linko"),
    "the id 'sunrise-riddle' is taken by riddle.": RIDDLE + "GAME = (GAME, GAME)",
    "'My Riddle' must be": RIDDLE.replace("sunrise-riddle", "My Riddle"),
    "RiddleState must have the tag 'other'": RIDDLE.replace("sunrise-riddle", "other", 1),
    "'linko.play' of riddle.GiveUp is taken": RIDDLE.replace("riddle.give_up", "linko.play"),
    "'linko.played' of riddle.Guessed is taken": RIDDLE.replace("riddle.guessed", "linko.played"),
    "'deck' of riddle.Book is taken": RIDDLE.replace('tag="book"', 'tag="deck"'),
    "kept for Linkhall": RIDDLE.replace("riddle.give_up", "table.give_up"),
    "is not a subclass of Command": RIDDLE.replace("(Guess, GiveUp)", "(Guess, Guessed)"),
    "Guessed must be a PublicEvent": RIDDLE.replace("PublicEvent", "Event"),
    "two schemas would be named Result": SCHEMA_CLASH,
    "two schemas would be named LinkoPlay": RIDDLE.replace("riddle.give_up", "linko_play"),
    "Point must be a Struct or a Literal": "from typing import NamedTuple\n"
    "class Point(NamedTuple): x: int\n" + RIDDLE.replace("prize: int", "prize: Point"),
}


@pytest.fixture
def site(tmp_path, monkeypatch):
    """Its packages are installed in this very process."""
    monkeypatch.syspath_prepend(tmp_path)
    yield Site(tmp_path)
    for module in tmp_path.glob("*.py"):
        sys.modules.pop(module.stem, None)


@pytest.mark.parametrize("cause", FAULTS)
def test_the_line_names_the_package_and_the_cause(site, cause):
    site.add("riddle", FAULTS[cause])
    with pytest.raises(BadPackage) as caught:
        load_games()
    [line] = str(caught.value).splitlines()
    assert line.startswith(NAMED)
    assert cause in line


def test_of_two_packages_with_one_id_both_are_named(site):
    site.add("riddle", RIDDLE).add("enigma", RIDDLE)
    with pytest.raises(BadPackage, match=r"riddle-game .* is taken by enigma\.RiddleRules"):
        find_games()


def test_other_packages_games_follow_the_built_in_ones(site):
    site.add("riddle", RIDDLE).add("enigma", RIDDLE.replace("riddle", "x").replace("book", "y"))
    assert list(find_games()) == [*GAMES, "sunrise-x", "sunrise-riddle"]


@pytest.mark.parametrize(("command", "status"), [("serve", 1), ("verify", 2), ("replay", 2)])
def test_a_command_that_needs_the_games_stops(tmp_path, command, status):
    argument = "--port=0" if command == "serve" else "match.ndjson"
    done = Site(tmp_path).add("riddle", SCHEMA_CLASH).run(*PROGRAM, command, argument)
    [line] = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (status, "")
    assert line.startswith(f"Error: {NAMED}")
    assert not (tmp_path / "linkhall.db").exists()


def test_the_asgi_factory_stops(tmp_path):
    uvicorn = [sys.executable, "-m", "uvicorn", f"--port={free_port()}", "--factory"]
    site = Site(tmp_path).add("riddle", SCHEMA_CLASH)
    done = site.run(*uvicorn, "linkhall_service.asgi:create_app")
    [line] = done.stderr.splitlines()
    assert done.returncode == 1
    assert line.startswith(f"Error: {NAMED}")


def test_a_command_that_needs_no_games_works(tmp_path, sqlite_server):
    site = Site(tmp_path).add("riddle", "import not_here")
    site.check(*PROGRAM, "backup", "saved.db", f"--database={sqlite_server.database}")
    with closing(sqlite3.connect(tmp_path / "saved.db")) as saved:
        assert saved.execute("SELECT count(*) FROM matches").fetchone()
