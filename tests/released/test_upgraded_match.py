"""One match, served by the real releases 1.0.0 and 1.1.0 in turn, and then by this checkout."""

import json
import subprocess
from contextlib import contextmanager

import pytest

from linkhall_client import Linkhall
from tests.api import Api, event_types, ok, problem
from tests.earlier import RELEASE_1_1, install
from tests.server import PROGRAM, Server

OPTIONS = {"objection_seconds": 0, "check_words": False, "hourglass_seconds": 3600}


def verify(program, audit):
    done = subprocess.run([*program, "verify", "-", "--json"], input=audit, capture_output=True)
    return done.returncode, json.loads(done.stdout)


@pytest.mark.slow
def test_a_match_goes_through_an_upgrade_a_fall_and_another_upgrade(tmp_path):
    release, table = install().program, None

    @contextmanager
    def served_by(program):
        with Server(tmp_path, program=program) as server, Api(server.url) as api:
            if table is not None:
                table.api = api
            yield api

    def shout(word):
        number = table.view()["state"]["round"]
        return event_types(ok(table.send(0, "storm.shout", round=number, word=word))["events"])[0]

    with served_by(release) as api:
        table = api.open("links-storm", options=OPTIONS, sandbox={"manual_clock": True})
        ok(table.send(0, "links.choose_side", round=1, side=0))
        assert shout("lemon") == shout("lemon!") == "links.shouted"
        versions = [1, table.view()["version"] + 1]
    with served_by(install(RELEASE_1_1).program) as api:
        assert (shout("a lemon"), shout("a pear")) == ("links.shout_dismissed", "links.shouted")
        versions.append(table.view()["version"] + 1)
        lobby = api.open(start=False)
        assert problem(lobby.join("\U000e0020")) == (400, "invalid")
        assert problem(lobby.join("\u0410da")) == (409, "name_taken")
    with served_by(release):
        assert shout("pear") == "links.shouted"
        versions.append(table.view()["version"] + 1)
    with served_by(PROGRAM):
        ok(table.send(table.host_token, "table.abandon"))
        audit = table.get(None, "/audit").content

    sound_but_a_sandbox, (status, found) = 4, verify(PROGRAM, audit)
    assert status == sound_but_a_sandbox, found
    changes = [(c["version"], c["game"], c["table"]) for c in found["summary"]["rules_versions"]]
    assert changes == list(zip(versions, (1, 2, 1, 3), (1, 2, 1, 3), strict=True))
    status, found = verify(release, audit)
    assert (status, found["fault"]["version"]) == (3, versions[1])


def test_the_first_release_gives_no_verdict_on_a_match_whose_deck_names_a_language(tmp_path):
    release, faces = install().program, "\n".join(f"face {n}" for n in range(110))
    with Server(tmp_path) as server, Api(server.url) as api:

        def opened(**query):
            deck = ok(api.post("/v1/decks", content=faces, params=query), 201)
            return api.open("links-original", options={"deck": deck["id"]})

        plain, ended = opened(), opened(language="it")
        assert "table.version_required" not in event_types(plain.history())
        ok(ended.send(ended.host_token, "table.abandon"))
        audit = ended.get(None, "/audit").content
    assert (verify(PROGRAM, audit)[0], verify(release, audit)[0]) == (0, 3)


def test_the_first_release_gives_no_verdict_on_a_groups_match(tmp_path):
    release = install().program
    with Server(tmp_path) as server, Linkhall(server.url) as hall:
        group = hall.create_group("Club")
        ended = group.create_match("linko")
        ended.join("Ada", member="ada")
        ended.send("table.abandon")
        audit = ended.save_audit(tmp_path / "ended.ndjson").read_bytes()
    assert (verify(PROGRAM, audit)[0], verify(release, audit)[0]) == (0, 3)
