"""Reads a deck from JSON, or from CSV as people save it. Equal cards give an equal `Deck`."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import islice
from typing import Annotated, get_args

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from linkhall_domain.fields import Count, Identifier, Title
from linkhall_domain.games.links.cards import MOST_CARDS, Colour, Deck, DeckCard
from linkhall_domain.games.links.words import parse_check
from linkhall_domain.refusals import Refusal

BUILT_IN = ("en", "it")

_COLUMNS = DeckCard.__struct_fields__
_NEEDED = ("front", "back", "colour")
_COLOURS: dict[str, Colour] = {colour: colour for colour in get_args(Colour)}
_LONGEST = 120
_ROWS_ABOVE_HEADER = 1_000
# UTF-32's marks come first, since one of them begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_UNREADABLE = "\ufffd"
# Not `\s`, which would pass off some control characters as spaces.
_SPACES = re.compile("[ \t\r\n\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+")
_INVISIBLE = re.compile("[\u200b\u2060\ufeff]")
_JSON_OBJECT = re.compile(r'\s*\{\s*"')
_SEP_LINE = re.compile(r'"?sep=([^\n"])"?[,;\t ]*\n', re.IGNORECASE)
_SWALLOWED_ROW = re.compile(r"[,;\t|]\s*(green|red)\b[^\n]*\n", re.IGNORECASE)

Cells = dict[str, str]
Row = tuple[int, list[str]]
CheckText = Annotated[str, Meta(max_length=_LONGEST)]


class UploadedCard(Struct, frozen=True, forbid_unknown_fields=True):
    """A card of a deck to be uploaded."""

    front: str  #: A characteristic, of at most 120 characters.
    back: str  #: Another.
    colour: str  #: `green` (easy) or `red` (hard).
    front_check: CheckText | None = None  #: A test of the word itself, such as `length=6`.
    back_check: CheckText | None = None  #: The same for the back.


class DeckUpload(Struct, frozen=True, forbid_unknown_fields=True):
    """A Links deck to be uploaded. A deck that was downloaded may be sent back as it is."""

    cards: Annotated[tuple[UploadedCard, ...], Meta(min_length=1, max_length=MOST_CARDS)]  #: All.
    id: Identifier | None = None  #: Ignored: the id comes from the cards.
    green: Count | None = None  #: Ignored: the cards are counted.
    red: Count | None = None  #: Ignored likewise.


def built_in(deck_id: str | None) -> Deck | None:
    return _shipped(deck_id) if deck_id in BUILT_IN else None


@cache
def _shipped(deck_id: str) -> Deck:
    path = files(__package__) / f"{deck_id}.csv"
    return read_deck(path.read_bytes(), "text/csv")


def read_deck(body: bytes, media_type: str) -> Deck:
    """The deck in an upload, or the Refusal `invalid_deck` with the row and the cause."""
    if body.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise _invalid("The file", "it is a workbook or an archive. Save the sheet as CSV")
    text = _decode(body)
    is_json = media_type.partition(";")[0].strip().lower().endswith("json")
    is_json = is_json or _JSON_OBJECT.match(text) is not None
    cards: list[DeckCard] = []
    for where, cells in _read_json(text) if is_json else _read_csv(text):
        if len(cards) == MOST_CARDS:
            raise _invalid(where, f"a deck takes at most {MOST_CARDS:,} cards")
        cards.append(_card(where, cells))
    return Deck(tuple(cards))


def _invalid(where: str, cause: str) -> Refusal:
    return Refusal("invalid_deck", f"{where}: {cause}.")


def _decode(body: bytes) -> str:
    """Bytes that cannot be read are marked, so that the error can name their row."""
    for mark, encoding in _MARKS:
        if body.startswith(mark):
            return body.decode(encoding, "replace").lstrip("\ufeff")
    even, odd = body[0::2].count(0), body[1::2].count(0)
    if max(even, odd) > len(body) // 16:
        return body.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    text = body.decode("utf-8", "replace")
    unread = text.count(_UNREADABLE)
    read = len(text) - len(text.encode("ascii", "ignore")) - unread
    # Mostly UTF-8 is damaged UTF-8, which Windows-1252 would garble without a word.
    return text if read >= unread else body.decode("cp1252", "replace")


def _read_json(text: str) -> Iterator[tuple[str, Cells]]:
    try:
        upload = msgspec.json.decode(text, type=DeckUpload)
    except msgspec.DecodeError as error:
        place = re.search(r"`\$\.cards\[(\d+)\][^`]*`$", str(error))
        where = _json_row(int(place[1])) if place else "The JSON"
        raise _invalid(where, str(error)[:200]) from None
    for index, card in enumerate(upload.cards):
        yield _json_row(index), {name: text or "" for name, text in asdict(card).items()}


def _json_row(index: int) -> str:
    return f"Row {index + 1} (cards[{index}])"


def _read_csv(text: str) -> Iterator[tuple[str, Cells]]:
    text = re.sub(r"\r\r\n|\r\n?", "\n", text).removesuffix("\x1a")
    delimiters = ",;\t|"
    # A spreadsheet obeys this line and does not show it, so it has no row number.
    if sep := _SEP_LINE.match(text):
        text, delimiters = text[sep.end() :], sep[1] + delimiters
    delimiter, header_row, header = _find_header(text, delimiters)
    empty = True
    for number, row in islice(_rows(text, delimiter), header_row, None):
        if any(map(_tidy, row)):
            empty = False
            yield f"Row {number}", _cells(f"Row {number}", header, row)
    if empty:
        raise _invalid(f"Row {header_row}", "there are no cards below the header")


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    number = 0
    try:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        for number, row in enumerate(reader, 1):
            yield number, row
    except (csv.Error, ValueError):
        cause = "a cell is far too long, or a quotation mark is never closed"
        raise _invalid(f"Row {number + 1}", cause) from None


def _find_header(text: str, delimiters: str) -> tuple[str, int, list[str]]:
    """The delimiter and the row that name the most columns, and the names in that row."""
    found, delimiter, number, header = 0, ",", 1, list[str]()
    for candidate in delimiters:
        for place, row in islice(_rows(text, candidate), _ROWS_ABOVE_HEADER):
            names = [_column(cell) if cell else "" for cell in row]
            if (count := len(set(names).intersection(_NEEDED))) > found:
                found, delimiter, number, header = count, candidate, place, names
            if found == len(_NEEDED):
                _check_header(f"Row {number}", header)
                return delimiter, number, header
    missing = ", ".join(name for name in _NEEDED if name not in header)
    cause = f"the header must name the columns front, back and colour, and lacks {missing}"
    raise _invalid(f"Row {number}", cause)


def _keyword(cell: str) -> str:
    return unicodedata.normalize("NFKC", _tidy(cell)).lower()


def _column(cell: str) -> str:
    name = re.sub(r"[ _-]+", "_", _keyword(cell))
    return "colour" if name == "color" else name


def _check_header(where: str, header: list[str]) -> None:
    for name in filter(None, header):
        if name not in _COLUMNS:
            raise _invalid(where, f"unknown column {name[:40]!r}: use {', '.join(_COLUMNS)}")
        if header.count(name) > 1:
            raise _invalid(where, f"the column {name} is there twice")


def _cells(where: str, header: list[str], row: list[str]) -> Cells:
    cells = dict.fromkeys(_COLUMNS, "")
    for index, cell in enumerate(row):
        if "\n" in cell and _SWALLOWED_ROW.search(cell):
            raise _invalid(where, "a quotation mark is never closed")
        if index < len(header) and header[index]:
            cells[header[index]] = cell
        elif text := _tidy(cell):
            cause = f"{text[:40]!r} is in a column with no name"
            raise _invalid(where, f"{cause}. If a face holds the separator, put it in quotes")
    return cells


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", _SPACES.sub(" ", _INVISIBLE.sub("", text)).strip(" "))


def _card(where: str, cells: Cells) -> DeckCard:
    tidy = {name: _tidy(cell) for name, cell in cells.items()}
    for name, text in tidy.items():
        if _UNREADABLE in text:
            raise _invalid(where, f"{name} has a character that cannot be read. Save it as UTF-8")
        if len(text) > _LONGEST:
            raise _invalid(where, f"{name} has {len(text)} characters, and may have {_LONGEST}")
        if not text and name in _NEEDED:
            raise _invalid(where, f"{name} is empty")
    colour = _COLOURS.get(_keyword(tidy["colour"]))
    if colour is None:
        raise _invalid(where, f"colour must be green or red, not {tidy['colour'][:40]!r}")
    front, back = (_face(where, name, tidy[name]) for name in ("front", "back"))
    checks = (_check(where, name, tidy[name]) for name in ("front_check", "back_check"))
    return DeckCard(front, back, colour, *checks)


def _face(where: str, name: str, text: str) -> str:
    try:
        msgspec.convert(text, Title)
    except msgspec.ValidationError:
        raise _invalid(where, f"{name} is blank, or has a control character") from None
    return text


def _check(where: str, name: str, text: str) -> str:
    try:
        return str(parse_check(text)) if text else ""
    except ValueError as error:
        raise _invalid(where, f"{name}: {error}") from None
