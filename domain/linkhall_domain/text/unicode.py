"""Unicode's tables, frozen. Python's own change with each release, and so would the rules.

`unicode.json` has the tables of version 16.0, and how each older one differs from them. A table
is read when it is first needed.
"""

import re
from functools import cache, cached_property
from importlib.resources import files
from typing import Any

from msgspec import Raw, json

_SYLLABLES, _LEADS, _VOWELS, _TAILS = 0xAC00, 0x1100, 0x1161, 0x11A7
_SYLLABLE = re.compile("[\uac00-\ud7a3]")
_JAMO = re.compile("[\u1100-\u1112][\u1161-\u1175][\u11a8-\u11c2]?")

# For a regular expression's [...]: all that `str.split` splits at.
SPACES = "\t-\r\x1c-\x20\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000"
# Likewise: Unicode's default ignorable code points, and two blanks that it files as symbols.
INVISIBLE = (
    "\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d159"
    "\U0001d173-\U0001d17a\U000e0000-\U000e0fff"
)


@cache
def _file() -> dict[str, Raw]:
    return json.decode((files(__package__) / "unicode.json").read_bytes(), type=dict[str, Raw])


def _table(name: str) -> Any:
    return json.decode(_file().get(name, b"[]"))


class Unicode:
    """One version of Unicode."""

    def __init__(self, version: str) -> None:
        self.version = version
        self._patterns: dict[str, re.Pattern[str]] = {}

    def pattern(self, template: str) -> re.Pattern[str]:
        """A regular expression in which `[<letter>]` and the like are classes of this version."""
        if template not in self._patterns:
            written = re.sub("<([a-z]+)>", lambda name: self._ranges(name[1]), template)
            self._patterns[template] = re.compile(written)
        return self._patterns[template]

    def without(self, template: str, text: str) -> str:
        return self.pattern(template).sub("", text)

    def casefold(self, text: str) -> str:
        return text.lower() if text.isascii() else text.translate(self._casefolds)

    def skeleton(self, decomposed: str) -> str:
        """Characters that look alike become one, as in Unicode's standard UTS #39."""
        return self.decompose(decomposed.translate(self._lookalikes))

    def decompose(self, text: str) -> str:
        """The normal form NFKD."""
        if text.isascii():
            return text
        text = _SYLLABLE.sub(_split_syllable, text.translate(self._decompositions))
        order = self._orders.__getitem__
        return self.pattern("[<combining>]{2,}").sub(
            lambda marks: "".join(sorted(marks[0], key=order)), text
        )

    def normalize(self, text: str) -> str:
        """The normal form NFKC."""
        if text.isascii():
            return text
        orders, compositions = self._orders, self._compositions
        done: list[str] = []
        base, last = None, -1  # where the last base is, and the order of the last mark after it
        for char in _JAMO.sub(_join_jamo, self.decompose(text)):
            order = orders.get(char, 0)
            if base is not None and last < order and (both := compositions.get(done[base] + char)):
                done[base] = both
                continue
            base, last = (base, order) if order else (len(done), -1)
            done.append(char)
        return "".join(done)

    def _ranges(self, name: str) -> str:
        edges = sorted(set(_table(name)) ^ set(_table(f"{name} {self.version}")))
        spans = zip(edges[::2], edges[1::2], strict=True)
        return "".join(f"{re.escape(chr(start))}-{re.escape(chr(end - 1))}" for start, end in spans)

    def _map(self, name: str) -> dict[str, str]:
        entries: dict[str, str] = _table(name)
        for key in _table(f"{name} {self.version}"):
            del entries[key]
        return entries

    @cached_property
    def _decompositions(self) -> dict[int, str]:
        return str.maketrans(self._map("decompositions"))

    @cached_property
    def _casefolds(self) -> dict[int, str]:
        return str.maketrans(self._map("casefolds"))

    @cached_property
    def _lookalikes(self) -> dict[int, str]:
        return str.maketrans(self._map("lookalikes"))

    @cached_property
    def _compositions(self) -> dict[str, str]:
        return self._map("compositions")

    @cached_property
    def _orders(self) -> dict[str, int]:
        return {mark: ord(order) for mark, order in self._map("orders").items()}


def _split_syllable(syllable: re.Match[str]) -> str:
    rest, tail = divmod(ord(syllable[0]) - _SYLLABLES, 28)
    lead, vowel = divmod(rest, 21)
    return chr(_LEADS + lead) + chr(_VOWELS + vowel) + (chr(_TAILS + tail) if tail else "")


def _join_jamo(jamo: re.Match[str]) -> str:
    lead, vowel, *tail = map(ord, jamo[0])
    start = _SYLLABLES + ((lead - _LEADS) * 21 + vowel - _VOWELS) * 28
    return chr(start + (tail[0] - _TAILS if tail else 0))


UNICODE = Unicode("16.0.0")
# Release 1.0.0 used its Python's tables, and did not record which: those of 3.14 down to 3.11.
UNICODES_OF_FIRST_RELEASE = (UNICODE, *map(Unicode, ("15.1.0", "15.0.0", "14.0.0")))
