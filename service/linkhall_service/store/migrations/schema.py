"""Which schema a database has, who may use it, and how it is brought up to date.

`meta` holds two numbers. `migrated` is the schema that the database has. `schema` is the least that
a release must know to use it. Every release refuses a `schema` above its own.
"""

from typing import Literal

import structlog
from msgspec import Struct

from linkhall_service.store.database import Cursor
from linkhall_service.store.migrations.history import MIGRATIONS
from linkhall_service.store.migrations.migration import Migration

NOT_OURS = "it holds no data of Linkhall's"

_SET = "INSERT INTO meta VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value"

log = structlog.get_logger()


class WrongSchema(Exception):
    """The message says why the database is of no use."""


class Schema(Struct, frozen=True):
    version: int
    least_to_know: int

    @property
    def pending(self) -> list[Migration]:
        return MIGRATIONS[self.version :]

    def check_usable(self) -> None:
        """Raises unless a server may run on it, perhaps beside newer ones."""
        if self.least_to_know > len(MIGRATIONS):
            self.check_known()

    def check_known(self) -> None:
        """Raises unless this release knows its every table and column."""
        if self.version > len(MIGRATIONS):
            raise WrongSchema(
                f"it has schema {self.version}, from a newer release. Upgrade Linkhall"
            )


NO_TABLES = Schema(0, 0)


def read(cursor: Cursor) -> Schema:
    """Reads the schema of a database that has a table `meta`."""
    cursor.execute("SELECT name, value FROM meta WHERE name IN ('schema', 'migrated')")
    found = {row[0]: row[1] for row in cursor.fetchall()}
    if "schema" not in found:
        raise WrongSchema(NOT_OURS)
    return Schema(max(found.values()), found["schema"])


def migrate(cursor: Cursor, found: Schema, dialect: Literal["sqlite", "postgres"]) -> None:
    """Call it in the transaction that read `found`, under a lock that keeps other nodes out."""
    for version, migration in enumerate(found.pending, found.version + 1):
        own = migration.sqlite if dialect == "sqlite" else migration.postgres
        for statement in (*migration.sql, *own):
            cursor.execute(statement)
        if migration.fill is not None:
            migration.fill(cursor)
        cursor.execute(_SET, ["migrated", version])
        if migration.locks_out_older_releases:
            cursor.execute(_SET, ["schema", version])


def log_upgrade(found: Schema) -> None:
    """Tells the operator that a server has migrated the schema that it `found`, if it had to."""
    if found.pending and found != NO_TABLES:
        log.info("database_upgraded", from_schema=found.version, to_schema=len(MIGRATIONS))


def prefilled_tables() -> set[str]:
    return {table for migration in MIGRATIONS for table in migration.prefilled}
