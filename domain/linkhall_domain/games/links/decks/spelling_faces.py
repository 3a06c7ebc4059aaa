"""Knows a face about the word itself by its text, in English and in Italian."""

import re

from linkhall_domain.games.links.words import Check, parse_check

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


def check_for(face: str, language: str = "en") -> Check | None:
    """Return the check that a face such as "6 letters" or "Ends with Q" describes."""
    text = " ".join(face.lower().split())
    for wording, check in _WORDINGS[language].items():
        if match := re.fullmatch(wording, text):
            try:
                return parse_check(check.format(*filter(None, match.groups())))
            except ValueError:
                return None
    return None


def is_about_spelling(face: str) -> bool:
    return any(check_for(face, language) for language in _WORDINGS)
