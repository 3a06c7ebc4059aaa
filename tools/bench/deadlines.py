"""The promised deadlines: a stop with streams open, and a 503 while the database is frozen."""

import time
from contextlib import ExitStack

from tests.api import Api, at_once
from tests.operations.test_outages import every_kind_of_request
from tests.postgres import Postgres
from tests.server import Server
from tools.bench import report
from tools.bench.servers import scratch
from tools.bench.wire import Failed

_PROMISED_SECONDS = 5
_STREAMS = 100


def _slowest_503(table):
    answers = at_once(lambda ask: ask(), every_kind_of_request(table))
    if {answer.status_code for answer in answers} != {503}:
        raise Failed("Not every request got 503.")
    return max(answer.elapsed.total_seconds() for answer in answers)


def _stop(server):
    began = time.perf_counter()
    server.stop()
    return time.perf_counter() - began


async def deadlines(plan):
    report.heading("Deadlines", "One node on PostgreSQL; one run, in seconds.")
    with (
        Postgres() as postgres,
        scratch(plan) as folder,
        Server(folder, postgres.new_database()) as server,
        Api(server.url) as api,
    ):
        table = api.open()
        with ExitStack() as streams:
            for _ in range(_STREAMS):
                streams.enter_context(table.stream())
            seconds = {f"from SIGTERM to the exit, with {_STREAMS} streams": _stop(server)}
        server.start()
        with postgres.frozen():
            seconds["the slowest 503 of many, with the database frozen"] = _slowest_503(table)
            seconds["from SIGTERM to the exit, with the database frozen"] = _stop(server)
    report.table(["", "seconds", "must"])
    for label, took in seconds.items():
        report.row(label, took, report.verdict(f"≤ {_PROMISED_SECONDS}", took <= _PROMISED_SECONDS))
