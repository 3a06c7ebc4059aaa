"""One tap, one move. The page's clock stands still, and moves only as far as a test says."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from linkhall_client import Linkhall
from tests.browser.people import picture, seated
from tests.browser.test_linko import DEAL

pytestmark = pytest.mark.slow

STILL_CLOCK = "window.looksForMs = 0; window.ms = 0; performance.now = () => ms"
SOON, LATER = 250, 400


class Finger:
    def __init__(self, person):
        self.page, self.sent = person.page, []
        self.page.on("request", self.note)

    def note(self, request):
        if "/commands" in request.url:
            self.sent.append(request.post_data_json)

    def aim(self, control):
        control.click(trial=True)
        box = control.bounding_box()
        self.spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def tap(self, control=None, *, after):
        if control:
            self.aim(control)
        self.page.evaluate(f"ms += {after}")
        self.page.touchscreen.tap(**self.spot)

    def rests_on(self, control):
        control.click(trial=True)
        holds = "(control, { x, y }) => control.contains(document.elementFromPoint(x, y))"
        assert control.evaluate(holds, self.spot)

    @contextmanager
    def answered(self):
        with self.page.expect_response("**/commands?*"):
            yield
        expect(self.page.locator("[aria-busy]")).to_have_count(0)

    def move(self, control=None, *, after=LATER):
        with self.answered():
            self.tap(control, after=after)

    def stray(self, control):
        """A tap that comes too soon to be meant for the control that is now under it."""
        self.rests_on(control)
        self.page.evaluate("window.taken = false")
        control.evaluate("control => { control.onclick = () => { taken = true } }")
        self.tap(after=SOON)
        assert self.page.evaluate("taken") is False


@pytest.fixture
def sit(room):
    """Ada is at the page, and the others play through the API."""
    with Linkhall(room.url) as hall:

        def at(game, players=2, sandbox=(), **options):
            fixed = {"seed": 7, "manual_clock": True, **dict(sandbox)}
            match = hall.create_match(game, sandbox=fixed, **options)
            seats = [match.join(name) for name in ("Ada", "Bo", "Cy", "Di")[:players]]
            match.start()
            ada = seated(room, match, seats[0], STILL_CLOCK, has_touch=True)
            return ada, Finger(ada), seats

        yield at


def test_play_does_not_take_the_snatched_set_and_a_key_never_waits(sit):
    ada, finger, (own, bo) = sit("linko", sandbox=DEAL)
    own.send("linko.play", cards=["2"])
    bo.send("linko.play", cards=["1"])
    ada.sees("Bo plays one 1.")
    finger.tap(ada.button("3").first, after=LATER)
    finger.tap(after=1)  # puts one back: picking is as quick as the finger
    finger.aim(ada.button("Play one 3"))
    finger.spot["x"] -= 20
    finger.move(after=1)
    finger.stray(ada.button("Take into my hand"))
    with finger.answered():
        ada.button("Leave it").press("Enter")
    assert [command.get("take") for command in finger.sent] == [None, False]


def test_chat_is_sent_just_after_another_players_move(sit):
    ada, finger, (own, bo) = sit("linko", sandbox=DEAL)
    own.send("linko.play", cards=["2"])
    ada.sees("Ada plays one 2.")
    ada.field("Chat").and_(ada.page.locator("input")).fill("Nice")
    ada.page.evaluate(f"ms += {LATER}")
    finger.aim(ada.button("Send"))
    bo.send("linko.play", cards=["1"])
    ada.sees("Bo plays one 1.")
    finger.move(ada.button("Send"), after=1)
    assert finger.sent == [{"type": "table.chat", "text": "Nice"}]


def test_a_row_card_does_not_draw_its_neighbour(sit):
    ada, finger, (own, bo) = sit("linko", sandbox=DEAL)
    own.send("linko.play", cards=["2", "2"])
    bo.send("linko.play", cards=["7", "7"])
    bo.send("linko.snatch", take=True)
    finger.aim(ada.button("Draw the 6").first)
    finger.spot["x"] += 15
    finger.move()
    expect(ada.prompt).to_contain_text("Draw 1 card")
    finger.stray(ada.button("Draw the 6"))
    finger.move(after=LATER - SOON)
    assert [command["card"] for command in finger.sent] == ["6", "6"]


def test_skip_spends_one_star_also_offline(sit, room):
    ada, finger, _ = sit("links-storm")
    finger.move(ada.cards("your card").first)
    skip = ada.button("Skip: 1 star")
    finger.move(skip)
    finger.stray(skip)

    with room.expecting("net::ERR_"):
        ada.page.context.set_offline(True)
        finger.tap(after=LATER)
        expect(skip).to_have_attribute("aria-busy", "true")
        assert "gradient" in skip.evaluate("e => getComputedStyle(e, '::before').backgroundImage")
        picture(ada, "on-its-way")
        finger.tap(after=5000)
        ada.page.context.set_offline(False)
        expect(ada.talk.get_by_text("Ada spends a star")).to_have_count(2)
        expect(skip).to_be_enabled()
    finger.stray(skip)  # the reply came just before an impatient tap
    assert room.ask()["state"]["stars_left"] == [4, 6]


def test_a_pass_is_for_the_card_that_was_seen(sit, room):
    ada, finger, (own, bo) = sit("links-speedy", check_words=False, objection_seconds=0)
    for seat in (own, bo):
        seat.send("links.ready", round=1)
    bo.send("links.pass", round=1)
    ada.sees("passed")
    finger.move(ada.button("Pass"))
    finger.stray(ada.button("Pass"))

    finger.page.evaluate(f"ms += {LATER}")
    bo.send("speedy.shout", round=2, side=0, word="lemon")
    ada.sees("“lemon” stands")
    finger.stray(ada.button("Pass"))
    assert finger.sent == [{"type": "links.pass", "round": 1}]
    assert room.ask()["state"]["passed"] == []


def test_a_call_is_never_for_another_number(sit, room):
    ada, finger, (_, bo, *_) = sit("links-blitz", 4)
    room.let_pass(10)
    ada.sees("Call how many")
    finger.page.evaluate(f"ms += {LATER}")
    finger.aim(ada.button("Call 3"))
    finger.spot["x"] += 20
    bo.send("blitz.call", round=1, count=3)
    ada.sees("Called 3")
    finger.tap(after=SOON)
    finger.move(ada.button("Call 2"))
    assert [command["count"] for command in finger.sent] == [2]
