"""Linko from the home page to its result, and what follows a result."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.people import all_see_the_result
from tests.server import PROGRAM

ADA = "2 2 3 3 5 5 5 5 5 5 5 5 X"
BO = "1 4 7 7 8 9 9 10 11 12 12 13 13"
DEAL = {"stack": f"{ADA} {BO} 6 6 4 10 X 1".split()}


def lay(person, *cards):
    expect(person.prompt).to_contain_text("Play one or more cards")
    for card in cards:
        person.cards("Your hand").and_(person.button(card)).first.click()
    person.page.get_by_role("button", name=re.compile("^Play ")).click()


def play(person, *cards):
    lay(person, *cards)
    expect(person.page.get_by_text("Play one or more cards")).to_have_count(0)


def tab_to(person, name):
    for _ in range(60):
        if person.button(name).and_(person.page.locator(":focus")).count():
            return
        person.page.keyboard.press("Tab")
    raise AssertionError(f"the keyboard cannot reach {name}")


@pytest.mark.slow
def test_a_deal_its_record_its_replay_and_a_rematch(room, tmp_path):
    ada, bo = people = room.start("Linko", sandbox=DEAL)
    expect(ada.page).to_have_title("● Your move · Linko · Linkhall")
    expect(bo.prompt).to_have_text("Ada is choosing cards.")
    play(ada, "2")
    expect(bo.page.get_by_role("log")).to_contain_text("Ada plays two 2s.")
    bo.cards("Your hand").and_(bo.button("7")).first.click()
    bo.sees("Snatches from Ada")
    bo.inspect("linko")
    bo.press("Play two 7s")
    bo.press("Take into my hand")
    expect(ada.prompt).to_contain_text("Draw 2 cards")
    ada.button("Draw the 6").first.click()
    expect(ada.prompt).to_contain_text("Draw 1 card")
    ada.press("Draw the 6")
    play(ada, "3")
    play(bo, "9")
    bo.press("Leave it")
    expect(ada.button("Take it back")).to_be_visible()
    ada.inspect("linko-snatch")
    ada.press("Take it back")
    for adas, bos in ((("5", "joker"), "1"), (("3",), "4")):
        play(ada, *adas)
        play(bo, bos)
    play(ada, "6")
    all_see_the_result(people, "Ada wins")
    expect(bo.page.locator(".score")).to_have_text(["13", "-3"])
    bo.inspect("result")

    with bo.page.expect_download() as notes:
        bo.press("Notes as Markdown")
    assert notes.value.suggested_filename.endswith(".md")
    assert "Ada" in notes.value.path().read_text()
    with bo.page.expect_download() as audit:
        bo.press("Audit")
    head = bo.field("Head of the history").input_value()
    verified = subprocess.run([*PROGRAM, "verify", audit.value.path(), "--head", head], check=False)
    assert verified.returncode == 4  # sound, but a sandbox

    bo.follow("Watch the replay")
    expect(bo.cards("Your hand")).to_have_text(BO.split())
    for _ in range(2):
        bo.press("Step forward")
    bo.sees("Bo plays two 7s.")
    bo.inspect("replay")
    bo.field("Moment of the match").press("End")
    expect(bo.prompt).to_have_text("Ada wins.")
    bo.page.keyboard.press("Home")
    expect(bo.prompt).to_have_text("The table opens.")
    bo.follow("Done")

    ada.unfold("Another game")
    ada.follow("Links Speedy")
    ada.press("Open the table")
    bo.follow("Go to the next match")
    ada.press("Start the game")
    expect(bo.prompt).to_contain_text("Read your card")
    assert room.events("table.joined")[0]["gave_entropy"] is False


def test_the_keyboard_alone_plays_a_turn(room):
    ada, bo = room.start("Linko", sandbox=DEAL)
    play(ada, "2")
    expect(bo.prompt).to_contain_text("Your move")
    for name in ("7", "Play two 7s", "Leave it"):
        expect(bo.button(name).first).to_be_enabled()
        tab_to(bo, name)
        bo.page.keyboard.press("Enter")
    expect(bo.prompt).to_be_focused()
    ada.press("Discard and draw")
    ada.page.get_by_role("button", name="Draw from the pile").click()
    bo.sees("Ada draws a card from the pile.")


def test_one_click_starts_a_match_against_bots(room):
    guest = room.arrive("Guest")
    guest.press("Play against bots: Linko")
    expect(guest.page.locator(".seats").get_by_text("easy bot")).to_have_count(2)
    guest.cards("Your hand").first.click()
    guest.page.get_by_role("button", name=re.compile("^Play ")).click()
    expect(guest.talk.get_by_text(" plays ").nth(1)).to_be_visible()

    guest.follow("Linkhall, home")
    with guest.page.expect_response("**/v1/matches?lang=*") as created:
        guest.press("Play against bots: Links Cruel")
    expect(guest.page.locator(".seats").get_by_text("easy bot")).to_have_count(3)
    room.tokens = created.value.json()
    assert room.ask()["rules"]["referee"] is True
    guest.press("Match menu")
    guest.press("End the match")
    all_see_the_result([guest], "The match was abandoned")
