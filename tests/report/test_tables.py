"""`linkhall tables`, and the manual's queries on what it writes."""

import csv
import json
from pathlib import Path

import duckdb
import pytest

from tests.audit.matches import audit_of, short_match
from tests.domain.sitting import HOST, Sitting
from tests.games import GAMES
from tests.report.disputes import dispute, linkhall
from tests.test_docs import blocks

MANUAL = Path(__file__).parents[2] / "docs/report.md"


def rows(folder, name):
    with (folder / f"tables/{name}.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def tables(folder, *audits):
    files = [folder / f"{number}.ndjson" for number in range(len(audits))]
    for file, content in zip(files, audits, strict=True):
        file.write_bytes(content)
    return linkhall("tables", *files, "--out", folder / "tables")


def won_by_the_first_seat(monkeypatch, match_id):
    monkeypatch.setattr("linkhall_domain.testing.sitting.MATCH_ID", match_id)
    sitting = Sitting("linko")
    sitting.send(1, "table.resign")
    return audit_of(sitting)


def test_the_manuals_three_questions_are_one_query_each(tmp_path, monkeypatch):
    season = audit_of(dispute()), *(won_by_the_first_seat(monkeypatch, c * 10) for c in "AB")
    assert tables(tmp_path, *season).exit_code == 0
    monkeypatch.chdir(tmp_path / "tables")
    fell, seats, together = (duckdb.sql(query).fetchall() for query in blocks(MANUAL, "sql"))
    assert fell == [("lemon", 1)]
    assert seats == [("linko", 0, 1.0, 2), ("linko", 1, 0.0, 2)]
    assert together == [("Bo", "Di", 1)]


def test_rows_name_their_players(tmp_path):
    tables(tmp_path, audit_of(dispute()))
    assert [(row["name"], row["word"], row["outcome"]) for row in rows(tmp_path, "shouts")] == [
        ("Ada", "lemon", "fell"),
        ("Bo", "secretword", "stood"),
        ("Cy", "canary", "lapsed"),
        ("Di", "tardy", "late"),
        ("Di", "hushed", "refused"),
        ("Ada", "otter", "open"),
        ("Di", "lynx", "open"),
    ]
    counted = {row["name"]: row["counted_as"] for row in rows(tmp_path, "votes")}
    assert counted == {"Ada": "correct", "Bo": "wrong", "Cy": "abstained", "Di": "wrong"}
    about = {row["type"]: row["name"] for row in rows(tmp_path, "events")}
    kinds = "table.joined", "links.challenged", "table.left", "table.paused"
    assert [about[kind] for kind in kinds] == ["Di", "Bo", "Cy", ""]
    cy = rows(tmp_path, "players")[2]
    assert (cy["gone"], cy["result"], json.loads(cy["options"])["tries"]) == ("removed", "none", 3)


@pytest.mark.parametrize("game", GAMES)
def test_every_event_of_every_game_has_its_row(tmp_path, game):
    assert tables(tmp_path, short_match(game)).exit_code == 0
    assert len(rows(tmp_path, "events")) == short_match(game).count(b"\n") - 1


def test_names_and_words_stay_text_in_a_spreadsheet(tmp_path):
    sitting = Sitting("links-original", 1, start=False, check_words=False)
    sitting.join("=1+1")
    sitting.send(HOST, "table.start")
    sitting.send(1, "grid.shout", round=1, cell=0, word="@SUM(A1)")
    sitting.send(0, "links.challenge", claim=1)
    sitting.wait(20)
    sitting.send(HOST, "table.abandon")
    tables(tmp_path, audit_of(sitting))
    names = "players", "events", "shouts", "votes"
    cells = [cell for name in names for row in rows(tmp_path, name) for cell in row.values()]
    assert {"'=1+1", "'@SUM(A1)"} <= set(cells)
    assert [cell for cell in cells if cell.startswith(("=", "@"))] == []


def test_a_file_that_is_not_sound_is_named_and_left_out(tmp_path):
    good = audit_of(dispute())
    done = tables(tmp_path, good.replace(b"lemon", b"melon"), good, good, b"")
    assert done.exit_code == 1
    for told in ("0.ndjson: NOT SOUND", "2.ndjson: match 7K3M9QXW2B is in", "3.ndjson: UNREADABLE"):
        assert told in done.stderr
    assert len(rows(tmp_path, "players")) == 4
