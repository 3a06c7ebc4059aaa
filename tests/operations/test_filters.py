"""Every command that takes a game or a group refuses one that does not exist."""

import click
import pytest

from linkhall_service.cli import main
from linkhall_service.databases import open_database
from tests.operations.migrations.later import released_file
from tests.operations.nodes import linkhall, refusal

UNKNOWN = {"game": ["links", "", "LINKO"], "group": ["0" * 32]}
CASES = [
    (name, option.name, value)
    for name, command in main.commands.items()
    for option in command.params
    for value in UNKNOWN.get(option.name, ())
]


@pytest.mark.parametrize(("name", "flag", "value"), CASES)
def test_an_unknown_one_is_refused_and_nothing_is_saved(new_database, tmp_path, name, flag, value):
    open_database(empty := new_database()).close()
    required = [
        p for p in main.commands[name].params if isinstance(p, click.Argument) and p.required
    ]
    open_database(released := released_file(tmp_path)).close()
    for database in (empty, released):
        arguments = [tmp_path / "out" for _ in required]
        result = linkhall(name, *arguments, f"--{flag}={value}", "--database", database)
        assert (result.exit_code, result.stdout) == (1, "")
        assert f"no {flag} " in result.stderr
        assert not (tmp_path / "out").exists()


def test_a_game_with_no_matches_is_taken_and_is_offered(new_database, tmp_path):
    open_database(database := new_database()).close()
    for command in (["matches"], ["export", tmp_path / "out"]):
        assert linkhall(*command, "--game=rise", "--database", database).exit_code == 0
        assert "links-original" in refusal(*command, "--game=links", "--database", database)
