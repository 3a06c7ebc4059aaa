"""When two spellings are one word, and what letters a word has."""

import re
from functools import lru_cache
from typing import NamedTuple

from linkhall_domain.text.unicode import INVISIBLE, SPACES, UNICODE, Unicode

_APOSTROPHES = str.maketrans(
    dict.fromkeys("`\u00b4\u02b9\u02bb\u02bc\u2018\u2019\u201b\u2032\uff07\uff40", "'")
)
# Unicode does not split these into a letter and its accent.
_STROKED, _UNSTROKED = "øłđħŧ\u0131", "oldhti"
_STROKES = str.maketrans(_STROKED, _UNSTROKED)
# Since version 2. A stroke, or the tie in a ligature, counts as an accent.
_VARIANTS = {
    **{point: chr(plain) + "\u0338" for point, plain in _STROKES.items()},
    **str.maketrans({"œ": "o\u0361e", "æ": "a\u0361e", "\u0640": ""}),
    **{katakana: chr(katakana - 0x60) for katakana in (*range(0x30A1, 0x30F7), 0x30FD, 0x30FE)},
}
# Controls, format characters, dashes and spaces; the minus sign; and blanks and selectors that
# Unicode files as letters, marks or symbols.
_GAPS = (
    "[<gap>\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2212\u2800\ufe00-\ufe0f"
    "\U000e0100-\U000e01ef]+"
)
_SPACE = f"[{SPACES}\u115f\u1160\u2800]+"
_PUNCTUATION = f"[{INVISIBLE}]+|[^<wordlike> ']+"
_LATIN_ACCENTS = "(?<=[<latin>])[<nonspacing>]+"
# The marks that writers may leave out: those on Latin and Greek letters, Cyrillic stress, the dots
# of the letter yo, and the vowel points of Hebrew and Arabic.
_ACCENTS = (
    "(?=[<nonspacing>])((?<=[<latin><greek>])[<nonspacing>]+"
    "|(?<=\u0435)[\u0300\u0301\u0308]+|(?<=[аиіоуыэюя\u0308])[\u0300\u0301]+"
    "|[\u0591-\u05c7\u064b-\u0652\u0670]+)"
)
_ARTICLES = {
    "en": re.compile("(?:a|an|the) [ ']*"),
    "it": re.compile("(?:(?:il|lo|la|i|gli|le|un|uno|una) |(?:l|gl|un) ?')[ ']*"),
}


class Letters(NamedTuple):
    """A word's letters alone, in lower case."""

    plain: str  # without accents
    accents: dict[int, str]  # by the letter's place

    def has_at(self, part: "Letters", place: int) -> bool:
        """A plain letter of `part` stands for itself with any accent too, an accented one not."""
        return (
            place >= 0
            and self.plain.startswith(part.plain, place)
            and all(
                set(accents).issubset(self.accents.get(place + offset, ""))
                for offset, accents in part.accents.items()
            )
        )

    def has(self, part: "Letters") -> bool:
        if not part.accents:
            return part.plain in self.plain
        first = min(part.accents)
        return any(self.has_at(part, place - first) for place in self.accents)


class Spelling(NamedTuple):
    """How one version of the rules reads the words of one language, or of an unknown one."""

    version: int = 2
    language: str | None = None
    unicode: Unicode = UNICODE

    def key(self, word: str) -> str:
        """Equal for two spellings of the same word, and empty for what is no word."""
        if word.isascii() and word.isalpha():
            return word.lower()
        return _key(self, word)

    def letters(self, word: str) -> Letters:
        if not word or (word.isascii() and word.isalpha()):
            return Letters(word.lower(), {})
        return _letters(self, word)

    def without_article(self, word: str) -> str:
        """The word as it was typed, or in lower case if an article has to go."""
        whole = _bare(word, self.unicode)
        rest = _after_article(whole, self.language)
        return word if rest == whole else self.unicode.normalize(rest)


def as_typed_letters(text: str) -> str | None:
    """Letters in lower case with their accents, or None if the text holds anything else."""
    plain = _fold_1(text, UNICODE)
    if not plain or plain != UNICODE.without("[^<letter>]+", plain):
        return None
    return UNICODE.normalize(UNICODE.without(_GAPS, _lower(text, UNICODE)))


@lru_cache(maxsize=1024)
def _key(spelling: Spelling, word: str) -> str:
    unicode = spelling.unicode
    if spelling.version < 2:
        return _fold_1(word, unicode).replace("ß", "ss")
    text = _fold_2(word, spelling)
    if spelling.language == "en":  # elsewhere it may tell words apart: l'ago, lago
        text = text.replace("'", "")
    # A word of nothing but symbols, such as an emoji, keeps them.
    key = unicode.without(_ACCENTS, text) or unicode.without(
        f"{_GAPS}|[{INVISIBLE}]+", _lower(word, unicode)
    )
    return key.replace("ß", "ss")


@lru_cache(maxsize=256)
def _letters(spelling: Spelling, word: str) -> Letters:
    unicode = spelling.unicode
    if spelling.version < 2:
        return Letters(unicode.without("[^<letter>]+", _fold_1(word, unicode)), {})
    pieces = unicode.pattern(_ACCENTS).split(_fold_2(word, spelling))
    plain: list[str] = []
    accents = {}
    for piece, marks in zip(pieces[::2], [*pieces[1::2], ""], strict=True):
        plain += unicode.without("[^<letter>]+", unicode.normalize(piece))
        if marks and plain:
            accents[len(plain) - 1] = marks
    return Letters("".join(plain), accents)


def _lower(word: str, unicode: Unicode) -> str:
    """Decomposed and in lower case. The sharp s stays, since it counts as one letter."""
    text = unicode.decompose(word.translate(_APOSTROPHES)).replace("ẞ", "ß")
    text = "ß".join(map(unicode.casefold, text.split("ß")))
    return unicode.decompose(text).translate(_APOSTROPHES)


def _fold_1(word: str, unicode: Unicode) -> str:
    text = unicode.without(_LATIN_ACCENTS, unicode.without(_GAPS, _lower(word, unicode)))
    return unicode.normalize(text.translate(_STROKES))


def _fold_2(word: str, spelling: Spelling) -> str:
    text = _after_article(_bare(word, spelling.unicode), spelling.language)
    return text.replace(" ", "").translate(_VARIANTS)


def _bare(word: str, unicode: Unicode) -> str:
    """With no punctuation or symbols, but for the spaces and apostrophes inside it."""
    text = unicode.pattern(_SPACE).sub(" ", _lower(word, unicode))
    return unicode.without(_PUNCTUATION, text).strip(" '")


def _after_article(bare: str, language: str | None) -> str:
    articles = _ARTICLES.get(language or "")
    article = articles.match(bare) if articles else None
    return bare[article.end() :] if article else bare
