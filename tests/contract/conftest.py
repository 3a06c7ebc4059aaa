"""The contract holds on our own server, and under a stock one with none of our shortcuts."""

import pytest

from tests.server import AsgiServer, Server


@pytest.fixture(scope="session")
def stock_server(tmp_path_factory):
    with AsgiServer(tmp_path_factory.mktemp("stock")) as running:
        yield running


@pytest.fixture(scope="session")
def postgres_server(postgres, tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    with Server(folder, postgres.new_database(), "--no-rate-limit") as running:
        yield running


@pytest.fixture(scope="session", params=["sqlite_server", "stock_server"])
def either_server(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session", params=["sqlite_server", "postgres_server", "stock_server"])
def server(request):
    return request.getfixturevalue(request.param)
