"""Dates, places, voiding and seasons, on a real server with each kind of database."""

import csv
import json
from datetime import timedelta, timezone

import pytest

from linkhall_client import Linkhall, LinkhallError
from tests.api import Api, ok
from tests.databases import slow_on_postgres
from tests.earlier import RELEASE_1_1, install
from tests.groups.playing import records, refused, started, table, won
from tests.operations.nodes import linkhall, nodes_on
from tests.server import Server, eventually
from tests.waiting import each_in_time


def test_one_match_is_read_with_its_members_dates_and_places(hall):
    group, other = hall.create_group("Club"), hall.create_group("Other")
    match = started(group, "ada", "bo")
    listed = hall.group(group.id, group.read_key).listing(match.id.lower())
    assert [listed.players[seat].member for seat in listed.to_move] == ["id-ada"]
    assert (listed.places, listed.ended_at, listed.follows, listed.counts) == (*[None] * 3, True)
    for member in ("id-ada", "id-bo"):
        view = group.match(match.id, member).send("table.leave").match
    rematch = match.rematch()
    times = {event.data.type_: event.at for event in match.events().events}
    listed = group.listing(match.id)
    dates = [times[f"table.{kind}"] for kind in ("created", "started", "abandoned")]
    assert [listed.opened_at, listed.started_at, listed.ended_at] == dates
    assert (listed.status, listed.places, view.places) == ("abandoned", [2, 1], [2, 1])
    assert list(group.matches()) == [group.listing(rematch.id), listed]
    assert group.listing(rematch.id).follows == match.id
    eventually(lambda: records(group) == {"Bo": (1, 1), "Ada": (1, 0)})
    for unknown in (match.id, "0000000000", "'"):
        assert refused(other.listing, unknown) == (404, "no_such_group_match")
        assert refused(other.set_counts, unknown, False) == (404, "no_such_group_match")


def test_matches_are_found_by_their_metadata(hall):
    def found(pair, member=None, **filters):
        return [match.id for match in group.matches(member, metadata=pair, **filters)]

    group, odd = hall.create_group("Club"), {"a:b": "c:'%_ 🦊", "a": "b:c:'%_ 🦊"}
    old = won(group, "ada", "bo", metadata={"room": "1"})
    elsewhere = started(group, "ada", "cy", metadata={"room": "10", **odd})
    hall.create_group("Other").create_match("linko", metadata={"room": "1"})
    rematch = old.rematch()
    assert found("room:1") == found({"room": "1"}, game="linko") == [rematch.id, old.id]
    assert found("room:1", status="lobby") == [rematch.id]
    assert (found("room:1", "id-bo"), found("room:1", "id-cy")) == ([old.id], [])
    assert found("a:b:c:'%_ 🦊") == found("room:10", "id-ada", waiting=True) == [elsewhere.id]
    assert found("room:%") == []
    for wrong in ("room", "room:", ":1"):
        assert refused(found, wrong) == (400, "not_a_metadata_pair")
    with pytest.raises(ValueError, match="one pair"):
        found(odd)


def test_a_voided_match_is_as_if_it_had_not_been_played(postgres, tmp_path):
    with (
        nodes_on(tmp_path, postgres.new_database(), "--no-rate-limit") as nodes,
        Linkhall(nodes[0].url) as one,
        Linkhall(nodes[1].url) as other,
    ):
        group, plain = one.create_group("Club"), one.create_group("Without it")
        there = other.group(group.id, group.read_key)
        farmed = won(group, "cy", "ada")
        for each in (group, plain):
            won(each, "ada", "bo", "cy")
        season = {"since": group.listing(farmed.id).opened_at}
        whole = table(there, **season)
        eventually(lambda: table(there) == whole and table(plain))
        feed = each_in_time("the feed tells of it", there.updates(there.changes().cursor))
        next(feed)

        assert refused(there.set_counts, farmed.id, False) == (403, "read_only_key")
        voided = group.set_counts(farmed.id, False, idempotency_key="1")
        assert (voided.counts, next(feed).matches) == (False, [voided])
        assert table(there, **season) == table(plain) != whole
        eventually(lambda: table(there) == table(plain))
        rematch = farmed.rematch()

        assert group.set_counts(farmed.id, True).counts
        assert group.set_counts(farmed.id, False, idempotency_key="1").counts  # a late retry
        assert refused(group.set_counts, farmed.id, True, idempotency_key="1")[0] == 422
        eventually(lambda: table(there) == whole)
        assert not there.listing(rematch.id).counts
        assert linkhall("check", "--database", nodes[0].database).exit_code == 0


def test_a_casual_match_and_its_rematch_stay_out_until_they_are_put_in(hall):
    group = hall.create_group("Club")
    casual = started(group, "ada", "bo", counts=False)
    group.match(casual.id, "id-bo").send("table.resign", stay=True)
    rematch = casual.rematch()
    rematch.start()
    group.match(rematch.id, "id-ada").send("table.resign")
    won(group, "cy", "di")
    assert eventually(lambda: records(group)) == {"Cy": (1, 1), "Di": (1, 0)}
    assert [match.counts for match in group.matches()] == [True, False, False]
    group.set_counts(rematch.id, True)
    eventually(lambda: records(group).get("Bo") == (1, 1))
    assert refused(hall.create_match, "linko", counts=False) == (400, "counts_needs_group")
    group.create_match("linko", idempotency_key="1")
    assert refused(group.create_match, "linko", counts=False, idempotency_key="1")[0] == 422


def test_in_a_season_everyone_starts_anew(hall):
    group, fresh = hall.create_group("Club"), hall.create_group("Only that season")
    ends = []
    for members in (("bo", "ada"), ("ada", "bo", "cy"), ("cy", "ada"), ("bo", "cy")):
        ends.append(group.listing(won(group, *members).id).ended_at)
    won(group, "di", "ed", game="links-original")
    won(fresh, "ada", "bo", "cy")
    won(fresh, "cy", "ada")
    eventually(lambda: records(fresh).get("Ada") == (2, 1) and "Di" in records(group))
    in_rome = ends[1].astimezone(timezone(timedelta(hours=1))).isoformat()
    assert table(group, since=in_rome, until=ends[3]) == table(fresh)
    moment = timedelta(microseconds=1)
    assert records(group, since=ends[2] + moment, until=ends[3] + moment).keys() == {"Bo", "Cy"}
    assert records(group, until=ends[0]) == {}
    for game in (None, "linko", "links-original"):
        assert table(group, game, since=ends[0]) == table(group, game)
    won(group, "flo", "gus")
    assert "Flo" in records(group, since=ends[0])


def test_bad_input_is_refused_in_italian_too(sqlite_server):
    with Linkhall(sqlite_server.url, lang="it") as hall, Api(sqlite_server.url) as api:
        group = hall.create_group("Circolo")
        with pytest.raises(LinkhallError, match="non ha questa partita"):
            group.listing("0000000000")
        api.headers["Authorization"] = f"Bearer {group.key}"
        for query, reason, words in (
            ("since=2027", "not_a_time", "fuso"),
            ("since=2027-01-31", "not_a_time", "fuso"),
            ("until=2027-01-31T00:00:00", "not_a_time", "fuso"),
            ("until=2027-02-30T00:00:00Z", "not_a_time", "fuso"),
            ("until=2027-01-31T00:00:00+01:00", "not_a_time", "%2B"),
            ("since=9999-12-31T23:59:59Z&until=0001-01-01T00:00:00Z", "season_reversed", "non può"),
        ):
            problem = ok(api.get(f"/v1/groups/{group.id}/standings?lang=it&{query}"), 400)
            assert (problem["reason"], words in problem["detail"]) == (reason, True), query


def test_both_spreadsheets_have_places_and_who_left(sqlite_server, tmp_path):
    def rows(sheet):
        return {row["id"]: row for row in csv.DictReader(sheet.read_text("utf-8-sig").splitlines())}

    with Linkhall(sqlite_server.url) as hall:
        group = hall.create_group("Club")
        match = won(group, "ada", "bo", "cy", series=True)
        sandbox = started(group, "ada", "bo", sandbox={"seed": 1}, counts=False)
        own = rows(group.export(tmp_path / "own"))
    linkhall("export", tmp_path, "--group", group.id, "--database", sqlite_server.database)
    operators = rows(tmp_path / "matches.csv")
    for sheet in (own, operators):
        seats = [(sheet[match.id][f"place_{n}"], sheet[match.id][f"left_{n}"]) for n in range(3)]
        assert seats == [("1", "False"), ("3", "True"), ("2", "True")]
        assert (sheet[sandbox.id]["place_0"], sheet[sandbox.id]["ended_at"]) == ("", "")
    row, theirs = own[match.id], operators[match.id]
    assert theirs["opened_at"] == row["opened_at"] < row["started_at"] < row["ended_at"]
    assert row["ended_at"] == theirs["ended_at"]
    assert (row["counts"], own[sandbox.id]["counts"]) == ("True", "False")
    assert (theirs["sandbox"], operators[sandbox.id]["sandbox"]) == ("False", "True")
    assert json.loads(theirs["options"])["series"] is True


@slow_on_postgres
def test_what_release_1_1_listed_and_counted_is_made_anew(new_database, tmp_path):
    database = new_database()
    games = [("table.resign", ("bo", "cy", "di")), ("table.leave", ("ada", "bo", "cy", "di"))]

    def post(path, sender=None, **body):
        query = {"member": f"id-{sender}"} if sender else {}
        return api.post(f"/v1/{path}", json=body, params=query).raise_for_status().json()

    def play(command, leavers):
        match_id = post("matches", rules={"game": "linko"}, metadata={"room": "1"})["id"]
        for name in ("ada", "bo", "cy", "di"):
            post(f"matches/{match_id}/players", name=name.title(), member=f"id-{name}")
        post(f"matches/{match_id}/commands", type="table.start")
        for name in leavers:
            post(f"matches/{match_id}/commands", name, type=command)
        return match_id

    def new_group():
        keys = ok(api.post("/v1/groups", json={"name": "Club"}), 201)
        api.headers["Authorization"] = f"Bearer {keys['key']}"
        return keys["id"], keys["key"], [play(*game) for game in games]

    with (
        Server(tmp_path, database, program=install(RELEASE_1_1).program) as old,
        Api(old.url) as api,
    ):
        group_id, key, match_ids = new_group()
        post(f"matches/{match_ids[0]}/commands", type="table.rematch")
        then = eventually(lambda: ok(api.get(f"/v1/groups/{group_id}/standings"))["standings"])
    assert len({line["rating"] for line in then[1:]}) == 1
    with Server(tmp_path, database) as new, Linkhall(new.url) as hall, Api(new.url) as api:
        group, today = hall.group(group_id, key), hall.group(*new_group()[:2])
        right = table(today, since="2000-01-01T00:00:00Z")
        eventually(lambda: table(group) == right)
        assert table(group, since="2000-01-01T00:00:00Z") == right
        assert records(group) == {"Di": (2, 1), "Ada": (2, 1), "Cy": (2, 0), "Bo": (2, 0)}
        listed = [(m.places, m.follows, bool(m.ended_at)) for m in group.matches(metadata="room:1")]
        ended = [([4, 3, 2, 1], None, True), ([1, 4, 3, 2], None, True)]
        assert listed == [(None, match_ids[0], False), *ended]
    assert linkhall("check", "--database", database).exit_code == 0
