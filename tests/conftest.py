import gc
import os

import pytest
from hypothesis import settings

from linkhall_client import Linkhall
from tests.api import Api
from tests.postgres import HOW_TO_GET, Postgres, find_programs
from tests.server import Server

os.environ["LINKHALL_NO_CALLBACKS"] = "1"  # for any server that a test starts by itself

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """All that is imported lives to the end, so the collector need not go through it again."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 100)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI skips nothing: {report.longrepr[-1]}"
    return report


@pytest.fixture(scope="session")
def postgres():
    """One for each worker. A test that stops it must start it again."""
    if find_programs() is None:
        pytest.skip(HOW_TO_GET)
    with Postgres() as running:
        yield running


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def new_database(request, tmp_path_factory):
    """Makes an empty database and returns its location. Tests that use it run on each kind."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database
    return lambda: str(tmp_path_factory.mktemp("sqlite") / "linkhall.db")


@pytest.fixture(scope="session")
def server(new_database, tmp_path_factory):
    """A server that many tests share, each with matches of its own."""
    with Server(tmp_path_factory.mktemp("server"), new_database(), "--no-rate-limit") as running:
        yield running


@pytest.fixture(scope="session")
def sqlite_server(tmp_path_factory):
    """Likewise, for tests to which the kind of database makes no difference."""
    with Server(tmp_path_factory.mktemp("server"), None, "--no-rate-limit") as running:
        yield running


@pytest.fixture
def own_server(new_database, tmp_path):
    """A server that the test may stop and start."""
    with Server(tmp_path, new_database(), "--no-rate-limit") as running:
        yield running


@pytest.fixture
def api(server):
    with Api(server.url) as client:
        yield client


@pytest.fixture
def hall(server):
    with Linkhall(server.url) as client:
        yield client


@pytest.fixture
def workers_find_the_tests(monkeypatch, request):
    """So that a worker process can run a job that a test defines."""
    monkeypatch.setenv("PYTHONPATH", str(request.config.rootpath))
