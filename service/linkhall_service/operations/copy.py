"""Copies a SQLite database into an empty PostgreSQL one."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct

from linkhall_service.databases import is_path, is_postgres
from linkhall_service.operations.failures import Failed, explained
from linkhall_service.operations.progress import Progress
from linkhall_service.operations.schemas import known_schema
from linkhall_service.store import keys, tables
from linkhall_service.store.postgres import restore
from linkhall_service.store.postgres.database import Postgres
from linkhall_service.store.sqlite import dump
from linkhall_service.store.sqlite.database import SQLite


class Copied(Struct, frozen=True):
    target: str
    matches: int
    events: int
    still_served: bool


def copy(source: str, target: str, progress: Progress) -> Copied:
    """Copies the source as it is at one moment, in one transaction of the target."""
    if not (is_path(source) and is_postgres(target)):
        raise Failed("FROM must be a SQLite file, and TO a postgresql:// URL.")
    with (
        explained("Nothing was copied"),
        closing(SQLite(source, serving=False)) as old,
        _up_to_date(old) as migrated,
        closing(Postgres(target, serving=False, create=True)) as new,
        migrated.transaction(write=False) as reading,
        new.transaction(write=True) as cursor,
        new.connection() as writing,
    ):
        known_schema(new)
        if not restore.lock_if_unused(writing):
            raise Failed(f"{new.name} is in use. Stop its nodes first. Nothing was copied.")
        earlier_keys = keys.verifiers(cursor)
        counts = dump.row_counts(reading)
        if not all(restore.lock_if_empty(writing, table) for table in counts):
            raise Failed(f"{new.name} is not empty, and a copy overwrites nothing.")
        with progress(sum(counts.values())) as advance:
            for table in counts:
                for rows in restore.fill_table(writing, table, *dump.read_table(reading, table)):
                    advance(rows)
        # A node that was frozen or cut off goes unseen, and signs with its key when it is back.
        for key in set(earlier_keys) - set(keys.verifiers(cursor)):
            keys.add_verifier(cursor, key, 0)
        matches = tables.match_count(reading)
        return Copied(new.name, matches, counts["stored_events"], old.is_served())


@contextmanager
def _up_to_date(source: SQLite) -> Iterator[SQLite]:
    """An older source is migrated in a temporary file, so that it stays as it is."""
    if not known_schema(source).pending:
        yield source
        return
    with TemporaryDirectory(prefix="linkhall-") as folder:
        source.write_to(file := Path(folder) / "migrated.db")
        with closing(SQLite(str(file), serving=False)) as snapshot:
            snapshot.migrate()
            yield snapshot
