import os
import re
from datetime import UTC, date, datetime
from itertools import product
from pathlib import Path

import msgspec
import pytest

from linkhall_domain.games.rise.story.notes import StoryNotes
from linkhall_service.languages import Languages
from linkhall_service.notes import notes_union
from tests.domain.rise.chance import RiseChance
from tests.domain.rise.cockpit import Cockpit, playset_of
from tests.domain.sitting import HOST
from tests.games import GAMES
from tests.notes.example import example_session
from tests.notes.readers import FORMATS, Page, document, front_matter, notes, read_back

EXAMPLE = Path(__file__).parents[2] / "docs/example-story.md"


def test_the_example_in_the_docs_is_up_to_date():
    written = notes(example_session(), "markdown")
    if os.environ.get("LINKHALL_REWRITE") == "1":
        EXAMPLE.write_text(written, encoding="utf-8")
    assert EXAMPLE.read_text(encoding="utf-8") == written, "run again with LINKHALL_REWRITE=1"


def test_the_front_matter_is_flat():
    assert front_matter(notes(example_session(), "markdown"))[0] == {
        "title": "The Lamps of Low Harbour",
        "match": "7K3M9QXW2B",
        "started": datetime(2026, 1, 1, 12, tzinfo=UTC),
        "ended": datetime(2026, 1, 1, 12, 52, tzinfo=UTC),
        "pilots": ["Ada", "Bo"],
        "status": "finished",
        "mission": 4,
        "danger": 1,
        "enemy": 0,
        "author": ["Ada", "Bo"],
        "date": date(2026, 1, 1),
        "lang": "en",
    }


def test_a_scene_has_its_cards_hint_risk_outcome_and_clocks():
    rise = example_session()
    assert isinstance(
        msgspec.json.decode(document(rise, "json").body, type=notes_union(GAMES)), StoryNotes
    )
    scene = notes(rise, "json")["scenes"][1]
    assert scene.pop("prompt").startswith("One of you has to drop out")
    assert [(p["number"], p["seat"]) for p in scene.pop("passages")] == [(3, 1), (4, 0)]
    assert [clock["value"] for clock in scene.pop("clocks").values()] == [1, 1, 0]
    assert scene == {
        "number": 2,
        "name": None,
        "lead": 1,
        "combination": "overload",
        "combination_name": "Overload",
        "note": "It could have fired on the ferry. We made the better target.",
        "cards": ["JC", "QD"],
        "hint": {"kind": "colour", "colour": "black", "value": None},
        "risk": "risky",
        "risk_reason": "overload",
        "risk_why": "An overload is never safe.",
        "outcome": "danger_instead",
        "extra": None,
        "ticks": ["danger"],
    }


def test_an_extra_tick_is_told_unless_it_was_cancelled():
    rise = Cockpit(short_clocks=True)
    rise.run("enemy", "enemy", combination="overload")
    for outcome, extra in (("enemy", "enemy"), ("enemy", "danger")):
        rise.turn_up("overload")
        rise.resolve(outcome, extra=extra)
    assert [(scene["extra"], scene["ticks"]) for scene in notes(rise, "json")["scenes"][2:]] == [
        ("enemy", ["enemy", "enemy"]),
        (None, ["enemy"]),
    ]
    assert "Mission ○○○○○○○ · Danger ○○○○○ · Enemy ●●●●○" in notes(rise, "markdown")


def test_the_html_stands_alone_and_draws_the_clocks():
    html = notes(example_session(), "html")
    tags = [mark for mark in Page(html).shape if isinstance(mark, tuple)]
    attributes = [attribute for _, attributes in tags for attribute in attributes]
    assert not {"script", "link", "img", "iframe"} & {tag for tag, _ in tags}
    assert not {"src", "href"} & dict(attributes).keys()
    assert "url(" not in html
    assert ("aria-label", "mission: 4 of 7") in attributes
    assert ("aria-label", "The course of the three clocks over the scenes") in attributes


@pytest.mark.parametrize("format", ["markdown", "html"])
def test_without_mechanics_the_story_stands_alone(format):
    rise = example_session()
    pages = (read_back(rise, format, mechanics=mechanics) for mechanics in (True, False))
    whole, alone = (" ".join(page.texts).partition("told by")[2] for page in pages)
    assert "hinting at a red card" in whole
    assert not re.search("hinting|[Rr]isky|clock|●|♥|comes closer", alone)
    for kept in ("Heron, a harbour", "Overload", "the better target", "checking the ropes"):
        assert kept in alone
    assert "of hearts" not in notes(rise, format, mechanics=False)


def test_without_mechanics_the_json_has_no_card_or_clock():
    story = notes(example_session(), "json", mechanics=False)
    told = {name for scene in story["scenes"] for name, value in scene.items() if value is not None}
    assert told == {*"number lead combination combination_name prompt passages note".split()}
    assert (story["clocks"], story["ending"]["degrees"]) == (None, None)


@pytest.mark.parametrize("format", FORMATS)
def test_chat_and_superseded_wording_stay_out(format):
    rise = Cockpit(material=playset_of({"id": "a", "prompts": ["OLD prompt"]}, "b"))
    rise.turn_up()
    rise.recast("b")
    rise.send(0, "table.chat", text="OLD chat")
    for text in ("OLD mech", "NEW mech"):
        rise.send(0, "rise.describe", subject="mech", text=text)
    rise.write(0, "OLD first")
    rise.write(1, "OLD second")
    rise.propose("enemy", note="OLD note")
    rise.resolve("mission", note="NEW note")
    rise.write(1, "NEW late", scene=1)
    rise.send(1, "rise.revise", passage=2, text=None)
    rise.send(1, "table.leave")
    rise.send(0, "rise.revise", passage=1, text="NEW first")
    text = document(rise, format).body.decode()
    assert re.findall(r"(?:OLD|NEW) \w+", text) == [
        "NEW mech",
        "NEW first",
        "NEW late",
        "NEW note",
    ]


@pytest.mark.parametrize("format", FORMATS)
def test_hands_and_a_face_down_card_make_no_difference(format):
    written = set()
    for stack in ("AS 2S 3S 4H 5H 6H", "KD QD JD 9C 8C 7C"):
        rise = Cockpit(stack)
        rise.play(0)
        rise.both("rise.end_story")
        written |= {document(rise, format, seat).body for seat in (None, 0, 1)}
    assert len(written) == 1


@pytest.mark.parametrize("seed", range(3))
def test_they_can_be_written_at_any_moment_under_one_name(seed):
    rise, names = Cockpit(players=0, start=False, seed=seed), set()

    def write():
        for format in FORMATS:
            names.add(document(rise, format, mechanics=rise.match.version % 3 > 0).filename)
        assert notes(rise, "json")["clocks"] == (rise.sees() or {}).get("clocks")

    for name in ("Ada", "Bo"):
        write()
        rise.join(name)
    rise.send(HOST, "table.start")
    for _ in RiseChance(seed, leavers=seed == 1).play(rise):
        write()
    write()
    assert names == {f"rise-7K3M9QXW2B.{suffix}" for suffix in ("md", "html", "json")}


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ('Act 1: "Fall" #2', "act-1-fall-2"),
        ("L'été, Straße/../x\r\n", "lete-strasse-x"),
        ("夜明け", "rise"),
        ("long " * 24, "-".join(["long"] * 12)),
    ],
)
def test_the_download_name_comes_from_the_title(title, stem):
    written = document(Cockpit(table={"title": title}), "html")
    assert written.filename == f"{stem}-7K3M9QXW2B.html"
    assert written.media_type == "text/html; charset=utf-8"


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Маяк", "Маяк"),
        ("../夜明け: \u202e2", "夜明け-2"),
        ("𠀀" * 120, "𠀀" * 45),
        ("Città", None),
    ],
)
def test_a_title_that_ascii_cannot_spell_gets_a_second_name(title, name):
    own = document(Cockpit(table={"title": title}), "html").own_filename
    assert own == (name and f"{name}-7K3M9QXW2B.html")


@pytest.mark.parametrize("format", FORMATS)
def test_the_playset_is_credited(format):
    rise = Cockpit(material=playset_of("a", name="Deep Water", credit="From our club."))
    text = document(rise, format, mechanics=False).body.decode()
    assert re.search("Deep Water.*From our club.", text)


def test_what_changed_after_the_end_is_marked():
    rise = example_session()
    first = notes(rise, "json")["scenes"][0]["passages"][0]["text"]
    for passage, text in ((1, "For a moment."), (1, first), (4, "NEW passage"), (5, None)):
        rise.send(0, "rise.revise", passage=passage, text=text)
    rise.send(1, "rise.revise_note", scene=3, text="NEW note")
    rise.send(1, "rise.describe", subject="pilot", text="NEW pilot")
    rise.send(1, "rise.describe", subject="mech", text="NEW mech")
    changed = {"passages": [4], "notes": [3], "pilots": [1], "subjects": ["mech"], "taken_out": 1}
    assert notes(rise, "json")["changed_after_end"] == changed
    for format, mechanics in product(("markdown", "html"), (True, False)):
        page = " ".join(read_back(rise, format, mechanics=mechanics).texts)
        marked = re.findall(r"(\w+)\W+Changed after the end", page)
        assert marked == ["pilot", "mech", "passage", "note"]
        assert "1 passage or note was taken out after the end." in page


@pytest.mark.parametrize("format", ["markdown", "html"])
def test_in_italian_no_word_of_ours_is_english(format):
    rise = Cockpit(playset="it")
    for subject in ("pilot", "mech", "mission", "enemy"):
        rise.send(0, "rise.describe", subject=subject, text="Così.")
    for hint in ("value", None):
        rise.turn_up(hint=hint)
        rise.resolve("enemy", note="Così.")
    rise.both("rise.end_story")
    rise.write(0, "Così.")
    page = read_back(rise, format, language=Languages(GAMES).load("it"))
    labels = [dict(mark[1]).get("aria-label", "") for mark in page.shape if isinstance(mark, tuple)]
    text = " ".join([*(text for text in page.texts if "{" not in text), *labels])
    assert "La storia di Ada e Bo" in text
    assert "1 gennaio 2026" in text
    english = r"(?i)\b(?:the|of|and|is|by|led|leads|pilot|mission|danger|enemy|safe|epilogue)\b"
    assert re.findall(english, text) == []


@pytest.mark.parametrize("format", ["markdown", "html"])
def test_a_name_cannot_turn_the_text_around_it(format):
    rise = Cockpit(players=0, start=False)
    rise.join("שרה")
    rise.join("דן")
    rise.send(HOST, "table.start")
    rise.send(0, "rise.describe", subject="pilot", text="Tall.")
    rise.turn_up("echo", hint="colour")
    rise.write(0, "Go.")
    text = "".join(read_back(rise, format).texts)
    assert text.count("שרה") == text.count("\u2068שרה\u2069") >= 5


def long_story(passages, length):
    """Twenty scenes. Returns the match, and each passage with its author."""
    rise, written = Cockpit(material=playset_of("a", "b")), []
    sentence = "The mech walks on, and the *rain* comes with it. "
    for outcome in ["nothing"] * 2 + ["mission", "enemy", "danger"] * 6:
        rise.turn_up("b" if rise.scene == 2 else "a")
        for turn in range(passages // 20):
            seat, number = (rise.lead + turn) % 2, len(written) + 1
            body = sentence * (length // len(sentence))
            written.append((seat, f"Passage {number}.\nIts second line.\n\n{body}End {number}."))
            rise.write(*written[-1])
        rise.resolve(outcome)
    return rise, written


def test_three_hundred_long_passages_are_all_there_in_order_with_their_authors():
    rise, written = long_story(300, 9_900)
    scenes = notes(rise, "json")["scenes"]
    assert [len(scene["passages"]) for scene in scenes] == [15] * 20
    assert [(p["seat"], p["text"]) for scene in scenes for p in scene["passages"]] == written
    expected = [
        part for seat, text in written for part in (("Ada", "Bo")[seat], *text.split("\n\n"))
    ]
    for format in ("markdown", "html"):
        texts = [text for text in read_back(rise, format).texts if text.strip()]
        starts = [place for place, text in enumerate(texts) if text.startswith("Passage ")]
        assert [text for place in starts for text in texts[place - 1 : place + 2]] == expected
