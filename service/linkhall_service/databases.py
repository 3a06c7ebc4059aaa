"""Opens what the operator names: a SQLite path or a PostgreSQL URL."""

import re

from linkhall_service.store.database import Database
from linkhall_service.store.errors import CannotOpen
from linkhall_service.store.sqlite.database import SQLite

# A mistyped URL must not become a file, least of all one with a password in its name.
_NO_PATH = re.compile(r":/{2}|^\s*\w{2,}:/|^\s*postgres\w*:|:[^/\\]*@|\b(dbname|host|password) ?=")


def is_postgres(location: str) -> bool:
    return location.startswith(("postgresql://", "postgres://"))


def is_path(location: str) -> bool:
    return location not in ("", ":memory:") and not _NO_PATH.search(location)


def open_database(location: str, *, serving: bool = True, timeout: float | None = None) -> Database:
    """Raises CannotOpen. A server migrates the tables, and anyone else only finds them.

    A server has its own timeout. Others wait for PostgreSQL for `timeout` seconds, or for ever.
    """
    if is_postgres(location):
        from linkhall_service.store.postgres.database import Postgres  # costs SQLite no memory

        return Postgres(location, serving=serving, timeout=timeout)
    if not is_path(location):
        raise CannotOpen("given", "it is neither a file's path nor a postgresql:// URL")
    return SQLite(location, serving=serving)
