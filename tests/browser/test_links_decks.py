"""Choosing the deck of a match of Links."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def file(name, text, encoding="utf-8"):
    return {"name": name, "mimeType": "text/csv", "buffer": text.encode(encoding)}


def faces(count, colour="green"):
    return "".join(f"Жёлтый {colour} {n},Круглый {colour} {n},{colour}\n" for n in range(count))


def another_game(room, host, game):
    room.ask("/commands", {"type": "table.abandon"})
    host.unfold("Another game")
    host.follow(game)
    host.press("Open the table")
    expect(host.page.get_by_role("heading", name="At the table")).to_be_visible()


def test_a_file_is_previewed_and_can_be_set_aside_or_removed(room):
    ada = room.arrive("Ada", viewport={"width": 360, "height": 640})
    ada.follow("New match of Links Cross")
    ada.unfold("More options")
    ada.sees("This game needs 65 cards of two faces each, or 55 if they are of one colour.")
    deck, chooser = ada.page.get_by_role("combobox", name="Deck"), ada.field("Your own deck")
    chosen, preview = deck.locator(":checked"), ada.field("Preview of the deck")
    deck.select_option("Italiano")
    with ada.page.expect_download() as template:
        ada.follow("Download a template")
    assert template.value.suggested_filename == "links-deck-it.csv"
    chooser.set_input_files(template.value.path())
    expect(preview).to_contain_text("65 easy and 55 hard cards")

    chooser.set_input_files(file("ours.csv", faces(20), "cp1251"))
    expect(chosen).to_have_text("ours.csv")
    expect(preview).to_contain_text("Жёлтый green 0")
    expect(preview).to_contain_text("Bots know only the cards of")
    ada.sees("The file was read as Windows-1251.")
    ada.enter("Your name", "Ada")
    expect(ada.alert).to_contain_text("The deck is too small.")
    ada.inspect("deck-preview")

    deck.select_option("Italiano")
    expect(preview).to_have_count(0)
    deck.select_option("ours.csv")
    ada.press("Remove the file")
    expect(deck.locator("option")).to_have_text(["English", "Italiano"])
    expect(chosen).to_have_text("Italiano")
    expect(ada.alert).to_be_empty()
    with ada.page.expect_response("**/v1/matches?lang=*") as created:
        ada.press("Open the table")
    room.tokens = created.value.json()
    ada.sees("Least seconds for a turn: 15")

    another_game(room, ada, "Links Speedy")
    ada.sees("Italian deck, 60 easy")


def test_an_own_deck_has_no_bots_and_goes_on_to_another_game(room):
    ada = room.arrive("Ada")
    ours = file("ours.csv", "front,back,colour\n" + faces(56) + faces(2, "red"))
    room.open(ada, "Links Cross", {"Your own deck": ours, "One room": True})
    ada.sees("Own deck, 56 easy and 0 hard cards")
    ada.sees("No bots here: they know only the cards of the built-in decks.")
    assert room.ask()["rules"]["min_turn_seconds"] == 0
    another_game(room, ada, "Links Original")
    ada.sees("Own deck, 55 easy")


def test_the_lobby_says_that_one_bot_cannot_win_a_vote(room):
    ada = room.arrive("Ada")
    room.open(ada, "Links Original", {})
    warning = ada.page.get_by_text("One bot cannot outvote you")
    ada.press("Add easy bot")
    expect(warning).to_be_visible()
    ada.press("Add hard bot")
    expect(warning).to_have_count(0)

    ada.page.get_by_role("button", name="Remove").last.click()
    held = []
    ada.page.route("**/commands*", lambda route: held.append(route), times=1)
    with ada.page.expect_request("**/commands*"):
        ada.press("Let the bot judge my words")
    ada.button("Let the bot judge my words").click(force=True)  # while the network is slow
    held[0].continue_()
    ada.sees("Shouters vote on their own word: no")
    expect(ada.page.locator("main .roster li")).to_contain_text(["Ada", "Pixel Bot"])
    expect(ada.page.locator("main .roster li")).to_have_count(2)
    expect(ada.button("Start the game")).to_be_enabled()
    expect(warning).to_have_count(0)


def test_a_file_goes_up_in_the_pages_language_or_in_the_one_chosen(room):
    ada = room.arrive("Ada", locale="it-IT", viewport={"width": 360, "height": 640})
    ada.page.goto(f"{room.url}/#/new/links-original")
    ada.page.locator("form summary").click()
    language, plain = ada.field("Lingua delle parole"), "Contiene la N\nTondo\n"
    with ada.page.expect_request("**/v1/decks?*language=it*"):
        ada.page.locator("[type=file]").set_input_files(file("lista.txt", plain))
    ada.sees("lettere e lunghezze non vengono controllate automaticamente")
    ada.sees("Riga 1: “Contiene la N” non ha un controllo")
    ada.inspect("deck-language")
    with ada.page.expect_request("**/v1/decks?*language=en*"):
        language.select_option("English")
    with ada.page.expect_download() as template:
        ada.follow("Scarica un modello")
    assert template.value.path().read_text("utf-8-sig").startswith("fronte;retro;colore")
