"""Long notes stream from a worker, and every way of ending frees the worker and the slot."""

import asyncio
import os
import signal
from functools import partial
from itertools import repeat

import httpx
import psutil
import pytest

from linkhall_domain.refusals import Refusal
from linkhall_service.application.reading import exports
from linkhall_service.application.workers.main import PART_BYTES
from linkhall_service.application.workers.pool import WorkerPool
from tests.api import Api, ok, problem
from tests.server import Server, eventually, patched
from tests.service.in_process import open_lobby
from tests.service.test_large_replies import run

pytestmark = pytest.mark.usefixtures("workers_find_the_tests")


def write_as_titled(match, records, seat, **options):
    """A match's title says how its notes go wrong."""
    title = match.table.settings.title
    if title == "endless":
        yield from write_without_end()
    if title == "dies late":
        yield bytes(PART_BYTES)
    if title in ("dies", "dies late"):
        os.kill(os.getpid(), signal.SIGKILL)
    yield from exports.write_notes(match, records, seat, **options)


def write_without_end(*_, **__):
    return repeat(bytes(1000))


@pytest.fixture(scope="module")
def server(tmp_path_factory, request):
    program = patched(
        "from linkhall_service.application.reading import exports",
        "from tests.service.test_downloads import write_as_titled",
        "exports.write_notes = write_as_titled",
    )
    env = {**os.environ, "PYTHONPATH": str(request.config.rootpath)}
    with Server(tmp_path_factory.mktemp("downloads"), program=program, env=env) as server:
        yield server


@pytest.fixture
def api(server):
    with Api(server.url) as client:
        yield client


def test_short_notes_have_a_length_and_long_ones_come_whole_in_chunks(api):
    table, text = api.open("rise"), "\U0001f98a" * 10_000
    short = table.get(None, "/notes", format="json")
    assert int(short.headers["content-length"]) == len(short.content)
    table.move(), table.move()
    seat = table.view()["waiting_for"][0]
    for _ in range(60):
        ok(table.send(seat, "rise.narrate", text=text))
    long = table.get(None, "/notes", format="json")
    assert set(long.headers) ^ set(short.headers) == {"transfer-encoding", "content-length"}
    assert long.headers["cache-control"] == "no-store"
    assert [passage["text"] for passage in ok(long)["scenes"][0]["passages"]] == [text] * 60


@pytest.mark.parametrize("method", ["GET", "HEAD"])
def test_a_caller_who_leaves_after_the_headers_ends_the_work(api, server, method):
    with api.stream(method, f"{api.open(title='endless').path}/notes") as reply:
        assert reply.status_code == 200
    eventually(lambda: not psutil.Process(server.process.pid).children())
    assert api.open().get(None, "/notes").status_code == 200


def test_a_worker_that_dies_gives_503_or_a_download_that_is_plainly_incomplete(api):
    reply = api.open(title="dies").get(None, "/notes")
    assert (*problem(reply), reply.json()["reason"]) == (503, "unavailable", "worker_lost")
    with pytest.raises(httpx.RemoteProtocolError):
        api.open(title="dies late").get(None, "/notes")
    assert api.open().get(None, "/notes").status_code == 200


@pytest.mark.parametrize("seconds_a_part", [0.01, 3600])
def test_a_slow_reader_is_cut_off_and_frees_its_slot(tmp_path, monkeypatch, seconds_a_part):
    async def play(services):
        match_id, _ = await open_lobby(services)
        options = {"format": "json", "mechanics": True, "markup": False}
        _, body = await exports.notes(services, match_id, None, **options)
        with pytest.raises(Refusal) as caught:
            await body(lambda _: asyncio.sleep(seconds_a_part))
        async with exports.export_slot(services):
            return caught.value.reason

    monkeypatch.setattr(exports, "write_notes", write_without_end)
    monkeypatch.setattr(exports, "READER_SECONDS", 0.05)
    assert run(tmp_path / "linkhall.db", play) == "read_too_slowly"


def test_a_worker_that_a_job_left_large_does_not_stay():
    async def play():
        workers = WorkerPool()
        small = await workers.run(os.getpid)
        assert await workers.run(os.getpid) == small
        await workers.run(partial(exec, "import sys; sys.kept = b'x' * 100_000_000", {}))
        assert not psutil.pid_exists(small)

    asyncio.run(play())
