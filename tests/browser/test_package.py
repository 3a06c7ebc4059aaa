"""The TypeScript client's tarball in a browser."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAN_HOST
from tests.test_docs import ROOT, blocks
from tests.typescript.project import installed

pytestmark = pytest.mark.slow

JOIN_TWICE = """async (url) => {
  const { Linkhall, randomText } = await import("./linkhall/linkhall-client.js");
  const match = await new Linkhall(url).createMatch("linko");
  const once = { idempotencyKey: randomText() };
  return [(await match.join("Bo", once)).player, (await match.join("Bo", once)).player];
}"""


def test_the_manuals_page_plays_over_plain_http(room, other_origin, tmp_path, tmp_path_factory):
    package = installed(tmp_path_factory.getbasetemp()) / "node_modules/linkhall-client"
    shutil.copytree(package / "dist/browser", tmp_path / "linkhall")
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
