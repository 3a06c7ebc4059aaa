"""The load on PostgreSQL, with one node and with several."""

import asyncio
import re
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

import psutil

from tests.operations.nginx import Nginx
from tests.postgres import HOW_TO_GET, Postgres, run_sql
from tests.server import eventually
from tools.bench import report
from tools.bench.compare import Side, alternate, linko_side, method, ratio
from tools.bench.linko import LinkoTable
from tools.bench.load import Load, cpu_seconds
from tools.bench.servers import linkhall, need_disk, scratch
from tools.bench.wire import Failed

_BASELINE = "one node"
_MOST_CPU = 1.25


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
    with _postgres() as postgres, scratch(plan) as folder, ExitStack() as running:
        report.heading(
            "On PostgreSQL",
            f"For each node, {method(plan)} The CPU and memory of several nodes are added up. "
            "PostgreSQL "
            f"{postgres.setting('server_version_num')[:2]} shares the machine, with fsync "
            f"{postgres.setting('fsync')}. So does nginx, on deploy/nginx.conf. With split seats "
            "there is no nginx, and each node has two seats of every match.",
        )

        def start(count):
            database = postgres.new_database()
            return [running.enter_context(linkhall(folder, database)) for _ in range(count)]

        def behind_nginx(servers):
            home = Path(tempfile.mkdtemp(dir=folder))
            nginx = running.enter_context(Nginx(home, [urlsplit(s.url).port for s in servers]))
            return Side(partial(LinkoTable, [nginx.url]), [s.pid for s in servers])

        one, two, four = start(1), start(2), start(4)
        sides = {
            _BASELINE: behind_nginx(one),
            "two nodes": behind_nginx(two),
            "four nodes": behind_nginx(four),
            "two nodes, split seats": linko_side(*two),
        }
        for side in sides.values():
            side.database_cpu, side.loads = postgres.cpu_seconds, len(side.pids)
        await alternate(sides.values(), plan)
        bystander = await _bystander(*two, plan)
    report.table(["", *sides], report.sample_rows([side.samples for side in sides.values()]))
    ratios = {name: ratio(side, sides[_BASELINE], "cpu") for name, side in sides.items()}
    report.row(
        f"the nodes' CPU a move, against {_BASELINE}", *(f"{r:.2f}x" for r in ratios.values())
    )
    aims = (report.at_most(r, _MOST_CPU) if n.endswith("nodes") else "" for n, r in ratios.items())
    report.row("aim", *aims)
    report.table(["a node that holds no match", "all at rest", "the other at full speed"])
    report.row("its CPU, ms a second", *bystander)


async def _bystander(idle, busy, plan):
    async def cpu_a_second():
        before = cpu_seconds(idle.pid)
        await asyncio.sleep(plan.seconds)
        return 1000 * (cpu_seconds(idle.pid) - before) / plan.seconds

    at_rest = await cpu_a_second()
    async with Load(partial(LinkoTable, [busy.url]), plan.matches) as load:
        await load.warm_up(plan.ramp)
        return at_rest, await cpu_a_second()


async def notify_lock(plan):
    """PostgreSQL lets one transaction with a NOTIFY commit at a time, its sync included."""
    report.heading(
        "NOTIFY's lock",
        "Transactions a second, from pgbench. Each writer stands for a node, and each transaction "
        f"stores one row of 450 bytes. Medians of {plan.rounds} rounds of {plan.seconds:g} s.",
    )
    report.table(["writers", "without NOTIFY", "with it", "ratio"])
    with _postgres() as postgres:
        url = postgres.new_database()
        run_sql(url, "CREATE TABLE events (state TEXT)")
        for writers in (1, 4, 16):
            rounds = [
                [
                    _commits(postgres, url, writers, last, plan)
                    for last in ("SELECT 1", "NOTIFY all_nodes")
                ]
                for _ in range(plan.rounds)
            ]
            without, with_it = map(median, zip(*rounds, strict=True))
            report.row(writers, without, with_it, f"{with_it / without:.2f}x")


def _commits(postgres, url, writers, last, plan):
    script = f"BEGIN;\nINSERT INTO events VALUES (repeat('x', 450));\n{last};\nCOMMIT;\n"
    flags = f"-n -M prepared -c {writers} -T {max(1, round(plan.seconds))} -f -".split()
    command = [postgres.programs / "pgbench", *flags, url]
    said = subprocess.run(command, input=script, text=True, capture_output=True, check=True).stdout
    return float(re.search(r"tps = ([\d.]+)", said)[1])


@contextmanager
def _postgres():
    postgres = _Durable()
    if postgres.programs is None:
        raise Failed(HOW_TO_GET)
    with postgres:
        need_disk(postgres.folder, "Set TMPDIR to a folder on a disk.")
        yield postgres
