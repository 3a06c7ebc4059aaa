"""What an operator sees: metrics, the log, and whose address counts."""

import asyncio
import http.client
import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from structlog.testing import capture_logs

from linkhall_service.cli import serve
from linkhall_service.databases import open_database
from linkhall_service.runtime.timing import timers
from linkhall_service.store.errors import Unavailable, UnreadableData
from tests.api import Api, ok, problem
from tests.operations.nodes import metric
from tests.server import Server, eventually, patched

NO_REFILL = patched(
    "from linkhall_service import bootstrap",
    "budgets = bootstrap.Budgets",
    "bootstrap.Budgets = lambda scale, steady: budgets(scale, lambda: 0.0)",
)
COMMANDS = {"method": "POST", "route": "/v1/matches/{id}/commands"}


def test_metrics_count_requests_writes_and_streams(one):
    table = one.open()
    names = "linkhall_requests_total", "linkhall_request_seconds_count"
    before = [metric(one, name, **COMMANDS, status="200") for name in names]
    writes = metric(one, "linkhall_store_writes_total")
    with table.stream() as updates:
        next(updates)
        table.move()
        assert metric(one, "linkhall_readers") >= 1
    assert [metric(one, name, **COMMANDS, status="200") - 1 for name in names] == before
    assert metric(one, "linkhall_store_writes_total") > writes
    eventually(lambda: metric(one, "linkhall_readers") == 0)


def test_no_label_holds_what_a_caller_chose(pair, one):
    table = one.open()
    table.view(0)
    for path in ("/chosen", "/docs/assets/chosen", "/v1/decks/chosen", "/v1/matches/chosen/stream"):
        one.get(path)
    odd = http.client.HTTPConnection("127.0.0.1", pair[0].port)
    odd.request("PROPFIND", "/health")
    odd.getresponse().close()
    text = one.get("/metrics").text
    assert 'method="other"' in text
    assert not [word for word in (table.id, "chosen", "PROPFIND") if word in text]


@pytest.mark.parametrize(("proxies", "believed"), [("127.0.0.0/8", True), ("192.0.2.1", False)])
def test_only_a_trusted_proxy_names_the_address_that_is_limited(tmp_path, proxies, believed):
    def create(address):
        return api.post("/v1/matches", headers={"X-Forwarded-For": address}).status_code

    server = Server(tmp_path, None, f"--trusted-proxies={proxies}", program=NO_REFILL)
    with server, Api(server.url) as api:
        assert [create("198.51.100.1") for _ in range(201)] == [400] * 200 + [429]
        assert create("203.0.113.1") == (400 if believed else 429)


@pytest.mark.parametrize(
    "damage", ["UPDATE stored_events SET state = '{}'", "DELETE FROM stored_events"]
)
def test_a_match_that_cannot_be_loaded_is_503_and_harms_no_other(pair, one, other, damage):
    broken, sound = one.open(), one.open()
    database = open_database(pair[0].database, serving=False)
    with database.transaction(write=True) as cursor:
        cursor.execute(f"{damage} WHERE originator_id = ?", [broken.id])
    database.close()
    assert problem(other.get(broken.path)) == (503, "unavailable")
    ok(other.get(sound.path))


@pytest.mark.parametrize(
    ("error", "tries", "lines"),
    [(UnreadableData("newer"), 1, 1), (RuntimeError("a fault"), 1, 1), (Unavailable("down"), 5, 1)],
)
def test_the_sweep_retries_a_failed_store_but_backs_off_from_a_broken_match(
    monkeypatch, error, tries, lines
):
    woken = []

    async def wake(match_id):
        woken.append(match_id)
        raise error

    async def five_rounds():
        held = timers.Timers(SimpleNamespace(now=lambda: 1_000, latest=1_000), wake)
        for _ in range(5):
            held.set_missing([("BROKEN", 0)])
            await asyncio.sleep(0.01)
            for _ in range(5):
                await asyncio.sleep(0)
        held.stop()

    monkeypatch.setattr(timers, "_FIRST_BACKOFF_MS", 600_000)
    with capture_logs() as logged:
        asyncio.run(five_rounds())
    assert (len(woken), len(logged)) == (tries, lines)


def test_the_docs_name_every_flag_and_metric(one):
    page = (Path(__file__).parents[2] / "docs" / "settings.md").read_text()
    flags = {option.opts[0] for option in serve.params}
    metrics = set(re.findall(r"^# TYPE (linkhall_\w+)", one.get("/metrics").text, re.M))
    assert set(re.findall(r"`(linkhall_\w+)`", page)) == metrics
    assert flags <= set(re.findall(r"`(--[\w-]+)`", page))
