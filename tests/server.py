"""A real server process on loopback."""

import json
import os
import random
import re
import signal
import socket
import subprocess
import sys
import time

import httpx

from tests.forking import Fork
from tests.waiting import in_time, never_true

PROGRAM = (sys.executable, "-m", "linkhall_service")


def patched(*statements):
    """The program, after some statements that change it from inside."""
    return sys.executable, "-c", "\n".join([*statements, "from linkhall_service import __main__"])


def free_port():
    """One below the ports that connections are given, so that it is still free after a restart."""
    while True:
        port = random.SystemRandom().randrange(10_000, 30_000)
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port


def eventually(check, seconds=60):
    """Wait until `check` returns something true, and return that."""
    give_up_at = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < give_up_at, never_true(check)
        time.sleep(0.02)
    return found


def with_enough_time(attempt):
    """For a case that must be set up before a real timer fires, however slow the machine is.

    `attempt` takes the timer's seconds, and returns False if the timer came too early.
    """
    assert any(attempt(seconds) for seconds in (1, 2, 4, 8, 16, 32)), "the timer was always first"


class Server:
    def __init__(self, folder, database=None, *flags, program=PROGRAM, **popen):
        self.database = database or str(folder / "linkhall.db")
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log_file = folder / f"server-{self.port}.log"
        self.command = [*program, "serve", f"--port={self.port}", f"--database={self.database}"]
        self.command += flags
        self._popen = {"cwd": folder, **popen}
        # A fork has imported everything, too early for a patch or another environment.
        self._forks = program == PROGRAM and not popen
        # Tests make up URLs, so only a server that is given its receivers' network calls anyone.
        calls = any(flag.startswith("--allow-callbacks") for flag in flags)
        self._calling = {"LINKHALL_NO_CALLBACKS": "0" if calls else "1"}

    def start(self):
        popen = self._popen | {"env": {**self._popen.get("env", os.environ), **self._calling}}
        with self.log_file.open("ab") as log:
            if self._forks:
                self.process = Fork(self.command[len(PROGRAM) :], stderr=log, **popen)
            else:
                self.process = subprocess.Popen(
                    self.command, stdout=subprocess.PIPE, stderr=log, text=True, **popen
                )
        read = self.process.stdout.readline
        self.banner = in_time("the server starts", lambda: read() + read())
        assert re.search(re.escape(self.url), self.banner), self.log_file.read_text()
        return self

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        self.process.wait(60)
        self.process.stdout.close()

    def kill(self):
        self.stop(signal.SIGKILL)

    def log(self):
        return [json.loads(line) for line in self.log_file.read_bytes().splitlines()]

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        assert "Traceback" not in self.log_file.read_text(), self.log_file.read_text()[-5000:]


class AsgiServer(Server):
    """The application with none of our shortcuts, under a server that knows nothing of it."""

    def __init__(self, folder, kind="uvicorn", *flags):
        super().__init__(folder)
        app = "linkhall_service.asgi:create_app"
        arguments = {
            "uvicorn": ["--factory", app, f"--port={self.port}", "--no-access-log"],
            "hypercorn": [f"{app}()", f"--bind=127.0.0.1:{self.port}", "--workers=0"],
        }
        self.command = [sys.executable, "-m", kind, *arguments[kind], *flags]
        options = {"LINKHALL_DATABASE": self.database, "LINKHALL_NO_RATE_LIMIT": "1"}
        self._popen["env"] = {**os.environ, **options, **self._calling}

    def start(self):
        with self.log_file.open("ab") as log:
            self.process = subprocess.Popen(
                self.command, stdout=subprocess.PIPE, stderr=log, **self._popen
            )
        eventually(self._answers)
        return self

    def _answers(self):
        assert self.process.poll() is None, self.log_file.read_text()
        try:
            return httpx.get(f"{self.url}/health", verify=False, timeout=60).raise_for_status()
        except httpx.ConnectError:
            return False
