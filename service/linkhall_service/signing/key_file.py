"""A new signing key, and the file of `--signing-key`."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

import structlog

from linkhall_service.signing.signed_notes import PRIVATE, NotAKey, SigningKey

_MOST_BYTES = 4096

log = structlog.get_logger()


class BadKeyFile(Exception):
    """The message is one line for the operator, with nothing of the file in it."""


def new_key() -> SigningKey:
    return SigningKey(f"linkhall-{secrets.token_hex(4)}", secrets.token_bytes(32))


def key_in(path: str) -> SigningKey:
    """The key in a file, which is made if there is none."""
    if PRIVATE in path:
        raise BadKeyFile("--signing-key takes the path of a file, not the key itself.")
    file = Path(path).expanduser()
    try:
        if not file.exists():
            _make(file)
        with file.open("rb") as opened:
            return SigningKey.read(opened.read(_MOST_BYTES).decode("utf-8-sig").strip())
    except OSError as error:
        cause = error.strerror
    except (NotAKey, UnicodeError):
        cause = "it holds no key. To have one made, name a file that does not exist"
    raise BadKeyFile(f"Cannot use the signing key {file}: {cause}.")


def _make(file: Path) -> None:
    """The file appears whole, for its owner alone. If nodes race to make it, the first wins."""
    handle, partial = tempfile.mkstemp(".partial", f"{file.name}.", file.parent)
    try:
        with open(handle, "w", encoding="utf-8") as opened:
            print(new_key().write(), file=opened, flush=True)
            os.fsync(handle)
        with suppress(FileExistsError):
            os.link(partial, file)
            log.warning("signing_key_made", file=str(file))
    finally:
        os.unlink(partial)
