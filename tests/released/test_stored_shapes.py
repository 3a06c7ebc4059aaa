"""Whatever a record can hold that 1.0.0's could not says so. See "Changing a rule"."""

import subprocess

from msgspec import NODEFAULT, UNSET, inspect
from msgspec.structs import fields

from linkhall_domain.engine.records import Record
from linkhall_domain.engine.registry import Registry
from linkhall_domain.engine.versions import field_since
from tests.earlier import install
from tests.games import GAMES
from tests.released import shapes
from tests.released.test_same_play import GAMES as RELEASED_GAMES


def is_marked(path, kind, name):
    if name is None:
        return isinstance(since := getattr(kind, "since", 1), int) and since > 1
    [field] = [field for field in fields(kind) if field.name == name]
    if field_since(field) == 1:
        return False
    omitted = kind.__struct_config__.omit_defaults and field.default is not NODEFAULT
    assert field.default is UNSET or omitted, f"{path} would be written into old events"
    return True


def test_every_new_type_and_field_is_marked_and_no_old_one():
    then = subprocess.check_output([*install().python, shapes.__file__], text=True).split()
    record = Registry(GAMES[game] for game in RELEASED_GAMES).fill(Record)
    now = set(shapes.paths(inspect.type_info(record), skip=is_marked))
    assert ".command[table.create].settings.rules[linko].series" in then
    assert now - set(then) == {"", ".versions", ".versions.game", ".versions.table"}
    assert set(then) - now == set()
