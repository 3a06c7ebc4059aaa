"""What depends most on the ASGI server: the lifespan, streams, and the end of a connection."""

import pytest

from tests.api import Api, event_types, ok
from tests.operations.nodes import metric, until
from tests.server import AsgiServer, eventually


@pytest.mark.parametrize("how", [["hypercorn"], ["uvicorn", "--lifespan=off", "--http=h11"]])
def test_streams_timers_and_pages_work(tmp_path, how):
    with AsgiServer(tmp_path, *how) as server, Api(server.url) as api:
        table = api.open(start=False, options={"turn_seconds": 1})
        with table.stream(0) as updates:
            next(updates)
            ok(table.send(table.host_token, "table.start"))
            assert event_types(until(updates, "linko.timed_out"))[0] == "table.started"
            ok(table.send(table.host_token, "table.abandon"))
            until(updates, "table.abandoned")
            assert metric(api, "linkhall_readers") == 1
        eventually(lambda: metric(api, "linkhall_readers") == 0)
        assert table.get(None, "/audit").text.count("\n") == table.view()["version"] + 1
        assert "<title>" in api.get("/").text
