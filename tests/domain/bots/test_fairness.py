"""Bots fell what is no word and spare what is fair. Run with `-s` to see the figures."""

import csv
import random
from pathlib import Path

import pytest
from msgspec.structs import replace

from linkhall_domain.engine.bot_schedule import bot_view_of
from linkhall_domain.engine.sentences import tell
from linkhall_domain.games.links.bots.vocabulary import Vocabulary
from tests.audit.matches import audit_of, examined
from tests.domain.bots.everyday_words import ITALIAN_CLAIMS, WORDS
from tests.domain.bots.judging import TASTE
from tests.domain.bots.tables import seated
from tests.domain.bots.test_words import grid_of, shout
from tests.domain.links.playing import card, only
from tests.domain.random_play import fork
from tests.domain.sitting import refused, types
from tests.notes.readers import notes


def table(deck, face=None, game="original", **options):
    return grid_of(game, TASTE[deck], face or TASTE[deck], "easy", "hard", deck=deck, **options)


def after(sitting, word, **state):
    """What the bots make of a word."""
    sitting = fork(sitting, state=replace(sitting.state, **state))
    return reviewed(sitting, word)


def reviewed(sitting, word):
    shout(sitting, 0, word)
    events = sitting.wait(5)
    if "links.challenged" in types(events):
        events += sitting.send(0, "links.vote", claim=sitting.state.last_claim, correct=True)
    return events


def gibberish(count):
    dice, rows = random.Random(1), ("qwertyuiop", "asdfghjkl", "zxcvbnm")

    def run():
        row, length = dice.choice(rows)[:: dice.choice((1, -1))], dice.randint(4, 7)
        start = dice.randint(0, len(row) - length)
        return row[start : start + length]

    def letters():
        return "".join(dice.choices("".join(rows), k=dice.randint(3, 10)))

    def syllables():
        pairs = range(dice.randint(3, 4))
        return "".join(dice.choice("bcdfglmnprstvz") + dice.choice("aeiou") for _ in pairs)

    kinds, found = (run, letters, syllables, lambda: f"{letters()} {syllables()}"), {"asdfgh"}
    while len(found) < count:
        found.add(dice.choice(kinds)())
    return sorted(found)


@pytest.mark.parametrize("deck", ["en", "it"])
def test_gibberish_falls(deck):
    sitting = table(deck)
    stood = [
        word for word in gibberish(200) if "links.word_fell" not in types(after(sitting, word))
    ]
    print(f"\n{deck}: {200 - len(stood)} of 200 fell, but not {stood}")
    assert len(stood) <= 10


def fair_claims(deck):
    yield from ((word.strip(), TASTE[deck]) for word in WORDS[deck].split(","))
    if deck == "it":
        yield from ((w, face) for face, words in ITALIAN_CLAIMS.items() for w in words.split(", "))
    else:
        sample = Path(__file__).parents[1] / "referee" / "sample.csv"
        rows = csv.reader(sample.read_text("utf-8").splitlines())
        yield from ((word, face) for word, face, label in rows if label == "yes")


@pytest.mark.parametrize("deck", ["en", "it"])
def test_no_fair_everyday_word_is_challenged(deck):
    sitting, claims = table(deck), list(fair_claims(deck))
    challenged = [
        (word, face)
        for word, face in claims
        if "links.challenged" in types(after(sitting, word, revealed=(card(face),)))
    ]
    print(f"\n{deck}: {len(challenged)} of {len(claims)} fair claims were challenged", challenged)
    assert not challenged


@pytest.mark.parametrize(
    ("deck", "earlier", "word", "repeat"),
    [
        ("en", "lemon", "lemons", True),
        ("en", "Mice", "a mouse", True),
        ("en", "idea", "ideas", True),
        ("en", "lemon tree", "lemon trees", True),
        ("en", "glass", "glasses", False),
        ("en", "spouse", "spice", False),
        ("en", "sing", "singing", False),
        ("en", "aubergine", "eggplant", False),
        ("it", "limone", "i limoni", True),
        ("it", "uova", "uovo", True),
        ("it", "ferro da stiro", "ferri da stiro", True),
        ("it", "canzone", "canzoni", True),
        ("it", "pesca", "pesce", False),
        ("it", "porto", "porte", False),
        ("it", "sala", "sale", False),
    ],
)
def test_a_plural_is_challenged_and_pointed_out_but_no_rule_stops_it(deck, earlier, word, repeat):
    sitting = table(deck, referee=True)
    sitting = fork(sitting, state=replace(sitting.state, used_words=(earlier,)))
    shout(sitting, 0, word)
    assert sitting.sees(0)["claims"][0].get("repeats") == (earlier if repeat else None)
    events = sitting.wait(25 if repeat else 5)
    if repeat:
        assert only(events, "links.challenged")["doubt"] == "repeat"
    assert ("links.word_fell" in types(events)) == repeat


def test_a_plural_is_fair_where_repeats_are():
    events = after(table("en", allow_repeats=True), "lemons", used_words=("lemon",))
    assert "links.word_stood" in types(events)


def test_a_bot_does_not_think_of_a_noun_whose_plural_has_stood():
    sitting, faces = table("en"), [card(text).up for text in ("Yellow", "A fruit")]

    def reach(*used):
        match = fork(sitting, state=replace(sitting.state, used_words=used)).match
        return Vocabulary(bot_view_of(match, match.bot_memory, 2)).reach(*faces)

    assert reach("lemons") == reach() - 1


@pytest.mark.parametrize(
    ("game", "word", "kind", "fields", "sentence"),
    [
        ("original", "asdfgh", "challenged", {"doubt": "not_a_word"}, "“asdfgh” as no word."),
        ("original", "quickly", "challenged", {"doubt": "not_a_noun"}, "“quickly” as no noun."),
        ("original", "sun", "challenged", {"face": 1, "face_text": "A fruit"}, "on “A fruit”."),
        ("negative", "sun", "challenged", {"face": 0, "face_text": "Yellow"}, "on “Yellow”."),
        ("original", "pomelo", "accepted", {"unsure": True}, "judge “pomelo”, and accepts it."),
        ("original", "lemon", "accepted", {}, "accepts “lemon”."),
    ],
)
def test_a_bot_says_why(game, word, kind, fields, sentence):
    sitting = grid_of(game, "Yellow", "A fruit", "hard", people=3)
    shout(sitting, 0, word)
    event, [claim] = only(sitting.wait(2), f"links.{kind}"), sitting.sees(1)["claims"]
    reasons = ("face", "face_text", "doubt", "unsure")
    assert {name: event[name] for name in reasons if name in event} == fields
    assert (claim.get("face"), claim.get("doubt")) == (fields.get("face"), fields.get("doubt"))
    assert claim.get("unsure") == ([3] if "unsure" in fields else None)
    assert any(tell(sitting.match, e.record.data).endswith(sentence) for e in sitting.entries[-2:])


def test_a_person_may_name_only_a_face_of_the_claim_and_only_under_version_2():
    sitting, old = (grid_of("original", "Yellow", "Red", people=3, rules_version=v) for v in (2, 1))
    shout(sitting, 0, "lemon")
    shout(old, 0, "lemon")
    with refused("illegal_move", "faces 0 to 1"):
        sitting.send(1, "links.challenge", claim=1, face=2)
    with refused("illegal_move", "version 2"):
        old.send(1, "links.challenge", claim=1, face=1)
    sitting.send(1, "links.challenge", claim=1, face=1)
    assert sitting.sees(None)["claims"][0]["face"] == 1


def test_a_match_with_reasons_in_it_verifies_and_has_notes():
    sitting = seated("links-original", "hard", "hard", people=1, check_words=False)
    reviewed(sitting, "asdfgh")
    reviewed(sitting, "pomelo")
    sitting.send(0, "table.leave")
    assert examined(audit_of(sitting), sitting.match.head).fault is None
    assert "challenges “asdfgh” as no word." in str(notes(sitting, "json"))
