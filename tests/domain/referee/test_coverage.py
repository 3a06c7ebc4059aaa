"""How well the lexicon serves the decks. Run with `-s` to see the figures."""

import random
from collections import Counter
from itertools import combinations

import pytest

from linkhall_domain.games.links.decks.spelling_faces import check_for
from linkhall_domain.games.links.referee import advise, load, words_for
from linkhall_domain.games.links.referee.knowledge import face_key, knowledge
from linkhall_domain.games.links.words import parse_check


@pytest.fixture(scope="module")
def green(decks):
    load()
    return [text for text, colour, _ in decks["en"] if colour == "green"]


@pytest.fixture(scope="module")
def sample():
    return random.Random(1).sample(words_for([]), 300)


def share(label, results):
    results = list(results)
    value = sum(map(bool, results)) / len(results)
    print(f"\n{label}: {value:.1%} of {len(results):,}")
    return value


@pytest.mark.parametrize("name", ["en", "it"])
def test_a_deck_has_240_different_faces_with_canonical_checks(decks, name):
    faces = decks[name]
    assert Counter(colour for _, colour, _ in faces) == {"green": 130, "red": 110}
    assert len({face_key(text) for text, _, _ in faces}) == 240
    assert all(str(parse_check(check)) == check for _, _, check in faces if check)


def test_every_face_has_a_predicate_or_a_check_or_is_a_matter_of_taste(decks):
    assert {face_key(text) for text, _, check in decks["en"] if not check} == set(knowledge().faces)
    for text, _, check in decks["en"]:
        assert check_for(text) == (parse_check(check) if check else None), text


def test_every_face_but_those_of_taste_has_words(decks):
    for text, _, _ in decks["en"]:
        if "taste" not in advise("lemon", [text])[0].why:
            assert len(words_for([text])) >= 5, text


def test_the_lexicon_is_large_enough():
    every, simple = words_for([]), words_for([], simple=True)
    print(f"\nnouns: {len(every):,}, of which a child's: {len(simple):,}")
    assert len(every) >= 1500
    assert 300 <= len(simple) <= len(every) / 2


def test_most_green_pairs_have_a_word(green):
    pairs = list(combinations(green, 2))
    assert share("pairs", map(words_for, pairs)) >= 0.85
    assert share("pairs, a child", (words_for(pair, simple=True) for pair in pairs)) >= 0.75
    assert share("pairs, Negative", (words_for([], pair) for pair in pairs)) >= 0.8


def test_most_green_triples_have_a_word(green):
    dice = random.Random(1)
    assert share("triples", (words_for(dice.sample(green, 3)) for _ in range(10_000))) >= 0.6


def test_most_nouns_and_green_faces_get_a_verdict(green, sample):
    verdicts = (verdict for word in sample for verdict in advise(word, green))
    assert share("verdicts", (verdict.verdict != "unknown" for verdict in verdicts)) >= 0.75


def test_words_for_offers_exactly_what_the_referee_would_pass(decks, sample):
    words = sample[:40]
    for face, _, _ in decks["en"]:
        having, lacking = set(words_for([face])), set(words_for([], [face]))
        for word in words:
            verdict = advise(word, [face], never=True)[0].verdict
            assert (word in having, word in lacking) == (verdict == "yes", verdict == "no")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("An animal", "Man-made"),
        ("Alive", "Uses electricity"),
        ("Man-made", "Natural"),
        ("Has four legs", "Has no legs"),
        ("Fits in a pocket", "Too big for a suitcase"),
        ("Lighter than an apple", "Bigger than a person"),
        ("Smaller than a coin", "Heavier than an apple"),
        ("Liquid", "Has corners"),
        ("Hot", "Cold"),
    ],
)
def test_no_noun_contradicts_itself(one, other):
    assert words_for([one])
    assert words_for([other])
    assert words_for([one, other]) == ()
