"""Every route has a worst input, and each still reaches what it aims at."""

import asyncio
from contextlib import ExitStack, closing
from types import SimpleNamespace

from linkhall_service import bootstrap
from tests.service.in_process import services_on
from tools.bench.wire import Http
from tools.bench.worst import stock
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


def test_each_worst_input_gets_the_status_that_it_expects(sqlite_server, monkeypatch):
    async def send_each():
        with closing(await Http().connect(sqlite_server.url)) as http:
            small = stock.Stock(http, 1, 1_000)
            for _, name, make in INPUTS:
                sends = await make(small)
                assert sends, name
                with ExitStack() as stack:
                    await send_all(sqlite_server.url, sends, stack)

    monkeypatch.setattr(stock, "_LEAVES_MEMORY_SECONDS", 0)
    asyncio.run(send_each())
