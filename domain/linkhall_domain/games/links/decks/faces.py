"""Checks each face that a file lists, and puts the faces together as cards."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import msgspec

from linkhall_domain.fields import Title
from linkhall_domain.games.links.cards import MOST_CARDS, Colour, DeckCard, face_key
from linkhall_domain.games.links.decks.rows import LONGEST_CELL, Warn, composed, keyword, refuse
from linkhall_domain.games.links.words import parse_check
from linkhall_domain.sentences import in_quotes, say

_UNREADABLE = "\ufffd"
_COLOURS: dict[str, Colour] = {"green": "green", "red": "red", "verde": "green", "rosso": "red"}
_MOST_REPEATS_NAMED = 20


class ListedFace(NamedTuple):
    row: str  # as an error names it
    text: str
    colour: Colour
    check: str


def colour_of(cell: str) -> Colour | None:
    return _COLOURS.get(keyword(cell))


def read_face(row: str, side: str, cells: Mapping[str, str]) -> ListedFace:
    """`cells` are tidy, and `side` is front or back."""
    text, typed_colour = (_cell(row, name, cells, needed=True) for name in (side, "colour"))
    colour = colour_of(typed_colour)
    if colour is None:
        refuse(
            say(
                "Row {row}: colour must be green or red, not {typed}.",
                row=row,
                typed=in_quotes(typed_colour[:40]),
            ),
            reason="deck_bad_colour",
        )
    try:
        msgspec.convert(text, Title)
    except msgspec.ValidationError:
        refuse(
            say("Row {row}: {column} is blank, or has a control character.", row=row, column=side),
            reason="deck_face_blank",
        )
    check = _cell(row, f"{side}_check", cells, needed=False)
    try:
        check = check and str(parse_check(check))
    except ValueError as error:
        refuse(
            say(
                "Row {row}: {column}: {cause}.",
                row=row,
                column=f"{side}_check",
                cause=error.args[0],
            ),
            reason="deck_bad_check",
        )
    if len(check) > LONGEST_CELL:  # one character can stand for 15 letters
        refuse(
            say("Row {row}: {column} has too many letters.", row=row, column=f"{side}_check"),
            reason="deck_check_too_long",
        )
    return ListedFace(row, text, colour, check)


def _cell(row: str, name: str, cells: Mapping[str, str], *, needed: bool) -> str:
    text = composed(cells.get(name, ""))
    if _UNREADABLE in text:
        refuse(
            say(
                "Row {row}: {column} has a character that cannot be read. Save it as UTF-8.",
                row=row,
                column=name,
            ),
            reason="deck_cell_unreadable",
        )
    if len(text) > LONGEST_CELL:
        refuse(
            say(
                "Row {row}: {column} has {length} characters, and may have {most}.",
                row=row,
                column=name,
                length=len(text),
                most=LONGEST_CELL,
            ),
            reason="deck_cell_too_long",
        )
    if needed and not text:
        refuse(say("Row {row}: {column} is empty.", row=row, column=name), reason="deck_cell_empty")
    return text


def pair(faces: Iterable[ListedFace], warn: Warn) -> tuple[DeckCard, ...]:
    """Each face goes with the next one of its colour."""
    cards: list[DeckCard] = []
    paired: list[ListedFace] = []
    fronts: dict[Colour, ListedFace] = {}
    for face in faces:
        front = fronts.pop(face.colour, None)
        if front is None:
            fronts[face.colour] = face
            continue
        if len(cards) == MOST_CARDS:
            refuse(
                say(
                    "Row {row}: a deck takes at most {most:,} cards.", row=face.row, most=MOST_CARDS
                ),
                reason="deck_too_many_cards",
            )
        cards.append(DeckCard(front.text, face.text, face.colour, front.check, face.check))
        paired += (front, face)
    if not cards:
        refuse(
            say("The file has too few faces: a card takes two of one colour."),
            reason="deck_too_few_faces",
        )
    for face in fronts.values():
        warn(
            say(
                "Row {row}: “{face}” was left out: a card takes two faces of a colour.",
                row=face.row,
                face=face.text,
            )
        )
    _warn_of_repeats(paired, warn)
    return tuple(cards)


def _warn_of_repeats(faces: Iterable[ListedFace], warn: Warn) -> None:
    first_rows: dict[str, str] = {}
    repeats = 0
    for face in faces:
        key = face_key(face.text)
        if key not in first_rows:
            first_rows[key] = face.row
        elif (repeats := repeats + 1) <= _MOST_REPEATS_NAMED:
            warn(
                say(
                    "Row {row}: “{face}” is listed already, in row {first}.",
                    row=face.row,
                    face=face.text,
                    first=first_rows[key],
                )
            )
    if repeats > _MOST_REPEATS_NAMED:
        warn(say("In all, {count:,} faces repeat an earlier one.", count=repeats))
