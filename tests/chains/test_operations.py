"""What the operator's commands do to a chain's rights."""

import pytest

from tests.api import Api, event_types
from tests.chains.evening import WAYS, Evening
from tests.databases import alter
from tests.operations.nodes import linkhall
from tests.server import Server

pytestmark = pytest.mark.slow


def revoked(api, way, index=1):
    evening = Evening(api)
    evening.revoke(way, index)
    return evening


def succeeds(*arguments):
    result = linkhall(*arguments)
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("purged", [(1,), (2,), (1, 2)])
def test_a_revocation_outlives_the_matches_that_tell_of_it(server, api, purged):
    evening = revoked(api, "token")
    gone = [evening.ids.pop(index) for index in reversed(purged)]
    succeeds("purge", "--database", server.database, "--no-vacuum", *gone)
    evening.check()
    evening.revoke("token", 0)
    evening.check()


def test_a_backup_and_a_copy_keep_the_revocations(postgres, tmp_path):
    backup, target = tmp_path / "backup.db", postgres.new_database()
    with Server(tmp_path, None, "--no-rate-limit") as server, Api(server.url) as api:
        evenings = [revoked(api, way) for way in WAYS]
        succeeds("backup", "--database", server.database, backup)
    succeeds("copy", backup, target)
    succeeds("check", "--database", target)
    with Server(tmp_path, target, "--no-rate-limit") as server, Api(server.url) as api:
        for evening in evenings:
            evening.check(api)


@pytest.mark.parametrize(
    "damage",
    [
        ["DELETE FROM chains", "DELETE FROM chain_tokens"],
        ["UPDATE chains SET version = 0, latest_match = NULL"],
        ["UPDATE chain_tokens SET tokens = 'damaged'"],
    ],
)
def test_rebuild_mends_a_chains_rows(own_server, damage):
    database = own_server.database
    with Api(own_server.url) as api:
        evenings = [revoked(api, way) for way in WAYS]
        evenings[0].revoke("token", 2)
        succeeds("check", "--database", database)
        alter(database, *damage)
        checked = linkhall("check", "--database", database)
        assert (checked.exit_code, "chain" in checked.output) == (1, True)
        succeeds("rebuild", "--database", database)
        succeeds("check", "--database", database)
        own_server.stop()
        own_server.start()
        for evening in evenings:
            evening.check()


def test_the_latest_match_is_found_without_the_chains_row(own_server):
    with Api(own_server.url) as api:
        evening = Evening(api)
        alter(own_server.database, "DELETE FROM chains")
        evening.revoke("token", 0)
        evening.check()
        assert "table.token_replaced" in event_types(evening.matches()[-1].history(evening.key))
