"""The options of the notes, and playsets in Italian, over HTTP."""

import pytest

from linkhall_client import Linkhall
from tests.api import Api, ok, problem


@pytest.fixture(scope="module")
def api(sqlite_server):
    with Api(sqlite_server.url) as client:
        yield client


def test_a_download_keeps_a_title_in_its_own_script(api):
    table = api.open("rise", title="Маяк")
    assert table.get(None, "/notes").headers["content-disposition"] == (
        f'attachment; filename="rise-{table.id}.md"; '
        f"filename*=UTF-8''%D0%9C%D0%B0%D1%8F%D0%BA-{table.id}.md"
    )


@pytest.mark.parametrize("zone", ["Mars/Olympus", "Europe", "../x", "Europe/Rome/X", "A" * 500])
def test_an_unknown_time_zone_is_refused(api, zone):
    reply = api.get(f"/v1/matches/{api.open('rise').id}/notes", params={"time_zone": zone})
    assert (*problem(reply), reply.json()["reason"]) == (400, "invalid", "no_such_time_zone")


def test_the_client_asks_for_emphasis_and_a_time_zone(api, sqlite_server, tmp_path):
    story, linko = api.open("rise"), api.open()
    ok(story.send(0, "rise.describe", subject="mech", text="*groans*"))
    with Linkhall(sqlite_server.url) as hall:
        page = hall.match(story.id).save_notes(tmp_path / "a.html", emphasis=True)
        assert "<em>groans</em>" in page.read_text()
        page = hall.match(linko.id).save_notes(tmp_path / "b.md", time_zone="Europe/Rome")
        assert "Times are in Europe/Rome." in page.read_text()
        assert hall.playset_guide("it").name in hall.playset_toml("it")


def test_a_playsets_guide_faults_and_warnings_come_in_italian(api):
    guide = ok(api.get("/v1/playsets/it/guide?lang=it"))
    assert guide["rows"][2]["when"] == "Quando entrambe le carte sono rosse."
    playset = ok(api.get("/v1/playsets/it"))
    playset["rows"].append({"combination": "echo"})
    [warning] = ok(api.post("/v1/playsets?lang=it", json=playset), 201)["warnings"]
    assert warning.startswith('La riga 8 ("echo") non viene mai raggiunta')
    playset["rows"][2]["higher"] = "me"
    fault = api.post("/v1/playsets?lang=it", json=playset).json()
    assert fault["detail"] == 'rows[2].higher (riga 3): deve essere "lead" o "other".'
    assert fault["reason"] == "playset_no_such_choice"
