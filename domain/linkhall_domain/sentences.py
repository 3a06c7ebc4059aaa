"""Sentences that can be said in any language.

Write each one whole, as a literal in a call of `say`, `say_n` or `say_as`: that is how it gets into
the catalogues. The result is its English text, and remembers how it was made.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from gettext import NullTranslations
from typing import Self

Language = NullTranslations  # a catalogue, as the standard library's gettext has it
ENGLISH = Language()

_OPEN, _CLOSE = "\u2068", "\u2069"
_ISOLATE_MARK = re.compile("[\u2066-\u2069]")
_PARAGRAPH = re.compile("[^\n\r\x1c-\x1e\x85\u2029]+")
# The scripts that run from right to left, and the characters that set a direction.
_TURNS_TEXT = re.compile(
    "[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)


class Sentence(str):
    """Any operation of `str` gives plain English, so build a longer one with `say` or `joined`."""

    template: str
    values: Mapping[str, object]

    def __new__(cls, template: str, values: Mapping[str, object]) -> Self:
        sentence = super().__new__(cls, _fill(template, values, ENGLISH))
        sentence.template, sentence.values = template, values
        return sentence

    def __getnewargs__(self) -> tuple[str, Mapping[str, object]]:  # type: ignore[override]
        return self.template, self.values

    def template_in(self, language: Language) -> str:
        return language.gettext(self.template)


class _Counted(Sentence):
    forms: tuple[str, str, int]

    def template_in(self, language: Language) -> str:
        return language.ngettext(*self.forms)


class _InContext(Sentence):
    context: str

    def template_in(self, language: Language) -> str:
        return language.pgettext(self.context, self.template)


class _Joined(Sentence):
    def template_in(self, language: Language) -> str:
        return self.template


class _Worded(_Joined):
    param: str


def say(template: str, /, **values: object) -> Sentence:
    """As in `say("{name} passes.", name=name)`. A value may be another sentence."""
    return Sentence(template, values) if values else _plain(template)


@lru_cache(maxsize=1024)
def _plain(template: str) -> Sentence:
    return Sentence(template, {})


def say_n(one: str, many: str, n: int, /, **values: object) -> Sentence:
    """A sentence that depends on a number, which it has as `{n}`."""
    sentence = _Counted(one if n == 1 else many, {"n": n, **values})
    sentence.forms = one, many, n
    return sentence


def say_as(context: str, template: str, /, **values: object) -> Sentence:
    """For English with two meanings. `context` tells a translator which is meant."""
    sentence = _InContext(template, values)
    sentence.context = context
    return sentence


def joined(separator: str, parts: Iterable[object]) -> Sentence:
    """Like `str.join`, but each part can still be translated, and is isolated."""
    values = {f"part{place}": part for place, part in enumerate(parts)}
    between = separator.replace("{", "{{").replace("}", "}}")
    return _Joined(between.join(f"{{{name}}}" for name in values), values)


def listed(parts: Iterable[object]) -> Sentence:
    """As in "Ada, Bo and Cy"."""
    every = list(parts)
    if len(every) < 2:
        return joined("", every)
    return say("{others} and {last}", others=joined(", ", every[:-1]), last=every[-1])


def either(parts: Iterable[object]) -> Sentence:
    """As in "2, 3 or 4"."""
    *others, last = parts
    if not others:
        return joined("", [last])
    return say("{others} or {last}", others=joined(", ", others), last=last)


def worded(param: str, wording: str) -> Sentence:
    """A value that reads as `wording` in a sentence, and that a program gets as `param`."""
    sentence = _Worded("{wording}", {"wording": wording})
    sentence.param = param
    return sentence


def in_quotes(text: str) -> Sentence:
    return worded(text, repr(text))


def in_language(text: str, language: Language) -> str:
    """As a plain `str`. Text that is no `Sentence` stays as it is."""
    if not isinstance(text, Sentence):
        return text
    return _fill(text.template_in(language), text.values, language)


def params_of(text: str, language: Language) -> dict[str, str | int]:
    """The values in a sentence, for a program that writes its own. They are not isolated."""
    values = text.values if isinstance(text, Sentence) else {}
    return {name: _param(value, language) for name, value in values.items()}


def _param(value: object, language: Language) -> str | int:
    if isinstance(value, _Worded):
        return in_language(value.param, language)
    if isinstance(value, str):
        return in_language(value, language)
    return value if type(value) is int else str(value)


def without_isolates(text: str) -> str:
    """In English, for a terminal, where every mark that sets a direction is spelled out."""
    if not isinstance(text, Sentence):
        return text
    values = text.values.items()
    return text.template.format_map(
        {k: without_isolates(v) if isinstance(v, str) else v for k, v in values}
    )


def code_of(language: Language) -> str:
    """Such as `en` or `it`."""
    return language.info().get("language", "en")


def isolated(text: str) -> str:
    """Text that cannot turn the sentence around it. Most needs nothing, and stays as it is."""
    if text.isascii() or not _TURNS_TEXT.search(text):
        return text
    return _PARAGRAPH.sub(lambda paragraph: _isolate(paragraph[0]), text)


def _isolate(paragraph: str) -> str:
    """Its own marks are balanced, or one of them could end ours."""
    depth = lowest = 0
    for mark in _ISOLATE_MARK.findall(paragraph):
        depth += -1 if mark == _CLOSE else 1
        lowest = min(lowest, depth)
    return _OPEN * (1 - lowest) + paragraph + _CLOSE * (1 + depth - lowest)


def _fill(template: str, values: Mapping[str, object], language: Language) -> str:
    return template.format_map({name: _said(value, language) for name, value in values.items()})


def _said(value: object, language: Language) -> object:
    if isinstance(value, Sentence):
        return str(value) if language is ENGLISH else in_language(value, language)
    return isolated(value) if isinstance(value, str) else value
