"""A copy of a SQLite database as it was at one moment."""

import os
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from linkhall_service.databases import is_path, is_postgres
from linkhall_service.operations.failures import Failed, explained
from linkhall_service.store.sqlite.database import SQLite


def back_up(location: str, target: str) -> Path:
    """The file appears only once it is whole and on disk."""
    if is_postgres(location):
        raise Failed("PostgreSQL has its own tool: pg_dump --format=custom --file=FILE URL")
    if not (is_path(location) and is_path(target)):
        raise Failed("A backup goes from a SQLite file to a new file. Give the path of each.")
    file = Path(target).expanduser().absolute()
    with explained(f"Cannot write {file}"), closing(SQLite(location, serving=False)) as database:
        # SQLite would apply a log that is left from another database to the new one.
        for taken in (file, Path(f"{file}-wal")):
            if os.path.lexists(taken):
                raise Failed(f"{taken} exists, and a backup overwrites nothing. Pick a new name.")
        handle, partial = tempfile.mkstemp(".partial", f"{file.name}.", file.parent)
        try:
            database.write_to(Path(partial))
            os.fsync(handle)
            file.touch(exist_ok=False)
            os.replace(partial, file)
            _sync_folder(file.parent)
        finally:
            os.close(handle)
            Path(partial).unlink(missing_ok=True)
    return file


def _sync_folder(folder: Path) -> None:
    if sys.platform != "win32":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
