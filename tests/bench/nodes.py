"""The load on PostgreSQL, with one node and with two, beside SQLite."""

import subprocess
from contextlib import ExitStack, suppress

import psutil

from tests.bench import report
from tests.bench.compare import alternate, linko_side, method
from tests.bench.servers import linkhall, need_disk, scratch
from tests.bench.wire import Failed
from tests.postgres import HOW_TO_GET, Postgres, run_sql
from tests.server import eventually


class _Durable(Postgres):
    """On its default settings. The tests' own never syncs to disk."""

    def start(self):
        flags = f"-D data -h 127.0.0.1 -p {self.port} --unix_socket_directories="
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(
                [self.programs / "postgres", *flags.split()], stderr=log, **self.as_owner
            )
        eventually(self._answers)

    def setting(self, name):
        return run_sql(self.url(), f"SHOW {name}")[0][0]

    def cpu_seconds(self):
        """Of all its processes, those that have ended included."""
        parent = psutil.Process(self.process.pid)
        total = sum(parent.cpu_times()[:4])
        for child in parent.children():
            with suppress(psutil.NoSuchProcess):
                total += sum(child.cpu_times()[:2])
        return total


async def nodes(plan):
    postgres = _Durable()
    if postgres.programs is None:
        raise Failed(HOW_TO_GET)
    with postgres, scratch(plan) as folder, ExitStack() as running:
        need_disk(postgres.folder, "Set TMPDIR to a folder on a disk.")
        report.heading(
            "On PostgreSQL",
            f"{method(plan)} With two nodes, each has two seats of every match, and their CPU and "
            f"memory are added up. PostgreSQL {postgres.setting('server_version_num')[:2]} shares "
            f"the machine, with fsync {postgres.setting('fsync')}.",
        )
        sides = {"SQLite": linko_side(running.enter_context(linkhall(folder)))}
        for name, count in (("PostgreSQL, one node", 1), ("PostgreSQL, two nodes", 2)):
            database = postgres.new_database()
            servers = [running.enter_context(linkhall(folder, database)) for _ in range(count)]
            sides[name] = linko_side(*servers)
            sides[name].database_cpu = postgres.cpu_seconds
        await alternate(sides.values(), plan)
    columns = [side.samples for side in sides.values()]
    report.table(["", *sides], report.sample_rows(columns))
    rates = [report.middle(samples).rate for samples in columns]
    report.row("moves a second, against SQLite", *(f"{rate / rates[0]:.2f}x" for rate in rates))
