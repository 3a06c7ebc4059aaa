"""What the words beside a noun may change: a big elephant is alive, and a toy one is not."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from linkhall_domain.games.links.referee.knowledge import whole_notation
from linkhall_domain.games.links.referee.measures import Span
from linkhall_domain.games.links.referee.notation import ANYTHING, Description, entries
from linkhall_domain.games.links.referee.truth import Truth
from linkhall_domain.games.links.referee.verdicts import DeckId
from linkhall_domain.games.links.referee.word_classes import is_small_word, tags_of
from linkhall_domain.games.links.referee.word_files import data_text
from linkhall_domain.games.links.referee.word_list import ADJECTIVE
from linkhall_domain.games.links.words import letters

_ANY_ADJECTIVE = "*"
# Whatever was done to a thing may have made another of it: "sliced", "tritato".
_PARTICIPLE = {"en": re.compile(".+(?:ed|ing)"), "it": re.compile(".+[aiu]t[aeio]")}
_POWERS = {"length": 1, "weight": 3}


class Change(NamedTuple):
    facts: int = 0  # those that become unknown
    smaller: int = 1  # by so many times in length, at most
    larger: int = 1


@cache
def changes(deck: DeckId) -> dict[str, Change | None]:
    """By the word. None for one that may change anything."""
    found: dict[str, Change | None] = {}
    for words, line in entries(data_text("modifiers.txt", deck)):
        change = None if line == "anything" else _change(line.split())
        found |= {form: change for word in words.split() for form in _forms(word, deck)}
    return found


def is_modifier(word: str, deck: DeckId) -> bool:
    return letters(word) in changes(deck)


def modified(noun: Description, words: Iterable[str], deck: DeckId) -> Description:
    """What is still known of a noun that has these words beside it."""
    for word in words:
        if (change := _change_by(word, deck)) is None:
            return ANYTHING
        yes, maybe, ever = noun.facts
        measures = {
            name: Span(low / change.smaller ** _POWERS[name], high * change.larger ** _POWERS[name])
            for name, (low, high) in noun.measures.items()
        }
        facts = Truth(yes & ~change.facts, maybe | change.facts, ever | change.facts)
        noun = Description(facts, measures)
    return noun


def _change_by(word: str, deck: DeckId) -> Change | None:
    plain = letters(word)
    if plain in changes(deck):
        return changes(deck)[plain]
    if is_small_word(plain, deck):
        return Change()
    if ADJECTIVE in tags_of(word, deck) and not _PARTICIPLE[deck].fullmatch(plain):
        return changes(deck)[_ANY_ADJECTIVE]
    return None


def _change(effects: list[str]) -> Change:
    factors = {effect[0]: int(effect[1:]) for effect in effects if effect[0] in "x/"}
    facts = whole_notation().read(" ".join(each for each in effects if each[0] == "?")).facts
    return Change(facts.maybe, factors.get("/", 1), factors.get("x", 1))


def _forms(word: str, deck: DeckId) -> Iterator[str]:
    yield word
    if deck == "it":
        yield from (word[:-1] + ending for ending in {"o": "aie", "e": "i"}.get(word[-1], ""))
