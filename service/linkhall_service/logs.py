"""Logs go to standard error: readable on a terminal, and JSON lines otherwise."""

import asyncio
import atexit
import logging
import os
import sys
import time
from contextlib import suppress
from functools import cache
from typing import Any

import structlog
from msgspec import json
from structlog.typing import EventDict

from linkhall_domain.times import write_time

_encode = json.Encoder(enc_hook=repr).encode


def configure(level: str) -> None:
    threshold = logging.getLevelNamesMapping()[level.upper()]
    # Tracebacks are plain text, since a fancier one would print hands and tokens among the locals.
    processors: list[Any] = [_complete]
    if sys.stderr.isatty():
        plain = structlog.dev.plain_traceback
        processors += [
            _drop_empty,
            structlog.dev.ConsoleRenderer(0, sort_keys=False, exception_formatter=plain),
            _as_bytes,
        ]
    else:
        processors.append(_as_json)
    structlog.configure(
        processors=processors,
        logger_factory=cache(_BatchingLogger),
        wrapper_class=structlog.make_filtering_bound_logger(threshold),
        cache_logger_on_first_use=True,
    )
    logging.basicConfig(handlers=[_FromLibraries()], level=max(threshold, logging.WARNING))


class _BatchingLogger:
    """Writes to standard error, once for all that one pass of the event loop logs.

    structlog's own loggers make a system call for each line, and raise if it fails.
    """

    def __init__(self) -> None:
        self._held: list[bytes] = []
        atexit.register(self._write_out)

    def info(self, line: bytes) -> None:
        self._held.append(line)
        if len(self._held) == 1:
            try:
                asyncio.get_running_loop().call_soon(self._write_out)
            except RuntimeError:  # another thread, or before the start
                self._write_out()

    def error(self, line: bytes) -> None:
        self._held.append(line)
        self._write_out()

    debug = info
    warning = critical = error

    def _write_out(self) -> None:
        lines, self._held = self._held, []
        # A log that cannot be written, as on a full disk, must not stop the games.
        with suppress(OSError):
            rest = b"\n".join([*lines, b""])
            while rest:
                rest = rest[os.write(2, rest) :]


class _FromLibraries(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        log = structlog.get_logger().bind(source=record.name, exc_info=record.exc_info)
        log.log(record.levelno, record.getMessage())


def _complete(logger: object, level: str, line: EventDict) -> EventDict:
    line["level"] = level
    line["timestamp"] = write_time(time.time_ns() // 1_000_000)
    return structlog.processors.format_exc_info(logger, level, line) if "exc_info" in line else line


def _drop_empty(_logger: object, _level: str, line: EventDict) -> EventDict:
    return {name: value for name, value in line.items() if value is not None}


def _as_bytes(_logger: object, _level: str, line: str) -> bytes:
    return line.encode(sys.stderr.encoding, "backslashreplace")


def _as_json(_logger: object, _level: str, line: EventDict) -> bytes:
    return _encode(line)
