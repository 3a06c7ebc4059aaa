"""A fault in our code is a logged 500 wherever it happens, so no client retries it."""

import pytest

from tests.api import Api, ok, problem
from tests.server import Server, patched

FAULTY = patched(
    "from linkhall_service.store import mapper, tables",
    "from linkhall_service.application.reading import exports",
    "tables.lobby = lambda cursor, *_: cursor.execute('SELECT misspelt FROM matches')",
    "tables.material = lambda *_: {}['in a read']",
    "from tests.service.test_own_faults import fail_to_write",
    "exports.write_notes = fail_to_write",
    "store = mapper.MatchMapper.to_stored_event",
    "mapper.MatchMapper.to_stored_event = lambda self, event: (",
    "    {}['in a write'] if b'Fail' in event.entry.json else store(self, event))",
)


def fail_to_write(*_, **__):
    raise KeyError("in an export")


@pytest.mark.usefixtures("workers_find_the_tests")
def test_a_fault_on_a_thread_or_in_a_worker_is_a_500_with_its_traceback(new_database, tmp_path):
    server = Server(tmp_path, new_database(), program=FAULTY).start()
    try:
        with Api(server.url) as api:
            table = api.open()
            replies = {
                "misspelt": api.get("/v1/matches"),
                "in a read": api.get("/v1/decks/abc"),
                "in an export": table.get(0, "/notes"),
                "in a write": table.send(0, "table.chat", text="Fail"),
            }
            assert ok(table.send(0, "table.chat", text="Fine"))["match"]["version"] == 7
    finally:
        server.stop()
    logged = {line["request_id"]: line for line in server.log() if line["level"] == "error"}
    for cause, reply in replies.items():
        assert problem(reply) == (500, "internal")
        traceback = logged[reply.headers["x-request-id"]]["exception"]
        assert traceback.startswith("Traceback")
        assert cause in traceback
