"""Starts `linkhall` by forking a process that has imported it, which is most of a server's start.

Each fork is a process like any other: it has its own state, takes signals, and exits as usual.
"""

import atexit
import gc
import json
import os
import runpy
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module
from threading import Lock

import psutil

# Only what every server imports before it listens, so that a fork holds nothing more.
_IMPORTED = (
    "linkhall_service.cli",
    "linkhall_service.bootstrap",
    "anyio._backends._asyncio",
    "litestar.plugins.attrs",
    "litestar.plugins.pydantic",
    "uvicorn",
    "uvloop",
)
_one_at_a_time = Lock()


class Fork:
    """As much of `subprocess.Popen` as the tests use. It is no child of theirs."""

    def __init__(self, arguments, *, stderr, cwd, env):
        request = json.dumps([list(map(str, arguments)), str(cwd), env]) + "\n"
        reading, writing = os.pipe()
        with _one_at_a_time:
            channel = _channel()
            socket.send_fds(channel, [b"."], [writing, stderr.fileno()])
            channel.sendall(request.encode())
            self.pid = int(_line_from(channel))
        os.close(writing)
        self.stdout = os.fdopen(reading)
        self._process = None
        with suppress(psutil.NoSuchProcess):
            self._process = psutil.Process(self.pid)

    def send_signal(self, how):
        with suppress(psutil.NoSuchProcess):
            if self._process:
                self._process.send_signal(how)

    def wait(self, seconds):
        if self._process and self._process.is_running():
            self._process.wait(seconds)


@cache
def _channel():
    """To the process that forks. It ends when the channel closes."""
    ours, theirs = socket.socketpair()
    with theirs:
        parent = subprocess.Popen(
            [sys.executable, "-P", __file__], stdin=theirs, stdout=subprocess.DEVNULL
        )
    atexit.register(parent.wait)
    atexit.register(ours.close)
    return ours


def _line_from(channel):
    with channel.makefile() as lines:
        return lines.readline()


def _fork_on_request(channel):
    """Returns only in a fork, with its request."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so that a fork that ends leaves no zombie
    while outputs := socket.recv_fds(channel, 1, 2)[1]:
        request = json.loads(_line_from(channel))
        if not (pid := os.fork()):
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            return outputs, *request
        for each in outputs:
            os.close(each)
        channel.sendall(b"%d\n" % pid)
    sys.exit()


def _main():
    for name in _IMPORTED:
        with suppress(ImportError):  # some are optional
            import_module(name)
    gc.freeze()
    with socket.socket(fileno=os.dup(0)) as channel:
        outputs, arguments, folder, environment = _fork_on_request(channel)
    for standard, given in enumerate([os.open(os.devnull, os.O_RDONLY), *outputs]):
        os.dup2(given, standard)
        os.close(given)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv[1:] = arguments
    runpy.run_module("linkhall_service", run_name="__main__")


if __name__ == "__main__":
    _main()
