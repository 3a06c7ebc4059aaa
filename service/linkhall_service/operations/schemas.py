"""Keeps an operation off a newer release's database, where it would miss tables or columns."""

from linkhall_service.operations.failures import Failed
from linkhall_service.store.database import Database
from linkhall_service.store.errors import CannotOpen
from linkhall_service.store.migrations import schema

_FIRST_WITH_GROUPS = 5
_FIRST_WITH_CHAINS = 9
_FIRST_WITH_LEAGUES = 10


def has_groups(database: Database) -> bool:
    """Whether it has the groups' tables, which release 1.0.0 did not make."""
    return _schema_of(database).version >= _FIRST_WITH_GROUPS


def has_chains(database: Database) -> bool:
    """Whether it has the tables for chains of rematches, which release 1.1.0 did not make."""
    return _schema_of(database).version >= _FIRST_WITH_CHAINS


def has_leagues(database: Database) -> bool:
    """Whether it has the tables for seasons and voided matches, which 1.1.0 did not make."""
    return _schema_of(database).version >= _FIRST_WITH_LEAGUES


def known_schema(database: Database) -> schema.Schema:
    found = _schema_of(database)
    try:
        found.check_known()
    except schema.WrongSchema as error:
        raise CannotOpen(database.name, error) from None
    return found


def upgrade(database: Database) -> None:
    """Migrates the database for an operation that writes, unless only a server may do that."""
    if any(migration.locks_out_older_releases for migration in known_schema(database).pending):
        raise Failed(f"Start this release's server on {database.name} first, to upgrade it.")
    database.migrate()


def _schema_of(database: Database) -> schema.Schema:
    with database.transaction(write=False) as cursor:
        return schema.read(cursor)
