"""Groups on a real server, with each kind of database."""

import csv
from contextlib import closing

from openskill.models import PlackettLuce

from linkhall_client import Linkhall
from linkhall_service.databases import open_database
from tests.api import at_once, new_key
from tests.groups.playing import refused, started, won
from tests.operations.nodes import linkhall, nodes_on
from tests.server import Server, eventually, patched
from tests.waiting import each_in_time


def test_keys_and_members(hall, api, server):
    group, other = hall.create_group("Club"), hall.create_group("Other")
    match = started(group, "ada", "bo", visibility="private", metadata={"room": "hush"})
    ada, reader = group.match(match.id, "id-ada"), hall.group(group.id, group.read_key)
    assert match.view().you.host
    assert (ada.view().you.seat, ada.view().you.host, ada.view().in_group) == (0, False, True)
    assert refused(group.match(match.id, "id-cy").view) == (403, "member_has_no_seat")
    assert refused(reader.match(match.id, "id-ada").view) == (403, "member_needs_group_key")
    assert refused(reader.create_match, "linko") == (403, "read_only_key")
    assert refused(other.match(match.id).view) == (401, "wrong_token")
    assert refused(hall.group(group.id, other.key).changes) == (401, "wrong_group_key")
    assert refused(group.match(match.id, "").view)[0] == 400
    assert refused(match.join, "Ada II", member="id-ada") == (409, "member_seated")
    assert refused(group.create_match, "linko", host_patience_seconds=9)[0] == 422
    first, again = (ada.send("table.chat", text="Hi", idempotency_key="7") for _ in range(2))
    assert first.events == again.events
    assert (first.events[0].by, first.events[0].via_group) == ("player", True)
    bo = group.match(match.id, "id-bo")
    assert refused(bo.send, "table.chat", text="Hi", idempotency_key="7")[0] == 422
    assert len(list(group.matches("id-ada", waiting=True))) == 1
    assert list(group.matches("id-bo", waiting=True)) == []
    match.send("table.abandon")
    rematch = ada.rematch()
    [listed] = group.matches("id-ada", status="lobby", game="linko")
    assert (listed.id, listed.metadata["room"]) == (rematch.id, "hush")
    left = [rematch.send("table.leave", idempotency_key="8").events for _ in range(2)]
    assert left[0] == left[1]
    headers = {"Authorization": f"Bearer {group.read_key}"}
    routes = ("", "/events", "/notes", "/audit")
    shown = [api.get(f"/v1/matches/{match.id}{route}", headers=headers).text for route in routes]
    for text in (*shown, server.log_file.read_text()):
        assert "id-ada" not in text
        assert "hush" not in text
    report = linkhall("verify", "-", input=shown[-1]).output
    assert report.startswith("SOUND")
    assert f"for Ada, at these versions:\n{' ' * 18}3, {first.events[0].version}" in report


def test_the_feed_follows_racing_writers_and_bots(hall):
    group = hall.create_group("Club")
    at_once(lambda _: won(group, "ada", "bo"), range(6))
    seen, cursor = [], 0
    while (page := group.changes(cursor, limit=4)).matches:
        assert page.cursor > cursor, "The feed does not move on."
        seen, cursor = seen + page.matches, page.cursor
    assert [match.status for match in seen] == ["finished"] * 6
    assert refused(group.changes, cursor + 1) == (409, "cursor_from_future")
    match = group.create_match("linko")
    for _ in range(2):
        match.send("table.add_bot", level="easy")
    begun = match.start().match.version
    pages = each_in_time("a bot's move reaches the feed", group.updates(cursor))
    assert any(m.version > begun for page in pages for m in page.matches)
    match.send("table.abandon")


def test_new_keys_end_streams_on_every_node(postgres, tmp_path):
    with (
        nodes_on(tmp_path, postgres.new_database()) as nodes,
        Linkhall(nodes[0].url) as one,
        Linkhall(nodes[1].url) as other,
    ):
        group, key = one.create_group("Club"), new_key()
        old, match = other.group(group.id, group.key), started(group, "ada", "bo")
        streams = [
            each_in_time("an update, or the end", each.updates())
            for each in (old, old.match(match.id))
        ]
        assert all(map(next, streams))
        paused = match.send("table.pause").match.version
        assert next(streams[0]).matches[0].version == next(streams[1]).cursor == paused
        made = group.replace_keys(idempotency_key=key)
        for stream in streams:
            assert refused(list, stream) == (401, "wrong_group_key")
        assert refused(old.replace_keys) == (401, "wrong_group_key")
        assert old.replace_keys(idempotency_key=key) == made
        assert old.match(match.id).view().paused


def test_standings_purge_rebuild_and_exports(hall, server, tmp_path):
    def run(*arguments, **options):
        return linkhall(*arguments, "--database", server.database, **options)

    def table():
        return [(s.member, s.played, s.won, s.rating) for s in group.standings()]

    group, model = hall.create_group("Club"), PlackettLuce()
    doomed = won(group, "=1+1", "ada")
    won(group, "ada", "bo", sandbox={"seed": 1})
    ada, bo = model.rating(), model.rating()
    for _ in range(11):  # past a snapshot
        won(group, "ada", "bo")
        [[ada], [bo]] = model.rate([[ada], [bo]])
    eventually(lambda: ("id-ada", 12, 11) in [line[:3] for line in table()])

    assert run("export", tmp_path / "operator", "--group", group.id).exit_code == 0
    for sheet in (group.export(tmp_path / "own"), tmp_path / "operator/matches.csv"):
        rows = {r["id"]: r for r in csv.DictReader(sheet.read_text("utf-8-sig").splitlines())}
        assert (len(rows), rows[doomed.id]["name_0"]) == (13, "'=1+1")
    for file in (tmp_path / "own").glob(f"*{doomed.id}*"):
        assert file.read_bytes() == (tmp_path / "operator" / file.name).read_bytes()
    assert doomed.id in run("matches", "--group", group.id).stdout
    assert doomed.id not in run("matches", "--ended-before=2020-01-01").stdout

    cursor = group.changes().cursor
    assert run("purge", doomed.id, "--no-vacuum").exit_code == 0
    [gone] = group.changes(cursor).matches
    assert (gone.id, gone.purged, gone.players) == (doomed.id, True, [])
    ratings = [round(each.ordinal(), 3) for each in (ada, bo)]
    assert table() == [("id-ada", 11, 11, ratings[0]), ("id-bo", 11, 0, ratings[1])]

    before = table(), group.changes(), list(group.matches("id-bo"))
    for name in ("group_lists", "standings"):
        erase(server.database, f"DELETE FROM {name} WHERE group_id = ?", group.id)
    assert table() == []
    run("rebuild")
    assert (table(), group.changes(), list(group.matches("id-bo"))) == before

    asked = run("purge", "--group", group.id, input="n\n")
    assert (asked.exit_code, table()) == (1, before[0])
    assert '"Club" for good: 12 finished' in asked.output
    run("purge", "--group", group.id, "--ended-before=9999-01-01", "--no-vacuum", input="y\n")
    assert (table(), list(group.matches())) == ([], [])


def test_teams_count_as_teams_and_who_left_comes_last(hall):
    group = hall.create_group("Club")
    won(group, "ada", "bo", "cy", game="links-original")
    match = started(group, "di", "ed", "flo", "gus", game="links-negative", teams=True)
    for member in ("id-flo", "id-gus"):
        group.match(match.id, member).send("table.resign")
    lines = eventually(lambda: group.standings("links-negative"))
    assert [(s.name, s.won) for s in lines] == [("Di", 1), ("Ed", 1), ("Gus", 0), ("Flo", 0)]
    assert lines[0].rating == lines[1].rating > lines[2].rating
    assert len(group.standings()) == 7


def test_a_copy_carries_groups(postgres, tmp_path):
    with Server(tmp_path) as server, Linkhall(server.url) as hall:
        won(made := hall.create_group("Club"), "ada", "bo")
    assert linkhall("backup", tmp_path / "b.db", "--database", server.database).exit_code == 0
    url = postgres.new_database()
    assert linkhall("copy", tmp_path / "b.db", url).exit_code == 0
    with Server(tmp_path, url) as server, Linkhall(server.url) as hall:
        won(group := hall.group(made.id, made.key), "ada", "bo")
        eventually(lambda: [line.won for line in group.standings()] == [2, 0])


def test_a_private_server_and_its_limits(tmp_path):
    key = new_key()
    with Server(tmp_path, None, f"--operator-key={key}") as server:
        stranger = Linkhall(server.url, retry_seconds=0)
        assert refused(stranger.create_match, "linko") == (401, "operator_key_required")
        assert refused(stranger.create_group, "Club") == (401, "operator_key_required")
        hall = Linkhall(server.url, operator_key=key, retry_seconds=0)
        assert not hall.create_match("linko").view().in_group
        group = hall.create_group("Club")
        assert stranger.group(group.id, group.key).create_match("linko").view().in_group
        assert any(refused(hall.create_group, "More") == (429, "rate_limited") for _ in range(999))


def test_a_node_with_no_group_does_not_import_the_ratings(tmp_path):
    program = patched("import sys", "sys.modules['openskill'] = None")
    with Server(tmp_path, program=program) as server, Linkhall(server.url) as hall:
        assert hall.create_match("linko").send("table.abandon").match.result


def erase(location, sql, *values):
    with (
        closing(open_database(location, serving=False)) as db,
        db.transaction(write=True) as cursor,
    ):
        cursor.execute(sql, values)
