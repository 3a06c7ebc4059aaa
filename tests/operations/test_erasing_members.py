"""`linkhall purge --member`, beside a running server."""

import subprocess
from pathlib import Path

import pytest

from linkhall_client import Linkhall
from linkhall_service.databases import is_postgres
from linkhall_service.operations import purge
from tests.databases import alter, query
from tests.groups.playing import records, refused, started, table, won
from tests.operations.nodes import linkhall
from tests.server import Server, eventually

pytestmark = pytest.mark.slow

EVER = {"since": "2000-01-01T00:00:00Z"}


def run(server, *arguments, **options):
    return linkhall(*arguments, "--database", server.database, **options)


def erase(server, group, name, *flags):
    done = run(server, "purge", "--group", group.id, f"--member=id-{name}", "--yes", *flags)
    assert done.exit_code == 0, done.output
    return done.output


def without(lines, *names):
    return [line for line in lines if line[0].removeprefix("id-") not in names]


def test_nothing_of_them_is_left_and_the_others_keep_their_standings(
    own_server, postgres, tmp_path
):
    def stored():
        if is_postgres(server.database):
            dump = subprocess.check_output([postgres.programs / "pg_dump", server.database])
            events = query(server.database, "SELECT state FROM stored_events")  # hex in a dump
            return dump + b"".join(bytes(state) for (state,) in events)
        file = Path(server.database)
        return b"".join(part.read_bytes() for part in file.parent.glob(f"{file.name}*"))

    def traces():
        everything = stored()
        return [w for w in (b"id-zenobia", b"Zenobia", b"Regretted words") if w in everything]

    with Linkhall((server := own_server).url) as hall:
        group = hall.create_group("Club")
        first = won(group, "zenobia", "ada", visibility="public")
        group.match(first.rematch().id, "id-zenobia").send("table.leave")
        spared = won(group, "ada", "bo")
        won(group, "bo", "zenobia", "quintus")
        group.set_counts(won(group, "ada", "zenobia").id, False)
        won(group, "quintus", "ada")
        started(group, "zenobia", "bo")
        (lobby := group.create_match("linko")).join("Zenobia", member="id-zenobia")
        group.match(lobby.id, "id-zenobia").send("table.chat", text="Regretted words")
        group.match(lobby.id, "id-zenobia").send("table.leave")
        before, in_linko = table(group, **EVER), table(group, "linko", **EVER)
        eventually(lambda: table(group) == before)

        asked = run(server, "purge", "--group", group.id, "--member=id-zenobia", input="n\n")
        assert '"Club" for good: 3 finished, 2 lobby, 1 playing' in asked.output
        assert (asked.exit_code, len(traces())) == (1, 3)
        assert "Purged matches: 6." in erase(server, group, "zenobia")
        assert traces() == []
        assert refused(group.listing, lobby.id) == (404, "no_such_group_match")
        assert table(group) == table(group, **EVER) == without(before, "zenobia")
        assert table(group, "linko") == without(in_linko, "zenobia")

        assert "Purged matches: 1." in erase(server, group, "quintus")
        assert b"quintus" not in stored().lower()
        assert [match.id for match in group.matches()] == [spared.id]
        for command in ("check", "rebuild"):
            assert run(server, command).exit_code == 0
            assert table(group) == without(before, "zenobia", "quintus")

        if not is_postgres(server.database):
            assert run(server, "backup", tmp_path / "saved.db").exit_code == 0
            url = postgres.new_database()
            assert linkhall("copy", tmp_path / "saved.db", url).exit_code == 0
            assert linkhall("rebuild", "--database", url).exit_code == 0
            with Server(tmp_path, url) as copied, Linkhall(copied.url) as there:
                assert table(there.group(group.id, group.key)) == table(group)

        whole = run(server, "purge", "--group", group.id, "--yes").output
        assert "erased members' matches: 4." in whole
        assert (table(group), b"id-ada" in stored()) == ([], False)
        assert run(server, "check").exit_code == 0


def test_an_erasure_that_was_cut_off_goes_on_as_one(sqlite_server, monkeypatch):
    def one_and_then_fail(match_ids):
        yield match_ids[:1]
        raise OSError("the power is gone")

    with Linkhall(sqlite_server.url) as hall:
        group, other = hall.create_group("Club"), hall.create_group("Other")
        for each, rival in ((group, "ada"), (group, "bo"), (group, "cy"), (other, "ada")):
            won(each, "zed", rival)
        before = table(group, **EVER)
        with monkeypatch.context() as patch:
            patch.setattr(purge, "_few_at_a_time", one_and_then_fail)
            failed = run(sqlite_server, "purge", "--group", group.id, "--member=id-zed", "--yes")
        assert (failed.exit_code, len(list(group.matches()))) == (1, 2)
        erase(sqlite_server, group, "zed", "--no-vacuum")
        assert table(group) == without(before, "zed")
        assert "No match of the group" in erase(sqlite_server, group, "zed", "--no-vacuum")
        assert "Zed" in records(other, **EVER)


def test_lost_places_are_named_and_never_dropped_by_a_rebuild(tmp_path):
    with Server(tmp_path) as server, Linkhall(server.url) as hall:
        group = hall.create_group("Club")
        match = won(group, "ada", "zed")
        erase(server, group, "zed", "--no-vacuum")
        alter(server.database, "DELETE FROM kept_outcomes")
        for command in ("check", "rebuild"):
            done = run(server, command)
            assert (done.exit_code, f"the places of match {match.id}" in done.output) == (1, True)
        assert records(group) == {"Ada": (1, 1)}
        assert run(server, "purge", match.id, "--no-vacuum").exit_code == 0
        assert (records(group), run(server, "check").exit_code) == ({}, 0)


@pytest.mark.parametrize(
    "flags",
    [
        ["--member=ada"],
        ["--member=ada", "7K3M9QXW2B"],
        ["--member=ada", f"--group={'a' * 32}", "--ended-before=2027-01-31"],
        *([f"--member={member}", f"--group={'a' * 32}"] for member in ("", "x" * 201, "\udcff")),
    ],
)
def test_a_member_needs_a_group_and_a_real_id(flags):
    done = linkhall("purge", "--yes", *flags)
    assert (done.exit_code, "--member" in done.output) == (2, True)
