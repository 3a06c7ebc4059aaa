"""Which format the notes come in."""

import pytest

from tests.api import Api

JSON, MARKDOWN, HTML = "application/json", "text/markdown", "text/html"


@pytest.fixture(scope="module")
def table(sqlite_server):
    with Api(sqlite_server.url) as api:
        del api.headers["accept"]
        yield api.open()


@pytest.mark.parametrize(
    ("accept", "query", "expected"),
    [
        ([JSON], "", JSON),
        (["Application/JSON; charset=utf-8; q=0.5"], "", JSON),
        ([f"{JSON}, application/problem+json"], "", JSON),
        ([f"{JSON}, */*;q=0"], "", JSON),
        ([JSON], "?format=", JSON),
        ([JSON], "?format=markdown", MARKDOWN),
        ([JSON], "?format=html", HTML),
        ([HTML], "?format=json", JSON),
        ([], "", MARKDOWN),
        (["*/*"], "", MARKDOWN),
        ([HTML], "", MARKDOWN),
        ([f"{JSON}, text/plain, */*"], "", MARKDOWN),
        ([f"{JSON}, */*;q=0.01"], "", MARKDOWN),
        ([f"{JSON};q=0"], "", MARKDOWN),
        (["*/*", JSON], "", MARKDOWN),
    ],
)
def test_notes_are_json_unasked_only_if_accept_names_json_alone(table, accept, query, expected):
    headers = [("Accept", value) for value in accept]
    reply = table.api.get(f"{table.path}/notes{query}", headers=headers)
    assert reply.headers["content-type"].partition(";")[0] == expected
    assert reply.text.startswith("{") is (expected == JSON)
    assert "Accept" in reply.headers["vary"]
