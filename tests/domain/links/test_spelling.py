"""What version 2 of the rules changed about words, beside what version 1 made of them."""

import pytest

from linkhall_domain.games.links.cards import Deck, DeckCard
from linkhall_domain.games.links.model.word_keys import WordKeys
from linkhall_domain.games.links.referee import words_for
from linkhall_domain.text import spelling
from linkhall_domain.text.spelling import Spelling
from tests.domain.links.playing import Playing, card, only
from tests.domain.sitting import HOST, Sitting, refused

UPLOAD = "0" * 24


def storm(version=2, deck="en", **options):
    table = Playing("storm", deck=deck, objection_seconds=0, rules_version=version, **options)
    table.move(0, "links.choose_side", side=0)
    return table


def outcome(table, word):
    return table.shout(0, word)[0].get("reason", "counts")


def after(first, second, version, deck):
    table = storm(version, deck)
    assert outcome(table, first) == "counts"
    return outcome(table, second)


@pytest.mark.parametrize(
    ("deck", "first", "second"),
    [
        *(
            (UPLOAD, "lemon", word)
            for word in ("lemon.", "lemon!", "“lemon”", "'lemon'", "lemon🍋")
        ),
        (UPLOAD, "lemon", "lemon\U000e0fff"),
        (UPLOAD, "St. Bernard", "St Bernard"),
        *(("en", "lemon", word) for word in ("a lemon", "The  Lemon!", '"a\u2800lemon"')),
        ("en", "an apple", "the apple"),
        ("en", "cat's eye", "cats eye"),
        *(("it", "ape", word) for word in ("l'ape", "L\u2019 ape", "un'ape", "una ape")),
        ("it", "il limone", "un limone"),
        (UPLOAD, "ёж", "еж"),
        (UPLOAD, "замок", "замо\u0301к"),
        (UPLOAD, "ねこ", "ネコ"),
        (UPLOAD, "ぱん", "ﾊﾟﾝ"),
        (UPLOAD, "γάτα", "ΓΑΤΑ"),
        (UPLOAD, "œuf", "oeuf"),
        (UPLOAD, "كتاب", "كِتَاب"),
    ],
    ids=ascii,
)
def test_one_word_that_was_two(deck, first, second):
    assert after(first, second, 2, deck) == "word_used"
    assert after(first, second, 1, deck) == "counts"


@pytest.mark.parametrize(
    ("deck", "first", "second"),
    [
        (UPLOAD, "мой", "мои"),
        (UPLOAD, "їх", "іх"),
        (UPLOAD, "ќе", "ке"),
        (UPLOAD, "かき", "カギ"),
        (UPLOAD, "ビル", "ビール"),
        (UPLOAD, "कल", "कुल"),
        (UPLOAD, "🍋", "🍊"),
        (UPLOAD, "lemon", "a lemon"),
        ("it", "lemon", "a lemon"),
        ("it", "lago", "l'ago"),
        ("en", "frame", "A-frame"),
        ("en", "corn", "acorn"),
        ("en", "a", "the"),
        ("en", "B12", "B52"),
    ],
    ids=ascii,
)
def test_words_that_stay_apart(deck, first, second):
    assert after(first, second, 2, deck) == "counts"


@pytest.mark.parametrize(
    ("check", "word", "passed", "passes"),
    [
        ("starts=a", "a cat", True, False),
        ("length=4", "a cat", True, False),
        ("length=3", "a cat", False, True),
        ("starts_vowel", "œuf", False, True),
        ("length=4", "œuf", False, True),
        ("contains=ñ", "luna", True, False),
        ("lacks=ñ", "luna", False, True),
        ("contains=ñ", "AN\u0303O", True, True),
        ("contains=n", "año", True, True),
        ("contains=ño", "ñano", True, False),
        ("starts=ø", "ost", True, False),
        ("starts=ø", "Øl", True, True),
        ("ends=è", "caffè!", True, True),
        ("ends=è", "perché", True, False),
        ("ends=caffè", "è", False, False),
        ("contains=œ", "poet", False, False),
        ("starts=е", "ёж", False, True),
        ("starts=ё", "еж", False, False),
        ("contains=и", "мой", False, False),
        ("starts=ネ", "ねこ", False, True),
        ("length=2", "한글", True, True),
        ("length=1", "\U00031350", True, True),
    ],
    ids=ascii,
)
def test_a_check(check, word, passed, passes):
    for version, expected in (1, passed), (2, passes):
        table = storm(version)
        table.rig(revealed=(card("a face", check),))
        assert outcome(table, word) == ("counts" if expected else "word_fails_card")


def test_the_advice_leaves_the_article_out_as_the_rules_do():
    table = Playing("storm", referee=True)
    table.move(0, "links.choose_side", side=0)
    table.rig(revealed=(card("3 letters", "length=3"),))
    table.shout(0, "a cat")
    assert table.sees()["claims"][0]["advice"][0]["verdict"] == "yes"


@pytest.mark.parametrize("language", ["en", "it"])
def test_the_rules_take_no_article_off_a_word_that_bots_know(language):
    read = Spelling(language=language)
    assert [word for word in words_for(()) if read.without_article(word) != word] == []


def test_a_bot_shouts_no_other_spelling_of_a_used_word(caplog):
    def first_word(*used):
        table = Playing("cruel", 3, start=False, material=None)
        table.send(HOST, "table.add_bot", level="hard")
        table.send(HOST, "table.start")
        table.rig(used_words=used)
        return only(table.wait(35), "links.shouted")["word"]

    word = first_word()
    assert first_word(f"The {word}!") != word
    assert not caplog.records


def test_a_word_that_unfolds_without_measure_is_none():
    with refused("illegal_move", "no word"):
        storm().shout(0, "\ufdfa" * 60)
    assert outcome(storm(), "\ud7a3" * 60) == "counts"


def test_a_shout_folds_its_own_word_alone_however_many_faces_and_words(monkeypatch):
    deck = Deck(tuple(DeckCard(f"f{n}", f"b{n}", "green", "lacks=z", "lacks=q") for n in range(60)))
    table = storm(3, material=deck, green=60, red=0)
    for number in range(30):
        table.shout(0, f"è{number}")
    spelling._key.cache_clear()
    folded, lower = [], spelling._lower
    monkeypatch.setattr(spelling, "_lower", lambda w, u: folded.append(w) or lower(w, u))
    assert outcome(table, "più") == "counts"
    assert folded == ["più", "più"]  # its key, and its letters


@pytest.mark.parametrize(("version", "most"), [(1, 130), (2, 120)])
def test_a_shout_in_storm_stores_a_bounded_number_of_faces(version, most):
    deck = Deck(tuple(DeckCard(f"f{n}", f"b{n}", "green") for n in range(200)))
    table = storm(version, material=deck, green=200, red=0)
    linked = [len(only(table.shout(0), "links.shouted")["faces"]) for _ in range(129)]
    assert max(linked) == most
    assert (table.sees()["gained"][0], table.sees()["stars_left"][0]) == (129, 6)


def test_the_keys_of_used_words_forget_a_word_that_was_only_tried():
    keys, spelling = WordKeys(), Sitting("links-original").state.spelling()
    for words in (("Lemon",), ("Lemon", "pear"), ("Lemon", "plum"), ("Lemon",), ()):
        assert keys.of_used(words, spelling) == {word.lower() for word in words}
