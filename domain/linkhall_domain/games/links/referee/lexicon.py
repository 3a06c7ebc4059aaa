"""The nouns, their facts, and the spellings that lead to them."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from linkhall_domain.games.links.referee.measures import Dimension, Span
from linkhall_domain.games.links.referee.notation import NOTHING, Description, Notation, entries
from linkhall_domain.games.links.referee.truth import transpose
from linkhall_domain.text.spelling import Spelling

_SENSE = re.compile(r" \((.+)\)$")
# Tried on every word beside the regular plural: a form that nobody types does no harm.
_PLURAL_ENDINGS = {
    "man": "men",
    "child": "children",
    "person": "people",
    "foot": "feet",
    "tooth": "teeth",
    "goose": "geese",
    "ouse": "ice",
    "ox": "oxen",
    "f": "ves",
    "ife": "ives",
    "o": "oes",
    "us": "i",
    "ium": "ia",
    "eau": "eaux",
    "na": "nae",
    "va": "vae",
}


class Noun(NamedTuple):
    word: str
    simple: bool
    senses: tuple[str, ...]
    description: Description


class Lexicon:
    """English nouns in the order of their files. Bit n of a fact's truth is about noun n."""

    spelling = Spelling(language="en")

    def __init__(self, notation: Notation, themes: Iterable[str]) -> None:
        self.nouns: list[Noun] = []
        self._index: dict[str, int] = {}
        self._senses: dict[str, Description] = {}
        for theme in themes:
            for names, description in self._read(notation, theme):
                self._add(names, description)
        for key, number in list(self._index.items()):
            for plural in self.plurals(key):
                self._index.setdefault(plural, number)
        columns = transpose([noun.description.facts for noun in self.nouns], len(notation.facts))
        self.facts = dict(zip(notation.facts, columns, strict=True))

    def key(self, word: str) -> str:
        return self.spelling.key(word)

    def find(self, word: str) -> int | None:
        """Return a noun's number, whatever its letter case, plural or leading article."""
        return self._index.get(self.key(word))

    def plurals(self, key: str) -> Iterable[str]:
        """The keys that may be a word's plural, whether or not the lexicon has it."""
        return _plurals(key)

    def describe(self, name: str) -> Description:
        """What is known of a noun, or of one sense of it, as in "bat (animal)"."""
        if name in self._senses:
            return self._senses[name]
        if (number := self.find(name)) is None:
            raise ValueError(f"{name!r} is no noun of the English lexicon")
        return self.nouns[number].description

    def spans(self, dimension: Dimension) -> list[Span | None]:
        return [noun.description.measures.get(dimension) for noun in self.nouns]

    def _read(self, notation: Notation, theme: str) -> Iterator[tuple[str, Description]]:
        heading = NOTHING
        for names, line in entries(theme):
            if names:
                yield names, notation.read(line, heading)
            else:
                heading = notation.read(line)

    def _add(self, names: str, description: Description) -> None:
        head, *synonyms = names.removeprefix("*").split(", ")
        word = _SENSE.sub("", head)
        noun = Noun(word, names.startswith("*"), tuple(_SENSE.findall(head)), description)
        if noun.senses:
            self._senses[head] = description
        number = self._index.setdefault(self.key(word), len(self.nouns))
        if number == len(self.nouns):
            self.nouns.append(noun)
        elif noun.senses and self.nouns[number].senses:
            self.nouns[number] = _merge(self.nouns[number], noun)
        else:
            raise ValueError(f"{word!r} is listed twice: give each a sense, as in 'bat (animal)'")
        for synonym in synonyms:
            if self._index.setdefault(self.key(synonym), number) != number:
                raise ValueError(f"{synonym!r} is listed twice")


def _merge(one: Noun, other: Noun) -> Noun:
    """Keep what two senses of a word agree on."""
    ours, theirs = one.description, other.description
    facts = ours.facts.agreed(theirs.facts)
    measures = {
        dimension: Span(min(span.low, rival.low), max(span.high, rival.high))
        for dimension, span in ours.measures.items()
        if (rival := theirs.measures.get(dimension))
    }
    senses = one.senses + other.senses
    return Noun(one.word, one.simple or other.simple, senses, Description(facts, measures))


def _plurals(key: str) -> Iterator[str]:
    yield key + "s"
    if key.endswith(("s", "x", "z", "ch", "sh")):
        yield key + "es"
    if key.endswith("y"):
        yield key[:-1] + "ies"
    for ending, plural in _PLURAL_ENDINGS.items():
        if key.endswith(ending):
            yield key.removesuffix(ending) + plural
