"""Connections that never keep their caller waiting on a database that has stopped answering."""

import re
import selectors
import threading
import time
from collections.abc import Generator
from concurrent.futures import Future, wait
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import DictRow, dict_row

from linkhall_service.store.errors import CannotOpen, TimedOut
from linkhall_service.store.postgres import tls

_DEFAULTS: dict[str, Any] = {
    "application_name": "linkhall",
    "connect_timeout": 2,
    "target_session_attrs": "read-write",
}
# Whatever the database's own defaults: a reply means "on disk", and a loser sees the winner's row.
_SESSION = """
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off';
    SET default_transaction_isolation = 'read committed'
"""
# A frozen node loses its locks before those who wait for them give up.
_LIMITS = "SET idle_in_transaction_session_timeout = '2s'; SET lock_timeout = '2800ms'"
_BAD_URL = "its URL is not well formed. In a password, write @ / % as %40 %2F %25"


class Connection(psycopg.Connection[DictRow]):
    """Its timeout counts from the last data that came, so that a long answer may take its time."""

    connector: "Connector"
    opened_at: float

    def wait(self, gen: Generator[Any, Any, Any], *args: Any, **kwargs: Any) -> Any:
        try:
            return super().wait(self._with_timeout(gen), *args, **kwargs)
        except TimedOut:
            self.connector.timed_out_at = time.monotonic()
            self.close()
            raise

    def _with_timeout(self, exchange: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
        heard_at = time.monotonic()
        try:
            wanted = next(exchange)
            while True:
                if ready := (yield wanted):  # psycopg also resumes it ten times a second
                    heard_at = time.monotonic()
                else:
                    self.connector.check_timeout(heard_at)
                wanted = exchange.send(ready)
        except StopIteration as end:
            return end.value

    def is_usable(self) -> bool:
        # What stopped one connection has likely stopped all, and each would cost its own wait.
        if self.closed or self.opened_at < self.connector.timed_out_at:
            return False
        # An idle connection has nothing to read, unless the database has hung up.
        with getattr(selectors, "PollSelector", selectors.SelectSelector)() as selector:
            selector.register(self.fileno(), selectors.EVENT_READ)
            return not selector.select(0)


class Connector:
    """Gives each thread a connection of its own, and a new one when that has broken.

    A pool would wait out its back-off after an outage, and hide why it cannot connect.
    """

    def __init__(self, url: str, timeout: float | None) -> None:
        self.timeout = timeout  # seconds of silence; None for a command, which may wait
        self.timed_out_at = 0.0
        self._options: dict[str, Any] = _DEFAULTS | _read_url(url) | {"client_encoding": "utf8"}
        tls.set_defaults(self._options)
        self._attempts: dict[int, Future[Connection]] = {}
        user, host, port, database = (
            self._options.get(part, "") for part in ("user", "host", "port", "dbname")
        )
        self.name = f"postgresql://{user and f'{user}@'}{host}{port and f':{port}'}/{database}"

    def connection(self) -> Connection:
        thread = threading.get_ident()
        attempt = self._attempts.get(thread)
        if attempt is None or (attempt.done() and not _succeeded(attempt)):
            attempt = self._attempts[thread] = self._connect()
        return self._wait_for(attempt)

    def new_connection(self) -> Connection:
        """A further connection, which the caller closes."""
        return self._wait_for(self._connect())

    def check_timeout(self, since: float) -> None:
        if self.timeout is not None and time.monotonic() - since > self.timeout:
            raise TimedOut(f"no answer for {self.timeout:g} s")

    def close(self) -> None:
        for attempt in self._attempts.values():
            attempt.add_done_callback(_close)
        self._attempts.clear()

    def _connect(self) -> Future[Connection]:
        """Connects on its own thread, since nothing can interrupt the look-up of a host's name."""
        attempt: Future[Connection] = Future()

        def connect() -> None:
            try:
                connection = Connection.connect(
                    autocommit=True, row_factory=dict_row, **self._options
                )
                connection.connector, connection.opened_at = self, time.monotonic()
                connection.execute(_SESSION if self.timeout is None else f"{_SESSION};{_LIMITS}")
                attempt.set_result(connection)
            except Exception as error:
                attempt.set_exception(error)

        threading.Thread(target=connect, name="connector", daemon=True).start()
        return attempt

    def _wait_for(self, attempt: Future[Connection]) -> Connection:
        began = time.monotonic()
        while not attempt.done() and not wait([attempt], 0.1).done:
            self.check_timeout(began)
        return attempt.result()


def _succeeded(attempt: Future[Connection]) -> bool:
    if attempt.exception() is None and attempt.result().is_usable():
        return True
    _close(attempt)
    return False


def _close(attempt: Future[Connection]) -> None:
    if attempt.exception() is None:
        attempt.result().close()


def _read_url(url: str) -> dict[str, Any]:
    """Errors quote no part of it: in a URL that is misread, any part may be the password."""
    try:
        options = conninfo_to_dict(url)
    except (psycopg.Error, UnicodeError):
        raise CannotOpen("given", _BAD_URL) from None
    misread = any("@" in str(options.get(part, "")) for part in ("host", "dbname"))
    if misread or not re.fullmatch("[0-9,]*", str(options.get("port", ""))):
        raise CannotOpen("given", _BAD_URL)
    return options
