"""Several matches in a row: resigning, rematches, and keeping someone out."""

import re

import pytest
from playwright.sync_api import expect

from linkhall_client import Linkhall
from tests.browser.people import all_see_the_result, picture
from tests.browser.test_absence import choose, plate
from tests.browser.test_linko import DEAL, play

pytestmark = pytest.mark.slow

PRIVATE = {"Who can join": "private"}


def names_at(person):
    return person.page.locator("main .roster .nameplate b")


def rematch(host, *guests):
    host.press("Rematch")
    for guest in guests:
        guest.follow("Go to the next match")
    host.press("Start the game")


def test_one_who_resigns_says_good_game_and_the_next_player_begins_each_rematch(room):
    ada, bo = room.start("Linko", sandbox=DEAL)
    play(ada, "2")
    choose(bo, "Resign")
    all_see_the_result([ada, bo], "Ada wins")
    bo.sees("2 laid, 11 in hand")
    expect(plate(ada, "Bo").first).to_contain_text("resigned")
    ada.sees("The match ends by resignation.")
    bo.press("Say something")
    bo.page.keyboard.type("Good game\n")
    expect(ada.page.get_by_role("button", name="Good game")).to_be_in_viewport()
    expect(ada.talk).not_to_contain_text("Bo leaves")
    bo.inspect("result-after-resigning")

    for first, second in ((bo, ada), (ada, bo)):
        rematch(ada, bo)
        expect(first.prompt).to_contain_text("Your move")
        choose(second, "Resign")


def test_resigning_against_two_bots_gives_a_result_and_a_rematch(room):
    ada = room.arrive("Ada")
    room.open(ada, "Links Storm")
    for count in (2, 3):
        ada.press("Add easy bot")
        expect(names_at(ada)).to_have_count(count)
    ada.press("Start the game")
    ada.sees("Choose")
    choose(ada, "Resign")
    ada.sees("Ada resigned, and so cannot win.")
    ada.sees("0 cards won, and 6 stars left at 2 points each")
    ada.press("Rematch")
    expect(names_at(ada)).to_have_count(3)


def test_the_host_shuffles_the_seats(room):
    ada = room.arrive("Ada", script="let lot = 1; Math.random = () => (lot *= 0.9)")
    room.open(ada, "Linko")
    bo, _ = room.join("Bo"), room.join("Cy")
    expect(names_at(ada)).to_have_count(3)
    expect(bo.button("Shuffle the seats")).to_have_count(0)
    ada.press("Shuffle the seats")
    expect(names_at(bo)).to_have_text(["Cy", "Bo", "Ada"])


def test_one_who_is_removed_from_a_private_match_stays_out_and_the_television_gets_a_new_link(room):
    ada, bo, cy = room.start("Linko", 3, PRIVATE)
    ada.press("Match menu")
    television = room.arrive("TV", ada.field("Link for a television").input_value())
    television.sees("Ada is choosing cards.")
    with room.expecting("status of 40[14]"):
        row = ada.page.get_by_role("dialog").locator("li", has_text="Cy")
        row.get_by_role("button", name="Remove").click()
        cy.sees("This table is out of reach")
        cy.sees("The host may have removed you")
        television.sees("This television’s link no longer works")
        television.sees("copy “Link for a television”")
        television.inspect("television-link-ended")

        bo.press("Match menu")
        expect(bo.field("Link for a television")).to_have_value(re.compile("watch="))
        television.page.goto(bo.field("Link for a television").input_value())
        expect(plate(television, "Cy")).to_contain_text("removed")
        bo.press("Resign")
        ada.press("Close")
        ada.press("Rematch")
        ada.sees("The lobby is locked")
        expect(names_at(television)).to_have_text(["Bo", "Ada"])
        expect(television.page.get_by_text("The lobby is locked")).to_have_count(1)
        cy.page.goto(ada.page.url)
        cy.sees("This table is out of reach")


def test_one_who_is_removed_from_a_locked_match_finds_no_seat_in_the_rematch(room):
    ada = room.arrive("Ada")
    room.open(ada, "Linko")
    bo, cy = room.join("Bo"), room.join("Cy")
    ada.press("Lock the lobby")
    ada.sees("The lobby is locked")
    with room.expecting("status of 401"):
        ada.press("Remove Cy")
        cy.sees("The host removed you from this match.")
    ada.press("Start the game")
    expect(bo.prompt).to_be_visible()
    choose(bo, "Resign")
    ada.press("Rematch")
    cy.follow("Go to the next match")
    expect(cy.page.get_by_text("The lobby is locked, so nobody can join.")).to_have_count(1)
    expect(cy.button("Take a seat")).to_have_count(0)


def test_the_hall_and_the_old_result_follow_a_rematch_that_began_without_you(room):
    ada, bo = room.start("Linko", options=PRIVATE)
    expect(bo.prompt).to_be_visible()
    choose(bo, "Resign")
    all_see_the_result([ada, bo], "Ada wins")
    old_result = bo.page.url
    bo.follow("Linkhall, home")
    rows = bo.page.get_by_role("region", name="Your matches").locator("> ul > li")
    expect(rows).to_contain_text(["Finished"])

    rematch(ada)
    expect(ada.prompt).to_have_text("Bo is choosing cards.")
    expect(rows).to_contain_text(["Your move"])
    expect(bo.page).to_have_title(re.compile("Your move"))
    expect(rows).to_have_count(1)
    bo.inspect("hall-follows-rematch")

    bo.page.goto(old_result)
    bo.sees("The next match has begun.")
    expect(bo.page).to_have_title(re.compile("Your move"))
    bo.inspect("old-result-your-move")

    bo.follow("Linkhall, home")
    with bo.page.expect_event("dialog") as asked:
        rows.get_by_role("button", name=re.compile("^Forget")).click()
    assert "loses its seat" in asked.value.message
    expect(bo.page.get_by_role("link", name=re.compile("Finished|Your move"))).to_have_count(0)


@pytest.mark.parametrize(("game", "players"), [("Linko", 3), ("Links Cruel", 10)])
def test_a_televisions_lobby_shows_every_name(room, game, players):
    ada = room.arrive("Ada")
    room.open(ada, game)
    with Linkhall(room.url) as hall:
        for number in range(1, players):
            hall.match(room.tokens["id"]).join(f"Player {number}")
    television = room.arrive("TV", f"{room.link}/tv", viewport={"width": 1280, "height": 720})
    expect(names_at(television)).to_have_count(players)
    picture(television, f"television-lobby-{players}")
    for name in names_at(television).all():
        expect(name).to_be_in_viewport(ratio=1)
    expect(television.page.locator(".qr")).to_be_in_viewport(ratio=1)
    television.page.locator(".match-code").click(trial=True)  # which fails if anything covers it
