"""What spaCy's tables say of how English is written: which words are names, and which are new."""

import gzip
import json
import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any

# Natural logarithms of a word's share of a large body of text.
_RAREST_COMMON = -16.5
_RAREST_BY_LENGTH = {3: -14.5, 4: -16.5}  # a few letters at random are often some rare name
_RAREST_WORD = -17.8
_RARER_PLURAL = 4.0  # than the singular
_RARER_CAPITAL = 0.5  # than the word in lower case, since people often type a brand so
_NEVER = -99.0

_NO_NOUN = re.compile(r"(?:ed|ing|ly|in|nt)$|(.)\1\1|[^aeiouy]{5}")
_ROWS = "qwertyuiop asdfghjkl zxcvbnm"
_KEYBOARD = f"{_ROWS} {_ROWS[::-1]}"


def table(name: str) -> Any:
    file = files("spacy_lookups_data") / "data" / f"{name}.json.gz"
    return json.loads(gzip.decompress(file.read_bytes()))


@cache
def _shares() -> dict[str, float]:
    shares = table("en_lexeme_prob").items()
    return {word: share for word, share in shares if word.isascii() and word.isalpha()}


def is_common(word: str) -> bool:
    return _shares().get(word, _NEVER) > _RAREST_COMMON


@cache
def names() -> frozenset[str]:
    """In lower case, the words that have capitals more often than not, or nearly so."""
    shares = _shares()
    return frozenset(
        word.lower()
        for word, share in shares.items()
        if share > _RAREST_BY_LENGTH.get(len(word), _RAREST_WORD)
        and share > shares.get(word.lower(), _NEVER) - _RARER_CAPITAL
        and not word.islower()
        and len(word) > 2
        and (word.isupper() or re.search("[aeiouy]", word.lower()))  # "BBQ", but not "Hmph"
    )


def is_counted(word: str) -> bool:
    """Whether its plural is written often enough for it to be a noun."""
    plural = word[:-1] + "ies" if word.endswith("y") else word + "s"
    return _shares().get(plural, _NEVER) > _shares().get(word, _NEVER) - _RARER_PLURAL


def rare_words() -> Iterator[str]:
    """They take in what is newer than the dictionaries, at the price of some misspellings."""
    for word, share in _shares().items():
        likely = len(word) > 5 and share > _RAREST_WORD and not _NO_NOUN.search(word)
        runs = (word[place : place + 4] for place in range(len(word) - 3))
        if word.islower() and likely and not any(run in _KEYBOARD for run in runs):
            yield word
