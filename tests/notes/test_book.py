"""The manuscript, the EPUB, and how a story is set."""

import shutil
import subprocess
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest

from tests.domain.rise.cockpit import Cockpit
from tests.domain.sitting import HOST
from tests.notes.readers import document, front_matter, notes, read_back
from tests.notes.test_escaping import story_of, transcript_of

SLY = """<svg onload="x"><br>&amp; ]]> </p> \uffff"""


def book():
    rise = Cockpit(table={"title": "Working title"})
    for text in ("The *doors* opne.", None, "Rain."):
        rise.turn_up("warmth")
        if text:
            rise.write(rise.lead, text)
        rise.resolve("mission", note="A note.")
    rise.send(0, "rise.name", subject="story", text="Book One")
    rise.send(0, "rise.name", subject="pilot", text="Kestrel")
    rise.send(1, "rise.name", subject="scene", scene=1, text="Landfall")
    rise.send(0, "rise.describe", subject="pilot", text="A ferry pilot.")
    rise.send(HOST, "table.abandon")
    rise.send(0, "rise.revise", passage=1, text="The *doors* open.")
    rise.write(1, "Years later.")
    return rise


def files_of(epub):
    with ZipFile(BytesIO(epub)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_a_manuscript_is_the_story_alone():
    head, body = front_matter(notes(book(), "markdown", style="manuscript", emphasis=True))
    assert head | {"date": str(head["date"])} == {
        "title": "Book One",
        "author": ["Ada", "Bo"],
        "date": "2026-01-01",
        "lang": "en",
    }
    assert body == (
        "\n# Book One\n\n## Landfall\n\nThe *doors* open.\n\n## Chapter 2\n\nRain.\n\n"
        "## Epilogue\n\nYears later.\n"
    )
    texts = [text.strip() for text in read_back(book(), "html", style="manuscript").texts]
    assert " | ".join(filter(None, texts[texts.index("Ada and Bo") :])) == (
        "Ada and Bo | Landfall | The *doors* open. | Chapter 2 | Rain. | Epilogue | Years later."
    )


def test_the_session_has_the_names_and_says_how_the_clocks_stood():
    text = notes(book(), "markdown")
    assert "**Kestrel**, pilot. A ferry pilot." in text
    assert "## Scene 1: Landfall" in text
    assert "## How things stood\n\n- Mission ●●●○○○○ None of their hopes" in text
    assert "Years later.\n\n*(Changed after the end.)*\n\n*The end.*" in text
    story = notes(book(), "json")
    assert (story["ending"], story["broke_off"]["degrees"]["mission"]) == (None, "none")
    assert story["changed_after_end"]["passages"] == [1, 3]


@pytest.mark.parametrize("style", ["session", "manuscript"])
def test_verse_breaks_and_two_directions_are_set_as_in_a_book(style):
    rise = Cockpit()
    rise.turn_up("warmth")
    rise.write(0, "Prose.\n\nA verse\nof two lines\n* * *\nمرحبا\n123\nThen she left.")
    assert (
        '<p class="typed" dir="auto">Prose.</p>\n'
        '<p class="typed lines" dir="auto">A verse\nof two lines</p>\n<hr>\n'
        '<p class="typed lines" dir="auto">مرحبا\n123</p>\n'
        '<p class="typed lines" dir="auto">Then she left.</p>\n'
    ) in notes(rise, "html", style=style)
    assert "two lines\n\n* * *\n\nمرحبا" in notes(rise, "markdown", style=style, emphasis=True)


def test_an_epub_has_a_file_for_each_chapter_and_its_authors():
    made = document(book(), "epub", style="manuscript", emphasis=True)
    files = files_of(made.body)
    contents = ElementTree.fromstring(files["contents.xhtml"])
    chapters = {link.text: files[link.get("href")] for link in contents.iterfind(".//{*}a")}
    assert list(chapters) == ["Book One", "Landfall", "Chapter 2", "Epilogue"]
    assert b"The <em>doors</em> open." in chapters["Landfall"]
    package = ElementTree.fromstring(files["package.opf"])
    assert [each.text for each in package.iterfind(".//{*}creator")] == ["Ada", "Bo"]


def sly_story():
    rise = story_of(SLY, SLY, f"{SLY}\n\n* * *\n\nمرحبا\n*Bye.*")
    for subject, scene in (("story", None), ("pilot", None), ("scene", 1)):
        rise.send(0, "rise.name", subject=subject, scene=scene, text=SLY)
    return rise


@pytest.mark.parametrize("style", ["session", "manuscript"])
def test_what_was_typed_stays_text_in_an_epub(style):
    files = files_of(document(sly_story(), "epub", style=style).body)
    for name in ("1.xhtml", "2.xhtml", "contents.xhtml", "package.opf"):
        tree = ElementTree.fromstring(files[name])
        assert SLY.replace("\uffff", "\ufffd") in "".join(tree.itertext())
        assert not any("onload" in each.attrib for each in tree.iter())


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("epubcheck"), reason="epubcheck is not installed")
@pytest.mark.parametrize(
    ("match", "style"),
    [
        (sly_story, "session"),
        (sly_story, "manuscript"),
        (lambda: transcript_of(SLY, SLY, SLY), "session"),
    ],
)
def test_epubcheck_finds_no_fault(match, style, tmp_path):
    file = tmp_path / "book.epub"
    file.write_bytes(document(match(), "epub", style=style, emphasis=True).body)
    # Debian's command is a link to the jar, which not every kernel can run by itself.
    jar = shutil.which("epubcheck")
    command = ["java", "-XX:TieredStopAtLevel=1", "-jar", jar, "--failonwarnings", file]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
