"""Every release's programs go on working, and all that it stored opens. Never edit its folder."""

import copy
import json
import lzma
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from linkhall_domain.messages import tag_of
from linkhall_service.cli import main
from tests.api import Api, Table, ok, problem
from tests.contract.test_openapi import DOCUMENT
from tests.games import GAMES
from tests.released import surface
from tests.released.breaks import Comparison
from tests.released.record import get
from tests.released.test_same_play import EXPLAINED
from tests.server import PROGRAM, Server

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/surface.json"))
AUDITS = sorted(Path(__file__).parent.glob("*/*.ndjson.xz"))
NEWER_COMMANDS = {tag_of(command) for command in GAMES.sent_commands if command.since > 1}
NEWER_COMMANDS |= {"rise.describe", "rise.narrate"}  # which may now come after the end, too

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def read(path):
    return lzma.decompress(path.read_bytes())


def as_far_as_known(now, then):
    """An answer without the fields, and the allowed commands, that it has gained since."""
    if isinstance(then, dict) and isinstance(now, dict):
        if "allowed" in then:
            gained = NEWER_COMMANDS - set(then["allowed"])
            now = now | {"allowed": [kind for kind in now["allowed"] if kind not in gained]}
        return {key: as_far_as_known(now[key], then[key]) for key in now if key in then}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(as_far_as_known, now, then))
    return EXPLAINED.sub("", now) if isinstance(now, str) else now


@each_release
def test_its_database_opens_whole_and_its_matches_go_on(release, new_database, tmp_path):
    expected = json.loads(read(release / "expected.json.xz"))
    file, database = tmp_path / "released.db", new_database()
    file.write_bytes(read(release / "linkhall.db.xz"))
    if database.startswith("postgresql"):
        subprocess.run([*PROGRAM, "copy", file, database], check=True, capture_output=True)
    else:
        database = str(file)
    with Server(tmp_path, database) as server, Api(server.url) as api:
        for path, token, then in expected["answers"]:
            assert as_far_as_known(ok(get(api, path, token)), then) == then, path
        for audit in map(read, release.glob("*.ndjson.xz")):
            header, lines = audit.split(b"\n", 1)
            served = api.get(f"/v1/matches/{json.loads(header)['match']}/audit").content
            assert served.startswith(header.removesuffix(b"}"))  # it may gain fields
            assert served.split(b"\n", 1)[1] == lines

        unfinished = expected["unfinished"]
        table = Table(api, unfinished["tokens"])
        table.seats = unfinished["seats"]
        assert problem(table.get(unfinished["old"])) == (401, "token_invalid")
        again = ok(table.send(0, "table.chat", key=unfinished["key"], text="Back in a year"))
        assert as_far_as_known(again["events"], unfinished["chat"]) == unfinished["chat"]
        table.move()
        ok(table.send(table.host_token, "table.abandon"))
        audit = table.get(None, "/audit").content
    assert CliRunner().invoke(main, ["verify", "-"], input=audit).exit_code == 0


@pytest.mark.parametrize("audit", AUDITS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_its_audits_verify(audit):
    sound_but_a_sandbox = 4
    verified = CliRunner().invoke(main, ["verify", "-"], input=read(audit))
    expected = 0 if audit.name.startswith("spanning") else sound_but_a_sandbox
    assert verified.exit_code == expected, verified.output


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda folder: folder.name)
def test_its_signed_audit_holds_to_the_key_and_the_receipt_that_a_player_kept(release, tmp_path):
    kept = json.loads(read(release / "expected.json.xz"))["signed"]
    (receipt := tmp_path / "kept.json").write_text(json.dumps(kept["receipt"]))
    command = ["verify", "-", "--json", "--key", kept["key"], "--receipt", str(receipt)]
    verified = CliRunner().invoke(main, command, input=read(release / "spanning.ndjson.xz"))
    found = json.loads(verified.stdout)
    assert (found["status"], found["trusted"]) == (0, True)
    assert found["receipt_version"] == kept["receipt"]["version"]
    assert [change["table"] for change in found["summary"]["rules_versions"]] == [1, 2]


@each_release
def test_the_api_has_only_gained(release):
    released = json.loads(read(release / "openapi.json.xz"))
    assert list(Comparison(released, DOCUMENT).breaks()) == []


@each_release
def test_the_client_and_the_flags_have_only_gained(release):
    then, now = json.loads((release / "surface.json").read_text()), surface.client_methods()
    assert set(then["flags"]) <= set(surface.flags())
    for method, parameters in then["client"].items():
        added = [parameter for parameter in now[method] if parameter not in parameters]
        assert [parameter for parameter in now[method] if parameter not in added] == parameters
        assert all("=" in parameter for parameter in added), method
        by_place = [p for p in parameters if not p.endswith(" by name") and "*" not in p]
        assert now[method][: len(by_place)] == by_place, method


def field(document, schema, name):
    return document["components"]["schemas"][schema]["properties"][name]


def fields(document, schema):
    return document["components"]["schemas"][schema]["properties"]


@pytest.mark.parametrize(
    ("change", "breaks"),
    [
        (lambda d: d["paths"].pop("/v1/games"), True),
        (lambda d: d["paths"]["/v1/games"]["get"]["parameters"].pop(), True),
        (lambda d: d["paths"]["/v1/games"]["get"].update(security=[{"bearer": []}]), True),
        (lambda d: d["paths"]["/v1/games"]["get"].update(operationId="all_games"), True),
        (lambda d: d["components"]["schemas"].pop("LinkoState"), True),
        (lambda d: fields(d, "LinkoState").pop("row"), True),
        (lambda d: field(d, "View", "version").update(type="string"), True),
        (lambda d: field(d, "Problem", "code")["enum"].pop(), True),
        (lambda d: field(d, "TableChat", "text").update(maxLength=100), True),
        (lambda d: field(d, "LinkoRules", "series").update(default=True), True),
        (lambda d: d["components"]["schemas"]["NewPlayer"]["required"].append("entropy"), True),
        (lambda d: d["components"]["schemas"]["EventData"]["oneOf"].pop(), True),
        (lambda d: fields(d, "View").update(weather={"type": "string"}), False),
        (lambda d: fields(d, "NewPlayer").update(colour={"type": "string"}), False),
        (lambda d: field(d, "Problem", "code")["enum"].append("too_rude"), False),
        (lambda d: field(d, "TableChat", "text").update(maxLength=1000), False),
    ],
)
def test_the_comparison_tells_a_break_from_an_addition(change, breaks):
    changed = copy.deepcopy(DOCUMENT)
    change(changed)
    assert bool(list(Comparison(DOCUMENT, changed).breaks())) is breaks
