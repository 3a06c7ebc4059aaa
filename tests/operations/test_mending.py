"""`check` and `rebuild`, and the other commands, when rows beside the events are damaged."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest

from linkhall_client import Linkhall
from linkhall_service.databases import open_database
from tests.api import Api, Table, ok, problem
from tests.databases import alter, query
from tests.groups.playing import started, won
from tests.operations.nodes import linkhall
from tests.packages.installing import RIDDLE, Site
from tests.released.record import get
from tests.released.test_promises import (
    as_far_as_known,
    assert_still_revoked,
    assert_still_voided,
    each_release,
    expected_of,
    placed,
    unpacked,
)
from tests.server import Server, eventually

pytestmark = pytest.mark.slow

# Each table that follows from the events, with the column that picks a match's or group's rows.
DERIVED = {
    "matches": "id",
    "group_changes": "match_id",
    "group_matches": "match_id",
    "group_lists": "match_id",
    "groups": "id",
    "group_snapshots": "originator_id",
    "standings": "group_id",
    "group_marks": "group_id",
    "group_tallies": "group_id",
}
CHAINS = "chains", "chain_tokens"  # tests/chains mends these
LOGS = "stored_events", "group_events"
OTHERS = "claims", "materials", "meta", "outages", "signing_key", "verifier_keys", "group_counters"
OTHERS += "kept_outcomes", "outdated_groups", "webhooks", "webhook_outbox"
OTHERS += "push_subscriptions", "push_key"
# A mend may give out new numbers, and each rebuild is an event of the group.
STATE = (
    "SELECT * FROM matches",
    "SELECT match_id, group_id, version, waiting_for, waiting_since FROM group_changes",
    "SELECT * FROM group_matches",
    "SELECT * FROM group_lists",
    "SELECT id, keys_version FROM groups",
    "SELECT * FROM standings",
    "SELECT originator_id, originator_version, state FROM stored_events",
    "SELECT * FROM group_marks",
)


def run(database, *arguments):
    return linkhall(*arguments, "--database", database)


def state(location):
    def rows(sql):
        cursor.execute(sql)
        return sorted(map(tuple, cursor.fetchall()), key=repr)

    with (
        closing(open_database(location, serving=False)) as database,
        database.transaction(write=False) as cursor,
    ):
        return list(map(rows, STATE))


def assert_found_and_mended(database, named, *damage):
    before = state(database)
    alter(database, *damage)
    damaged, checked = state(database), run(database, "check")
    assert (checked.exit_code, f"{named}: a row in" in checked.stdout) == (1, True), damage
    assert state(database) == damaged
    rebuilt = run(database, "rebuild")
    assert rebuilt.exit_code == 0, (damage, rebuilt.output)
    assert state(database) == before, damage


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    with Server(folder, None, "--no-rate-limit") as server, Linkhall(server.url) as hall:
        group = hall.create_group("Club")
        ended = [won(group, "ada", "bo", visibility="public").id for _ in range(9)]  # a snapshot
        playing = started(group, "ada", "bo", visibility="public").id
        purged = won(group, "cy", "ada").id
        eventually(group.standings)
        with Api(server.url) as api:
            outside = api.open(players=1, start=False).id
        assert run(server.database, "purge", purged, "--no-vacuum").exit_code == 0
        assert run(server.database, "backup", folder / "club.db").exit_code == 0
    ids = {"ended": ended[0], "playing": playing, "purged": purged, "outside": outside}
    return SimpleNamespace(file=folder / "club.db", id=group.id, key=group.key, **ids)


@pytest.fixture
def database(club, new_database):
    return placed(club.file, new_database())


def test_every_table_is_either_mended_or_known_not_to_follow_from_the_events(club):
    names = query(str(club.file), "SELECT name FROM sqlite_master WHERE type = 'table'")
    assert {name for (name,) in names} == {*DERIVED, *CHAINS, *LOGS, *OTHERS}


@pytest.mark.parametrize("table", DERIVED)
def test_a_wrong_value_in_any_column_is_found_and_mended(club, database, table):
    key = DERIVED[table]
    owner = club.ended if "match" in table + key else club.id
    columns = query(str(club.file), f"SELECT name, type FROM pragma_table_info('{table}')")
    alter(database, "CREATE TABLE kept AS SELECT * FROM group_snapshots")
    for column, kind in columns:
        if column != key:
            value = f"COALESCE({column}, '') || 'x'" if kind == "TEXT" else f"-3 - {column}"
            value = "12345" if column == "due_at" else value
            damage = f"UPDATE {table} SET {column} = {value} WHERE {key} = '{owner}'"
            assert_found_and_mended(database, owner, damage)
            if table == "group_snapshots":  # a mend drops it
                alter(database, "INSERT INTO group_snapshots SELECT * FROM kept")
    assert run(database, "check").exit_code == 0


def test_lost_and_outdated_rows_are_found_and_mended(club, database):
    for table in sorted(DERIVED.keys() - {"group_snapshots"}):  # a group does without a snapshot
        owner = club.playing if "match" in table + DERIVED[table] else club.id
        assert_found_and_mended(database, owner, f"DELETE FROM {table}")
    playing = f"'{club.playing}'"
    for damage in (
        f"UPDATE matches SET version = version - 2 WHERE id = {playing}",
        f"UPDATE matches SET due_at = NULL WHERE id = {playing}",
        f"UPDATE matches SET summary = REPLACE(summary, 'Ada', 'Eve') WHERE id = {playing}",
        f"UPDATE group_changes SET version = version - 1 WHERE match_id = {playing}",
        f"UPDATE group_changes SET version = 0 WHERE match_id = {playing}",
    ):
        assert_found_and_mended(database, club.playing, damage)
    row = f"'{club.outside}', '{club.id}', 1, 1, '', NULL, ''"
    stray = f"INSERT INTO group_changes VALUES ({row})"
    assert_found_and_mended(database, club.outside, stray)
    assert run(database, "check").exit_code == 0
    for damage in ("DELETE FROM group_counters", "UPDATE group_counters SET value = value + 99"):
        assert_found_and_mended(database, "log", damage)
    everything = [f"DELETE FROM {table}" for table in (*DERIVED, "group_counters")]
    assert_found_and_mended(database, club.purged, *everything)
    assert run(database, "check").exit_code == 0


def test_a_running_server_plays_on_after_a_mend_and_its_feed_tells_of_it(club, database, tmp_path):
    with Server(tmp_path, database) as server, Linkhall(server.url) as hall:
        group = hall.group(club.id, club.key)
        cursor = group.changes().cursor
        alter(
            database,
            f"UPDATE matches SET version = version - 2 WHERE id = '{club.playing}'",
            f"DELETE FROM group_changes WHERE match_id = '{club.playing}'",
        )
        alter(database, f"DELETE FROM matches WHERE id = '{club.ended}'")
        with Api(server.url) as api:
            for match_id in (club.playing, club.ended):
                table = Table(api, {"id": match_id})
                for answer in (table.get(club.key), table.send(club.key, "table.abandon")):
                    assert problem(answer) == (503, "unavailable")
        assert f"{club.playing}: mended matches, group_changes." in run(database, "rebuild").stdout
        [mended] = group.changes(cursor).matches
        assert group.match(club.playing).view().version == mended.version
        group.match(club.playing, "id-bo").send("table.resign")
        eventually(lambda: [line.won for line in group.standings()] == [10, 0])
    assert run(database, "check").exit_code == 0


def test_moves_under_way_are_no_fault_and_are_not_lost_to_a_mend(club, database, tmp_path):
    stop = threading.Event()

    def play(group):
        while not stop.is_set():
            group.match(club.playing, "id-ada").send("table.chat", text="Still here")
            won(group, "di", "ed")

    with (
        Server(tmp_path, database, "--no-rate-limit") as server,
        Linkhall(server.url) as hall,
        ThreadPoolExecutor() as threads,
    ):
        player = threads.submit(play, hall.group(club.id, club.key))
        try:
            for _ in range(3):
                alter(database, f"DELETE FROM group_lists WHERE match_id = '{club.playing}'")
                for command in ("rebuild", "check"):
                    done = run(database, command)
                    assert done.exit_code == 0, done.output
        finally:
            stop.set()
        player.result()


def test_lost_events_are_never_hidden_by_a_mend(club, database):
    last = f"SELECT version FROM matches WHERE id = '{club.playing}'"
    own = f"originator_id = '{club.playing}'"
    for damage in (
        f"DELETE FROM stored_events WHERE {own} AND originator_version = ({last})",
        f"DELETE FROM matches WHERE id = '{club.playing}'",
        f"DELETE FROM stored_events WHERE {own}",
    ):
        alter(database, damage)
        before = state(database)
        for command in ("check", "rebuild"):
            done = run(database, command)
            assert (done.exit_code, f"{club.playing} has lost events" in done.stdout) == (1, True)
        assert state(database) == before
    assert run(database, "purge", club.playing).exit_code == 0
    assert run(database, "check").exit_code == 0


def test_standings_keep_the_result_of_a_match_that_is_gone_until_it_is_purged(club, database):
    before = state(database)[5]
    keys = {table: key for table, key in DERIVED.items() if "match" in table + key}
    for table, key in (keys | {"stored_events": "originator_id"}).items():
        alter(database, f"DELETE FROM {table} WHERE {key} = '{club.ended}'")
    done = run(database, "rebuild")
    assert (done.exit_code, "standings stay as they were" in done.stdout) == (1, True)
    assert state(database)[5] == before
    assert run(database, "purge", club.ended).exit_code == 0
    assert query(database, "SELECT MAX(played) FROM standings") == [(8,)]
    assert run(database, "check").exit_code == 0


@pytest.mark.parametrize("lost", ["= 3", "> 3", "> 0"])
def test_a_group_that_has_lost_events_is_named_and_keeps_its_standings(club, database, lost):
    before = state(database)[5]
    alter(database, f"DELETE FROM group_events WHERE originator_version {lost}")
    for command in ("check", "rebuild"):
        done = run(database, command)
        assert (done.exit_code, f"{club.id}: group" in done.stdout) == (1, True), done.output
    assert state(database)[5] == before


def test_a_purged_match_stays_purged_when_its_events_come_back(club, database, tmp_path):
    own = f"WHERE originator_id = '{club.ended}'"
    alter(database, f"CREATE TABLE kept AS SELECT * FROM stored_events {own}")
    assert run(database, "purge", club.ended).exit_code == 0
    columns = "originator_id, originator_version, topic, state"
    alter(database, f"INSERT INTO stored_events ({columns}) SELECT {columns} FROM kept")
    for command in ("check", "rebuild"):
        done = run(database, command)
        assert (done.exit_code, "Purge it again" in done.stdout) == (1, True)
    assert club.ended not in run(database, "matches").stdout
    with Server(tmp_path, database) as server, Api(server.url) as api:
        assert problem(api.get(f"/v1/matches/{club.ended}")) == (404, "not_found")
    assert run(database, "purge", club.ended).exit_code == 0
    assert run(database, "check").exit_code == 0


def test_listing_export_and_purge_find_the_matches_from_the_events(club, database, tmp_path):
    def seen(folder):
        filters = "--group", club.id, "--game", "linko"
        assert run(database, "export", folder, *filters).exit_code == 0
        files = {file.name: file.read_bytes() for file in folder.iterdir()}
        return files, run(database, "matches", *filters).stdout

    before = seen(tmp_path / "before")
    assert len(before[0]) == 20
    alter(
        database,
        "UPDATE matches SET version = version - 2, status = 'lobby' WHERE version > 2",
        f"DELETE FROM matches WHERE id = '{club.ended}'",
        "DELETE FROM group_changes",
        "DELETE FROM group_matches",
    )
    assert seen(tmp_path / "after") == before
    assert "Purged matches: 10." in run(database, "purge", "--group", club.id, "--yes").stdout
    assert query(database, "SELECT DISTINCT originator_id FROM stored_events") == [(club.outside,)]
    for table in ("group_lists", "standings"):
        assert query(database, f"SELECT * FROM {table}") == []


def test_a_game_whose_package_is_gone_exists_and_keeps_its_rows(new_database, tmp_path):
    site, game = Site(tmp_path).add("riddle", RIDDLE), "sunrise-riddle"
    with Server(tmp_path, new_database(), env=site.environment) as server, Api(server.url) as api:
        match_id = api.open(game).id
    before = state(database := server.database)
    assert match_id in run(database, "matches", "--game", game).stdout
    for command in (["export", tmp_path / "out", "--game", game], ["rebuild"]):
        done = run(database, *command)
        assert (done.exit_code, f"{match_id}: " in done.stdout) == (1, True)
    assert state(database) == before
    assert game in run(database, "matches", "--game", "riddle").stderr


@each_release
def test_a_released_database_is_sound_and_its_rows_can_be_made_anew(
    release, new_database, tmp_path
):
    expected, database = expected_of(release), unpacked(release, new_database(), tmp_path)
    rows = query(database, STATE[0])
    assert run(database, "check").exit_code == 0
    open_database(database).close()  # which upgrades it, as a server does
    for command in ("check", "rebuild"):
        done = run(database, command)
        assert (done.exit_code, len(done.stdout.splitlines())) == (0, 1), done.output
    assert query(database, STATE[0]) == rows
    tables = (*DERIVED, *CHAINS)
    filled = [table for table in tables if query(database, f"SELECT 1 FROM {table}")]
    alter(database, *(f"DELETE FROM {table}" for table in filled))
    assert run(database, "check").stdout.count("a row in matches is lost") == len(rows)
    assert run(database, "rebuild").exit_code == 0
    assert {row[:7] for row in query(database, STATE[0])} == {row[:7] for row in rows}
    with Server(tmp_path, database) as server, Api(server.url) as api:
        for path, token, then in expected["answers"]:
            now = ok(get(api, path, token))
            if path.endswith("/changes"):  # the feed has new numbers
                now, then = (sorted(one["matches"], key=lambda m: m["id"]) for one in (now, then))
            assert as_far_as_known(now, then) == then, path
        if "chain" in expected:
            assert_still_voided(server.url, expected["voided"])
            assert_still_revoked(api, expected["chain"])


def test_every_games_bots_and_timers_leave_sound_rows(own_server):
    with Api(own_server.url) as api:
        for game in ok(api.get("/v1/games"))["games"]:
            table = api.open(game["id"], players=1, start=False, visibility="public")
            while table.send(table.host_token, "table.start").is_error:
                if table.send(table.host_token, "table.add_bot", level="easy").is_error:
                    ok(table.join("Bo"), 201)
    done = run(own_server.database, "check")
    assert done.exit_code == 0, done.output
    assert query(own_server.database, "SELECT id FROM matches WHERE timed = 1")
