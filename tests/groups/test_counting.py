"""The standings' steps, taken one at a time on a real database."""

import asyncio
import lzma
from contextlib import closing
from itertools import islice, zip_longest

import pytest
from msgspec import convert, json
from msgspec.structs import replace

from linkhall_domain.refusals import Refusal
from linkhall_service.application.groups import lists
from linkhall_service.application.groups.keys import create_group
from linkhall_service.application.groups.rights import credential_of
from linkhall_service.application.groups.standings import standings as ask_for_standings
from linkhall_service.databases import open_database
from linkhall_service.runtime.relisting import Relisting
from linkhall_service.store.aggregate import Membership
from linkhall_service.store.groups import feed, pages, seasons, standings
from linkhall_service.store.groups.application import Groups
from linkhall_service.store.groups.shapes import GroupMatch, Keys, Wanted
from linkhall_service.store.rows import GroupChange
from tests.domain.sitting import Sitting
from tests.earlier import ROOT
from tests.operations.nodes import linkhall
from tests.service.in_process import services_on

LARGE, SMALL = "a" * 32, "b" * 32
MANY = 10 * standings.STEP
EVER_SINCE = "2000-01-01T00:00:00Z"


def add_wins(database, group_id, numbers, metadata=None):
    """Ada wins each."""
    sitting, members = Sitting("linko"), {"p1": "ada", "p2": "bo"}
    sitting.send(1, "table.resign")
    matches = (replace(sitting.match, id=f"{group_id[0]}{number:09}") for number in numbers)
    changes = [
        GroupChange(Membership(group_id, metadata or {}, members), None, match) for match in matches
    ]
    with database.transaction(write=True) as cursor:
        feed.record(cursor, Groups(database), changes)


def wins(database, group_id):
    with database.transaction(write=False) as cursor:
        return sum(line.won for line in standings.read(cursor, group_id, None))


def void(database, group_id, number):
    with database.transaction(write=True) as cursor:
        Groups(database).set_counts(cursor, group_id, f"{group_id[0]}{number:09}", False, None)


@pytest.fixture
def database(new_database):
    with closing(open_database(new_database())) as opened:
        yield opened


@pytest.fixture
def groups(database):
    groups = Groups(database)
    for group_id, matches in ((LARGE, MANY), (SMALL, standings.STEP)):
        with database.transaction(write=True) as cursor:
            groups.create(cursor, group_id, "Club", Keys(0, b"s", b"k", b"r"), None)
        add_wins(database, group_id, range(matches))
    list(standings.read_log(groups))
    return groups


def test_a_recount_holds_up_neither_the_new_results_nor_the_recount_of_another_group(
    database, groups
):
    void(database, LARGE, 0)
    add_wins(database, SMALL, [MANY])
    list(standings.read_log(groups))
    assert (wins(database, LARGE), wins(database, SMALL)) == (MANY, standings.STEP + 1)
    list(islice(recounts := standings.catch_up(groups, set()), 2))
    void(database, SMALL, 0)
    add_wins(database, LARGE, [MANY, MANY + 1])
    list(standings.read_log(groups))
    list(islice(recounts, 8))
    assert (wins(database, LARGE), wins(database, SMALL)) == (MANY, standings.STEP)
    list(recounts)
    assert wins(database, LARGE) == MANY + 1


def test_a_count_that_another_node_has_overtaken_stores_nothing(database, groups):
    add_wins(database, LARGE, [MANY])
    next(adding := standings.count_group(groups, LARGE))
    void(database, LARGE, 0)
    list(islice(recounting := standings.count_group(groups, LARGE), 5))
    void(database, LARGE, 1)
    list(zip_longest(*(standings.count_group(groups, LARGE) for _ in range(2))))
    list(zip_longest(adding, recounting))
    assert wins(database, LARGE) == MANY - 1


def test_a_group_that_has_lost_events_keeps_its_standings_and_stops_no_other(database, groups):
    with database.transaction(write=True) as cursor:
        sql = "DELETE FROM group_events WHERE originator_id = ? AND originator_version = 3"
        cursor.execute(sql, [LARGE])
    for group_id in (LARGE, SMALL):
        void(database, group_id, 0)
    list(standings.read_log(groups))
    list(standings.catch_up(groups, set()))
    assert (wins(database, LARGE), wins(database, SMALL)) == (MANY, standings.STEP - 1)


def test_a_members_matches_are_found_by_metadata_that_few_or_many_have(
    database, groups, monkeypatch
):
    add_wins(database, SMALL, range(100, 103), {"room": "1"})
    for short in (1, 10):
        monkeypatch.setattr(pages, "_SHORT_LIST", short)
        for member, numbers in (("ada", [102, 101, 100]), ("cy", [])):
            with database.transaction(write=False) as cursor:
                page, _ = pages.matches(cursor, SMALL, Wanted(member, metadata="room:1"), None, 9)
            assert [int(json.decode(each)["id"][1:]) for each in page] == numbers


def test_a_season_is_counted_once_and_refused_past_its_limit(tmp_path, monkeypatch):
    async def ask(services, group):
        credential = await credential_of(services, group.key, None)
        found = await ask_for_standings(services, group.id, credential, None, EVER_SINCE, None)
        return json.decode(found)["standings"][0]["won"]

    async def run():
        async with services_on(tmp_path / "linkhall.db") as services:
            group, _ = await create_group(services, "Club", None)
            add_wins(services.node.store.database, group.id, range(30))
            assert await asyncio.gather(*(ask(services, group) for _ in range(5))) == [30] * 5
            assert (await ask(services, group), len(counts)) == (30, 1)
            add_wins(services.node.store.database, group.id, [30])
            with pytest.raises(Refusal, match="30 matches at most"):
                await ask(services, group)

    counts, find = [], seasons.match_ids
    monkeypatch.setattr(seasons, "match_ids", lambda *given: counts.append(1) or find(*given))
    monkeypatch.setattr(seasons, "MOST_MATCHES", 30)
    asyncio.run(run())


def test_until_a_group_is_listed_anew_it_gives_nothing_that_would_miss_matches(tmp_path):
    release, file = ROOT / "tests/released/1.1.0", tmp_path / "released.db"
    file.write_bytes(lzma.decompress((release / "linkhall.db.xz").read_bytes()))
    expected = json.decode(lzma.decompress((release / "expected.json.xz").read_bytes()))
    path, key, _ = next(each for each in expected["answers"] if each[0].endswith("/standings"))
    group_id = path.split("/")[3]
    erase = "purge", "--group", group_id, "--member=bo", "--yes", "--no-vacuum", "--database", file

    async def run():
        async with services_on(file) as services:
            reader = services, group_id, await credential_of(services, key, None)

            async def places(**wanted):
                page = json.decode(await lists.matches(*reader, Wanted(**wanted), None, 10))
                return [match.places for match in convert(page["matches"], list[GroupMatch])]

            assert await places() == [None, None]
            with pytest.raises(Refusal, match="listed anew"):
                await places(metadata="channel:cards")
            with pytest.raises(Refusal, match="listed anew"):
                await ask_for_standings(*reader, None, EVER_SINCE, None)
            assert "nothing was purged" in linkhall(*erase).output
            await asyncio.gather(*(Relisting(services.node.store).go_on() for _ in range(2)))
            assert await places(metadata="channel:cards") == [None, (1, 2)]

    asyncio.run(run())
    assert "Purged matches: 2." in linkhall(*erase).output
