"""Italian nouns. Each has a gender and a plural, and takes its facts from an English noun."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple, cast

from linkhall_domain.games.links.referee.italian.grammar import Gender, plurals
from linkhall_domain.games.links.referee.lexicon import Lexicon
from linkhall_domain.games.links.referee.notation import Description, Notation, entries
from linkhall_domain.text.spelling import Spelling

_NAME = re.compile(r"(\*?)([^/]+)/(mf|m|f)(\^?)(?:/([^/(]+?))?( \(.+\))?")


class Grammar(NamedTuple):
    gender: Gender
    loanword: bool
    plurals: frozenset[str]  # as keys


class ItalianLexicon(Lexicon):
    spelling = Spelling(language="it")

    def __init__(self, notation: Notation, themes: Iterable[str], english: Lexicon) -> None:
        self._english = english
        self._grammar: dict[str, Grammar] = {}
        super().__init__(notation, themes)
        for key, singular in list(self._grammar.items()):
            for plural in singular.plurals:
                # "uovo" is masculine, and "uova" feminine.
                changes = singular.gender == "m" and key[-1] == "o" and plural[-1] in "ae"
                gender = "mf" if changes else singular.gender
                self._grammar.setdefault(plural, Grammar(gender, singular.loanword, frozenset()))

    def grammar(self, word: str) -> Grammar | None:
        return self._grammar.get(self.key(word))

    def plurals(self, key: str) -> Iterable[str]:
        known = self._grammar.get(key)
        return plurals(key, "mf") if known is None else known.plurals

    def _read(self, notation: Notation, theme: str) -> Iterator[tuple[str, Description]]:
        heading = ""
        for names, line in entries(theme):
            if names:
                english, _, facts = line.partition(" + ")
                description = notation.read(f"{heading} {facts}", self._english.describe(english))
                yield ", ".join(map(self._note_grammar, names.split(", "))), description
            else:
                heading = line

    def _note_grammar(self, name: str) -> str:
        """Returns the name as an English line would have it."""
        if not (parts := _NAME.fullmatch(name)):
            raise ValueError(f"{name!r} needs its gender, as in 'limone/m' or 'uovo/m/uova'")
        star, word, mark, loanword, plural, sense = parts.groups("")
        gender, key = cast(Gender, mark), self.key(word)
        forms = {plural} if plural else {word} if loanword else plurals(word, gender)
        keys = frozenset(map(self.key, forms))
        if other := self._grammar.get(key):
            gender, keys = gender if gender == other.gender else "mf", keys | other.plurals
        self._grammar[key] = Grammar(gender, bool(loanword), keys)
        return star + word + sense
