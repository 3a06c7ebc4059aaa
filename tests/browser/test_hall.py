"""The home page and the lobby."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAN_HOST, Room, all_see_the_result

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=alert(1)>"


def test_choosing_a_game_and_finding_a_match(room):
    ada = room.arrive("Ada")
    titles = ada.page.get_by_role("heading", level=3)
    expect(titles).to_have_count(9)
    ada.press("7")
    ada.press("Outdoors")
    expect(titles).to_have_text(["Links Cruel", "Links Speedy", "Links Blitz"])
    ada.press("Story")
    ada.sees("No game fits both.")
    ada.page.reload()
    ada.follow("New match of Links Original")
    ada.unfold("More options")
    ada.inspect("new-match")
    ada.page.go_back()
    options = {"Title": "Friday night", "Who can join": "public", "Teams": True}
    room.open(ada, "Links Original", options, sandbox=None)
    ada.sees("--host 0.0.0.0")
    code = ada.page.locator(".match-code").inner_text()

    bo = room.arrive("Bo")
    bo.sees("Friday night")
    bo.enter("Have a code?", "nonsense")
    bo.sees("A code has ten letters and digits")
    with room.expecting("status of 404"):
        bo.enter("Have a code?", "00000-00000")
        bo.sees("There is no match with this code")
    bo.inspect("no-match")
    bo.follow("Back to the hall")
    bo.enter("Have a code?", code.lower())
    with room.expecting("status of 409"):
        bo.enter("Your name", "Ada")
        expect(bo.alert).to_contain_text("has that name")
    bo.inspect("join")
    bo.enter("Your name", "Bo")
    bo.enter("Chat", "Shall we team up?")
    ada.sees("Shall we team up?")
    expect(ada.button("Start the game")).to_be_disabled()
    ada.press("Add hard bot")
    ada.sees("team 2, hard bot")
    ada.press("Move Bo up")
    expect(bo.page.locator("main .roster b").first).to_have_text("Bo")
    ada.inspect("lobby")
    assert [joined["gave_entropy"] for joined in room.events("table.joined")] == [True, True, False]

    bo.follow("Linkhall, home")
    recent = bo.page.get_by_role("region", name="Your matches").get_by_role("link")
    expect(recent).to_contain_text("Friday night")
    bo.inspect("home")
    recent.click()
    bo.sees("you, team 1")
    with room.expecting("status of 401"):
        ada.press("Remove Bo")
        bo.sees("The host removed you from this match.")


def test_a_private_match_over_plain_http_with_a_lost_seat_and_a_rematch(browser, sqlite_server):
    with Room(browser, f"http://{LAN_HOST}:{sqlite_server.port}") as room:
        ada = room.arrive("Ada")
        assert ada.page.evaluate("isSecureContext") is False
        room.open(ada, "Linko", {"Who can join": "private"}, sandbox=None)
        expect(ada.page.get_by_text("--host 0.0.0.0")).to_have_count(0)
        ada.press("Copy")
        ada.sees("Copied")
        assert re.findall(r"[a-z]+_[\w-]{20,}", room.link) == [room.tokens["invite_token"]]
        bo = room.join("Bo")
        assert bo.page.url == ada.page.url == f"{room.url}/#/m/{room.tokens['id']}"
        ada.press("Start the game")
        expect(bo.cards("Your hand")).to_have_count(13)
        hand = bo.cards("Your hand").all_inner_texts()
        bo.press("How to play")
        bo.inspect("how-to")
        bo.page.keyboard.press("Escape")

        phone = room.arrive("Bo", room.link)
        expect(phone.prompt).to_have_text("Ada is choosing cards.")
        expect(phone.cards("Your hand")).to_have_count(0)
        ada.press("Match menu")
        with room.expecting("status of 401"):
            ada.press("New seat key")
            key = ada.field("Seat key for Bo").input_value()
            ada.inspect("menu")
            bo.sees("Your seat was moved to another device.")
        phone.press("Match menu")
        phone.field("Lost your seat?").fill(key)
        phone.press("Take seat")
        expect(phone.cards("Your hand")).to_have_text(hand)

        ada.press("Pause")
        expect(phone.prompt).to_have_text("The match is paused.")
        expect(ada.page.locator("#menu")).to_be_hidden()  # the push may come before the reply
        ada.press("Resume")
        ada.press("Match menu")
        ada.press("End the match")
        all_see_the_result([phone], "The match was abandoned")
        ada.press("Rematch")
        expect(ada.page.get_by_text("not here yet")).to_have_count(1)
        phone.follow("Go to the next match")
        phone.sees("At the table")
        expect(ada.page.get_by_text("not here yet")).to_have_count(0)
        room.tokens["id"] = room.ask()["next_match"]
        assert {given["name"] for given in room.events("table.entropy_given")} == {"Ada", "Bo"}


def test_markup_stays_text(room):
    rows = "".join(f"{MARKUP} {n},<b>{n}</b>,green\n" for n in range(60))
    deck = {"name": "deck.csv", "mimeType": "text/csv"}
    ada = room.arrive(MARKUP)
    ada.follow("New match of Links Speedy")
    ada.unfold("More options")
    ada.field("Your own deck").set_input_files({**deck, "buffer": b"front,back,colour\na,b,blue\n"})
    with room.expecting("status of 422"):
        ada.enter("Your name", "Ada")
        expect(ada.alert).to_contain_text("blue")
    ada.page.go_back()
    own = {**deck, "buffer": f"front,back,colour\n{rows}".encode()}
    room.open(ada, "Links Original", {"Title": MARKUP, "Your own deck": own})
    bo = room.join("Bo")
    ada.press("Start the game")
    ada.cards("The grid").first.click()
    ada.shout("<script>alert(1)</script>")
    expect(bo.page.locator(".claim strong")).to_have_text("<script>alert(1)</script>")
    expect(bo.page.locator(".claim small")).to_contain_text(MARKUP)
    expect(bo.page.get_by_role("heading", level=1)).to_contain_text(MARKUP)
    expect(bo.cards("The grid")).to_have_text([re.compile("<img src|<b>")] * 16)
    ada.enter("Chat", f"a\u2028{MARKUP}")
    expect(bo.talk.locator(".said span")).to_contain_text(MARKUP)
    expect(bo.page.locator("main :is(img, script)")).to_have_count(0)

    ada.press("Match menu")
    ada.press("End the match")
    ada.unfold("Another game")
    ada.follow("LINK: RISE")
    ada.press("Open the table")
    bo.follow("Go to the next match")
    ada.press("Start the game")
    for pilot in (bo, ada):  # in a rematch, the next player begins
        pilot.cards("Your hand").first.click()
        pilot.page.get_by_role("button", name="Play the").click()
    room.tokens["id"] = room.ask()["next_match"]
    expect(ada.prompt).to_contain_text("first say")
    writer, reader = (bo, ada) if room.ask()["state"]["first_say"] == 0 else (ada, bo)
    writer.field("Your passage").fill(MARKUP)
    writer.press("Add to scene 1")
    expect(reader.page.locator(".passage p")).to_have_text(MARKUP)
    expect(reader.page.locator("main img")).to_have_count(0)

    # Were a page ever to take text for markup, the policy would stop it.
    insert = (
        "text => { try { document.body.innerHTML = text } catch (error) { return error.name } }"
    )
    with room.expecting("TrustedHTML"):
        assert reader.page.evaluate(insert, MARKUP) == "TypeError"
        reader.page.reload()


def test_a_match_of_a_game_that_the_catalogue_lacked_asks_for_a_reload(room):
    ada = room.arrive("Ada")
    room.open(ada, "Linko")

    def rename_linko(route):
        route.fulfill(body=route.fetch().text().replace('"id":"linko"', '"id":"dominoes"'))

    ada.page.route("**/v1/games?*", rename_linko)
    ada.page.reload()
    ada.sees("Reload the page to play it")
    ada.follow("Back to the hall")
    expect(ada.page.get_by_role("heading", level=3)).to_have_count(9)
