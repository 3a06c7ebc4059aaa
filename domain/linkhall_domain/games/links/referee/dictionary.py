"""Whether something is a word at all, and whether it is only another's plural.

The dictionaries are simplemma's. They change with its releases, so no rule may ask them.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from importlib.resources import files

from linkhall_domain.games.links.referee.knowledge import knowledge, number_of
from linkhall_domain.games.links.referee.verdicts import DeckId
from linkhall_domain.games.links.words import letters

_PART = re.compile(r"[^\W\d_]+")
_LONGEST_COMPOUND = 30
_ACCENTED = {"a": "à", "e": "èé", "i": "ì", "o": "ò", "u": "ù"}
_ELIDED = frozenset("all coll dall dell nell sull sant".split())
# Italian makes "tavolino", "gattone" and "velocità" freely, and the dictionary lacks many.
_DERIVED = re.compile("(.{4,}?)h?(?:(?:i?cin|olin|in|ett|ell|on|acci|ucci|ott)[aeio]|it[aà])")


@cache
def dictionary(deck: DeckId) -> Mapping[str, str]:
    """Every form of every word, with its lemma. The first call for a deck reads it."""
    # Imported here, since most processes never need it. This form of it takes the least memory.
    from simplemma.strategies.dictionaries import StreamDictionaryFactory

    return StreamDictionaryFactory().get_dictionary(deck)


@cache
def additions(deck: DeckId) -> frozenset[str]:
    """Everyday words that the dictionary lacks, without their accents."""
    file = files(__package__) / "data" / ("it/words.txt" if deck == "it" else "words.txt")
    lines = (line for line in file.read_text("utf-8").splitlines() if not line.startswith("#"))
    words = {letters(word) for line in lines for word in line.split()}
    plurals = knowledge(deck).lexicon.plurals
    return frozenset(words).union(*map(plurals, words))


@lru_cache(maxsize=1024)
def is_word(word: str, deck: DeckId = "en") -> bool:
    """Whether the lexicon or the dictionary has it, or the dictionary has each of its parts."""
    if knowledge(deck).lexicon.find(word) is not None:
        return True
    # A lone letter may be a part, as in "vitamin C", but is no word by itself.
    parts = [part for part in _parts(word, deck) if len(part) > 1]
    return bool(parts) and (
        all(_is_known(part, deck) for part in parts) or _is_listed(letters(word), deck)
    )


def repeated(word: str, earlier: Iterable[str], deck: DeckId = "en") -> str | None:
    """The earlier word of which this is the plural or the singular, if there is one."""
    key, number = _look_up(word, deck)
    for other in earlier:
        other_key, other_number = _look_up(other, deck)
        if number != other_number or key == other_key:
            continue  # "glasses" is a noun of its own, and no plural of "glass"
        if number is None:
            if key[:1] == other_key[:1] and _differ_in_number(word, other, deck):
                return other
        else:
            plurals = knowledge(deck).lexicon.plurals
            if key in plurals(other_key) or other_key in plurals(key):
                return other
    return None


@lru_cache(maxsize=4096)
def _look_up(word: str, deck: DeckId) -> tuple[str, int | None]:
    return knowledge(deck).lexicon.key(word), number_of(word, deck)


def _differ_in_number(one: str, other: str, deck: DeckId) -> bool:
    ours, theirs = _parts(one, deck), _parts(other, deck)
    return len(ours) == len(theirs) and all(
        a == b or _is_plural(a, b, deck) or _is_plural(b, a, deck)
        for a, b in zip(ours, theirs, strict=True)
    )


def _is_plural(plural: str, singular: str, deck: DeckId) -> bool:
    """By the ending alone "spice" is that of "spouse", and by the lemma "riding" of "ride"."""
    if plural not in knowledge(deck).lexicon.plurals(singular):
        return False
    lemmas = dictionary(deck)
    return plural in lemmas and lemmas[plural] in (singular, lemmas.get(singular))


@lru_cache(maxsize=4096)
def _parts(word: str, deck: DeckId) -> tuple[str, ...]:
    word = knowledge(deck).lexicon.spelling.without_article(word)
    return tuple(_PART.findall(unicodedata.normalize("NFKC", word).lower()))


def _is_known(part: str, deck: DeckId) -> bool:
    if _is_listed(part, deck) or _is_compound(part, deck):
        return True
    return deck == "it" and (part in _ELIDED or _is_derived(part))


def _is_listed(part: str, deck: DeckId) -> bool:
    if knowledge(deck).lexicon.find(part) is not None or letters(part) in additions(deck):
        return True
    return any(spelling in dictionary(deck) for spelling in _spellings(part))


def _spellings(part: str) -> Iterator[str]:
    """Players type no capitals, and often no accents."""
    plain = letters(part)
    accented = (plain[:-1] + vowel for vowel in _ACCENTED.get(plain[-1:], ""))
    for spelling in {part, plain, *accented}:
        yield from (spelling, spelling.capitalize())


def _is_compound(part: str, deck: DeckId) -> bool:
    """As "cupholder" and "portaombrelli" are. Shorter halves would let gibberish in."""
    words = dictionary(deck)
    return 8 <= len(part) <= _LONGEST_COMPOUND and any(
        part[:cut] in words and part[cut:] in words for cut in range(3, len(part) - 2)
    )


def _is_derived(part: str) -> bool:
    found = _DERIVED.fullmatch(part)
    return found is not None and any(
        _is_listed(found[1] + ending, "it") for ending in ("o", "a", "e", "io", "ia")
    )
