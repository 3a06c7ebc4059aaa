"""The report, from the page's buttons to a phone and to paper."""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.audit.matches import audit_of
from tests.browser.test_absence import choose
from tests.report.disputes import dispute, linkhall, text_of

pytestmark = pytest.mark.slow


def downloaded(person, press):
    with person.page.expect_download() as download:
        press("Report for a judge")
    return Path(download.value.path()).read_text()


def test_the_menu_and_the_result_offer_it_and_the_replay_has_times(room):
    ada, bo = room.start("Links Original")
    expect(bo.prompt).to_be_visible()
    assert room.ask()["record_refusals"] is True
    assert "No verdict yet" in downloaded(bo, lambda name: choose(bo, name))
    choose(ada, "End the match")
    ada.sees("Keep the record")
    assert text_of(downloaded(ada, ada.press), "verdict").startswith("Sound, but a sandbox")
    ada.follow("Watch the replay")
    expect(ada.page.locator(".replay time")).to_have_text(re.compile(r"\d:\d\d:\d\d\.\d{3}"))
    ada.inspect("replay-with-time")


@pytest.mark.parametrize("lang", ["en", "it"])
def test_it_fits_a_phone_and_prints(room, other_origin, tmp_path, lang):
    (tmp_path / "audit").write_bytes(audit_of(dispute()))
    linkhall("report", tmp_path / "audit", "--out", tmp_path / "index.html", "--lang", lang)
    judge = room.arrive("Judge", other_origin)
    expect(judge.page.locator("#races svg")).to_have_count(5)
    judge.inspect(f"report-{lang}")
    folder = os.environ.get("LINKHALL_SCREENSHOTS", tmp_path)
    printed = judge.page.pdf(path=f"{folder}/report-{lang}.pdf")
    assert 2 <= len(re.findall(rb"/Type /Page\b", printed)) <= 6
