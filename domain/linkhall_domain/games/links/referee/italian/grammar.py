"""Italian plurals and syllables, as far as spelling tells them."""

import re
from typing import Literal

Gender = Literal["m", "f", "mf"]

_PREPOSITION = re.compile(r" (?=(?:a|ad|da|di|del|della|delle|degli|in) |d'|dell')")
# The first ending that fits counts. A word with none of them does not change.
_EITHER_GENDER = (("ie", "ie"), ("e", "i"))
_ENDINGS = {
    "m": (
        *(("io", "i"), ("co", "chi"), ("go", "ghi"), ("o", "i")),
        *(("ca", "chi"), ("ga", "ghi"), ("a", "i"), *_EITHER_GENDER),
    ),
    "f": (
        *(("(?<![aeiou])cia", "ce"), ("(?<![aeiou])gia", "ge")),
        *(("ca", "che"), ("ga", "ghe"), ("a", "e"), *_EITHER_GENDER),
    ),
}

_VOWELS = re.compile("[aeiouàèéìòù]+")
# An i or u that is surely no syllable of its own, as in "quadro", "uovo", "chiave" and "faccia".
_GLIDE = re.compile(
    "(?<=[qg])u(?=[aeioàì])|u(?=o.)|(?:(?<=[cghpf])|(?<=gl))i(?=[aeou].)|i(?=e.)"
    "|(?:(?<=cc)|(?<=gg)|(?<=gl)|(?<=cch))i(?=[aeo])|(?<=[aeo])i(?=[aeo])"
)


def plurals(word: str, gender: Gender) -> set[str]:
    """The regular ones. In a name of several words, those before a preposition change."""
    preposition = _PREPOSITION.search(word)
    end = preposition.start() if preposition else len(word)
    return {
        " ".join(_plural(part, each) for part in word[:end].split()) + word[end:] for each in gender
    }


def _plural(word: str, gender: str) -> str:
    for ending, plural in _ENDINGS[gender]:
        if word.endswith(ending[-1]) and (found := re.search(f"{ending}$", word)):
            return word[: found.start()] + plural
    return word


def syllables(word: str) -> range:
    """The counts that it may have. Only stress tells "far-ma-ci-a" from "a-ran-cia"."""
    groups = _VOWELS.findall(_GLIDE.sub("", word.lower()))
    fewest = sum(max(1, sum(vowel not in "iu" for vowel in group)) for group in groups)
    return range(fewest, sum(map(len, groups)) + 1)
