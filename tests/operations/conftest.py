import pytest

from tests.api import Api
from tests.callbacks.receiver import LOOPBACK
from tests.operations.nodes import nodes_on
from tests.operations.relay import Relay


@pytest.fixture(scope="package")
def relay(postgres):
    with Relay(postgres) as running:
        yield running


@pytest.fixture(scope="package")
def pair(postgres, relay, tmp_path_factory):
    """Two nodes, which reach their database through the relay. A test leaves them running."""
    database = relay.url(postgres.new_database())
    flags = "--no-rate-limit", "--trusted-proxies=127.0.0.1", LOOPBACK
    with nodes_on(tmp_path_factory.mktemp("pair"), database, *flags) as nodes:
        yield nodes


@pytest.fixture
def one(pair):
    with Api(pair[0].url) as api:
        yield api


@pytest.fixture
def other(pair):
    with Api(pair[1].url) as api:
        yield api
