"""Whether something is a word at all, and whether it is only another's plural.

The dictionaries are simplemma's. They change with its releases, so no rule may ask them.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache

from linkhall_domain.games.links.referee.knowledge import knowledge, number_of
from linkhall_domain.games.links.referee.verdicts import DeckId
from linkhall_domain.games.links.referee.word_files import words_in
from linkhall_domain.games.links.referee.word_list import listed_tags, word_list
from linkhall_domain.games.links.words import letters

_PART = re.compile(r"[^\W\d_]+")
_LONGEST_COMPOUND = 30
_RUN, _SHORTEST_GUESSED = 5, 7  # with less, made-up syllables would pass
_ACCENTED = {"a": "à", "e": "èé", "i": "ì", "o": "ò", "u": "ù"}
_ELIDED = frozenset("all coll dall dell nell sull sant".split())
# People make "zester", "tavolino", "tostiera" and "velocità" freely, and the dictionary lacks many.
# Each language has the form of such a word, and the endings of the word that it comes from.
_DERIVED = {
    "en": (re.compile("(.{4,}?)[eo]rs?"), ("", "e")),
    "it": (
        re.compile(
            "(.{4,}?)h?(?:(?:i?cin|olin|in|ett|ell|on|acci|ucci|ott|ier|ian|[ai]tor|[ai]tric)[aeio]"
            "|it[aà])"
        ),
        ("o", "a", "e", "i", "io", "ia", "are", "ere", "ire"),
    ),
}


@cache
def dictionary(deck: DeckId) -> Mapping[str, str]:
    """Every form of every word, with its lemma. The first call for a deck reads it."""
    # Imported here, since most processes never need it. This form of it takes the least memory.
    from simplemma.strategies.dictionaries import StreamDictionaryFactory

    return StreamDictionaryFactory().get_dictionary(deck)


@cache
def additions(deck: DeckId) -> frozenset[str]:
    """Everyday words that the dictionary lacks, without their accents."""
    words = words_in("words.txt", deck)
    return words.union(*map(knowledge(deck).lexicon.plurals, words))


@lru_cache(maxsize=1024)
def is_word(word: str, deck: DeckId = "en") -> bool:
    """Whether the lexicon, the word list or the dictionary has it, or each of its parts."""
    if knowledge(deck).lexicon.find(word) is not None:
        return True
    # A lone letter may be a part, as in "vitamin C", but is no word by itself.
    parts = [part for part in parts_of(word, deck) if len(part) > 1]
    unknown = [part for part in set(parts) if not _is_known(part, deck)]
    # Beside a word of the language, initials and English will do: "scheda SD", "ape car".
    if len(unknown) < len(set(parts)):
        unknown = [part for part in unknown if len(part) > 2 and not listed_tags(part, "en")]
    return bool(parts) and (
        not unknown
        or _is_listed(letters(word), deck)
        or bool(listed_tags("_".join(map(letters, parts)), deck))
    )


def lemma_of(part: str, deck: DeckId) -> str | None:
    return next(filter(None, map(dictionary(deck).get, _spellings(part))), None)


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
    ours, theirs = parts_of(one, deck), parts_of(other, deck)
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
def parts_of(word: str, deck: DeckId) -> tuple[str, ...]:
    """Its runs of letters, in lower case and without a leading article."""
    word = knowledge(deck).lexicon.spelling.without_article(word)
    return tuple(_PART.findall(unicodedata.normalize("NFKC", word).lower()))


def _is_known(part: str, deck: DeckId) -> bool:
    if _is_listed(part, deck) or _is_compound(part, deck) or _is_derived(part, deck):
        return True
    return deck == "it" and (part in _ELIDED or _is_well_formed(letters(part)))


def _is_well_formed(part: str) -> bool:
    """The Italian lists lack many everyday words, but seldom one of their runs of letters."""
    word, words = f"{part} ".encode(), word_list("it")
    runs = (word[place : place + _RUN] for place in range(len(word) - _RUN + 1))
    return _SHORTEST_GUESSED <= len(part) <= _LONGEST_COMPOUND and all(run in words for run in runs)


def _is_listed(part: str, deck: DeckId) -> bool:
    plain = letters(part)
    short_lists = (additions(deck), words_in("no_nouns.txt", deck), words_in("brands.txt"))
    if any(plain in words for words in short_lists):
        return True
    in_lexicon = knowledge(deck).lexicon.find(part) is not None
    return in_lexicon or bool(listed_tags(plain, deck) or lemma_of(part, deck))


def _spellings(part: str) -> Iterator[str]:
    """Players type no capitals, and often no accents."""
    plain = letters(part)
    accented = (plain[:-1] + vowel for vowel in _ACCENTED.get(plain[-1:], ""))
    for spelling in {part, plain, *accented}:
        yield from (spelling, spelling.capitalize())


def _is_compound(part: str, deck: DeckId) -> bool:
    """As "cupholder" and "portaombrelli" are. Shorter halves would let gibberish in."""

    def is_half(half: str) -> bool:
        return half in dictionary(deck) or knowledge(deck).lexicon.find(half) is not None

    return 8 <= len(part) <= _LONGEST_COMPOUND and any(
        is_half(part[:cut]) and is_half(part[cut:]) for cut in range(3, len(part) - 2)
    )


def _is_derived(part: str, deck: DeckId) -> bool:
    pattern, endings = _DERIVED[deck]
    found = pattern.fullmatch(part)
    return found is not None and any(_is_listed(found[1] + ending, deck) for ending in endings)
