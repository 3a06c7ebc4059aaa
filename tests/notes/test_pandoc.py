"""What players type comes back from the real Pandoc as the same text, with no element opened."""

import json
import random
import re
import shutil
import subprocess

import pytest

from linkhall_domain.fields import TEXT_PATTERN
from linkhall_service.notes.escapes import (
    emphasised_block,
    markdown_block,
    markdown_line,
    yaml_text,
)
from tests.notes.readers import Page, notes
from tests.notes.test_book import book, files_of
from tests.notes.test_emphasis import EMPHASIS
from tests.notes.test_escaping import MARKS, story_of, transcript_of

pytestmark = pytest.mark.skipif(not shutil.which("pandoc"), reason="Pandoc is not installed")

KNOWN = [
    *("mm. I heard it too.", "DC. We lost it", "I.", "I.\nAm.", "A.\tB", "(mix) up", "cd) x", "C#"),
    *("<img src=x onerror=alert(1)>", "![](/some/file)", "@cite", "$x$", "H~2~O", "+--+\n+--+"),
]
PIECES = [*MARKS, *"mm I DC i x #. (@) Table: \\emph{x} ::: ^[ [^1]".split()]


def texts():
    rng = random.Random(0)
    drawn = ("".join(rng.choices(PIECES, k=rng.randint(1, 8))) for _ in range(1500))
    return [*KNOWN, *(text for text in drawn if re.match(TEXT_PATTERN, text))]


def pandoc(markdown, *flags):
    command = ["pandoc", "--from=markdown-smart", "--wrap=none", *flags]
    return subprocess.run(
        command, input=markdown.encode(), capture_output=True, check=True
    ).stdout.decode()


def flat(node):
    """Pandoc's tree as text, in which any element shows by its name."""
    match node:
        case list():
            return "".join(map(flat, node))
        case {"t": "Str", "c": text}:
            return text
        case {"t": "Space" | "SoftBreak" | "LineBreak"}:
            return " "
        case {"t": "Para" | "MetaInlines", "c": inner}:
            return f"{flat(inner)} "
        case {"t": "Emph" | "Strong" as kind, "c": inner}:
            tag = {"Emph": "em", "Strong": "strong"}[kind]
            return f"<{tag}>{flat(inner)}</{tag}>"
    return f"({node['t']})"


def read_each(documents):
    """Their blocks. One run of Pandoc reads them all."""
    found = [[]]
    for block in json.loads(pandoc("\n\n* * *\n\n".join(documents), "--to=json"))["blocks"]:
        if block["t"] == "HorizontalRule":
            found.append([])
        else:
            found[-1].append(block)
    return found


def changed(typed, read):
    pairs = zip(typed, map(flat, read), strict=True)
    return [(text, back) for text, back in pairs if text.split() != back.split()]


def test_paragraphs():
    assert changed(texts(), read_each(map(markdown_block, texts()))) == []


def test_headings():
    headings = read_each(f"# {markdown_line(text)}" for text in texts())
    assert changed(texts(), [heading["c"][2] for [heading] in headings]) == []


def test_the_front_matter():
    head = f"---\nvalues: [{', '.join(map(yaml_text, texts()))}]\n---\n"
    assert changed(texts(), json.loads(pandoc(head, "--to=json"))["meta"]["values"]["c"]) == []


def test_emphasis():
    meant = [
        html.replace("<em><strong>both</strong></em>", "<strong><em>both</em></strong>")
        for html in EMPHASIS.values()
    ]
    assert changed(meant, read_each(map(emphasised_block, EMPHASIS))) == []


@pytest.mark.parametrize("match_of", [story_of, transcript_of])
def test_a_whole_page_has_the_shape_of_a_harmless_one(match_of, tmp_path):
    name, title, text = "<img src=x onerror=alert(1)>", "![](/some/file)", "Hm.\n\nmm. So.\n\nI."
    template = tmp_path / "page.html"
    template.write_text(
        "<h1>$title$</h1>$for(pilots)$$pilots$$endfor$$for(players)$$players$$endfor$$body$"
    )
    flags = ("--from=markdown-auto_identifiers", "--standalone", f"--template={template}")
    plain, wild = (
        Page(pandoc(notes(match_of(*words), "markdown"), *flags))
        for words in (("Name", "Title", "One.\n\nTwo.\n\nThree."), (name, title, text))
    )
    assert wild.shape == plain.shape
    assert wild.texts[1] == title
    assert name in wild.texts[2]
    assert {"mm. So.", "I."} <= set(wild.texts)


@pytest.mark.parametrize("style", ["session", "manuscript"])
def test_a_docx_gets_its_authors_and_language(style, tmp_path):
    pandoc(notes(book(), "markdown", style=style), "--output", tmp_path / "book.docx")
    properties = files_of((tmp_path / "book.docx").read_bytes())["docProps/core.xml"].decode()
    assert "<dc:creator>Ada; Bo</dc:creator>" in properties
    assert "<dc:language>en</dc:language>" in properties
