"""A seat on a second device, in a rematch, and kept from someone who was removed."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_absence import choose, plate
from tests.browser.test_linko import DEAL, play

pytestmark = pytest.mark.slow

PRIVATE = {"Who can join": "private"}


def seat_link(person):
    expect(person.page.get_by_label("QR code of your seat").locator("path")).to_be_visible()
    return person.field("Link to your seat").input_value()


def test_a_host_copies_their_seat_to_a_second_device(room):
    ada, bo = room.start("Linko", options=PRIVATE, sandbox=DEAL)
    choose(ada, "Copy my seat")
    link = seat_link(ada)
    ada.inspect("seat-link")
    address, _ = link.split("?seat=")

    phone = room.arrive("Ada", "about:blank")
    held = []
    phone.page.route("**/v1/server*", lambda route: held.append(route), times=1)
    with phone.page.expect_request("**/v1/server*"):
        phone.page.goto(link)
    expect(phone.page).to_have_url(address)  # before the server has said a word
    held[0].continue_()
    expect(phone.cards("Your hand")).to_have_count(13)
    with room.expecting("status of 401"):
        phone.page.goto(f"{address}?seat=wrong")
        phone.sees("That link to a seat no longer works.")
    phone.page.reload()
    play(phone, "2")
    choose(phone, "Pause")
    for person in (ada, bo):
        expect(person.prompt).to_have_text("The match is paused.")


def test_a_solo_player_copies_their_seat(room):
    laptop = room.arrive("Guest")
    laptop.press("Play against bots: Linko")
    choose(laptop, "Copy my seat")
    phone = room.arrive("Guest", seat_link(laptop))
    expect(plate(phone, "Guest")).to_contain_text("you, host")
    expect(phone.cards("Your hand")).to_have_count(13)


def test_a_host_with_no_seat_copies_their_rights(room):
    ada = room.arrive("Ada")
    room.open(ada, "Linko", {"I run the table": True})
    choose(ada, "Copy my seat")
    phone = room.arrive("Ada", seat_link(ada))
    phone.press("Add easy bot")
    phone.page.reload()
    expect(phone.button("Start the game")).to_be_visible()


def test_a_pilot_saves_the_link_and_loses_the_storage(room):
    ada, bo = room.start("LINK: RISE")
    assert room.ask()["host_patience_seconds"] == 3600
    expect(bo.cards("Your hand").first).to_be_visible()
    hand = bo.cards("Your hand").all_inner_texts()
    bo.press("Show the link")
    link = seat_link(bo)
    ada.press("No, thanks")
    expect(ada.button("Show the link")).to_have_count(0)

    bo.page.evaluate("localStorage.clear()")
    bo.page.reload()
    expect(plate(bo, "Bo")).not_to_contain_text("you")
    bo.page.goto(link)
    expect(bo.cards("Your hand")).to_have_text(hand, use_inner_text=True)


def test_a_rematchs_link_gives_the_seat_and_a_television_follows(room):
    ada, bo = room.start("Linko", options=PRIVATE)
    television = room.arrive("TV", room.link.replace("?", "/tv?"))
    expect(television.prompt).to_have_text("Ada is choosing cards.")
    bo.page.goto("about:blank")

    def rematch():
        choose(ada, "End the match")
        ada.press("Rematch")
        ada.sees("At the table")
        expect(television.page).to_have_url(f"{ada.page.url}/tv")
        television.sees("At the table")

    rematch()
    bo.page.goto(ada.page.locator("main").get_by_label("Invite link", exact=True).input_value())
    expect(plate(bo, "Bo")).to_contain_text("you")

    # Two matches on, by an address that has no invite.
    bo.page.goto("about:blank")
    rematch()
    rematch()
    with room.expecting("status of 404"):
        bo.page.goto(ada.page.url)
        expect(plate(bo, "Bo")).to_contain_text("you")


def test_the_host_locks_the_lobby_and_replaces_the_invite(room):
    ada = room.arrive("Ada")
    room.open(ada, "Linko", PRIVATE)
    bo, cy = room.join("Bo"), room.join("Cy")
    link = ada.page.locator("main").get_by_label("Invite link", exact=True)
    with room.expecting("status of 40[14]"):
        ada.press("Lock the lobby")
        ada.press("Remove Cy")
        cy.sees("The host may have removed you")
        cy.sees("This table is out of reach")

        ada.press("Replace the invite")
        expect(link).not_to_have_value(room.link)
        ada.press("Unlock the lobby")
        bo.sees("This device has no invite that still works.")
        cy.page.goto(room.link)
        cy.sees("This table is out of reach")
        room.link = link.input_value()
        room.join("Di")
        expect(plate(bo, "Di")).to_be_visible()
