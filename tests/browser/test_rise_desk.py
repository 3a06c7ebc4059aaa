"""RISE's writing desk. Ada sits at a phone, and Bo plays through the API."""

import json
import random
import re

import pytest
from playwright.sync_api import expect

from linkhall_client import Linkhall
from linkhall_service.notes import emphasis
from tests.browser.people import Room
from tests.notes.test_emphasis import EMPHASIS

pytestmark = pytest.mark.slow

SMALL_PHONE = {"width": 360, "height": 640}
COMMANDS = "**/commands?*"
WEEK = 7 * 24 * 3600
CARET = """() => {
  const { labels, value, selectionStart } = document.activeElement;
  return [labels?.[0].textContent, value, selectionStart];
}"""
LINE_STARTS = """(passage, lines) => lines.map((line) => {
  const walker = document.createTreeWalker(passage, NodeFilter.SHOW_TEXT), range = new Range();
  while (!walker.nextNode().data.includes(line));
  const at = walker.currentNode.data.indexOf(line);
  range.setStart(walker.currentNode, at);
  range.setEnd(walker.currentNode, at + line.length);
  return range.getBoundingClientRect().left;
})"""


class Story:
    """`ada` and `bo` are their seats, and `pilot` is Ada's page."""

    def __init__(self, pilot, hall, stack="5H 8S KD 5C 8D KS", **options):
        sandbox = {"seed": 7, "manual_clock": True, "stack": stack.split()}
        self.match = hall.create_match("rise", title="Маяк", sandbox=sandbox, **options)
        self.ada, self.bo = self.match.join("Ada"), self.match.join("Bo")
        self.match.start()
        self.hall, self.pilot, self.page = hall, pilot, pilot.page

    def open(self, **drafts):
        match, player = self.match.id, self.ada.player
        kept = {f"draft:{match}:{player}:{name}": text for name, text in drafts.items()}
        seats = [{"player": player, "token": self.ada.token}]
        kept[f"match:{match}"] = {"id": match, "seats": seats}
        store = "kept => kept.forEach(([key, text]) => localStorage.setItem(key, text))"
        self.page.evaluate(store, [[f"linkhall:{k}", json.dumps(v)] for k, v in kept.items()])
        self.page.goto(f"{self.pilot.room.url}/#/m/{match}")
        return self.shown()

    def shown(self):
        table = self.page.locator(f"[data-version='{self.match.view().version}'] .desk")
        expect(table).to_be_visible()
        return self

    def turn_up(self):
        state = self.match.view().state
        seats = [self.ada, self.bo]
        for seat in (seats[state.lead], seats[1 - state.lead]):
            seat.send("rise.play", scene=state.scene, card=seat.view().state.hand[0])
        if (first_say := self.match.view().state.first_say) is not None:
            seats[first_say].send("rise.offer")
        return self

    def resolve(self, outcome="mission", **more):
        self.ada.send("rise.propose", scene=self.match.view().state.scene, outcome=outcome, **more)
        self.bo_agrees()

    def bo_agrees(self):
        self.bo.send("rise.agree", proposal=self.match.view().state.proposal.number)

    def end(self):
        for seat in (self.ada, self.bo):
            seat.send("rise.end_story")

    def notes(self):
        address = f"{self.pilot.room.url}/v1/matches/{self.match.id}/notes?format=json"
        return self.page.request.get(address).json()

    def passages(self):
        return [each["text"] for scene in self.notes()["scenes"] for each in scene["passages"]]

    def box(self, label):
        return self.page.get_by_label(label, exact=True)

    def type(self, label, text):
        """Leaves the caret before the last character."""
        self.box(label).fill(text)
        self.page.keyboard.press("ArrowLeft")
        return [label, text, len(text) - 1]

    def caret(self):
        return self.page.evaluate(CARET)


@pytest.fixture(scope="module")
def pilot(browser, sqlite_server):
    with Room(browser, sqlite_server.url) as room:
        yield room.arrive("Ada", viewport=SMALL_PHONE, timezone_id="Pacific/Kiritimati")


@pytest.fixture
def story(pilot):
    with Linkhall(pilot.room.url) as hall:
        yield lambda **settings: Story(pilot, hall, **settings)
    pilot.page.unroute_all()
    assert pilot.room.errors == []


def test_a_passage_that_is_mended_offline_is_posted_once(story, pilot):
    told = story().turn_up().open()
    box = told.box("Your passage")
    with pilot.room.expecting("ERR_INTERNET_DISCONNECTED"):
        told.page.route(COMMANDS, lambda route: route.abort("internetdisconnected"))
        box.fill("Teh doors open.")
        pilot.press("Add to scene 1")
        pilot.sees("On its way")
        box.fill("The doors open.")
        pilot.sees("Your earlier wording is on its way.")
        pilot.press("Send this wording")
        box.press("Control+Enter")
        told.page.unroute(COMMANDS)
        expect(box).to_be_empty()
    assert told.passages() == ["The doors open."]

    # What is typed while a reply is slow stays, as more of the story or as a correction.
    held = []
    told.page.route(COMMANDS, lambda route: held.append(route))
    for sent, typed in (("Rain.", "Rain. Then hail."), ("Then hail.", "Then sleet.")):
        box.fill(sent)
        with told.page.expect_request(COMMANDS):
            box.press("Control+Enter")
        box.fill(typed)
        held.pop().continue_()
        expect(told.page.locator(".box small").first).to_be_empty()
        expect(box).to_have_value(typed.removeprefix(f"{sent} "))
    told.page.unroute(COMMANDS)
    pilot.press("Save the change")
    expect(box).to_be_empty()
    assert told.passages() == ["The doors open.", "Rain.", "Then sleet."]


def test_a_passage_whose_reply_is_lost_is_not_posted_again_after_a_reload(story, pilot):
    told = story().turn_up().open()
    told.page.route(COMMANDS, lambda route: (route.fetch(), route.abort("connectionreset")))
    with pilot.room.expecting("ERR_CONNECTION_RESET"):
        told.box("Your passage").fill("Once.")
        pilot.press("Add to scene 1")
        expect(told.page.locator(".passage")).to_contain_text("Once.")
        told.page.goto("about:blank")
        told.page.unroute_all(behavior="ignoreErrors")
        with told.page.expect_response(COMMANDS) as again:
            told.page.go_back()
    assert again.value.headers["idempotent-replayed"] == "true"
    expect(told.box("Your passage")).to_be_empty()
    assert told.passages() == ["Once."]


def test_every_box_keeps_its_text_focus_and_caret(story, pilot):
    told = story().turn_up()
    told.ada.send("rise.narrate", text="First.")
    told.open()

    def survives_a_scene(label):
        typed = told.type(label, f"Half of {label}")
        told.resolve()
        told.turn_up().shown()
        assert told.caret() == typed
        told.page.reload()
        expect(told.box(label)).to_be_focused()
        assert told.caret() == typed

    pilot.press("Revise")
    survives_a_scene("Your passage, revised")
    pilot.unfold("Pilots, mech")
    survives_a_scene("The enemy")
    typed = told.type("Your passage", "Half")
    told.match.send("table.pause")
    assert told.shown().caret() == typed
    told.match.send("table.resume")
    typed = told.type("What it means in the story (optional)", "Half")
    told.end()
    assert told.shown().caret() == ["The note of scene 3", *typed[1:]]


def test_two_descriptions_of_the_mech_are_merged(story, pilot):
    told = story().open()
    typed = told.type("The mech", "One good arm.")
    told.bo.send("rise.describe", subject="mech", text="Heron.")
    expect(told.page.locator(".conflict")).to_contain_text("Heron.")
    expect(pilot.button("Save the mech")).to_be_disabled()
    assert told.caret() == typed
    pilot.inspect("rise-conflict")
    pilot.press("Merge the two")

    def bo_is_quicker(route):
        told.bo.send("rise.describe", subject="mech", text="Egret.")
        route.continue_()

    told.page.route(COMMANDS, bo_is_quicker, times=1)
    with pilot.room.expecting("status of 409"):
        pilot.press("Save the mech")
        expect(told.page.locator(".conflict")).to_contain_text("Egret.")
    assert told.match.view().state.descriptions.mech == "Egret."
    pilot.press("Keep mine")
    pilot.press("Save the mech")
    expect(pilot.button("Save the mech")).to_be_hidden()
    assert told.match.view().state.descriptions.mech == "Heron.\n\nOne good arm."


def test_a_note_stays_with_its_scene(story, pilot):
    told = story().turn_up().open()
    note = pilot.field("What it means")
    note.fill("We find the channel.")
    for outcome, label in (("mission", "this outcome"), ("danger", "this instead")):
        told.page.locator(f"[name=outcome][value={outcome}]").check()
        with told.page.expect_response(COMMANDS):
            pilot.press(f"Propose {label}")
        proposal = told.match.view().state.proposal
        assert (proposal.outcome, proposal.note) == (outcome, "We find the channel.")
        expect(told.page.get_by_text("On its way")).to_be_hidden()

    long = "The tide turns. " * 50
    told.bo.send("rise.propose", scene=1, outcome="enemy", note=long)
    expect(told.page.locator(".story .note")).to_contain_text(long)
    assert told.page.locator(".dock").bounding_box()["height"] < SMALL_PHONE["height"] / 4
    note.fill("Mine.")
    pilot.press("Agree")
    pilot.sees("The note of scene 1")
    told.turn_up().shown()
    expect(note).to_be_empty()
    pilot.press("Merge the two")
    pilot.press("Save the note")
    expect(told.box("The note of scene 1")).to_be_hidden()
    assert told.notes()["scenes"][0]["note"] == f"{long}\n\nMine."


def test_an_epilogue_that_is_cut_off_can_still_be_added(story, pilot):
    told = story().turn_up()
    told.end()
    box = told.open().box("Your passage")
    box.fill("We walk home.")
    expect(pilot.button("Close the story")).to_be_hidden()
    pilot.press("Add to the epilogue")
    with told.page.expect_event("dialog"), told.page.expect_response(COMMANDS):
        pilot.press("Close the story")
    expect(told.page.locator(".dock button")).to_have_count(0)
    typed = told.type("Your passage", "It is far.")
    told.bo.send("rise.close")
    assert told.shown().caret() == typed
    pilot.press("Add to the epilogue")
    expect(box).to_have_value("")
    assert [each["text"] for each in told.notes()["epilogue"]] == ["We walk home.", "It is far."]


def test_an_extra_tick_that_never_came_is_not_told(story, pilot):
    told = story(short_clocks=True)
    told.turn_up().resolve("enemy")
    told.turn_up().resolve("enemy")
    told.turn_up().resolve("enemy", extra="enemy")
    told.turn_up()
    if told.match.view().state.combination != "overload":
        told.ada.send("rise.recast", scene=4, combination="overload")
    told.resolve("enemy", extra="danger")
    told.open()
    pilot.press("Show earlier scenes")
    assert told.page.locator(".agreed span").all_inner_texts()[2:] == [
        "It helped the enemy, and the enemy clock ticks too.",
        "It helped the enemy.",
    ]


def test_the_drafts_of_the_first_release_open(story, pilot):
    told = story().turn_up()
    told.ada.send("rise.narrate", text="First.")
    told.resolve()
    drafts = {"passage": "Late", "passage's scene": "1", "passage 1": "Frist."}
    told.turn_up().open(**drafts, note="A note", mech="Heron")
    expect(told.box("Your passage, revised")).to_have_value("Frist.")
    expect(pilot.field("What it means")).to_have_value("A note")
    pilot.press("Save the mech")
    pilot.press("Add to scene 1")
    expect(told.box("Your passage")).to_be_empty()
    expect(pilot.button("Save the mech")).to_be_hidden()
    assert told.passages() == ["First.", "Late"]
    assert told.match.view().state.descriptions.mech == "Heron"


def test_the_table_teaches_the_game_and_tells_what_was_missed(story, pilot):
    told = story(short_clocks=True, stack="5H 8S QD 5C KS 8D").turn_up().open()
    pilot.sees("An overload is never safe. One clock must tick.")
    for summary, line in (
        ("Which cards", "Warmth When both cards are red."),
        ("Safe, risky", "Dangerous One clock must tick, and then danger or enemy ticks as well."),
        ("How the clocks", "3–4 They come through, but not for free."),
    ):
        pilot.unfold(summary)
        expect(told.page.locator(".guide details[open]").last).to_contain_text(
            line, use_inner_text=True
        )
    expect(told.page.locator(".missed")).to_be_hidden()

    told.ada.send("rise.propose", scene=1, outcome="mission")
    told.shown().page.goto("about:blank")
    told.bo.send("rise.narrate", text="I waited for you.")
    told.bo_agrees()
    told.bo.send("rise.play", scene=2, card="KS", hint="value")
    told.match.send("table.advance_clock", seconds=WEEK)
    told.page.go_back()
    missed = told.page.get_by_role("region", name="Since you left")
    expect(missed.get_by_role("listitem").first).to_have_text("Bo writes in scene 1.")
    expect(told.page.locator(".passage:has(.flag) .prose")).to_have_text("I waited for you.")
    pilot.sees("A hint from Bo: it is a king.")
    pilot.inspect("rise-return")
    pilot.press("Got it")
    told.page.reload()
    told.shown()
    expect(missed).to_be_hidden()


def test_the_table_and_both_downloads_read_as_written(story, pilot):
    chance = random.Random(7)
    pieces = ["*", "*", "**", "***", "_", "a", "é", "𝒜", "2", " ", " ", ",", "(", ")", "!"]
    texts = [*EMPHASIS, *("".join(chance.choices(pieces, k=12)).strip() for _ in range(300))]
    told = story().turn_up()
    told.ada.send("rise.narrate", text="\n\n".join(texts))
    told.bo.send("rise.narrate", text="مرحبا\nHello.\n\nGoodbye. <b>*groans*</b>")
    first, second = told.open().page.locator(".passage").all()
    drawn = first.locator("p").evaluate_all("all => all.map((each) => each.innerHTML)")
    assert [re.sub("<!--.*?-->", "", each) for each in drawn] == [
        emphasis.as_html(emphasis.find(text)) for text in texts
    ]
    expect(second.locator("p").last).to_have_text("Goodbye. <b>groans</b>")
    arabic, *english = second.evaluate(LINE_STARTS, ["مرحبا", "Hello.", "Goodbye."])
    assert max(english) < SMALL_PHONE["width"] / 4 < SMALL_PHONE["width"] / 2 < arabic

    pilot.press("Match menu")
    for label, suffix, groans in (
        ("A page to read or print", "html", "<em>groans</em>"),
        ("Markdown, for editing", "md", ">*groans*&lt;"),
    ):
        in_her_zone = told.page.expect_response(re.compile("time_zone=Pacific%2FKiritimati"))
        with in_her_zone as reply, told.page.expect_download() as download:
            pilot.press(label)
        assert download.value.suggested_filename == f"Маяк-{told.match.id}.{suffix}"
        assert groans in download.value.path().read_text()
        assert reply.value.ok
    told.page.keyboard.press("Escape")
