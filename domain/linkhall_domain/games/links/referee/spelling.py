"""Faces about the word itself: reading their text, and explaining their verdicts."""

import re

from linkhall_domain.games.links.referee.verdicts import DeckId
from linkhall_domain.games.links.words import Check, letters, parse_check
from linkhall_domain.sentences import Sentence, say, say_n

_LETTER = r"(?:the letter |an? )?['\"“]?([^\W\d_])['\"”]?"
_ENGLISH = {
    r"(?:has |exactly )?(\d+) letters?": "length={}",
    r"(\d+) letters? or more|(\d+) or more letters|at least (\d+) letters?": "min_length={}",
    r"(\d+) letters? or (?:fewer|less)|(\d+) or fewer letters|at most (\d+) letters?": (
        "max_length={}"
    ),
    r"(?:starts|begins) with a vowel": "starts_vowel",
    r"ends (?:with|in) a vowel": "ends_vowel",
    rf"(?:starts|begins) with {_LETTER}": "starts={}",
    rf"ends (?:with|in) {_LETTER}": "ends={}",
    rf"contains {_LETTER}": "contains={}",
    rf"no (?:letter )?{_LETTER}": "lacks={}",
    r"(?:has a )?double letter": "double_letter",
}
_LETTERA = r"(?:la (?:lettera )?|l['\u2019])?([^\W\d_])"
_ITALIAN = {
    r"(\d+) letter[ae]": "length={}",
    r"almeno (\d+) letter[ae]": "min_length={}",
    r"al massimo (\d+) letter[ae]": "max_length={}",
    r"(?:inizia|comincia) (?:per|con) (?:una )?vocale": "starts_vowel",
    r"finisce (?:per|con) (?:una )?vocale": "ends_vowel",
    rf"(?:inizia|comincia) (?:per|con) {_LETTERA}": "starts={}",
    rf"finisce (?:per|con) {_LETTERA}": "ends={}",
    rf"contiene {_LETTERA}": "contains={}",
    rf"senza {_LETTERA}": "lacks={}",
    r"ha una doppia": "double_letter",
}
_WORDINGS = {"en": _ENGLISH, "it": _ITALIAN}


def check_for(face: str, deck: DeckId = "en") -> Check | None:
    """Return the check that a face such as "6 letters" or "Ends with Q" describes."""
    text = " ".join(face.lower().split())
    for wording, check in _WORDINGS[deck].items():
        if match := re.fullmatch(wording, text):
            try:
                return parse_check(check.format(*filter(None, match.groups())))
            except ValueError:
                return None
    return None


def explain(check: Check, word: str) -> Sentence:
    """Say what decides the check, for a word that has letters."""
    text = letters(word)
    match check.rule:
        case "length" | "min_length" | "max_length":
            return say_n("It has {n} letter.", "It has {n} letters.", len(text))
        case "starts" | "starts_vowel":
            return say("It starts with {letter}.", letter=text[0].upper())
        case "ends" | "ends_vowel":
            return say("It ends with {letter}.", letter=text[-1].upper())
        case "contains" | "lacks":
            if check.passes(word) == (check.rule == "contains"):
                return say("It has the letter {letter}.", letter=check.part.upper())
            return say("It has no letter {letter}.", letter=check.part.upper())
        case "double_letter":
            if check.passes(word):
                return say("It has a double letter.")
            return say("It has no double letter.")
