"""Explains the verdict on a face about the word itself."""

from linkhall_domain.games.links.words import Check, letters
from linkhall_domain.sentences import Sentence, say, say_n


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
