"""What the server can tell from a word's spelling alone."""

import re
from typing import Literal, assert_never, get_args

import msgspec

from linkhall_domain.sentences import say
from linkhall_domain.text.spelling import Spelling, as_typed_letters
from linkhall_domain.text.unicode import UNICODE

_Count = Literal["length", "min_length", "max_length"]
_Part = Literal["starts", "ends", "contains", "lacks"]
_Flag = Literal["double_letter", "starts_vowel", "ends_vowel"]
Rule = Literal[_Count, _Part, _Flag]

_RULES: dict[str, Rule] = {rule: rule for rule in get_args(Rule)}
_LONGEST = 99
_VOWELS = tuple("aeiou")
_ANY_LANGUAGE = Spelling()


def same_word_key(word: str) -> str:
    """Return a key that is equal for two spellings of the same word, by the newest rules."""
    return _ANY_LANGUAGE.key(word)


def letters(word: str) -> str:
    """Return the word's letters alone, in lower case and without accents."""
    return _ANY_LANGUAGE.letters(word).plain


class Check(msgspec.Struct, frozen=True):
    """A test of the word itself, such as its length or first letter. See `parse_check`."""

    rule: Rule
    count: int = 0
    part: str = ""

    def __str__(self) -> str:
        value = self.count or self.part
        return f"{self.rule}={value}" if value else self.rule

    def passes(self, word: str, spelling: Spelling = _ANY_LANGUAGE) -> bool:
        """Say whether the word's letters meet this check."""
        found = spelling.letters(word)
        text, part = found.plain, spelling.letters(self.part)
        match self.rule:
            case "length":
                return len(text) == self.count
            case "min_length":
                return len(text) >= self.count
            case "max_length":
                return len(text) <= self.count
            case "starts":
                return found.has_at(part, 0)
            case "ends":
                return found.has_at(part, len(text) - len(part.plain))
            case "contains":
                return found.has(part)
            case "lacks":
                return not found.has(part)
            case "double_letter":
                return re.search(r"(.)\1", text) is not None
            case "starts_vowel":
                return text.startswith(_VOWELS)
            case "ends_vowel":
                return text.endswith(_VOWELS)
            case _:
                assert_never(self.rule)


def parse_check(text: str) -> Check:
    """Read a check such as `length=6`, `starts=b` or `double_letter`.

    Raises ValueError, with the cause, for anything else.
    """
    name, equals, value = UNICODE.normalize(text).partition("=")
    value = value.strip()
    rule = _RULES.get("_".join(re.findall(r"[^\s_-]+", name.lower())))
    if rule is None:
        raise ValueError(
            say(
                "unknown check {typed}: use one of {checks}",
                typed=repr(name.strip()[:40]),
                checks=", ".join(_RULES),
            )
        )
    if rule in get_args(_Flag):
        if equals:
            raise ValueError(say("{check} takes no value", check=rule))
        return Check(rule)
    if rule in get_args(_Count):
        if not re.fullmatch(r"[0-9]{1,9}", value) or not 1 <= int(value) <= _LONGEST:
            raise ValueError(
                say(
                    "{check} needs a whole number from 1 to {most}, as in {check}=6",
                    check=rule,
                    most=_LONGEST,
                )
            )
        return Check(rule, count=int(value))
    part = as_typed_letters(value)
    if part is None:
        raise ValueError(say("{check} needs one or more letters, as in {check}=b", check=rule))
    return Check(rule, part=part)
