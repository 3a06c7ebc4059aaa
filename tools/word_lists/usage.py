"""What spaCy's tables say of how English is written: which words are names, and which are new."""

import gzip
import json
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any

# Natural logarithms of a word's share of a large body of text.
_RAREST_NAME = -16.5
_RAREST_INITIALS = -14.5  # three letters at random are often some rare abbreviation
_RAREST_PLURAL = -18.5
_NEVER = -99.0


def table(name: str) -> Any:
    file = files("spacy_lookups_data") / "data" / f"{name}.json.gz"
    return json.loads(gzip.decompress(file.read_bytes()))


@cache
def _shares() -> dict[str, float]:
    shares = table("en_lexeme_prob").items()
    return {word: share for word, share in shares if word.isascii() and word.isalpha()}


def is_common(word: str) -> bool:
    return _shares().get(word, _NEVER) > _RAREST_NAME


@cache
def names() -> frozenset[str]:
    """The words that are written with capitals more often than without, in lower case."""
    shares = _shares()
    return frozenset(
        word.lower()
        for word, share in shares.items()
        if share > (_RAREST_NAME if len(word) > 3 else _RAREST_INITIALS)
        and share > shares.get(word.lower(), _NEVER)
        and len(word) > 2
    )


def with_a_plural() -> Iterator[str]:
    """Words that are also written with a final s, as the nouns newer than WordNet are."""
    shares = _shares()
    for word, share in shares.items():
        if len(word) > 4 and word.islower():
            plural = shares.get(word + ("es" if word.endswith(("ch", "sh", "x")) else "s"), _NEVER)
            if min(share, plural) > _RAREST_PLURAL and max(share, plural) > _RAREST_NAME - 1:
                yield word
