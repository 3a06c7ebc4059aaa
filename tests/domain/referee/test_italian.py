"""The Italian lexicon and its grammar. Run with `-s` to see the figures."""

import random
from itertools import combinations

import pytest

from linkhall_domain.games.links.decks.spelling_faces import check_for
from linkhall_domain.games.links.referee import advise, truth_of, words_for
from linkhall_domain.games.links.referee.italian.grammar import plurals, syllables
from linkhall_domain.games.links.referee.italian.lexicon import ItalianLexicon
from linkhall_domain.games.links.referee.knowledge import face_key, knowledge
from linkhall_domain.games.links.referee.notation import Notation
from linkhall_domain.games.links.words import parse_check
from linkhall_service.languages import Languages
from tests.domain.referee.test_coverage import share
from tests.games import GAMES


@pytest.fixture(scope="module")
def green(decks):
    return [text for text, colour, _ in decks["it"] if colour == "green"]


def test_every_face_is_known_and_all_but_those_of_taste_have_words(decks):
    known = knowledge("it")
    unchecked = {face_key(text) for text, _, check in decks["it"] if not check}
    assert unchecked == {*known.faces, *known.word_faces}
    for text, _, check in decks["it"]:
        assert check_for(text, "it") == (parse_check(check) if check else None), text
        if "taste" not in advise("limone", [text], deck="it")[0].why:
            assert len(words_for([text], deck="it")) >= 5, text


def test_most_green_pairs_have_a_word(green):
    pairs, dice = list(combinations(green, 2)), random.Random(1)
    assert share("it pairs", (words_for(pair, deck="it") for pair in pairs)) >= 0.8
    assert share("it child", (words_for(pair, simple=True, deck="it") for pair in pairs)) >= 0.75
    assert share("it Negative", (words_for([], pair, deck="it") for pair in pairs)) >= 0.8
    triples = (dice.sample(green, 3) for _ in range(10_000))
    assert share("it triples", (words_for(triple, deck="it") for triple in triples)) >= 0.6


def test_most_nouns_and_green_faces_get_a_verdict(green):
    nouns = range(len(words_for([], deck="it")))
    unknown = [truth.maybe & ~truth.yes for truth in (truth_of(face, "it") for face in green)]
    assert share("it verdicts", (not bits >> n & 1 for bits in unknown for n in nouns)) >= 0.75


def test_advice_says_what_the_figures_count_and_the_bots_choose_by(decks):
    words = random.Random(1).sample(list(enumerate(words_for([], deck="it"))), 25)
    for face, _, _ in decks["it"]:
        for number, word in words:
            yes, maybe, _ = (level >> number & 1 for level in truth_of(face, "it"))
            expected = "yes" if yes else "unknown" if maybe else "no"
            assert advise(word, [face], deck="it")[0].verdict == expected, (word, face)


@pytest.mark.parametrize(
    ("word", "face", "expected"),
    [
        ("i Limoni", "Giallo", "yes"),
        ("fiore", "Giallo", "no"),
        ("girasoli", "Giallo", "yes"),
        ("l'ape", "Inizia per vocale", "yes"),
        ("caffe", "Si beve", "yes"),
        ("mano", "Nome femminile", "yes"),
        ("pigiama", "Nome femminile", "no"),
        ("chiavi", "Nome maschile", "no"),
        ("micio", "Nome maschile", "yes"),
        ("uova", "Nome maschile", "unknown"),
        ("cantante", "Nome maschile", "unknown"),
        ("zorblo", "Nome maschile", "unknown"),
        ("limone", "Tre sillabe", "yes"),
        ("cane", "Tre sillabe", "no"),
        ("mouse", "Tre sillabe", "unknown"),
        ("computer", "Parola straniera", "yes"),
        ("pane", "Parola straniera", "no"),
        ("ragno", "Contiene GN, GL o SC", "yes"),
        ("mulino", "Sembra un diminutivo", "yes"),
        ("cane", "Sembra un diminutivo", "no"),
        ("pomodoro", "C'era già nell'antica Roma", "no"),
        ("castello", "Dante non l'ha mai visto", "unknown"),
        ("diamante", "Costa poco", "no"),
        ("fiume", "Più alto di un campanile", "no"),
        ("penna", "Si trova a scuola", "unknown"),
        ("lemon", "Giallo", "unknown"),
    ],
)
def test_verdicts(word, face, expected):
    assert advise(word, [face], deck="it")[0].verdict == expected


@pytest.mark.parametrize(
    ("word", "gender", "expected"),
    [
        ("lago", "m", {"laghi"}),
        ("occhio", "m", {"occhi"}),
        ("poeta", "m", {"poeti"}),
        ("arancia", "f", {"arance"}),
        ("camicia", "f", {"camicie"}),
        ("barca a vela", "f", {"barche a vela"}),
        ("orso polare", "m", {"orsi polari"}),
        ("moto", "f", {"moto"}),
        ("città", "f", {"città"}),
        ("pilota", "mf", {"piloti", "pilote"}),
    ],
)
def test_plurals(word, gender, expected):
    assert plurals(word, gender) == expected


@pytest.mark.parametrize(
    ("word", "counts"),
    [
        ("aereo", [4]),
        ("chiave", [2]),
        ("bottiglia", [3]),
        ("uovo", [2]),
        ("aquila", [3]),
        ("farmacia", [3, 4]),
        ("baule", [2, 3]),
    ],
)
def test_syllables(word, counts):
    assert list(syllables(word)) == counts


def test_a_reason_is_said_in_italian():
    italian = Languages(GAMES).load("it")
    [verdict] = advise("cervello", ["Pesa più di te"], deck="it", language=italian)
    assert verdict.why == "Di solito, per “cervello”: circa 1,4 kg."


@pytest.mark.parametrize(
    ("line", "cause"), [("limone: lemon", "needs its gender"), ("limone/m: lemno", "is no noun")]
)
def test_a_slip_in_the_data_names_its_cause(line, cause):
    with pytest.raises(ValueError, match=cause):
        ItalianLexicon(Notation("colour: red", ""), [line], knowledge().lexicon)
