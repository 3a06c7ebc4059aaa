from unittest.mock import patch

import pytest

from linkhall_domain.games.links.referee import advise, words_for
from linkhall_domain.text import spelling


def verdicts(word, *faces, never=False):
    return [verdict.verdict for verdict in advise(word, faces, never=never)]


def test_a_lemon_is_yellow_and_has_not_six_letters():
    yellow, six = advise("lemon", ["Yellow", "6 letters"])
    assert (yellow.face, yellow.verdict) == ("Yellow", "yes")
    assert (six.face, six.verdict, six.why) == ("6 letters", "no", "It has 5 letters.")


@pytest.mark.parametrize(
    ("word", "face", "expected"),
    [
        ("flower", "Yellow", "no"),
        ("sunflower", "Yellow", "yes"),
        ("grass", "Long and thin", "yes"),
        ("penguin", "Can fly", "no"),
        ("whale", "A fish", "no"),
        ("whale", "A mammal", "yes"),
        ("spider", "Cannot fly", "yes"),
        ("table", "Has legs", "yes"),
        ("hammer", "Has no metal in it", "no"),
        ("chair", "Has no metal in it", "unknown"),
        ("tomato", "A fruit", "unknown"),
        ("piano", "Heavier than a watermelon", "yes"),
        ("cat", "Heavier than a watermelon", "unknown"),
        ("pear", "Heavier than an apple", "unknown"),
        ("milk", "Heavier than an apple", "unknown"),
        ("stamp", "Smaller than a coin", "unknown"),
        ("scarf", "Fits in a backpack", "yes"),
        ("broom", "Fits in a backpack", "no"),
        ("ship", "Sinks in water", "no"),
        ("canyon", "Sinks in water", "unknown"),
        ("lifeboat", "Found in the wild", "unknown"),
        ("onion", "Usually indoors", "unknown"),
        ("banker", "Used in someone's job", "unknown"),
        ("pin", "Harmless", "unknown"),
        ("laptop", "Existed 2,000 years ago", "no"),
        ("broccoli", "Did not exist 2,000 years ago", "unknown"),
        ("scarecrow", "Smaller than a person", "unknown"),
        ("canoe", "Fits through a doorway", "unknown"),
        ("valley", "You can lift it with one hand", "no"),
        ("smartphone", "Fits in a pocket", "yes"),
        ("cup", "Fits in a pocket", "unknown"),
        ("paperclip", "Bends easily", "yes"),
        ("tongs", "Made to hold things", "unknown"),
        ("drawer", "Has moving parts", "unknown"),
        ("fridge", "Hollow", "unknown"),
        ("zebra", "White", "unknown"),
        ("river", "Found in or on water", "unknown"),
        ("coffee", "Used in someone's job", "unknown"),
        ("bus", "Would burn on a bonfire", "unknown"),
        ("car", "You can sit on it", "unknown"),
        ("eagle", "Has a tail", "yes"),
        ("ant", "Has eyes", "yes"),
    ],
)
def test_verdicts_by_the_rulebooks_standard(word, face, expected):
    assert verdicts(word, face) == [expected]


@pytest.mark.parametrize(
    ("word", "spelling"),
    [
        ("lemon", "  The LEMONS "),
        ("apple", "an apple"),
        ("mouse", "mice"),
        ("knife", "knives"),
        ("cave", "caves"),
        ("cherry", "cherries"),
        ("potato", "potatoes"),
        ("cactus", "cacti"),
        ("child", "children"),
        ("fireman", "firemen"),
        ("ice cream", "Ice-creams!"),
        ("aubergine", "eggplants"),
        ("cafe", "Café"),
    ],
)
def test_plurals_case_articles_and_synonyms_make_no_difference(word, spelling, decks):
    faces = [text for text, _, check in decks["en"] if not check]
    assert "yes" in verdicts(word, *faces)
    assert advise(spelling, faces) == advise(word, faces)


def test_a_face_is_found_in_any_letter_case_and_answered_as_asked():
    (verdict,) = advise("lemon", [" yELLOW"])
    assert (verdict.face, verdict.verdict) == (" yELLOW", "yes")


@pytest.mark.parametrize(
    ("word", "face", "why"),
    [
        ("zorblat", "Yellow", "does not know this word"),
        ("", "Yellow", "does not know this word"),
        ("lemon", "Giallo", "does not know this face"),
        ("lemon", "9" * 5000 + " letters", "does not know this face"),
        ("lemon", "Beautiful", "matter of taste"),
        ("42", "Starts with B", "no letters"),
        ("bat", "Can fly", "animal or sport"),
    ],
    ids=lambda value: value[:20],
)
def test_it_says_unknown_rather_than_guess(word, face, why):
    (verdict,) = advise(word, [face])
    assert verdict.verdict == "unknown"
    assert why in verdict.why


def test_what_all_senses_share_gets_a_verdict():
    assert verdicts("bat", "Smaller than a car", "Has wheels") == ["yes", "no"]


@pytest.mark.parametrize(
    ("word", "face"),
    [("mouse", "An animal"), ("nail", "Often made of metal"), ("nut", "You can eat it")],
)
def test_a_word_is_judged_by_its_dominant_sense(word, face):
    assert verdicts(word, face) == ["yes"]


@pytest.mark.parametrize(
    ("word", "narrower", "face"),
    [
        ("torch", "flashlight", "Uses electricity"),
        ("tablet", "iPad", "Has a screen"),
        ("pepper", "bell pepper", "A vegetable"),
        ("football", "soccer ball", "Round"),
    ],
)
def test_a_narrower_name_escapes_the_other_senses(word, narrower, face):
    assert verdicts(word, face) + verdicts(narrower, face) == ["unknown", "yes"]


def test_spelling_is_judged_as_typed_for_any_word_and_any_letter():
    faces = ["8 letters", "Starts with Z", "ends with Q", "At least 9 letters", "No letter E"]
    assert verdicts("Zorblats", *faces) == ["yes", "yes", "no", "no", "yes"]
    assert verdicts("lemons", "6 letters") == ["yes"]


@pytest.mark.parametrize(
    ("word", "face", "why"),
    [
        ("lemon", "Heavier than a watermelon", "Typical of “lemon”: about 100 g."),
        ("dog", "Smaller than a car", "Typical of “dog”: about 40 to 100 cm and 5 to 40 kg."),
        ("sun", "Heavier than a car", "Typical of “sun”: about a million tonnes or more."),
    ],
)
def test_a_comparison_gives_its_measures(word, face, why):
    assert advise(word, [face])[0].why == why


def test_in_negative_sometimes_is_not_never():
    assert verdicts("flower", "Yellow", "Has wheels", never=True) == ["unknown", "no"]
    assert verdicts("ear", "Brown", never=True) == ["unknown"]
    assert verdicts("lemon", "Yellow", "Blue", never=True) == ["yes", "no"]
    never_yellow = words_for([], ["Yellow"])
    assert "ruby" in never_yellow
    assert "flower" not in never_yellow


def test_words_for_meets_every_face():
    found = words_for(["Yellow", "a fruit", "Has seeds, pips or a stone"], ["Starts with P"])
    assert "lemon" in found
    assert not {"pineapple", "sunflower", "cherry"} & set(found)


def test_no_word_is_offered_for_a_face_that_cannot_be_judged():
    for face in ("Beautiful", "Giallo"):
        assert not words_for([face])
        assert not words_for([], [face])


def test_a_child_knows_fewer_words_in_the_same_order():
    every, simple = words_for(["A bird"]), words_for(["A bird"], simple=True)
    assert list(simple) == [word for word in every if word in simple]
    assert "duck" in simple
    assert "cormorant" in set(every) - set(simple)


def test_a_word_is_unfolded_no_more_often_for_many_faces_than_for_one():
    """This character unfolds into eighteen."""

    def unfoldings(word, faces):
        with patch.object(spelling, "_lower", wraps=spelling._lower) as lower:
            advise(word, faces)
        return sum(call.args[0] == word for call in lower.call_args_list)

    many = [f"{count} letters" for count in range(1, 100)] + ["Double letter", "Contains é"] * 70
    assert unfoldings("\ufdfa" * 60, many) == unfoldings("\ufdfa" * 59, many[:1]) > 0
