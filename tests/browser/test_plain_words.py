"""The page says what is so in a player's words, where it can be seen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_absence import choose
from tests.browser.test_linko import DEAL, lay

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("game", "label", "value", "refusal"),
    [
        ("Linko", "Seconds for a move", 10**7, "“Seconds for a move” may be 604,800 at most."),
        ("Links Original", "Hard (red) cards", 999, re.compile(r"^\s*The deck has \d+ red cards")),
    ],
)
def test_a_form_refuses_an_option_by_its_label(room, game, label, value, refusal):
    ada = room.arrive("Ada")
    ada.follow(f"New match of {game}")
    ada.field("Your name").fill("Ada")
    ada.unfold("More options")
    ada.field(label).fill(str(value))
    with room.expecting("status of 4(00|22)"):
        ada.press("Open the table")
        expect(ada.alert).to_have_text(refusal)


def test_a_refusal_names_no_field_in_italian_either(room):
    ada, _ = room.start("Linko")
    ada.press("Match menu")
    ada.page.evaluate("localStorage['linkhall:language'] = '\"it\"'")
    ada.page.reload()
    with room.expecting("status of 400"):
        ada.enter("Chat", "\u200b")
        expect(ada.alert).to_contain_text("“Il tuo testo”")


def test_a_name_that_is_refused_leaves_no_match_in_the_hall(room):
    ada = room.arrive("Ada")
    ada.follow("New match of Linko")
    ada.field("Your name").fill("\u200b")
    ada.field("Title").fill("Nameless")
    ada.field("Who can join").select_option("public")
    with room.expecting("status of 400"):
        ada.press("Open the table")
        expect(ada.alert).to_contain_text("“Your name” is blank")
    ada.field("Your name").fill("Ada")
    ada.press("Open the table")
    ada.sees("At the table")
    bo = room.arrive("Bo")
    expect(bo.page.get_by_role("link", name="Nameless")).to_have_count(1)


def test_a_move_that_gets_no_answer_says_so_and_arrives_later(room):
    ada, bo = room.start("Linko", sandbox=DEAL)
    ada.page.route("**/commands?*", lambda route: route.abort())
    with room.expecting("ERR_FAILED"):
        lay(ada, "2")
        ada.sees("The server has not answered yet.")
        ada.page.unroute("**/commands?*")
        bo.sees("Ada plays two 2s.")
    expect(ada.page.get_by_text("The server has not answered yet.")).to_have_count(0)


def test_a_storys_ending_keeps_the_hashes_folded_away(room):
    ada, _ = room.start("LINK: RISE")
    expect(ada.prompt).to_be_visible()
    choose(ada, "End the match")
    ada.sees("Keep the story")
    expect(ada.field("Head of the history")).to_be_hidden()
    expect(ada.page.get_by_text("linkhall verify")).to_be_hidden()
    ada.inspect("story-ending")
    ada.unfold("Check the record")
    expect(ada.field("Head of the history")).to_be_visible()
