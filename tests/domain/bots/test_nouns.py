"""Bots know a noun from other words, and judge one that the lexicon lacks."""

import subprocess

import pytest

from linkhall_domain.games.links.referee import advise, is_noun, is_word
from linkhall_domain.games.links.referee.broad_kinds import are_known, broad_kinds
from linkhall_domain.games.links.referee.word_list import NO_NOUN, UNSURE, listed_tags, word_list
from tests.audit.matches import audit_of, examined
from tests.domain.bots.judging import DRAWS, TASTE, challenges, claims
from tests.domain.bots.tables import seated
from tests.domain.bots.test_words import grid_of, shout
from tests.domain.links.playing import only
from tests.domain.sitting import refused
from tests.earlier import RELEASE_1_1, install


@pytest.mark.parametrize("deck", ["en", "it"])
def test_nine_in_ten_no_nouns_are_challenged_and_at_most_two_fair_claims_in_a_hundred(deck):
    def share(heading):
        drawn = [claims(deck, draw, heading) for draw in DRAWS]
        return sum(len(challenges(deck, each)) for each in drawn) / sum(map(len, drawn))

    assert share("no noun") >= 0.9
    assert share("fair") <= 0.02


def test_noises_and_other_parts_of_speech_are_challenged_as_no_noun():
    words = "zzz hmm haha blah hmph aww woohoo the quickly jumped beautiful".split()
    found = challenges("en", [(word, TASTE["en"]) for word in words])
    assert {word: found[word]["doubt"] for word in found} == dict.fromkeys(words, "not_a_noun")


@pytest.mark.parametrize(
    ("deck", "words"),
    [("en", "BBQ, USB cable, Toyota"), ("it", "friggitrice, chiavetta USB, Torre di Pisa, Toyota")],
)
def test_abbreviations_and_names_are_words_in_any_letter_case(deck, words):
    for word in (*words.split(", "), *words.lower().split(", ")):
        assert is_word(word, deck), word
        assert is_noun(word, deck) is not False, word


@pytest.mark.parametrize(
    ("deck", "word", "face", "verdict"),
    [
        ("en", "big elephant", "Fits in a pocket", "no"),
        ("en", "elephant 2", "Fits in a pocket", "no"),
        ("en", "an African elephant", "Fits in a pocket", "no"),
        ("en", "my very majestic elephants", "Fits in a pocket", "no"),
        ("en", "pink elephant x", "Fits in a pocket", "no"),
        ("en", "toy elephant", "Fits in a pocket", "unknown"),
        ("en", "wooden elephant", "Alive", "unknown"),
        ("en", "big elephant", "An animal", "yes"),
        ("en", "red car", "Red", "unknown"),
        ("en", "big cat", "Heavier than a person", "unknown"),
        ("en", "big ant", "Heavier than a person", "no"),
        ("en", "sea cucumber", "An animal", "yes"),
        ("en", "democracy", "A tool or utensil", "no"),
        ("en", "democracies", "Smaller than a car", "no"),
        ("en", "democracy", "Dangerous", "unknown"),
        ("en", "aardwolf", "A mammal", "yes"),
        ("en", "aardwolf", "Has wheels", "no"),
        ("en", "Toyota", "A vehicle", "unknown"),
        ("it", "grande elefante", "Sta in tasca", "no"),
        ("it", "elefante grigio", "Sta in tasca", "no"),
        ("it", "elefante di peluche", "Sta in tasca", "unknown"),
        ("it", "la democrazia", "Attrezzo o utensile", "no"),
        ("it", "friggitrice", "Del regno animale", "no"),
    ],
)
def test_a_noun_outside_the_lexicon_is_judged_by_its_head_or_its_kind(deck, word, face, verdict):
    assert advise(word, [face], deck=deck)[0].verdict == verdict


@pytest.mark.parametrize(
    ("word", "why"),
    [
        ("jealousy", "By the dictionary, “jealousy” is an idea."),
        ("toy elephant", "The words beside “elephant” may change the answer."),
        ("quickly", "That is no noun."),
    ],
)
def test_the_referee_says_what_it_goes_by(word, why):
    assert advise(word, ["Fits in a pocket"])[0].why == why


@pytest.mark.parametrize(("face", "kind"), [("An animal", "challenged"), ("A fruit", "accepted")])
def test_a_kind_counts_in_negative_too(face, kind):
    sitting = grid_of("negative", face, "Has wheels", "hard")
    shout(sitting, 0, "aardwolf")
    assert "unsure" not in only(sitting.wait(2), f"links.{kind}")


def test_a_bot_that_cannot_tell_a_noun_says_so_though_every_face_passes():
    sitting = grid_of("original", "6 letters", "Starts with F", "hard")
    shout(sitting, 0, "Fitbit")
    assert only(sitting.wait(2), "links.accepted")["unsure"] is True


@pytest.mark.parametrize("deck", ["en", "it"])
def test_a_word_list_is_sorted_and_each_of_its_kinds_is_described(deck):
    lines = word_list(deck).decode().splitlines()
    assert lines == sorted(lines)
    for key, *tags in map(str.split, (lines[0], lines[-1])):
        assert listed_tags(key, deck).issuperset(tags)
    kinds = {tag for line in lines for tag in line.split()[1:]} - NO_NOUN - {UNSURE, "thing"}
    assert kinds == broad_kinds().keys()
    assert are_known(frozenset(kinds))


def test_version_2_of_the_rules_has_no_such_doubt():
    sitting = grid_of("original", "Yellow", "Red", "hard", people=2, rules_version=2)
    shout(sitting, 0, "quickly")
    with refused("illegal_move", "version 3"):
        sitting.send(1, "links.challenge", claim=1, doubt="not_a_noun")
    assert "doubt" not in only(sitting.wait(2), "links.challenged")


@pytest.mark.slow
def test_an_audit_with_that_doubt_is_sound_and_the_last_release_gives_no_verdict(tmp_path):
    sitting = seated("links-original", "hard", "hard", people=1, check_words=False)
    shout(sitting, 0, "quickly")
    assert only(sitting.wait(2), "links.challenged")["doubt"] == "not_a_noun"
    sitting.send(0, "table.leave")
    assert examined(audit_of(sitting), sitting.match.head).fault is None
    (tmp_path / "audit").write_bytes(audit_of(sitting))
    command = [*install(RELEASE_1_1).program, "verify", tmp_path / "audit"]
    assert subprocess.run(command, capture_output=True).returncode == 3
