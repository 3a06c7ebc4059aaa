"""PostgreSQL as people set it up: with schemas, poolers and statistics."""

from contextlib import closing

import psycopg
import pytest
from psycopg.sql import SQL, Identifier

from linkhall_service.databases import open_database
from linkhall_service.store.errors import CannotOpen
from tests.api import Api, ok
from tests.earlier import install
from tests.operations.migrations.later import released_file
from tests.operations.nodes import chats, linkhall, nodes_on, through, until
from tests.postgres import PGBOUNCER, pooled, run_sql
from tests.server import Server

pytestmark = pytest.mark.slow

needs_pgbouncer = pytest.mark.skipif(not PGBOUNCER, reason="Get it with: apt install pgbouncer")


def use_schema(url, name):
    database, schema = Identifier(url.rpartition("/")[2]), Identifier(name)
    run_sql(url, SQL("CREATE SCHEMA {}").format(schema))
    run_sql(url, SQL("ALTER DATABASE {} SET search_path = {}, public").format(database, schema))
    return url


@pytest.mark.parametrize("name", ["Games", "Link-Hall", ' a."b"? é '])
def test_a_schema_may_have_any_name(postgres, tmp_path, name):
    url = use_schema(postgres.new_database(), name)
    assert linkhall("copy", released_file(tmp_path), url).exit_code == 0
    with Server(tmp_path, url) as server, Api(server.url) as api:
        table = api.open()
        table.move()
        assert table.view(0, at=3)["version"] == 3
    assert linkhall("purge", table.id, "--database", url).exit_code == 0
    assert run_sql(url, "SELECT schemaname FROM pg_stat_user_tables GROUP BY 1") == [(name,)]


def test_a_schema_that_cannot_work_is_refused_with_the_cause(postgres):
    with pytest.raises(CannotOpen, match="has a %"):
        open_database(use_schema(postgres.new_database(), "100%"))
    url = postgres.new_database()
    with pytest.raises(CannotOpen, match="names no schema"):
        open_database(f"{url}?options=-csearch_path%3DNowhere")
    open_database(url).close()
    with pytest.raises(CannotOpen, match='tables are in the schema "public"'):
        open_database(use_schema(url, "Games"))


def samples(url):
    sql = "SELECT most_common_vals::text, histogram_bounds::text FROM pg_stats"
    found = str(run_sql(url, sql + " WHERE schemaname = 'public'"))
    return {form for form in ("Regretted", b"Regretted".hex()) if form in found}


@pytest.mark.parametrize("with_view", [False, True])
def test_purged_text_is_not_in_the_statistics(postgres, tmp_path, with_view):
    url = postgres.new_database()
    with Server(tmp_path, url, program=install().program) as old, Api(old.url) as api:
        doomed = [api.open(title="Regretted", visibility="public") for _ in range(2)]
        for table in doomed:
            ok(table.send(0, "table.chat", text="Regretted"))
        if with_view:
            api.open()
            run_sql(url, "CREATE VIEW mine AS SELECT state FROM stored_events")
    run_sql(url, "ANALYZE")
    assert len(samples(url)) == 2
    open_database(url).close()
    if not with_view:
        run_sql(url, "ANALYZE")
        assert not samples(url)
    assert linkhall("purge", *(table.id for table in doomed), "--database", url).exit_code == 0
    assert not samples(url)


@needs_pgbouncer
@pytest.mark.parametrize(
    ("mode", "round_robin"), [("transaction", 0), ("transaction", 1), ("statement", 0)]
)
def test_a_pooler_that_shares_sessions_is_refused(postgres, mode, round_robin):
    direct = postgres.new_database()
    with pooled(postgres, direct, pool_mode=mode, server_round_robin=round_robin) as url:
        if round_robin:  # over two sessions
            with closing(psycopg.connect(url)) as one, one.transaction():
                run_sql(url, "SELECT 1")
        with pytest.raises(CannotOpen, match="Use session mode"):
            open_database(url)
    assert run_sql(direct, "SELECT to_regclass('meta')") == [(None,)]


@needs_pgbouncer
def test_two_nodes_play_through_a_pooler_in_session_mode(postgres, tmp_path):
    with (
        pooled(postgres, postgres.new_database(), pool_mode="session") as url,
        nodes_on(tmp_path, url, "--no-rate-limit") as nodes,
        Api(nodes[0].url) as one,
        Api(nodes[1].url) as other,
    ):
        table = one.open()
        with through(other, table).stream(0) as updates:
            next(updates)
            for _ in range(8):
                table.move()
            ok(table.send(0, "table.chat", text="Pooled"))
            assert chats(until(updates, "table.chatted")) == ["Pooled"]
