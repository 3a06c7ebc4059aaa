"""Reads a deck from JSON, or from a file as people save it. Equal cards give an equal `Deck`."""

import csv
import io
import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Annotated

import msgspec
from msgspec import UNSET, Meta, Struct
from msgspec.structs import asdict

from linkhall_domain.fields import Count, Identifier
from linkhall_domain.games.links.cards import MOST_CARDS, Deck
from linkhall_domain.games.links.decks.delimited import text_rows
from linkhall_domain.games.links.decks.faces import Cells, ListedFace, pair, read_face
from linkhall_domain.games.links.decks.header import COLUMNS, ITALIAN_COLUMNS
from linkhall_domain.games.links.decks.layout import faces_in
from linkhall_domain.games.links.decks.rows import LONGEST_CELL, Warn, refuse, tidy
from linkhall_domain.games.links.decks.workbooks import workbook_rows
from linkhall_domain.mismatches import mismatch_of
from linkhall_domain.sentences import say
from linkhall_domain.text.decoding import decode

BUILT_IN = ("en", "it")

_ITALIAN_COLOURS = {"green": "verde", "red": "rosso"}
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OTHER_DOCUMENTS = (b"%PDF-", b"{\\rtf", b"<?xml", b"<!DOCTYPE", b"<!doctype", b"<html")
_JSON = re.compile(r'\s*+(?:\{\s*+"|\[\s*+["{])')

CheckText = Annotated[str, Meta(max_length=LONGEST_CELL)]
LanguageTag = Annotated[str, Meta(max_length=35, pattern="^[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*$")]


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
    language: LanguageTag | None = None  #: Like the query's `language`, which overrules it.


def built_in(deck_id: str | None) -> Deck | None:
    return _shipped(deck_id) if deck_id in BUILT_IN else None


@cache
def _shipped(deck_id: str) -> Deck:
    text = (files(__package__) / f"{deck_id}.csv").read_text("utf-8")
    return Deck(pair(faces_in(text_rows(text), _ignore), _ignore))


def _ignore(_warning: str) -> None:
    pass


def template(deck_id: str, *, in_italian: bool = False) -> bytes:
    """A built-in deck as CSV that a spreadsheet in its language opens rightly."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if in_italian or deck_id == "it" else ",")
    writer.writerow(ITALIAN_COLUMNS if in_italian else COLUMNS)
    for card in _shipped(deck_id).cards:
        colour = _ITALIAN_COLOURS[card.colour] if in_italian else card.colour
        writer.writerow((card.front, card.back, colour, card.front_check, card.back_check))
    return text.getvalue().encode("utf-8-sig")


def read_deck(
    body: bytes, media_type: str, *, language: str | None = None, warn: Warn = _ignore
) -> Deck:
    """The deck in an upload, or the Refusal `invalid_deck` with the row and the cause.

    `warn` is given a sentence for each thing that was guessed or left out.
    """
    if body.startswith(_OLD_OFFICE):
        refuse(
            say(
                "The file is an .xls workbook, or has a password. Save it as plain .xlsx or as CSV."
            ),
            reason="deck_old_workbook",
        )
    if body.startswith(_OTHER_DOCUMENTS):
        refuse(
            say("The file is a formatted document. Save the cards as plain text, CSV or .xlsx."),
            reason="deck_formatted_document",
        )
    if body.startswith(_ZIP):
        faces = faces_in(workbook_rows(body, warn), warn)
    # A byte that cannot be read is marked, so that the error can name its row.
    elif _is_json(text := decode(body, media_type, warn, "replace"), media_type):
        upload = _parse_json(text)
        faces, language = _json_faces(upload), language or upload.language
    else:
        faces = faces_in(text_rows(text), warn)
    # The rules know no regions or scripts, so `en-GB` is `en`.
    primary = language.strip().partition("-")[0].lower() if language else UNSET
    return Deck(pair(faces, warn), primary)


def _is_json(text: str, media_type: str) -> bool:
    return media_type.partition(";")[0].strip().lower().endswith("json") or bool(_JSON.match(text))


def _parse_json(text: str) -> DeckUpload:
    try:
        return msgspec.json.decode(text, type=DeckUpload)
    except msgspec.DecodeError as error:
        if place := re.match(r"cards\[(\d{1,9})\]", mismatch_of(error).path):
            refuse(
                say("Row {row}: {cause}.", row=_json_row(int(place[1])), cause=str(error)[:200]),
                reason="deck_bad_json_card",
            )
        refuse(say("The JSON: {cause}.", cause=str(error)[:200]), reason="deck_bad_json")


def _json_faces(upload: DeckUpload) -> Iterator[ListedFace]:
    for index, card in enumerate(upload.cards):
        cells = {name: tidy(cell or "") for name, cell in asdict(card).items()}
        yield from (read_face(Cells(_json_row(index), cells), side) for side in ("front", "back"))


def _json_row(index: int) -> str:
    return f"{index + 1} (cards[{index}])"
