"""Every release's programs go on working, and all that it stored opens. Never edit its folder."""

import copy
import json
import lzma
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from standardwebhooks import Webhook

from linkhall_client import Linkhall
from linkhall_domain.messages import tag_of
from linkhall_service.cli import main
from linkhall_service.databases import is_postgres
from tests.api import Api, Table, ok, problem
from tests.callbacks.receiver import CALLING, LOOPBACK, Receiver
from tests.contract.test_openapi import DOCUMENT
from tests.databases import alter, slow_on_postgres
from tests.games import GAMES
from tests.groups.playing import records
from tests.operations.nodes import linkhall
from tests.released import surface
from tests.released.breaks import Comparison
from tests.released.record import get
from tests.released.test_same_play import EXPLAINED
from tests.server import Server, eventually

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/surface.json"))
AUDITS = sorted(Path(__file__).parent.glob("*/*.ndjson.xz"))
NEWER_COMMANDS = {tag_of(command) for command in GAMES.sent_commands if command.since > 1}
NEWER_COMMANDS |= {"rise.describe", "rise.narrate"}  # which may now come after the end, too

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
since_1_2 = pytest.mark.parametrize("release", RELEASES[2:], ids=lambda folder: folder.name)
# The versions of the table's rules under which each release's spanning match was played.
SPANNED = {"1.1.0": [1, 2], "1.2.0": [1, 2, 3]}


def read(path):
    return lzma.decompress(path.read_bytes())


def expected_of(release):
    return json.loads(read(release / "expected.json.xz"))


def placed(file, location):
    """A SQLite file's data, in a new database of either kind."""
    if not is_postgres(location):
        return str(shutil.copy(file, location))
    assert linkhall("copy", file, location).exit_code == 0
    return location


def unpacked(release, location, folder):
    (file := folder / "released.db").write_bytes(read(release / "linkhall.db.xz"))
    return placed(file, location)


def as_far_as_known(now, then):
    """An answer without the fields, and the allowed commands, that it has gained since."""
    if isinstance(then, dict) and isinstance(now, dict):
        if "allowed" in then:
            gained = NEWER_COMMANDS - set(then["allowed"])
            now = now | {"allowed": [kind for kind in now["allowed"] if kind not in gained]}
        return {key: as_far_as_known(now[key], then[key]) for key in now if key in then}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(as_far_as_known, now, then))
    return EXPLAINED.sub("", now) if isinstance(now, str) and now != then else now


@each_release
@slow_on_postgres
def test_its_database_opens_whole_and_its_matches_go_on(release, new_database, tmp_path):
    expected, database = expected_of(release), unpacked(release, new_database(), tmp_path)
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


def assert_still_voided(url, voided):
    with Linkhall(url) as hall:
        group = hall.group(voided["group"], voided["key"])
        assert not group.listing(voided["match"]).counts
        assert records(group) == {"Ada": (1, 1), "Bo": (1, 0)}
        group.set_counts(voided["match"], True)
        eventually(lambda: records(group) == {"Ada": (2, 1), "Bo": (2, 1)})


def assert_still_revoked(api, chain):
    """In each match of the chain, and in one more rematch."""
    matches = [Table(api, {"id": each}) for each in chain["ids"]]
    last = matches[-1]
    last.seats = chain["seats"]
    last.move()
    ok(last.send(chain["host"], "table.abandon"))
    rematch = ok(last.send(chain["host"], "table.rematch"))["match"]["next_match"]
    matches.append(Table(api, {"id": rematch}))
    for match, following in zip(matches, [*chain["ids"][1:], rematch, None], strict=True):
        for old in chain["old"]:
            assert problem(match.send(old, "table.chat", text="Hi")) == (401, "token_invalid")
            assert problem(match.get(old)) == (401, "token_invalid")
        view = match.view(chain["seats"][1]["token"])
        assert (view["you"]["player"], view["next_match"]) == ("p2", following)


@since_1_2
def test_its_voided_match_its_chain_and_its_webhook_hold(release, new_database, tmp_path):
    expected, database = expected_of(release), unpacked(release, new_database(), tmp_path)
    webhook = expected["webhook"]
    with Receiver() as receiver:
        # The recorded receiver is gone, and the recorded retry may lie ahead of this clock.
        alter(
            database,
            f"UPDATE webhooks SET url = '{receiver.url}', due_at = 0 WHERE due_at IS NOT NULL",
            "UPDATE webhook_outbox SET due_at = 0",
        )
        with (
            Server(tmp_path, database, LOOPBACK, program=CALLING) as server,
            Api(server.url) as api,
        ):
            assert_still_voided(server.url, expected["voided"])
            assert_still_revoked(api, expected["chain"])
            assert eventually(lambda: receiver.taken(webhook["match"])) == [
                ("ended", webhook["end"])
            ]
            status = ok(get(api, f"/v1/groups/{webhook['group']}/webhook", webhook["key"]))
    [call] = receiver.received
    delivery = Webhook(webhook["secret"]).verify(call.body, call.headers)
    assert (delivery["data"]["id"], status["active"]) == (webhook["match"], True)


@pytest.mark.parametrize("audit", AUDITS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_its_audits_verify(audit):
    sound_but_a_sandbox = 4
    verified = CliRunner().invoke(main, ["verify", "-"], input=read(audit))
    expected = 0 if audit.name.startswith("spanning") else sound_but_a_sandbox
    assert verified.exit_code == expected, verified.output


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda folder: folder.name)
def test_its_signed_audit_holds_to_the_key_and_the_receipt_that_a_player_kept(release, tmp_path):
    kept = expected_of(release)["signed"]
    (receipt := tmp_path / "kept.json").write_text(json.dumps(kept["receipt"]))
    command = ["verify", "-", "--json", "--key", kept["key"], "--receipt", str(receipt)]
    verified = CliRunner().invoke(main, command, input=read(release / "spanning.ndjson.xz"))
    found = json.loads(verified.stdout)
    assert (found["status"], found["trusted"]) == (0, True)
    assert found["receipt_version"] == kept["receipt"]["version"]
    assert [change["table"] for change in found["summary"]["rules_versions"]] == SPANNED[
        release.name
    ]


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
