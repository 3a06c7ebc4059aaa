"""What an older browser gets, and the lint that keeps the page within reach of the oldest."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.people import picture
from tests.typescript.project import PACKAGE, run

pytestmark = pytest.mark.slow

WITHOUT = "{ const has = CSS.supports; CSS.supports = (...a) => !/%s/.test(a) && has(...a); }"
OLD = {
    "Safari 15": "delete Array.prototype.toSorted",
    "Chrome 110": WITHOUT % "oklch",
    "Firefox 120": WITHOUT % ":has",
}
# Each is a file with one thing that Safari 16.0 lacks.
TOO_NEW = {
    "light-dark.css": "a { --ink: light-dark(red, blue) }",
    "color-mix.css": "a { color: color-mix(in srgb, red, blue) }",
    "relative.css": "a { color: rgb(from red r g b) }",
    "nesting.css": "a { color: red; .b { color: blue } }",
    "ampersand.css": "a { &:hover { color: blue } }",
    "alt-text.css": 'a::before { content: "x" / "" }',
    "property.css": "a { text-wrap: balance }",
    "keyword.css": "a { justify-content: safe center }",
    "unit.css": "a { height: 2lh }",
    "selector.css": "a:user-invalid { color: red }",
    "at-rule.css": "@starting-style { a { color: red } }",
    "range.css": "@media (width > 3rem) { a { color: red } }",
    "attribute.html": "<div popover></div>",
    "element.js": "html`<search></search>`",
    "static.js": "Object.groupBy([], String)",
    "static-api.js": "AbortSignal.any([])",
    "method.js": "new Set().union(new Set())",
    "inherited.js": "document.body.showPopover()",
    "untyped.js": "export const f = (a) => a.isWellFormed()",
    "global.js": "new CompressionStream('gzip')",
    "stream.js": "for await (const part of new ReadableStream()) console.log(part)",
    "lookbehind.js": "export const pattern = /(?<=a)b/",
    "static-block.js": "export class A { static { console.log(1) } }",
}
FINE = {
    "fine.css": "a:has(b) { color: oklch(0 0 0) } @supports (height: 1lh) { a { height: 1lh } }",
    "fine.js": r"export const all = [[].toSorted(), /\p{L}/u, { union() {} }.union()]",
}


@pytest.mark.parametrize("old", OLD)
def test_an_old_browser_is_told_so_and_keeps_its_link(room, old):
    address = f"{room.url}/#/m/7K3M9QXW2B?invite=secret"
    ada = room.arrive("Ada", address, OLD[old])
    ada.sees("This browser is too old for Linkhall")
    ada.inspect("too-old")
    expect(ada.page.locator("#page")).to_be_empty()
    assert ada.page.url == address


def test_it_is_told_in_its_language_or_else_in_english(room):
    ada = room.arrive("Ada", script=OLD["Safari 15"], locale="it-CH")
    ada.sees("Questo browser è troppo vecchio per Linkhall")
    picture(ada, "it-too-old")
    with room.expecting("404"):
        bo = room.arrive("Bo", "about:blank", OLD["Safari 15"], locale="fi")
        with bo.page.expect_console_message():
            bo.page.goto(room.url)
        bo.sees("This browser is too old for Linkhall")


@pytest.mark.usefixtures("browser")
def test_the_notice_has_only_the_syntax_of_2009():
    source = (PACKAGE.parent / "web/linkhall_web/app/too-old.js").read_text()
    esbuild = PACKAGE / "node_modules/.bin/esbuild"
    old, new = (run(esbuild, f"--target={t}", cwd=PACKAGE, input=source) for t in ("es5", "esnext"))
    assert old == new
    assert not re.search(r",\s*\)", source)  # esbuild would drop such a comma unasked


@pytest.mark.parametrize("system", ["light", "dark"])
def test_a_dialog_and_the_cloth_have_their_colours_in_each_theme(room, system):
    panels = {"light": "rgb(255, 252, 246)", "dark": "rgb(32, 30, 48)"}
    ada = room.arrive("Ada", color_scheme=system)
    for theme in (system, *(panels.keys() - {system}), system):
        expect(ada.page.locator("dialog")).to_have_css("background-color", panels[theme])
        expect(ada.page.locator("html")).to_have_css("color-scheme", theme)
        expect(ada.page.locator(".cloth")).to_have_css("color", "rgb(243, 238, 228)")
        ada.press("Switch between light and dark")


@pytest.mark.usefixtures("browser")
def test_the_lint_finds_each_kind_of_feature_that_is_too_new(tmp_path):
    for name, text in (TOO_NEW | FINE).items():
        (tmp_path / name).write_text(text)
    command = ["node", "compatibility.js", tmp_path]
    done = subprocess.run(command, cwd=PACKAGE, capture_output=True, text=True)
    assert done.returncode == 1
    assert set(re.findall(r"([\w.-]+):.* is not in safari 16", done.stderr)) == set(TOO_NEW)
