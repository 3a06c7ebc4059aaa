"""A temporary PostgreSQL on loopback."""

import os
import pwd
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psutil
import psycopg

from tests.server import eventually, free_port

PASSWORD = "never-in-a-log"
HOW_TO_GET = "PostgreSQL is not installed. Get it with: apt install postgresql (or brew install)"
PGBOUNCER = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
_CERTIFY = (
    "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1"
    " -keyout data/server.key -out data/server.crt"
)
_POOLER = """
[databases]
* = host=127.0.0.1 port={target}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = plain
auth_file = users
"""


def find_programs():
    """The folder of `initdb`, which Debian keeps off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = shutil.which("initdb") or (debian and debian[-1])
    return Path(found).resolve().parent if found else None


class Postgres:
    def __init__(self, *, tls=False):
        self._tls = tls
        self.programs = find_programs()
        self.port = free_port()
        self._numbers = count(1)

    def __enter__(self):
        # Not under pytest's folder, which no other user may enter: PostgreSQL refuses root.
        self.folder = Path(tempfile.mkdtemp(prefix="linkhall-postgres-"))
        self.as_owner = {"cwd": self.folder}
        (self.folder / "password").write_text(PASSWORD)
        if os.geteuid() == 0:
            owner = pwd.getpwnam("nobody")
            self.as_owner |= {"user": owner.pw_uid, "group": owner.pw_gid, "extra_groups": []}
            for path in (self.folder, self.folder / "password"):
                os.chown(path, owner.pw_uid, owner.pw_gid)
        flags = "-D data -U linkhall --pwfile password -A password -E UTF8 --no-locale --no-sync"
        command = [self.programs / "initdb", *flags.split()]
        subprocess.run(command, check=True, capture_output=True, **self.as_owner)
        if self._tls:
            subprocess.run(_CERTIFY.split(), check=True, capture_output=True, **self.as_owner)
            self.certificate = self.folder / "data/server.crt"
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)

    def start(self):
        # The tests kill processes and never the machine, so nothing needs to reach the disk.
        flags = f"-D data -h 127.0.0.1 -p {self.port} -F -N 200 --unix_socket_directories="
        flags += " -l" if self._tls else ""
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(
                [self.programs / "postgres", *flags.split()], stderr=log, **self.as_owner
            )
        eventually(self._answers)

    def stop(self, how=signal.SIGINT):
        self.process.send_signal(how)
        self.process.wait(60)

    def crash(self):
        """With no checkpoint, so the next start recovers from the write-ahead log."""
        self.stop(signal.SIGQUIT)

    @contextmanager
    def frozen(self):
        """It takes connections and bytes, and answers nothing."""
        parent = psutil.Process(self.process.pid)
        parent.suspend()
        family = [parent, *parent.children()]
        try:
            _signal_all(family, signal.SIGSTOP)
            yield
        finally:
            _signal_all(family, signal.SIGCONT)

    def url(self, name="postgres"):
        return f"postgresql://linkhall:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def new_database(self, options=""):
        name = f"hall{next(self._numbers)}"
        run_sql(self.url(), f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def _answers(self):
        assert self.process.poll() is None, (self.folder / "log").read_text()
        return _answers(self.url())


@contextmanager
def pooled(postgres, url, **settings):
    """The URL of that database through a PgBouncer with these settings."""
    port = free_port()
    lines = [f"{name} = {value}\n" for name, value in settings.items()]
    ini = postgres.folder / "pooler.ini"
    ini.write_text(_POOLER.format(target=postgres.port, port=port) + "".join(lines))
    (postgres.folder / "users").write_text(f'"linkhall" "{PASSWORD}"\n')
    url = url.replace(f":{postgres.port}/", f":{port}/")
    with subprocess.Popen([PGBOUNCER, "--quiet", ini], **postgres.as_owner) as pooler:
        try:
            eventually(lambda: _answers(url))
            yield url
        finally:
            pooler.kill()


def _answers(url):
    with suppress(psycopg.OperationalError):
        return run_sql(url, "SELECT 1")


def run_sql(url, sql, *parameters):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(sql, parameters or None)
        return cursor.fetchall() if cursor.description else None


def _signal_all(processes, how):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(how)
