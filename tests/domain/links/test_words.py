import pytest

from linkhall_domain.games.links.words import letters, parse_check, same_word_key


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Lemon", "lEMON"),
        ("caffè", "caffe\u0300"),
        ("CAFFÈ", "caffe"),
        ("\uff4c\uff45\uff4d\uff4f\uff4e", "lemon"),
        ("le\u200bm\u00ado\ufe0fn\u3164", "lemon"),
        (" ice\u00a0cream\t", "ice-cream"),
        ("ice\u2013cream", "icecream"),
        ("jack-o\u2019-lantern", "jack o' lantern"),
        ("l\u00b4ape", "l\u02bcape"),
        ("Straße", "STRASSE"),
        ("Łódź", "lodz"),
        ("İzmir", "izmir"),
        ("ΟΔΟΣ", "οδος"),
        ("\u304b\u3099", "\u304c"),
    ],
)
def test_spellings_of_one_word_share_a_key(one, other):
    assert same_word_key(one) == same_word_key(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [("lemon", "lemons"), ("l'ago", "lago"), ("か", "が"), ("мой", "мои"), ("कल", "कुल")],
)
def test_different_words_have_different_keys(one, other):
    assert same_word_key(one) != same_word_key(other)


@pytest.mark.parametrize(
    ("word", "expected"),
    [("Crème brûlée!", "cremebrulee"), ("l\u02bcape 2", "lape"), ("Fuß", "fuß"), ("42", "")],
)
def test_letters_are_all_that_counts(word, expected):
    assert letters(word) == expected


@pytest.mark.parametrize(
    ("check", "passing", "failing"),
    [
        ("length=6", "T-shirt", "lemon"),
        ("min_length=8", "ice cream", "hot dogs"),
        ("max_length=4", "yo-yo", "lemon"),
        ("starts=e", "Éclair", "pear"),
        ("ends=o", "Comò!", "oboe"),
        ("contains=z", "PIZZA", "pasta"),
        ("lacks=e", "banana", "caffè"),
        ("double_letter", "Llama", "banana"),
        ("starts_vowel", "Île", "yak"),
        ("ends_vowel", "città", "pony"),
    ],
)
def test_each_check(check, passing, failing):
    parsed = parse_check(check)
    assert str(parsed) == check
    assert parsed.passes(passing)
    assert not parsed.passes(failing)


@pytest.mark.parametrize(
    ("text", "canonical"),
    [(" Length = 06 ", "length=6"), ("STARTS= É", "starts=é"), ("Double letter", "double_letter")],
)
def test_case_and_spaces_in_a_check_make_no_difference(text, canonical):
    assert str(parse_check(text)) == canonical


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "unknown check"),
        ("rhymes=cat", "unknown check 'rhymes'"),
        ("length", "whole number"),
        ("length=0", "whole number"),
        ("length=six", "whole number"),
        ("length=" + "9" * 5000, "whole number"),
        ("starts=", "letters"),
        ("starts=4", "letters"),
        ("double_letter=l", "no value"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_check_names_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_check(text)
