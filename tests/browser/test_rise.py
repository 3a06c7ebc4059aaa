"""RISE from the home page to its result, and the drafts that it must not lose."""

from importlib.resources import files

import pytest
from playwright.sync_api import expect

from tests.browser.people import all_see_the_result

pytestmark = pytest.mark.slow

# Three pairs of equal cards: the third overload is dangerous.
OVERLOADS = {"stack": "5H 8S QD 5C 8D QS".split()}
PASSAGE = "The hangar doors open on a grey sea.\n\nI count the rivets, to keep from thinking."


def turn_up(lead, other, cards):
    for pilot, card in zip((lead, other), cards, strict=True):
        pilot.press(card)
        pilot.press(f"Play the {card}")


def top(element):
    return element.bounding_box()["y"]


def resolve(proposer, other, *choices):
    for choice in choices:
        proposer.page.get_by_role("radio", name=choice).first.check()
    proposer.press("Propose this outcome")
    other.press("Agree")


def test_a_story_with_a_slow_writer(room):
    ada, bo = people = room.start("LINK: RISE", sandbox=OVERLOADS)
    expect(ada.prompt).to_contain_text("Begin with your pilot, the mech")
    ada.sees("On to the cards")
    assert top(ada.field("Your pilot")) < top(ada.page.locator(".clocks"))
    ada.inspect("rise-opening")
    ada.field("The mech").fill("Heron, a salvage frame with one good arm")
    ada.press("Save the mech")
    expect(bo.field("The mech")).to_have_value("Heron, a salvage frame with one good arm")
    ada.field("The enemy").fill("The tide")
    ada.press("On to the cards")
    expect(bo.field("The enemy")).to_have_value("The tide")
    expect(ada.prompt).to_contain_text("You lead.")
    ada.press("Tell its colour")
    ada.press("5 of hearts")
    ada.inspect("rise-lead")
    ada.press("Play the 5 of hearts")
    bo.sees("A hint from Ada: it is red.")
    bo.press("5 of clubs")
    bo.press("Play the 5 of clubs")
    expect(ada.prompt).to_contain_text("You have first say.")
    ada.sees(room.ask()["state"]["prompt"])
    ada.field("Your passage").fill(PASSAGE)
    ada.press("Add to scene 1")
    bo.sees("I count the rivets")
    expect(ada.field("Your passage")).to_be_empty()

    bo.field("Your passage").fill("I feel you counting, and")
    bo.inspect("rise-scene")
    bo.page.reload()
    expect(bo.field("Your passage")).to_have_value("I feel you counting, and")
    ada.field("What it means").fill("We find the channel.")
    resolve(ada, bo, "It helped the mission")
    turn_up(bo, ada, ("8 of diamonds", "8 of spades"))
    expect(bo.prompt).to_contain_text("You have first say.")
    bo.press("Add to scene 1")
    bo.press("Offer first say")
    resolve(ada, bo, "It helped the enemy")
    turn_up(ada, bo, ("queen of diamonds", "queen of spades"))
    resolve(bo, ada, "It helped the mission", "Deeper danger")
    for clock in ("Mission: 2 of 7", "Danger: 1 of 7", "Enemy: 1 of 7"):
        expect(ada.page.get_by_role("img", name=clock)).to_be_visible()

    ada.press("Ask to end the story")
    ada.press("Go on after all")
    ada.press("Ask to end the story")
    bo.press("Agree to end the story")
    expect(ada.prompt).to_contain_text("epilogue")
    ada.field("Your passage").fill("We walk home.")
    ada.press("Add to the epilogue")
    expect(ada.field("Your passage")).to_be_empty()
    ada.button("Revise").last.click()
    ada.field("Your passage, revised").fill("We wade home.")
    ada.press("Save")
    bo.sees("We wade home.")
    for pilot in people:
        pilot.press("Close the story")
    all_see_the_result(people, "The story is told")
    ada.inspect("rise-result")

    notes = room.ask("/notes?format=json")
    first = notes["scenes"][0]
    assert [passage["text"] for passage in first["passages"]] == [
        PASSAGE,
        "I feel you counting, and",
    ]
    assert first["note"] == "We find the channel."
    assert [passage["text"] for passage in notes["epilogue"]] == ["We wade home."]


def test_an_own_playset_a_refused_passage_and_a_recast(room):
    text = files("linkhall_domain.games.rise.playsets").joinpath("default.toml").read_text()
    own = {"name": "ours.toml", "mimeType": "", "buffer": text.replace("Warmth", "Ember").encode()}
    ada, bo = room.start("LINK: RISE", 2, {"Your own playset": own}, OVERLOADS)
    turn_up(ada, bo, ("5 of hearts", "5 of clubs"))
    expect(ada.prompt).to_contain_text("You have first say.")
    ada.field("Your passage").fill("x" * 10_001)
    with room.expecting("status of 400"):
        ada.press("Add to scene 1")
        expect(ada.alert).to_contain_text("text")
    expect(ada.field("Your passage")).to_have_value("x" * 10_001)
    bo.unfold("another combination")
    bo.press("Ember")
    ada.sees("Scene 1 · Ember")
