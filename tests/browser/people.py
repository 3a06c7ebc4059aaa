"""People at their browsers, who find things by what the page calls them."""

import json
import os
import re
from contextlib import contextmanager
from pathlib import Path

import httpx
from playwright.sync_api import expect

from tests.domain.sitting import NAMES

AXE = Path(__file__).parents[2] / "clients/typescript/node_modules/axe-core/axe.min.js"
LAN_HOST = "linkhall.test"
LAPTOP, PHONE = {"width": 1280, "height": 800}, {"width": 360, "height": 740}
PATIENCE_MS = 60_000

expect.set_options(timeout=PATIENCE_MS)

# The page drops a tap on a control that has only just come. These people take their time, also
# where a test has moved the page's clock.
LOOK_FIRST = """Object.defineProperty(MouseEvent.prototype, "timeStamp", {
  get: () => performance.now() + (window.looksForMs ?? 1e9),
})"""

_FIND_FAULTS = """async (only) => {
  const { violations } = await axe.run({ ...only, resultTypes: ["violations"], preload: false });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""


class Person:
    def __init__(self, room, name, page):
        self.room, self.name, self.page = room, name, page
        self.prompt = page.locator(".now")
        self.talk = page.get_by_label("Moves and chat")
        self.alert = page.locator("main [role=alert]")
        page.on("console", lambda m: m.type == "error" and room.errors.append(m.text))
        page.on("pageerror", lambda error: room.errors.append(error.stack))
        page.on("dialog", lambda dialog: dialog.accept())

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).click()

    def field(self, label):
        return self.page.get_by_label(label)

    def enter(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)
        self.page.keyboard.press("Enter")

    def unfold(self, summary):
        self.page.locator("summary", has_text=summary).click()

    def cards(self, group):
        return self.page.get_by_role("group", name=group).get_by_role("button")

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def shout(self, word):
        expect(self.button("Shout")).to_be_enabled()
        self.enter("Your word", word)

    def another_tab(self, address=None):
        tab = Person(self.room, self.name, self.page.context.new_page())
        tab.page.goto(address or self.page.url)
        return tab

    def inspect(self, screen):
        """No serious fault for axe, by day on a laptop or by night on a phone, and no overflow.

        With LINKHALL_SCREENSHOTS set to a folder, it also leaves a picture of each.
        """
        page, before = self.page, self.page.viewport_size
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text())
        narrow = {"runOnly": ["color-contrast", "target-size", "scrollable-region-focusable"]}
        for size, scheme, rules in ((LAPTOP, "light", {}), (PHONE, "dark", narrow)):
            page.set_viewport_size(size)
            page.emulate_media(color_scheme=scheme)
            if folder := os.environ.get("LINKHALL_SCREENSHOTS"):
                page.evaluate("scrollTo(0, 0)")
                page.screenshot(path=f"{folder}/{screen}-{size['width']}.png", full_page=True)
            assert page.evaluate(_FIND_FAULTS, rules) == [], screen
            assert page.evaluate("document.documentElement.scrollWidth") <= size["width"], screen
        page.set_viewport_size(before)


class Room:
    """Each person has a browser context of their own. On leaving, none may have logged an error."""

    def __init__(self, browser, url):
        self.browser, self.url = browser, url
        self.errors, self.contexts = [], []

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        for context in self.contexts:
            context.close()
        assert self.errors == []

    @contextmanager
    def expecting(self, pattern):
        """Chromium logs each refused or failed request as an error."""
        yield
        self.errors[:] = [error for error in self.errors if not re.search(pattern, error)]

    def arrive(self, name, address=None, script=None, **settings):
        settings = {"viewport": PHONE, "reduced_motion": "reduce", **settings}
        context = self.browser.new_context(**settings)
        context.set_default_timeout(PATIENCE_MS)
        self.contexts.append(context)
        context.add_init_script(LOOK_FIRST)
        if script:
            context.add_init_script(script)
        person = Person(self, name, context.new_page())
        person.page.goto(address or self.url)
        return person

    def open(self, host, game, options=(), sandbox=()):
        """From the home page to the lobby. Unless `sandbox` is None, time stands still."""
        host.follow(f"New match of {game}")
        host.field("Your name").fill(host.name)
        if options:
            host.unfold("More options")
        for label, value in dict(options).items():
            field = host.field(label)
            if isinstance(value, bool):
                field.set_checked(value)
            elif isinstance(value, dict):
                field.set_input_files(value)
            elif label == "Who can join":
                field.select_option(value)
            else:
                field.fill(str(value))

        def in_a_sandbox(route):
            fixed = {"seed": 7, "manual_clock": True, **dict(sandbox)}
            route.continue_(post_data={**route.request.post_data_json, "sandbox": fixed})

        if sandbox is not None:
            host.page.route("**/v1/matches?lang=*", in_a_sandbox, times=1)
        with host.page.expect_response("**/v1/matches?lang=*") as created:
            host.press("Open the table")
        self.tokens = created.value.json()
        self.link = host.page.locator("main").get_by_label("Invite link", exact=True).input_value()

    def join(self, name, **settings):
        guest = self.arrive(name, self.link, **settings)
        guest.enter("Your name", name)
        expect(guest.field("Chat").and_(guest.page.locator("input"))).to_be_visible()
        return guest

    def start(self, game, players=2, options=(), sandbox=()):
        host = self.arrive(NAMES[0])
        self.open(host, game, options, sandbox)
        people = [host, *map(self.join, NAMES[1:players])]
        host.press("Start the game")
        return people

    def ask(self, route="", command=None):
        """Past the page, as the host."""
        url = f"{self.url.replace(LAN_HOST, '127.0.0.1')}/v1/matches/{self.tokens['id']}{route}"
        headers = {"Authorization": f"Bearer {self.tokens['host_token']}"}
        method = "POST" if command else "GET"
        reply = httpx.request(method, url, json=command, headers=headers, timeout=60, verify=False)
        return reply.raise_for_status().json()

    def let_pass(self, seconds):
        self.ask("/commands", {"type": "table.advance_clock", "seconds": seconds})

    def events(self, kind):
        history = self.ask("/events?limit=1000")["events"]
        return [event["data"] for event in history if event["data"]["type"] == kind]


def seated(room, match, seat, script="", **settings):
    """At the table of a match that the Python client opened, with no way through the lobby."""
    room.tokens = {"id": match.id, "host_token": match.host_token}
    keys = {"id": match.id, "seats": [{"player": seat.player, "token": seat.token}]}
    keep = f"localStorage['linkhall:match:{match.id}'] ??= {json.dumps(json.dumps(keys))};"
    settings = {"viewport": {"width": 360, "height": 640}, **settings}
    return room.arrive(seat.player, f"{room.url}/#/m/{match.id}", keep + script, **settings)


def picture(person, name):
    if folder := os.environ.get("LINKHALL_SCREENSHOTS"):
        person.page.screenshot(path=f"{folder}/{name}.png")


def all_see_the_result(people, verdict):
    for person in people:
        expect(person.page.get_by_role("heading", name=verdict, exact=True)).to_be_visible()
