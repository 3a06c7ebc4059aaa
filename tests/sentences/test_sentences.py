from copy import deepcopy
from gettext import NullTranslations

import pytest

from linkhall_domain.sentences import in_language, isolated, joined, listed, say, say_as, say_n
from linkhall_service.languages import Languages
from tests.games import GAMES


class Capitals(NullTranslations):
    def gettext(self, message):
        return {"a set": "A SET", "{name} takes {what}.": "{what} GOES TO {name}."}[message]

    def ngettext(self, one, many, n):
        return ["NONE", "ONE", "{n} OF THEM"][min(n, 2)]

    def pgettext(self, context, message):
        return context.upper()


def test_a_sentence_is_its_english_and_is_translated_with_the_sentences_in_it():
    sentence = say("{name} takes {what}.", name="a set {what}", what=say("a set"))
    assert sentence == "a set {what} takes a set."
    assert in_language(deepcopy(sentence), Capitals()) == "A SET GOES TO a set {what}."


def test_plurals_contexts_and_joined_parts_are_the_languages_own():
    parts = [say_n("{n} card", "{n} cards", n) for n in range(3)]
    sentence = joined("}", [*parts, say_as("verb", "pass"), "plain"])
    assert sentence == "0 cards}1 card}2 cards}pass}plain"
    assert in_language(sentence, Capitals()) == "NONE}ONE}2 OF THEM}VERB}plain"


def test_a_list_in_english_and_from_the_real_catalogue():
    names = ["Ada", "Bo", "Cy"]
    assert [listed(names[:n]) for n in range(4)] == ["", "Ada", "Ada and Bo", "Ada, Bo and Cy"]
    assert in_language(listed(names), Languages(GAMES).load("it")) == "Ada, Bo e Cy"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Zoë 猫", "Zoë 猫"),
        ("דן", "(דן)"),
        ("Ada\u202e", "(Ada\u202e)"),
        ("a)\u202eb", "((a)\u202eb)"),
        ("a(b", "(a(b))"),
        ("a\n\u202eb", "(a)\n(\u202eb)"),
    ],
)
def test_only_text_that_could_turn_a_sentence_is_isolated_and_it_cannot_break_out(text, expected):
    marks = str.maketrans("()", "\u2068\u2069")
    assert isolated(text.translate(marks)) == expected.translate(marks)
    assert say("<{text}>", text=text.translate(marks)) == f"<{expected.translate(marks)}>"
