"""`linkhall groups`: the list, and what a closed group may still do."""

import json
import lzma
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import pytest

from linkhall_client import Linkhall
from linkhall_domain.refusals import Refusal
from linkhall_service.databases import open_database
from linkhall_service.store.groups import feed
from linkhall_service.store.groups.application import Groups
from linkhall_service.store.rows import GroupChange
from tests.api import ok
from tests.databases import alter, query
from tests.groups.playing import refused, started, won
from tests.operations.nodes import linkhall, refusal
from tests.operations.test_mending import run
from tests.released.test_promises import placed
from tests.server import Server

pytestmark = pytest.mark.slow

CLOSED = 403, "group_closed"


def listed(database):
    return list(map(json.loads, run(database, "groups", "--json").stdout.splitlines()))


def test_a_closed_group_plays_on_but_opens_nothing(new_database, tmp_path):
    database = new_database()
    with Server(tmp_path, database, "--no-rate-limit") as server, Linkhall(server.url) as hall:
        group, other = hall.create_group("Club\nof\u202e"), hall.create_group("Other")
        first = group.create_match("linko", idempotency_key="first")
        playing, ended = started(group, "ada", "bo"), won(group, "ada", "bo")
        sql = "SELECT COUNT(*), SUM(LENGTH(state)) FROM stored_events"
        [stored] = query(database, sql)
        for _ in range(2):
            said = run(database, "groups", "--close", group.id).stdout
            assert said == 'The group "Club\\nof\\u202e" is closed.\n'
        sizes = [(g["status"], g["matches"], g["events"], g["bytes"]) for g in listed(database)]
        assert sizes == [("closed", 3, *stored), ("open", 0, 0, 0)]
        assert len(run(database, "groups").stdout.splitlines()) == 3
        ada = group.match(ended.id, "id-ada")
        assert refused(group.create_match, "linko") == refused(ada.rematch) == CLOSED
        assert group.create_match("linko", idempotency_key="first").id == first.id
        group.match(playing.id, "id-bo").send("table.resign")
        assert len(group.changes().matches) == 3
        assert refused(other.create_match, "linko") is None
        run(database, "groups", "--open", group.id)
        assert refused(group.create_match, "linko") is refused(ada.rematch) is None


def test_every_node_obeys_at_once(pair, one, other):
    group = ok(one.post("/v1/groups", json={"name": "Club"}), 201)
    headers = {"Authorization": f"Bearer {group['key']}"}
    for flag, status in (("--open", 201), ("--close", 403), ("--open", 201)):
        assert run(pair[0].database, "groups", flag, group["id"]).exit_code == 0
        for node in (one, other):
            reply = node.post(
                "/v1/matches?lang=it", json={"rules": {"game": "linko"}}, headers=headers
            )
            assert (reply.status_code, "ha chiuso" in reply.text) == (status, status == 403)


@pytest.fixture
def released(tmp_path):
    """The database of release 1.1.0, which has a group."""
    packed = Path(__file__).parents[1] / "released/1.1.0/linkhall.db.xz"
    (file := tmp_path / "released.db").write_bytes(lzma.decompress(packed.read_bytes()))
    return str(file)


def test_an_earlier_releases_group_stays_closed(released, new_database, tmp_path):
    [group] = listed(released)
    assert (group["name"], group["status"], group["matches"]) == ("Il circolo 🦊", "open", 2)
    assert "server" in refusal("groups", "--close", group["id"], "--database", released)
    open_database(released).close()
    assert "no group" in refusal("groups", "--close", "0" * 32, "--database", released)
    assert linkhall("groups", "--close", group["id"], "--open", group["id"]).exit_code == 2
    run(released, "groups", "--close", group["id"])
    run(released, "backup", tmp_path / "saved.db")
    database = placed(tmp_path / "saved.db", new_database())
    assert listed(database) == [group | {"status": "closed"}]
    with closing(open_database(database, serving=False)) as opened:
        for _ in range(10):  # until there is a snapshot
            with opened.transaction(write=True) as cursor:
                Groups(opened).rebuild(cursor, group["id"])
    assert run(database, "check").exit_code == 0
    alter(database, "UPDATE group_snapshots SET state = REPLACE(state, 'true', 'false')")
    assert "group_snapshots is wrong" in run(database, "check").stdout
    assert run(database, "rebuild").exit_code == run(database, "check").exit_code == 0


def test_a_match_that_was_on_its_way_to_the_store_is_refused_too(released, monkeypatch):
    [group] = listed(released)
    monkeypatch.setattr(feed, "listings", Mock(progress_of=lambda _: (1, "", None, "")))
    change = GroupChange(Mock(group=group["id"]), None, Mock(id="7K3M9QXW2B"))
    with closing(open_database(released)) as database:
        (groups := Groups(database)).set_closed(group["id"], closed=True)
        with pytest.raises(Refusal, match="closed"), database.transaction(write=True) as cursor:
            feed.record(cursor, groups, [change])
