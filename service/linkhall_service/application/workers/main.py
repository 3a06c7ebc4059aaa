"""The program of a worker process. It ends with its standard input, and so with the server."""

import os
import pickle
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, Literal

from linkhall_domain.refusals import Refusal
from linkhall_service.store.errors import Unavailable

Answer = tuple[Literal["part", "result", "error", "too_costly", "fault"], Any]

PART_BYTES = 2**20


def main(most_memory: int) -> None:
    # Whatever a game's package prints must not get among the answers.
    with open(os.dup(sys.stdout.fileno()), "wb") as answers, suppress(EOFError):
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
        if most_memory:
            _limit_memory(most_memory)

        def send(answer: Answer) -> None:
            pickle.dump(answer, answers)
            answers.flush()

        send(("result", "ready"))
        while True:
            send(_run(pickle.load(sys.stdin.buffer), send))


def _limit_memory(most_memory: int) -> None:
    if sys.platform != "win32":
        import resource

        for kind, most in ((resource.RLIMIT_AS, most_memory), (resource.RLIMIT_CORE, 0)):
            with suppress(ValueError, OSError):  # it is lower already, or macOS has no such limit
                resource.setrlimit(kind, (most, most))


def _run(job: Callable[[], object], send: Callable[[Answer], None]) -> Answer:
    try:
        result = job()
        return "result", _send_parts(result, send) if isinstance(result, Iterator) else result
    except (Refusal, Unavailable) as error:
        # In parts, since pickle can make an exception anew only from its `args`.
        return "error", (type(error), error.args, vars(error))
    except MemoryError:
        return "too_costly", None
    except Exception:
        return "fault", traceback.format_exc()


def _send_parts(pieces: Iterator[bytes], send: Callable[[Answer], None]) -> bytes:
    """Returns what is left after the last full part. A full pipe makes the job wait."""
    part = bytearray()
    for piece in pieces:
        part += piece
        if len(part) >= PART_BYTES:
            send(("part", bytes(part)))
            part.clear()
    return bytes(part)


if __name__ == "__main__":
    main(int(sys.argv[1]))
