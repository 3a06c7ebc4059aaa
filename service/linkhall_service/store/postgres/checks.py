"""What a PostgreSQL database must be like. Each check raises WrongSchema with the cause."""

from linkhall_service.store.migrations.schema import WrongSchema
from linkhall_service.store.postgres.connections import Connection

_NAMESPACES = """SELECT current_schema() AS first, (
    SELECT nspname FROM pg_namespace
    WHERE oid = (SELECT relnamespace FROM pg_class WHERE oid = to_regclass('meta'))
) AS with_tables"""


def check_encoding(connection: Connection) -> None:
    if connection.info.parameter_status("server_encoding") not in ("UTF8", "SQL_ASCII"):
        raise WrongSchema("its encoding must be UTF8")


def check_own_sessions(one: Connection, other: Connection) -> None:
    """A pooler that lends a session for each transaction gives two clients one, or one two."""
    seen = set()
    for connection in (one, one, other, other, one, other) * 2:  # uneven, to catch a round robin
        [row] = connection.execute("SELECT pg_backend_pid() AS pid", prepare=False)
        seen.add((connection, row["pid"]))
    if len(seen) != 2 or len({pid for _, pid in seen}) != 2:
        raise WrongSchema(
            "a pooler in transaction or statement mode shares its sessions, which breaks LISTEN "
            "and prepared statements. Use session mode, or connect to PostgreSQL itself"
        )


def find_namespace(connection: Connection) -> str:
    """What PostgreSQL calls a schema: the one in which it makes and first seeks our tables."""
    [found] = connection.execute(_NAMESPACES)
    first: str | None = found["first"]
    if first is None:
        raise WrongSchema(
            "its search_path names no schema that this user may use. "
            "A name with capitals needs double quotes there"
        )
    if found["with_tables"] not in (None, first):
        raise WrongSchema(
            f'its tables are in the schema "{found["with_tables"]}". Put that first in search_path'
        )
    if "%" in first:  # psycopg would take it for a parameter in eventsourcing's statements
        raise WrongSchema(f'the name of its schema "{first}" has a %. Rename the schema')
    return first
