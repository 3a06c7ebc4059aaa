"""The program that `ParserProcess` runs. It ends with its standard input, so with the server."""

import pickle
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal

from linkhall_domain.refusals import Refusal

MOST_MEMORY = 256 * 1024 * 1024

Outcome = tuple[Literal["read", "refused", "too_costly", "failed"], Any]


def main() -> None:
    _limit_memory()
    with suppress(EOFError):
        _answer("ready")
        while True:
            _answer(_outcome(*pickle.load(sys.stdin.buffer)))


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        for kind, most in ((resource.RLIMIT_AS, MOST_MEMORY), (resource.RLIMIT_CORE, 0)):
            with suppress(ValueError, OSError):  # it is lower already, or macOS has no such limit
                resource.setrlimit(kind, (most, most))


def _outcome(read: Callable[..., object], body: bytes, media_type: str) -> Outcome:
    warnings: list[str] = []
    try:
        return "read", (read(body, media_type, warn=warnings.append), tuple(warnings))
    except Refusal as refusal:
        return "refused", (refusal.code, refusal.detail, refusal.reason)
    except MemoryError:
        return "too_costly", None
    except Exception:
        return "failed", traceback.format_exc()


def _answer(message: object) -> None:
    pickle.dump(message, sys.stdout.buffer)
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
