import pytest

from linkhall_client import Linkhall
from tests.callbacks.receiver import CALLING, LOOPBACK, Receiver
from tests.server import Server


@pytest.fixture(scope="package")
def server(new_database, tmp_path_factory):
    folder, flags = tmp_path_factory.mktemp("calling"), ("--no-rate-limit", LOOPBACK)
    with Server(folder, new_database(), *flags, program=CALLING) as running:
        yield running


@pytest.fixture
def receiver():
    with Receiver() as running:
        yield running


@pytest.fixture
def group(server, receiver):
    """Its webhook goes before its receiver does, so that nothing calls a port that is free."""
    with Linkhall(server.url) as hall:
        group = hall.create_group("Club")
        yield group
        group.delete_webhook()
