"""No word is lost at RISE's desk, and the story becomes a book."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_rise_desk import COMMANDS, WEEK, pilot, story
from tests.notes.test_book import files_of

__all__ = ["pilot", "story"]

pytestmark = pytest.mark.slow


def crossing(page, other_save):
    """The other save reaches the server just before the page's next command."""

    def after_the_other(route):
        other_save()
        route.continue_()

    page.route(COMMANDS, after_the_other, times=1)


def test_crossed_saves_of_a_note_and_of_a_passage_are_merged(story, pilot):
    told = story().turn_up()
    told.ada.send("rise.narrate", text="First.")
    told.resolve(note="Old.")
    told.open()
    for opener, label, save, other in (
        (
            "Revise the note",
            "The note of scene 1",
            "Save the note",
            (told.bo, "rise.revise_note", {"scene": 1}),
        ),
        ("Revise", "Your passage, revised", "Save", (told.ada, "rise.revise", {"passage": 1})),
    ):
        pilot.press(opener)
        told.box(label).fill("Mine.")
        crossing(told.page, lambda o=other: o[0].send(o[1], **o[2], text="Theirs."))
        with pilot.room.expecting("status of 409"):
            pilot.press(save)
            expect(pilot.button("Merge the two")).to_be_in_viewport()
        pilot.press("Merge the two")
        pilot.press(save)
        expect(told.box(label)).to_be_hidden()
    assert [told.notes()["scenes"][0]["note"], *told.passages()] == ["Theirs.\n\nMine."] * 2


def test_a_note_that_the_agreed_outcome_lacks_is_offered(story, pilot):
    told = story().turn_up()
    told.ada.send("rise.propose", scene=1, outcome="mission", note="We hold the bridge.")
    told.bo.send("rise.propose", scene=1, outcome="danger")
    told.open()
    pilot.press("Agree")
    expect(pilot.button("Keep it as the note")).to_be_in_viewport()
    pilot.press("Keep it as the note")
    expect(pilot.button("Revise the note")).to_be_visible()
    assert told.notes()["scenes"][0]["note"] == "We hold the bridge."


def test_another_device_tells_only_what_followed_the_pilots_last_act(story, pilot):
    told = story().turn_up()
    told.ada.send("rise.narrate", text="Hers.")
    told.bo.send("rise.narrate", text="His.")
    told.match.send("table.advance_clock", seconds=WEEK)
    missed = told.open().page.locator(".missed li")
    expect(missed.first).to_have_text(re.compile("Bo.? writes in scene 1"))
    expect(told.page.locator(".passage:has(.flag)")).to_have_text([re.compile("His")])
    told.box("Your passage").fill("Back again.")
    pilot.press("Add to scene 1")
    expect(missed).to_have_count(0)


def test_an_emptied_description_comes_back_and_a_form_feed_goes(story, pilot):
    told = story()
    told.ada.send("rise.describe", subject="mech", text="A crane.")
    box = told.open().box("The mech")
    box.fill("")
    pilot.press("Cancel")
    expect(box).to_have_value("A crane.")
    told.type("The mech", "A.")
    told.page.keyboard.insert_text(" tall\x0ccra\x1bne")
    assert told.caret() == ["The mech", "A tall\ncrane.", 12]
    pilot.press("Save the mech")
    expect(pilot.button("Save the mech")).to_be_hidden()
    assert told.notes()["mech"] == "A tall\ncrane."


def test_what_happens_far_from_the_writer_comes_into_view(story, pilot):
    told = story().turn_up()
    told.ada.send("rise.narrate", text="A line.\n" * 80)
    told.open().page.locator(".passage p").scroll_into_view_if_needed()
    told.bo.send("rise.end_story")
    expect(pilot.button("Agree to end the story")).to_be_in_viewport()
    told.box("Your passage").scroll_into_view_if_needed()
    pilot.press("Agree to end the story")
    expect(told.page.locator(".cockpit").get_by_text("Epilogue")).to_be_in_viewport()


def test_an_answered_prompt_is_replaced_only_after_a_question(story, pilot):
    told = story().turn_up()
    told.ada.send("rise.narrate", text="An answer.")
    told.open()
    told.page.evaluate("() => { window.asked = []; window.confirm = (q) => !asked.push(q) }")
    before = told.match.view().version
    pilot.unfold("Play this scene as another combination")
    pilot.press("Warmth")
    assert "has been answered" in told.page.evaluate("asked[0]")
    told.page.reload()
    assert told.shown().match.view().version == before


def test_an_expired_story_is_finished_named_kept_and_continued(story, pilot):
    told = story()
    for subject in ("pilot", "mech", "mission", "enemy"):
        told.ada.send("rise.describe", subject=subject, text=f"The old {subject}.")
    told.ada.send("rise.name", subject="pilot", text="Kestrel")
    told.turn_up().ada.send("rise.narrate", text="The doors open.")
    told.match.send("table.advance_clock", seconds=26 * WEEK)
    told.open().box("Your passage").fill("Years later.")
    pilot.press("Add to the epilogue")
    pilot.press("Name the scene")
    told.box("The name of scene 1").fill("Landfall")
    told.page.keyboard.press("Enter")
    pilot.sees("Landfall")
    pilot.unfold("Pilots, mech")
    told.box("The story’s title").fill("Book One")
    pilot.press("Save the name")
    expect(told.page.get_by_role("heading", level=1)).to_contain_text("Book One")
    pilot.inspect("rise-expired")

    pilot.press("The story alone")
    with told.page.expect_download() as download:
        pilot.press("An e-book")
    assert download.value.suggested_filename == f"Маяк-manuscript-{told.match.id}.epub"
    contents = files_of(download.value.path().read_bytes())["contents.xhtml"].decode()
    assert re.findall('auto">(.*?)<', contents) == ["Book One", "Landfall", "Epilogue"]

    pilot.press("Rematch")
    pilot.sees("can also read the chat")
    sequel = told.hall.match(told.match.view().next_match, told.match.token)
    sequel.start()
    pilot.sees("It has the last story’s title")
    pilot.inspect("rise-sequel")
    pilot.press("Carry over your pilot, the mech and the enemy")
    expect(told.box("The pilot’s name")).to_have_value("Kestrel")
    cast = sequel.view().state.descriptions
    assert (cast.pilots, cast.mech, cast.mission) == (
        [None, "The old pilot."],
        "The old mech.",
        None,
    )
