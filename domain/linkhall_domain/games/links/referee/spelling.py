"""Faces about the word itself: reading their text, and explaining their verdicts."""

import re

from linkhall_domain.games.links.words import Check, letters, parse_check

_LETTER = r"(?:the letter |an? )?['\"“]?([^\W\d_])['\"”]?"
_WORDINGS = {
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
_PATTERNS = [(re.compile(wording), check) for wording, check in _WORDINGS.items()]


def check_for(face: str) -> Check | None:
    """Return the check that a face such as "6 letters" or "Ends with Q" describes."""
    text = " ".join(face.lower().split())
    for pattern, check in _PATTERNS:
        if match := pattern.fullmatch(text):
            try:
                return parse_check(check.format(*filter(None, match.groups())))
            except ValueError:
                return None
    return None


def explain(check: Check, word: str) -> str:
    """Say what decides the check, for a word that has letters."""
    text = letters(word)
    match check.rule:
        case "length" | "min_length" | "max_length":
            return f"It has {len(text)} letter{'' if len(text) == 1 else 's'}."
        case "starts" | "starts_vowel":
            return f"It starts with {text[0].upper()}."
        case "ends" | "ends_vowel":
            return f"It ends with {text[-1].upper()}."
        case "contains" | "lacks":
            has = check.passes(word) == (check.rule == "contains")
            return f"It has {'the' if has else 'no'} letter {check.part.upper()}."
        case "double_letter":
            return f"It has {'a' if check.passes(word) else 'no'} double letter."
