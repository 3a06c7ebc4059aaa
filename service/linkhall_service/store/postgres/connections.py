"""Connections that never keep their caller waiting on a database that has gone silent."""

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

from linkhall_service.store.errors import CannotOpen, Silent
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
    """It limits silence and not duration, so that a long answer may take its time."""

    dialer: "Dialer"
    opened_at: float

    def wait(self, gen: Generator[Any, Any, Any], *args: Any, **kwargs: Any) -> Any:
        try:
            return super().wait(self._until_silent(gen), *args, **kwargs)
        except Silent:
            self.dialer.silent_at = time.monotonic()
            self.close()
            raise

    def _until_silent(self, exchange: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
        heard_at = time.monotonic()
        try:
            wanted = next(exchange)
            while True:
                if ready := (yield wanted):  # psycopg also resumes it ten times a second
                    heard_at = time.monotonic()
                else:
                    self.dialer.check_patience(heard_at)
                wanted = exchange.send(ready)
        except StopIteration as end:
            return end.value

    def is_usable(self) -> bool:
        # What silenced one connection has likely silenced all, and each would cost its own wait.
        if self.closed or self.opened_at < self.dialer.silent_at:
            return False
        # An idle connection has nothing to read, unless the database has hung up.
        with getattr(selectors, "PollSelector", selectors.SelectSelector)() as selector:
            selector.register(self.fileno(), selectors.EVENT_READ)
            return not selector.select(0)


class Dialer:
    """Gives each thread a connection of its own, and a new one when that has broken.

    A pool would wait out its back-off after an outage, and hide why it cannot connect.
    """

    def __init__(self, url: str, patience: float | None) -> None:
        self.patience = patience  # seconds of silence; None for a command, which may wait
        self.silent_at = 0.0
        self._options: dict[str, Any] = _DEFAULTS | _read_url(url) | {"client_encoding": "utf8"}
        tls.set_defaults(self._options)
        self._calls: dict[int, Future[Connection]] = {}
        user, host, port, database = (
            self._options.get(part, "") for part in ("user", "host", "port", "dbname")
        )
        self.name = f"postgresql://{user and f'{user}@'}{host}{port and f':{port}'}/{database}"

    def connection(self) -> Connection:
        thread = threading.get_ident()
        call = self._calls.get(thread)
        if call is None or (call.done() and not _succeeded(call)):
            call = self._calls[thread] = self._dial()
        return self._answer(call)

    def new_connection(self) -> Connection:
        """The caller closes it."""
        return self._answer(self._dial())

    def check_patience(self, since: float) -> None:
        if self.patience is not None and time.monotonic() - since > self.patience:
            raise Silent(f"no answer for {self.patience:g} s")

    def close(self) -> None:
        for call in self._calls.values():
            call.add_done_callback(_hang_up)
        self._calls.clear()

    def _dial(self) -> Future[Connection]:
        """On a thread of its own, since nothing can interrupt the look-up of a host's name."""
        call: Future[Connection] = Future()

        def connect() -> None:
            try:
                connection = Connection.connect(
                    autocommit=True, row_factory=dict_row, **self._options
                )
                connection.dialer, connection.opened_at = self, time.monotonic()
                connection.execute(_SESSION if self.patience is None else f"{_SESSION};{_LIMITS}")
                call.set_result(connection)
            except Exception as error:
                call.set_exception(error)

        threading.Thread(target=connect, name="dialer", daemon=True).start()
        return call

    def _answer(self, call: Future[Connection]) -> Connection:
        began = time.monotonic()
        while not call.done() and not wait([call], 0.1).done:
            self.check_patience(began)
        return call.result()


def _succeeded(call: Future[Connection]) -> bool:
    if call.exception() is None and call.result().is_usable():
        return True
    _hang_up(call)
    return False


def _hang_up(call: Future[Connection]) -> None:
    if call.exception() is None:
        call.result().close()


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
