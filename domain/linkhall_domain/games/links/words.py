"""What the server can tell from a word's spelling alone."""

import re
import unicodedata
from typing import Literal, assert_never, get_args

import msgspec

_Count = Literal["length", "min_length", "max_length"]
_Part = Literal["starts", "ends", "contains", "lacks"]
_Flag = Literal["double_letter", "starts_vowel", "ends_vowel"]
Rule = Literal[_Count, _Part, _Flag]

_RULES: dict[str, Rule] = {rule: rule for rule in get_args(Rule)}
_LONGEST = 99
_VOWELS = tuple("aeiou")

_APOSTROPHES = str.maketrans(
    dict.fromkeys("`\u00b4\u02b9\u02bb\u02bc\u2018\u2019\u201b\u2032\uff07\uff40", "'")
)
# Unicode does not split these into a letter and its accent.
_STROKES = str.maketrans("øłđħŧ\u0131", "oldhti")
# Controls, format characters, dashes and spaces.
_IGNORED_CATEGORIES = frozenset({"Cc", "Cf", "Pd", "Zl", "Zp", "Zs"})
# The minus sign, and blanks and selectors that Unicode files as letters, marks or symbols.
_IGNORED = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2212\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)


def same_word_key(word: str) -> str:
    """Return a key that is equal for two spellings of the same word.

    Letter case, Unicode form and width, invisible characters, spaces, hyphens, the kind of
    apostrophe and accents on Latin letters make no difference. Marks in other scripts do.
    """
    return _fold(word).replace("ß", "ss")


def letters(word: str) -> str:
    """Return the word's letters alone, in lower case and without Latin accents."""
    return "".join(filter(str.isalpha, _fold(word)))


def _fold(word: str) -> str:
    """Fold everything but the sharp s, which counts as one letter."""
    if word.isascii() and word.isalpha():
        return word.lower()
    text = unicodedata.normalize("NFKD", word.translate(_APOSTROPHES)).lower()
    text = "ß".join(part.casefold() for part in text.split("ß"))
    kept: list[str] = []
    for char in _IGNORED.sub("", unicodedata.normalize("NFKD", text)):
        category = unicodedata.category(char)
        is_accent = category == "Mn" and bool(kept) and _is_latin(kept[-1])
        if category not in _IGNORED_CATEGORIES and not is_accent:
            kept.append(char)
    return unicodedata.normalize("NFC", "".join(kept).translate(_STROKES).translate(_APOSTROPHES))


def _is_latin(char: str) -> bool:
    return unicodedata.name(char, "").startswith("LATIN")


class Check(msgspec.Struct, frozen=True):
    """A test of the word itself, such as its length or first letter. See `parse_check`."""

    rule: Rule
    count: int = 0
    part: str = ""

    def __str__(self) -> str:
        value = self.count or self.part
        return f"{self.rule}={value}" if value else self.rule

    def passes(self, word: str) -> bool:
        """Say whether the word's letters meet this check."""
        text = letters(word)
        match self.rule:
            case "length":
                return len(text) == self.count
            case "min_length":
                return len(text) >= self.count
            case "max_length":
                return len(text) <= self.count
            case "starts":
                return text.startswith(self.part)
            case "ends":
                return text.endswith(self.part)
            case "contains":
                return self.part in text
            case "lacks":
                return self.part not in text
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
    name, equals, value = unicodedata.normalize("NFKC", text).partition("=")
    value = value.strip()
    rule = _RULES.get("_".join(re.findall(r"[^\s_-]+", name.lower())))
    if rule is None:
        raise ValueError(f"unknown check {name.strip()[:40]!r}: use one of {', '.join(_RULES)}")
    if rule in get_args(_Flag):
        if equals:
            raise ValueError(f"{rule} takes no value")
        return Check(rule)
    if rule in get_args(_Count):
        if not re.fullmatch(r"[0-9]{1,9}", value) or not 1 <= int(value) <= _LONGEST:
            raise ValueError(f"{rule} needs a whole number from 1 to {_LONGEST}, as in {rule}=6")
        return Check(rule, count=int(value))
    part = _fold(value)
    if not part.isalpha():
        raise ValueError(f"{rule} needs one or more letters, as in {rule}=b")
    return Check(rule, part=part)
