"""Turns a file's bytes into text: Unicode, or the code page that a spreadsheet saved it in."""

import codecs
import re
from contextlib import suppress

from linkhall_domain.games.links.decks.faces import UNREADABLE
from linkhall_domain.games.links.decks.rows import Warn, refuse
from linkhall_domain.sentences import say

# UTF-32's marks come first, since one of them begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_CHARSET = re.compile(r';\s*+charset\s*+=\s*+"?([\w:.-]{1,40})', re.IGNORECASE | re.ASCII)
# Python's other codecs, such as punycode, are no character sets, and some take quadratic time.
_CODE_PAGE = re.compile(
    r"cp\d+|iso8859-\d+|mac-\w+|koi8-\w|gb\w+|big5\w*|euc_\w+|shift_jis|tis-620"
)
# Labels that Python lacks, and those under which the web means a wider code page.
_LABELS = {"windows-874": "cp874", "windows-31j": "cp932", "x-mac-roman": "mac-roman"}
_WIDER = {"iso8859-1": "cp1252", "gb2312": "gb18030", "gbk": "gb18030", "shift_jis": "cp932"}

_WESTERN = "cp1252"
_WESTERN_ALPHABETS = (
    "àâçéèêëîïôœùûüÿ áéíñóúü àáâãçéêíóôõúü àèéìíîòóùú àçéèíïóòúü äöüßéà åäöéü æøåéóòô "
    "áéèëíïóöúü áðéíóúýþæöø"
)
# For each Latin code page: its name, and the accented letters of each language that uses it.
_LATIN = {
    _WESTERN: ("Windows-1252", _WESTERN_ALPHABETS),
    "mac-roman": ("Mac Roman", _WESTERN_ALPHABETS),
    "cp1250": (
        "Windows-1250",
        "ąćęłńóśźż áčďéěíňóřšťúůýž áäčďéíĺľňóôŕšťúýž áéíóöőúüű čćđšž ăâîşţ",
    ),
    "cp1254": ("Windows-1254", "âçğıİîöşûü"),
    "cp1257": ("Windows-1257", "ąčęėįšųūž āčēģīķļņšūž äöõüšž"),
}
_OTHER_SCRIPTS = {
    "cp1251": "Windows-1251",
    "cp1253": "Windows-1253",
    "cp1255": "Windows-1255",
    "cp1256": "Windows-1256",
    "cp874": "Windows-874",
    "koi8-r": "KOI8-R",
    "cp866": "IBM866",
    "mac-cyrillic": "Mac Cyrillic",
    "gb18030": "GBK",
    "big5hkscs": "Big5",
    "cp932": "Shift JIS",
    "euc_jis_2004": "EUC-JP",
    "cp949": "EUC-KR",
}
_SAMPLE = 20_000  # bytes
_ACCENTED = re.compile(r"[^\W\d\x00-\x7fªºµ¹²³¼½¾]")
# What no Latin text has: an unused byte, a symbol inside a word, or a capital in mid-word.
_GARBLED = re.compile(
    r"[\ufffd\x80-\x9f]|[^\W\d][¡-¬¯-³¶¸-¿†‡ˆ˜‰ƒ‚„‹›][^\W\d]|[a-z][À-ÖØ-ÞŠŽŒŸ](?![A-Z])"
)
_OTHER_SCRIPT = re.compile(r"[^\x00-\x7f\xa0…–—‘’“”«»•€£¡¿°]{3}")
_LATIN_WORD = re.compile(r"[a-z][^\x00-\x7f]")


def decode(body: bytes, media_type: str, warn: Warn) -> str:
    """Bytes that cannot be read are marked, so that the error can name their row.

    The bytes of Unicode speak for themselves, and many programs send a `charset` without looking.
    So it counts only for other files.
    """
    for mark, encoding in _MARKS:
        if body.startswith(mark):
            return body.decode(encoding, "replace").lstrip("\ufeff")
    even, odd = body[0::2].count(0), body[1::2].count(0)
    if max(even, odd) > len(body) // 16:
        return body.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    with suppress(UnicodeDecodeError):
        return body.decode()
    if declared := _declared(media_type):
        return body.decode(declared, "replace")
    text = body.decode("utf-8", "replace")
    unread = text.count(UNREADABLE)
    # Mostly UTF-8 is damaged UTF-8, which a code page would garble without a word.
    if len(text) - len(text.encode("ascii", "ignore")) - unread >= unread:
        return text
    return body.decode(_guess(body, warn), "replace")


def _declared(media_type: str) -> str | None:
    if found := _CHARSET.search(media_type):
        with suppress(LookupError):
            name = codecs.lookup(_LABELS.get(found[1].lower(), found[1])).name
            if _CODE_PAGE.fullmatch(name) or name in ("utf-16-le", "utf-16-be"):
                return _WIDER.get(name, name)
    return None


def _guess(body: bytes, warn: Warn) -> str:
    sample = b"\n".join(line for line in body.splitlines() if not line.isascii())[:_SAMPLE]
    readings = {page: sample.decode(page, "replace") for page in _LATIN}
    fitting = [page for page, text in readings.items() if _is_one_language(text, _LATIN[page][1])]
    if _WESTERN in fitting and all(readings[page] == readings[_WESTERN] for page in fitting):
        return _WESTERN
    page = _detect(sample, _candidates(readings, fitting))
    if not page:
        refuse(
            say(
                "The file is not Unicode, and its code page cannot be told. Save it as CSV UTF-8,"
                " or as .xlsx."
            ),
            reason="deck_code_page_unknown",
        )
    name = _OTHER_SCRIPTS.get(page) or _LATIN[page][0]
    warn(
        say(
            "The file was read as {code_page}. If its letters look wrong, save it as CSV UTF-8.",
            code_page=name,
        )
    )
    return page


def _candidates(readings: dict[str, str], fitting: list[str]) -> list[str]:
    """A detector often takes short Western text for something else, so it needs a cause."""
    western = readings[_WESTERN]
    lines = western.split("\n")
    odd = sum(bool(_GARBLED.search(line) or _OTHER_SCRIPT.search(line)) for line in lines)
    if 2 * odd >= len(lines) and not (fitting and _LATIN_WORD.search(western)):
        return [*fitting, *_OTHER_SCRIPTS, *([] if _GARBLED.search(western) else [_WESTERN])]
    if _WESTERN in fitting:
        return [_WESTERN]
    if not _GARBLED.search(western):
        return [_WESTERN, *fitting]
    return fitting or [_WESTERN, *(p for p, text in readings.items() if not _GARBLED.search(text))]


def _is_one_language(text: str, alphabets: str) -> bool:
    letters = {letter if letter == "İ" else letter.lower() for letter in _ACCENTED.findall(text)}
    return not _GARBLED.search(text) and any(letters <= set(each) for each in alphabets.split())


def _detect(sample: bytes, pages: list[str]) -> str | None:
    if len(pages) == 1:
        return pages[0]
    import chardet

    found = chardet.detect(sample, include_encodings=pages, compat_names=False)["encoding"]
    name = found and codecs.lookup(found).name
    return name if name in pages else None
