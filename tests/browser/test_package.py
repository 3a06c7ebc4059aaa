"""The TypeScript client's tarball in a browser."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAN_HOST
from tests.browser.test_absence import SET_HIDDEN
from tests.test_docs import ROOT, blocks
from tests.typescript.project import installed

pytestmark = pytest.mark.slow

JOIN_TWICE = """async (url) => {
  const { Linkhall, randomText } = await import("./linkhall/linkhall-client.js");
  const match = await new Linkhall(url).createMatch("linko");
  const once = { idempotencyKey: randomText() };
  return [(await match.join("Bo", once)).player, (await match.join("Bo", once)).player];
}"""
EIGHT_STORES = """async (url) => {
  const { Linkhall } = await import("./linkhall/linkhall-client.js");
  window.match = await new Linkhall(url).createMatch("linko", { visibility: "private" });
  window.seat = await match.join("Ada");
  window.stores = Array.from({ length: 8 }, () => seat.follow());
  for (const store of stores) store.subscribe(() => {});
}"""
ALL_HEARD = """(text) =>
  stores.every((store) => store.snapshot().events.at(-1)?.data.text === text)"""


@pytest.fixture
def package(tmp_path, tmp_path_factory):
    """Puts the copy for browsers where the other origin serves it."""
    folder = installed(tmp_path_factory.getbasetemp()) / "node_modules/linkhall-client"
    shutil.copytree(folder / "dist/browser", tmp_path / "linkhall")


@pytest.mark.usefixtures("package")
def test_the_manuals_page_plays_over_plain_http(room, other_origin, tmp_path):
    server, address = (url.replace("127.0.0.1", LAN_HOST) for url in (room.url, other_origin))
    [example] = blocks(ROOT / "docs/typescript.md", "html")
    (tmp_path / "index.html").write_text(example.replace("http://localhost:8000", server))

    ada = room.arrive("Ada", address)
    assert ada.page.evaluate("isSecureContext") is False
    expect(ada.page.locator("#hand")).to_have_text(re.compile(r"^(\w+ ){12}\w+$"))
    ada.press("Move")
    expect(ada.page.locator("#log")).to_contain_text(
        re.compile("Seat 0 played.*Seat 1 played", re.S)
    )
    assert ada.page.evaluate(JOIN_TWICE, server) == ["p1", "p1"]


@pytest.mark.usefixtures("package")
def test_eight_stores_share_a_page_and_ask_as_spectators_once_it_is_hidden(
    room, other_origin, tmp_path
):
    (tmp_path / "index.html").write_text('<link rel="icon" href="data:," />')
    page = room.arrive("Ada", other_origin).page
    page.evaluate(EIGHT_STORES, room.url)
    page.evaluate("stores[0].send('table.chat', { text: 'Hi' })")
    page.wait_for_function(ALL_HEARD, arg="Hi")

    spectator = {"authorization": f"Bearer {page.evaluate('seat.spectator_token')}"}
    with page.expect_request(lambda request: spectator.items() <= request.headers.items()):
        page.evaluate(SET_HIDDEN, True)
    page.evaluate("seat.send('table.chat', { text: 'Still there?' })")
    page.wait_for_function(ALL_HEARD, arg="Still there?")
