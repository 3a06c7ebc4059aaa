"""Every route has a worst input, and each still reaches what it aims at."""

import asyncio
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest

from linkhall_service import bootstrap
from tests.callbacks.receiver import CALLING, LOOPBACK
from tests.server import Server
from tests.service.in_process import services_on
from tools.bench.wire import Http
from tools.bench.worst import stock
from tools.bench.worst.floods import FLOODS, Stranger
from tools.bench.worst.inputs import INPUTS
from tools.bench.worst.measure import send_all


def test_every_route_has_a_worst_input(tmp_path, monkeypatch):
    async def build():
        async with services_on(tmp_path / "linkhall.db") as services:
            bootstrap.create_app(SimpleNamespace(cors_origins=()), services, shortcuts=False)

    apps, create = [], bootstrap.create_litestar
    monkeypatch.setattr(bootstrap, "create_litestar", lambda *given: apps.append(create(*given)))
    asyncio.run(build())
    routes = {
        f"{method} {route.path_format}"
        for route in apps[0].routes
        for method in route.methods - {"HEAD", "OPTIONS"}
    }
    assert routes == {route for route, _, _ in INPUTS}, "See tools/bench/worst/inputs.py."


@pytest.mark.slow
def test_each_worst_input_gets_the_status_that_it_expects(tmp_path, monkeypatch):
    async def send_each(server):
        with closing(await Http().connect(server.url)) as http:
            small = stock.Stock(http, 1, 1_000)
            for _, name, make in INPUTS:
                sends = await make(small)
                assert sends, name
                with ExitStack() as stack:
                    await send_all(server.url, sends, stack)

    monkeypatch.setattr(stock, "_LEAVES_MEMORY_SECONDS", 0)
    with Server(tmp_path, None, "--no-rate-limit", LOOPBACK, program=CALLING) as server:
        asyncio.run(send_each(server))


@pytest.mark.slow
def test_each_flood_runs_and_the_honest_ones_are_not_refused(tmp_path):
    async def run_each(server):
        with closing(await Http().connect(server.url)) as http:
            for name, make in FLOODS:
                if make is not FLOODS[0][1]:  # which would use up the rate of new groups
                    run = await make(stock.Stock(http, 1, 500))
                    with ExitStack() as stack:
                        assert "429" not in await run(Stranger(server.url, stack)), name

    with Server(tmp_path) as server:
        asyncio.run(run_each(server))
