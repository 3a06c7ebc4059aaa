"""The servers under test: each a process of our own on loopback, with a folder on a real disk."""

import os
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

from tests.callbacks.receiver import LOOPBACK
from tests.server import PROGRAM, Server, eventually, free_port
from tools.bench.linko import MOVES_A_MATCH
from tools.bench.wire import Failed

ROOT = Path(__file__).parents[2]


@dataclass
class Running:
    url: str
    pid: int


def file_system(folder):
    folder = folder.resolve()
    mounts = [m for m in psutil.disk_partitions(all=True) if folder.is_relative_to(m.mountpoint)]
    return max(reversed(mounts), key=lambda mount: len(mount.mountpoint)).fstype


def need_disk(folder, advice):
    if file_system(folder) in ("tmpfs", "ramfs"):
        raise Failed(f"{folder} is in memory, where a sync is free. {advice}")


@contextmanager
def scratch(plan):
    plan.folder.mkdir(parents=True, exist_ok=True)
    need_disk(plan.folder, "Name another --folder.")
    with tempfile.TemporaryDirectory(prefix="bench-", dir=plan.folder.resolve()) as folder:
        yield Path(folder)


@contextmanager
def linkhall(folder, database=None, program=PROGRAM, *, limited=False, calling=False):
    """On its default settings, but with no rates and budgets unless it is `limited`."""
    flags = () if limited else ("--no-rate-limit",)
    flags += (LOOPBACK,) if calling else ()
    plain = {name: value for name, value in os.environ.items() if not name.startswith("LINKHALL_")}
    with Server(folder, database, *flags, program=program, env=plain) as server:
        yield Running(server.url, server.process.pid)
        server.stop()


@contextmanager
def fresh_linkhall(plan, **options):
    with scratch(plan) as folder, linkhall(folder, **options) as server:
        yield server


def bare_litestar(folder):
    return other_server(folder, [sys.executable, "-m", "tools.bench.bare"], str(MOVES_A_MATCH))


@contextmanager
def other_server(folder, program, *arguments, **variables):
    """A program that takes its port first, and writes to standard error only when in trouble."""
    port = free_port()
    log_file = folder / f"server-{port}.log"
    with log_file.open("wb") as log:
        process = subprocess.Popen(
            [*program, str(port), *arguments],
            cwd=ROOT,
            env={**os.environ, **variables},
            stdout=subprocess.DEVNULL,
            stderr=log,
        )
    try:
        eventually(lambda: process.poll() is not None or _listens(port))
        if process.poll() is not None:
            raise Failed(f"{program[-1]} did not start.")
        yield Running(f"http://127.0.0.1:{port}", process.pid)
    finally:
        process.kill()
        process.wait()
        if "error" in (said := log_file.read_text()).lower():
            raise Failed(f"{program[-1]} reported an error:\n{said[-2000:]}")


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
