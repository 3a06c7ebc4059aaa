"""A copy of a SQLite database as it was at one moment."""

import os
import sys
import tempfile
from contextlib import closing, suppress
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
        for name in (file, Path(f"{file}-wal")):
            _check_free(name)
        handle, temporary = tempfile.mkstemp(".partial", f"{file.name}.", file.parent)
        os.close(handle)  # Windows neither renames nor deletes a file that is open
        partial = Path(temporary)
        try:
            database.write_to(partial)
            _sync_file(partial)
            _publish(partial, file)
        finally:
            partial.unlink(missing_ok=True)
        _sync_folder(file.parent)
    return file


def _check_free(name: Path) -> None:
    if os.path.lexists(name):
        raise Failed(f"{name} exists, and a backup overwrites nothing. Pick a new name.")


def _publish(partial: Path, file: Path) -> None:
    try:
        os.link(partial, file)  # which, unlike a rename, fails if the name was taken meanwhile
    except OSError:
        _check_free(file)
        os.rename(partial, file)  # some file systems, such as FAT, have no links


def _sync_file(file: Path) -> None:
    with file.open("r+b") as opened:  # Windows syncs only what is open for writing
        os.fsync(opened)
        if sys.platform == "darwin":
            import fcntl

            with suppress(OSError):  # a network's file system may lack it
                fcntl.fcntl(opened, fcntl.F_FULLFSYNC)  # fsync stops at the drive's cache


def _sync_folder(folder: Path) -> None:
    if sys.platform != "win32":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
