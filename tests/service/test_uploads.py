"""Uploads are read in a child process, so that no file can hold up play or end the server."""

import asyncio
import os
import threading
from functools import partial

import pytest

from linkhall_service.application import materials
from linkhall_service.application.workers.pool import TooCostly, WorkerPool
from tests.api import Api, event_types, ok, problem
from tests.workbooks import ods, ods_content, packed, xlsx, xlsx_sheet

LIST = b"Round\nFlat\n"


@pytest.fixture
def api(sqlite_server):
    with Api(sqlite_server.url) as client:
        yield client


def test_a_workbook_is_the_same_deck_as_its_csv(api):
    rows = [("front", "back", "colour"), ("Жёлтый, red\nor not", "1984", "red")]
    cells = {"B2": "front", "C2": "back", "D2": "colour", "B3": rows[1][0], "C3": 1984, "D3": "red"}
    workbook = xlsx(About=xlsx_sheet({"A1": "Our deck"}), Cards=xlsx_sheet(cells))
    text = "front;back;colour\nЖёлтый, red or not;1984;red"
    deck = ok(api.post("/v1/decks", content=text.encode()), 201)
    assert ok(api.post("/v1/decks", content=ods(ods_content(rows))), 201) == deck
    assert ok(api.post("/v1/decks", content=workbook), 201) == deck | {
        "warnings": ["Only the sheet “Cards” was read."]
    }
    headers = {"Content-Type": "text/plain; charset=windows-1251"}
    assert ok(api.post("/v1/decks", content=text.encode("cp1251"), headers=headers), 201) == deck


BAD_WORKBOOKS = {
    "Row 5: back is empty": xlsx(A=xlsx_sheet({"A3": "front", "B3": "back", "A5": "Round"})),
    "more time or memory": xlsx(A=xlsx_sheet({"A1": "a", "Z1000000": "b"})),
    "reaches to row 9,001 and column 702": xlsx(A=xlsx_sheet({"ZZ9000": "a", "ZZ9001": "b"})),
    "unpacks to more than 16 MiB": xlsx(A=" " * 17 * 2**20),
    "too many rows": ods(ods_content([["a"]], repeats=100_000)),
    "no .xlsx or .ods workbook": packed({"word/document.xml": "<a/>"}),
    "The file is empty": xlsx(A=xlsx_sheet({})),
}


@pytest.mark.parametrize("cause", BAD_WORKBOOKS)
def test_a_bad_workbook_is_refused_and_the_next_upload_is_read(api, cause):
    reply = api.post("/v1/decks", content=BAD_WORKBOOKS[cause])
    assert problem(reply) == (422, "invalid_deck")
    assert cause in reply.json()["detail"]
    assert ok(api.post("/v1/decks", content=LIST), 201)["green"] == 1


def test_the_fullest_workbook_fits_in_a_workers_memory(api):
    header = ["front", "back", *(f"note {n}" for n in range(98))]
    cards = [[f"{n:ж>120}", f"{n:я>120}", *(f"{n} {c}" for c in range(98))] for n in range(1_000)]
    deck = ok(api.post("/v1/decks", content=ods(ods_content([header, *cards]))), 201)
    assert deck["green"] == 1_000


def test_a_decks_language_is_kept_and_reaches_the_rules(api):
    cards = [{"front": f"a{n}", "back": f"b{n}", "colour": "green"} for n in range(60)]
    cards = [card | {"front_check": "length=3", "back_check": "length=3"} for card in cards]

    def upload(body, **query):
        return ok(api.post("/v1/decks", json=body, params=query), 201)["id"]

    def shout(deck):
        table = api.open("links-original", options={"deck": deck})
        ok(table.send(0, "grid.shout", round=1, word="l'ape", cell=0))
        return [kind for kind in event_types(table.history()) if kind.startswith("links.shout")]

    plain, italian = upload({"cards": cards}), upload({"cards": cards}, language="IT-ch")
    download = ok(api.get(f"/v1/decks/{italian}"))
    assert (download["language"], upload(download)) == ("it", italian)
    assert upload(ok(api.get(f"/v1/decks/{plain}"))) == plain
    assert (shout(plain), shout(italian)) == (["links.shout_dismissed"], ["links.shouted"])
    assert problem(api.post("/v1/decks?language=Italian", content=LIST)) == (400, "invalid")


def test_a_playset_comes_with_its_warnings(api):
    playset = ok(api.get("/v1/playsets/default"))
    assert ok(api.post("/v1/playsets", json=playset), 201)["warnings"] == []
    playset["rows"].append({"combination": "echo"})
    [warning] = ok(api.post("/v1/playsets", json=playset), 201)["warnings"]
    assert warning.startswith('Row 8 ("echo") is never reached')


@pytest.mark.parametrize("name", ["default", "it"])
def test_a_built_in_playset_comes_as_a_file_to_start_from(api, name):
    file = api.get(f"/v1/playsets/{name}/toml")
    assert file.headers["content-disposition"] == f'attachment; filename="playset-{name}.toml"'
    copy = ok(api.post("/v1/playsets", content=file.content), 201)["id"]
    assert ok(api.get(f"/v1/playsets/{copy}")) == ok(api.get(f"/v1/playsets/{name}")) | {"id": copy}
    assert problem(api.get(f"/v1/playsets/{copy}/toml")) == (404, "not_found")
    table = api.open("rise", options={"playset": name})
    assert (
        table.view()["state"]["playset_name"] == ok(api.get(f"/v1/playsets/{copy}/guide"))["name"]
    )


def misbehave(body):
    match body:
        case b"hang":
            threading.Event().wait()
        case b"grow":
            return len(bytes(2**30))
        case b"fail":
            raise KeyError("our own fault")
    return os.getpid()


@pytest.fixture
def workers(workers_find_the_tests):
    workers = WorkerPool()
    yield workers
    workers.close()


def test_one_worker_reads_file_after_file_within_its_limits(workers):
    def read(body, seconds=None):
        limits = {"most_seconds": seconds, "most_memory": materials.MOST_MEMORY}
        return asyncio.run(workers.run(partial(misbehave, body), **limits))

    child = read(b"")
    with pytest.raises(TooCostly):
        read(b"grow")
    with pytest.raises(RuntimeError, match="our own fault"):
        read(b"fail")
    assert read(b"") == child != os.getpid()
    with pytest.raises(TooCostly):
        read(b"hang", seconds=0.01)


def test_a_field_that_poses_as_a_path_or_a_long_query_gets_a_short_error(api):
    reply = api.post("/v1/matches", json={"x` - at `$." + "a." * 20_000: 1})
    assert problem(reply) == (400, "invalid")
    assert len(reply.json()["detail"]) < 600
    assert "8 KiB at most" in api.get("/v1/matches?" + "game=&" * 2_000).json()["detail"]
