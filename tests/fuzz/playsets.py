"""Any text is refused, or gives a playset that stays the same when downloaded and sent again."""

from contextlib import nullcontext

from msgspec import json

from linkhall_domain.games.rise.playsets.files import as_file, read_playset
from linkhall_domain.refusals import Refusal

_TOML = """format = 1 # one
name = 'Café'
[[combinations]]
id = "a"
name = "A\\u00e9"
prompts = ["One?", '''Two''', \"\"\"Three\"\"\"]
[[rows]]
combination = "a"
"""


def seeds():
    as_json = json.encode(as_file(read_playset(_TOML.encode(), ""), "id"))
    return [
        _TOML.encode(),
        _TOML.encode("utf-16"),
        as_json,
        b"rows = [{a.b = 1979-05-27, c = 1e3}]",
    ]


def check(body):
    try:
        playset = read_playset(body, "")
    except Refusal as refusal:
        assert len(refusal.detail.encode()) < 20_000  # noqa: PT017
    else:
        assert read_playset(json.encode(as_file(playset, "id")), "application/json") == playset


def target():
    return nullcontext(check)
