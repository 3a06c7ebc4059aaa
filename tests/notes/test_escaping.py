"""What players type stays text."""

import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from linkhall_domain.fields import TEXT_PATTERN
from linkhall_domain.games.rise.playsets import Playset, PlaysetCombination, PlaysetRow
from linkhall_service.notes.escapes import markdown_block, markdown_line
from linkhall_service.notes.typesetting import blocks
from tests.domain.rise.cockpit import Cockpit
from tests.domain.sitting import HOST, Sitting
from tests.notes.readers import COMMONMARK, Page, front_matter, notes, read_back

MARKS = [
    *"\\`*_{}[]()<>#+-=.!|~^$%&:;@\"'/ \t\n\r\xa0\u2028\u3000\ufeff\uffffa1é😀",
    *"``` ~~~ --- === ... ** __ ~~ [[ ]] %% == ![ ]( <!-- --> &amp; &#35; :-: 1. 2) a. {{".split(),
    *("<script>", "</p>", "</title>", "<a@b.c>", "[x]: y", "http://x.y", "www.x.y", "key: value"),
    *("\n\n", "\r\n", "    ", "  \n", "\n- ", "\n# ", "\n> ", "\n---\n", " * ", " _ ", "a|b\n-|-"),
]
PIECES = st.sampled_from(MARKS) | st.characters(exclude_categories=["Cc", "Cs"])


def typed(most):
    texts = st.lists(PIECES, min_size=1, max_size=14).map(lambda pieces: "".join(pieces)[:most])
    return texts.filter(re.compile(TEXT_PATTERN).match)


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


def paragraphs_of(text):
    found = [[]]
    for line in text.replace("\r\n", "\n").replace("\r", "\n").split("\n"):
        if line.strip():
            found[-1].append(line.rstrip())
        else:
            found.append([])
    return ["\n".join(lines) for lines in found if lines]


def without_isolates(texts):
    return [re.sub("[\u2068\u2069]", "", text) for text in texts]


def unescaped(value):
    """A value of the front matter, less the escapes that are there for Pandoc."""
    return re.sub(r"\\(.)|&#(\d+);", lambda m: m[1] or chr(int(m[2])), value, flags=re.DOTALL)


def story_of(name, title, text):
    """A story with the player's text in every place that takes any."""
    playset = Playset(1, None, None, (PlaysetCombination("a", title, (text,)),), (PlaysetRow("a"),))
    rise = Cockpit(players=0, start=False, material=playset, table={"title": title})
    rise.join(name)
    rise.join("The other pilot")
    rise.send(HOST, "table.start")
    for subject in ("pilot", "mech", "mission", "enemy"):
        rise.send(0, "rise.describe", subject=subject, text=text)
    rise.turn_up()
    rise.write(0, text)
    rise.resolve("mission", note=text)
    rise.both("rise.end_story")
    rise.write(0, text)
    return rise


def transcript_of(name, title, text):
    linko = Sitting("linko", players=1, start=False, table={"title": title})
    linko.join(name)
    linko.send(HOST, "table.start")
    linko.send(1, "table.chat", text=text)
    linko.send(1, "table.leave")
    return linko


@pytest.mark.parametrize("match_of", [story_of, transcript_of])
@seeded(100)
@given(name=typed(40), title=typed(120), text=typed(500))
def test_any_text_comes_back_the_same_and_opens_no_element(match_of, name, title, text):
    """The page is that of harmless words, with each word swapped for what was typed."""
    if match_of is transcript_of:
        # A transcript has only sentences, where a name is not set apart from the text around it.
        name, text = re.sub(r"\s", " ", name[:38]).join("()"), f"“{text[:499]}"
    words = {f"TEXT{place}X": part for place, part in enumerate(paragraphs_of(text))}
    plain = match_of("NAMEX", "TITLEX", "\n\n".join(words))
    wild = match_of(name, title, text)
    words |= {"NAMEX": name, "TITLEX": title}
    for format in ("markdown", "html"):
        if (match_of, format) == (transcript_of, "html"):
            plain, words = match_of("NAMEX", "TITLEX", "TEXT0X"), {**words, "TEXT0X": text}
        elif format == "html":  # where a break or a change of direction parts a paragraph too
            parts = [block.text or None for block in blocks(text)]
            words |= {f"TEXT{place}X": part for place, part in enumerate(parts) if part}
            plainly = (f"TEXT{place}X" if part else "* * *" for place, part in enumerate(parts))
            plain = match_of("NAMEX", "TITLEX", "\n\n".join(plainly))
        expected, page = read_back(plain, format), read_back(wild, format)
        assert str(page.shape).replace("typed lines", "typed") == str(expected.shape)
        swap = re.compile("|".join(words)).sub
        swapped = [swap(lambda word, w=words: w[word[0]], t) for t in expected.texts]
        assert without_isolates(page.texts) == without_isolates(swapped)
    head, _ = front_matter(notes(wild, "markdown"))
    assert head.keys() == front_matter(notes(plain, "markdown"))[0].keys()
    assert unescaped(head["title"]) == title
    assert name in map(unescaped, head.get("pilots", head.get("players")))


@seeded(1000)
@given(typed(500))
@example("a * ")
@example(" _ a _ ")
def test_any_text_is_its_own_paragraphs_in_markdown(text):
    page = Page(COMMONMARK.render(markdown_block(text)))
    assert page.shape == [("p", []), "/p"] * len(paragraphs_of(text))
    assert page.texts[1::2] == paragraphs_of(text)
    assert Page(COMMONMARK.render(f"**{markdown_line(text)}**")).texts == ["", "", text, "", "\n"]


@pytest.mark.parametrize(
    "prose",
    [
        "“Wait,” she said (twice). It's 3.5 km - no, 4! Isn't it? R&D said so; 50% did.",
        "2 * 3 = 6, 5 < 7 > 1, and snake_case is not C#.",
        "I. Am. Here...\n\n—and you? -40 degrees.\n\n1999 was worse: no heat.",
    ],
)
def test_ordinary_prose_is_left_as_it_is(prose):
    assert markdown_block(prose) == prose


@pytest.mark.parametrize(
    ("text", "markdown"),
    [
        ("a %%hidden%% b", r"a \%\%hidden\%\% b"),
        ("![[note]]", r"!\[\[note]]"),
        ("a ==bright== b", r"a \=\=bright\=\= b"),
        ("$x$ and #tag ^block", r"\$x\$ and \#tag \^block"),
        ("see https://x.y or www.x.y", r"see https\://x.y or www\.x.y"),
        ("@cite {.class}", r"\@cite \{.class}"),
        ("a) one\n(iv) two\n: three", "a\\) one  \n(iv\\) two  \n\\: three"),
    ],
)
def test_the_marks_of_obsidian_github_and_pandoc_are_escaped_too(text, markdown):
    assert markdown_block(text) == markdown


@pytest.mark.parametrize("text", ["```", "# x", "<script>", "[[x]]", "%%", "$x$", "---"])
@pytest.mark.parametrize("format", ["markdown", "html"])
def test_a_typed_mark_shows_as_typed_and_leaves_later_scenes_unharmed(format, text):
    rise = Cockpit()
    for passage in (text, "Unharmed."):
        rise.turn_up("echo")
        rise.write(rise.lead, passage)
        rise.resolve("mission")
    page = read_back(rise, format)
    assert page.texts.index(text) < page.texts.index("Unharmed.")
    assert page.shape.count("/h2") == 2


@pytest.mark.parametrize(
    "title",
    ['Act 1: "Fall" #2', "Ada's R&D <3, for $5 @ 50%", "2 * 3 * 4 in snake_case_C#", "I. Маяк*"],
)
def test_an_ordinary_title_is_exact_in_the_front_matter(title):
    assert front_matter(notes(Cockpit(table={"title": title}), "markdown"))[0]["title"] == title


def test_a_reader_that_knows_no_front_matter_finds_no_element_in_it():
    rendered = COMMONMARK.render(notes(Cockpit(table={"title": "<img> [a](b) *c*"}), "markdown"))
    assert not re.search("<img|<a |<em>c", rendered)


def test_markup_leaves_passages_live_in_markdown_alone():
    rise = story_of("*Ada*", "*Title*", "*thought* [[link]]")
    assert notes(rise, "markdown", markup=True).count("\n*thought* [[link]]\n") == 2
    assert read_back(rise, "markdown", markup=True).shape.count("/em") == 2 + 1  # the last words
    for format in ("html", "json"):
        assert notes(rise, format, markup=True) == notes(rise, format)
