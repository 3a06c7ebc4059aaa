"""Finds the noun in what was shouted, and the words beside it."""

import re
from functools import lru_cache
from typing import NamedTuple

from linkhall_domain.games.links.referee.dictionary import is_word, parts_of
from linkhall_domain.games.links.referee.knowledge import number_of
from linkhall_domain.games.links.referee.modifiers import is_modifier
from linkhall_domain.games.links.referee.verdicts import DeckId
from linkhall_domain.games.links.referee.word_classes import is_small_word, tags_of
from linkhall_domain.games.links.referee.word_list import (
    ADJECTIVE,
    NO_NOUN,
    UNSURE,
    VERB,
    Tags,
    listed_tags,
)
from linkhall_domain.games.links.words import letters

_CODE = re.compile(r"\b[^\W\d]{1,3}\d|\d[^\W\d]{1,3}\b")  # "PS5" is no postscript


class Phrase(NamedTuple):
    head: str
    kinds: Tags  # the head's broad kinds, which count only if the lexicon lacks it
    rest: tuple[str, ...] = ()


@lru_cache(maxsize=1024)
def phrase_of(word: str, deck: DeckId) -> Phrase | None:
    """None if there is no noun in it."""
    if not is_word(word, deck):
        return None
    parts = parts_of(word, deck)
    if _CODE.search(word) and all(number_of(part, deck) is None for part in parts):
        return Phrase(word, frozenset({UNSURE}))
    if len(parts) > 1 and (kinds := _kinds_of_whole(parts, deck)):
        return Phrase(" ".join(parts), kinds)
    if len(parts) > 1 and _is_an_order(parts, deck):
        return None
    nouns = [part for part in parts if _may_be_noun(part, deck)]
    heads = [part for part in nouns if not _describes(part, deck)]
    # With "very" or "too" before it, a word that can describe does so.
    if not heads and not any(is_small_word(part, deck) for part in parts):
        heads = [part for part in nouns if number_of(part, deck) is not None] or nouns
    if not heads:
        return None
    head = heads[0 if deck == "it" else -1]
    place = parts.index(head)
    # A letter counts before an English noun, as in "e-bike", and is padding after it.
    after = (part for part in parts[place + 1 :] if len(part) > 1)
    return Phrase(head, tags_of(head, deck) - NO_NOUN, (*parts[:place], *after))


def is_noun(word: str, deck: DeckId = "en") -> bool | None:
    """Whether it is a noun, or a phrase around one. None if the referee cannot tell."""
    if number_of(word, deck) is not None:
        return True
    if (phrase := phrase_of(word, deck)) is None:
        return False
    return True if number_of(phrase.head, deck) is not None or phrase.kinds - {UNSURE} else None


def _kinds_of_whole(parts: tuple[str, ...], deck: DeckId) -> Tags:
    """A "hot dog" is no dog, and people also write "tea time" for "teatime"."""
    plain = [letters(part) for part in parts]
    found = listed_tags("_".join(plain), deck)
    if not found and not all(is_small_word(part, deck) for part in parts):
        found = listed_tags("".join(plain), deck) - {UNSURE}
    return found - NO_NOUN


def _is_an_order(parts: tuple[str, ...], deck: DeckId) -> bool:
    """As "drop it" and "sit still" are: a verb, and then nothing that is mostly a noun."""
    first, *rest = parts
    if number_of(first, deck) is not None or VERB not in tags_of(first, deck):
        return False
    return all(is_small_word(part, deck) or ADJECTIVE in tags_of(part, deck) for part in rest)


def _may_be_noun(part: str, deck: DeckId) -> bool:
    return number_of(part, deck) is not None or (
        len(part) > 1 and not tags_of(part, deck) <= NO_NOUN
    )


def _describes(part: str, deck: DeckId) -> bool:
    if is_modifier(part, deck):
        return True
    return number_of(part, deck) is None and ADJECTIVE in tags_of(part, deck)
