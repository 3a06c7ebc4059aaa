"""Each mode of Links, from the home page to its result."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import all_see_the_result

pytestmark = pytest.mark.slow

ANY_WORD = {"Check letters": False}
AT_ONCE = {**ANY_WORD, "Seconds to challenge": 0}


def link(person, cell, word):
    person.cards("The grid").nth(cell).click()
    person.page.keyboard.type(word)  # picking a card puts the cursor in the field
    person.page.keyboard.press("Enter")


def test_original_with_a_challenge_a_vote_and_the_hourglass(room):
    ada, bo, cy = people = room.start("Links Original", 3, {**ANY_WORD, "referee": True})
    ada.shout("lemon")
    expect(ada.alert).to_have_text("Pick a card of the grid first.")
    ada.field("Your word").clear()

    link(bo, 9, "banana")
    ada.press("Challenge")
    expect(cy.prompt).to_contain_text("Vote: is Bo’s “banana” right?")
    cy.press("Wrong")
    bo.press("Right")
    ada.sees("Bo's “banana” falls: the vote is 1 for and 2 against.")

    for cell, word in ((4, "lemon"), (5, "kettle"), (10, "violin"), (7, "otter")):
        link(ada, cell, word)
        expect(bo.button("Accept")).to_be_visible()
        if word == "violin":
            bo.inspect("original")
        bo.press("Accept")
        cy.press("Accept")
        for person in people:
            person.sees(f"“{word}” stands")
        if word == "lemon":
            link(bo, 0, "LEMON")
            expect(bo.alert).to_have_text("“LEMON” has been used already. It cost no try.")
            cy.press("Stuck? Turn the hourglass")
            expect(ada.page.get_by_role("timer", name="Hourglass")).to_be_visible()
            room.let_pass(30)
            ada.sees("Disconnected!")
    all_see_the_result(people, "Ada wins")


def test_negative_with_a_star_that_moves(room):
    ada, bo = people = room.start("Links Negative", 2, {**ANY_WORD, "referee": True})
    for cell, word in zip(
        (0, 1, 2, 4, 5, 6), "lemon otter kettle violin sock moon".split(), strict=True
    ):
        link(ada, cell, word)
        expect(ada.prompt).to_have_text(f"The table is judging your “{word}”.")
        said = {"yes": "fine", "no": "wrong", "unknown": "not sure"}
        advice = room.ask()["state"]["claims"][0]["advice"]
        lines = [f"{each['face']}: {said[each['verdict']]}. {each['why']}" for each in advice]
        expect(ada.field("The referee’s advice").get_by_role("listitem")).to_have_text(lines)
        room.let_pass(5)
        ada.sees(f"“{word}” stands")
    expect(ada.prompt).to_contain_text("Pick one of your stars to move.")
    ada.cards("The grid").nth(0).click()
    ada.inspect("negative")
    link(ada, 7, "cloud")
    bo.press("Accept")
    all_see_the_result(people, "Ada wins")


def test_cruel_with_claims_side_by_side(room):
    ada, bo, cy, di = people = room.start("Links Cruel", 4, ANY_WORD)
    ada.press("Deal")
    ada.shout("lemon")
    bo.shout("otter")
    expect(cy.button("Accept")).to_have_count(2)
    expect(ada.button("Accept")).to_have_count(1)
    cy.inspect("cruel")
    room.let_pass(30)
    expect(di.prompt).to_contain_text("Bo is about to deal.")
    bo.press("Deal")
    bo.shout("kettle")
    for judge in (ada, cy, di):
        judge.sees("kettle")
        judge.press("Accept")
    expect(bo.prompt).to_contain_text("You are safe.")
    room.let_pass(30)
    all_see_the_result(people, "Bo wins")


def test_speedy_through_the_whole_deck(room):
    ada, bo = people = room.start("Links Speedy", 2, {**AT_ONCE, "Easy": 0, "Hard": 55})
    for person in people:
        person.press("Ready")
    bo.cards("your card").nth(1).click()
    chosen = bo.cards("your card").nth(1).inner_text()
    bo.inspect("speedy")
    bo.shout("lemon")
    for person in people:
        person.sees(f", “{chosen}”.")
        person.press("Pass")
    deck = ada.page.get_by_role("group", name="Deck")
    left = 55 - 2 - 1 - 3  # two hands, one card removed, and three that have shown
    deck.get_by_text(str(left), exact=True).wait_for()
    ada.page.keyboard.press("w")  # typing anywhere begins a word
    expect(ada.field("Your word")).to_have_value("w")
    for cards in range(left, -1, -1):
        deck.get_by_text(str(cards), exact=True).wait_for()
        ada.page.keyboard.insert_text(f"word {cards}")
        ada.page.keyboard.press("Enter")
    all_see_the_result(people, "Ada wins")
    expect(bo.page.locator(".score")).to_have_text([str(left + 1), "1"])


def test_cross_with_a_long_line(room):
    ada, bo = people = room.start("Links Cross", 2, {**AT_ONCE, "Least seconds": 20})
    for person in people:
        person.press("Ready")
    for length in range(1, 6):
        expect(ada.prompt).to_contain_text("Pick a side of one of your cards.")
        ada.cards("Your hand").nth(1).click()
        ada.page.get_by_role("button", name=f"Space in row 2, column {length + 2},").click()
        if length == 3:
            ada.inspect("cross")
        ada.shout(f"word {length}")
        if length in (3, 4):
            expect(ada.prompt).to_contain_text("You may shed one more card.")
            ada.cards("Your hand").first.click()
            ada.press("Shed this card")
        if length < 5:
            bo.sees(f"“word {length}” stands")
            bo.press("Pass and draw")
    all_see_the_result(people, "Ada wins")


def test_storm_with_a_flip_a_skip_and_a_heap(room):
    ada, bo = people = room.start("Links Storm", 2, AT_ONCE)
    ada.cards("your card").first.click()
    for word in ("lemon", "otter", "kettle"):
        ada.shout(word)
        ada.sees(f"“{word}” stands")
    ada.inspect("storm")
    ada.page.get_by_role("button", name="Flip to").click()
    ada.sees("Ada turns the new card over")
    ada.press("Skip: 1 star")
    ada.sees("Ada spends a star")
    ada.press("Heap: 2 stars")
    ada.cards("Ada’s chain").nth(1).click()
    expect(bo.cards("Ada’s chain")).to_have_count(1)
    room.let_pass(90)
    bo.cards("your card").last.click()
    expect(bo.button("Shout")).to_be_visible()
    room.let_pass(90)
    all_see_the_result(people, "Bo wins")
    expect(bo.page.locator(".score")).to_have_text(["12", "9"])


def test_blitz_with_a_call_that_is_passed(room):
    ada, bo, _ = people = room.start("Links Blitz", 3, AT_ONCE)
    for star in range(5):
        if star == 0:
            for person in people:
                person.cards("your card").last.click()
            bo.press("Call 3")
            ada.sees("Bo calls 3.")
        else:
            room.let_pass(10)
        ada.press("Call 2")
        ada.sees("Called 2")
        room.let_pass(30)
        if star == 0:
            bo.press("Pass")
        expect(ada.prompt).to_contain_text("Pick 2 cards")
        for seat in (0, 2):
            ada.cards("Everyone’s cards").nth(seat).click()
        if star == 1:
            ada.inspect("blitz")
        ada.shout(f"word {star}")
        ada.sees(f"“word {star}” stands")
    all_see_the_result(people, "Ada wins")


def test_spoken_play_on_one_device_and_a_television(room):
    ada = room.arrive("Ada")
    room.open(ada, "Links Original", {"One room": True})
    television = ada.another_tab(f"{room.link}/tv")
    television.sees("Invite your friends")
    ada.unfold("Someone shares this device")
    ada.enter("Their name", "Bo")
    television.sees("Start when everyone is here.")
    television.inspect("television-lobby")
    television.press("Start the game")

    ada.press("Bo")
    expect(ada.button("Bo")).to_have_attribute("aria-pressed", "true")
    link(ada, 5, "")
    expect(television.prompt).to_have_text("Give the room’s verdict on Bo’s word.")
    television.press("It stands")
    ada.sees("Bo's word stands.")
    link(ada, 6, "")
    television.sees("a word, aloud")
    television.inspect("television")
    television.press("It falls")
    ada.sees("Bo's word falls.")
    assert [star["seat"] for star in room.events("links.star_placed")] == [1]
