"""Checks each face that a file lists, and puts the faces together as cards."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import msgspec

from linkhall_domain.fields import Title
from linkhall_domain.games.links.cards import MOST_CARDS, Colour, DeckCard, face_key
from linkhall_domain.games.links.decks.rows import LONGEST_CELL, Warn, composed, keyword, refuse
from linkhall_domain.games.links.decks.spelling_faces import is_about_spelling
from linkhall_domain.games.links.words import parse_check
from linkhall_domain.sentences import in_quotes, say, say_n

_UNREADABLE = "\ufffd"
_COLOURS: dict[str, Colour] = {
    **dict.fromkeys(("green", "verde", "verdi"), "green"),
    **dict.fromkeys(("red", "rosso", "rossa", "rossi", "rosse"), "red"),
}
_MOST_REPEATS_NAMED = 20


class ListedFace(NamedTuple):
    row: str  # as an error names it
    text: str
    colour: Colour
    check: str


class Cells(NamedTuple):
    """A card's tidy cells, by the names in `COLUMNS`."""

    row: str
    texts: Mapping[str, str]
    labels: Mapping[str, str] = {}  # what the file calls each, if it has a name of its own

    def label(self, name: str) -> str:
        return self.labels.get(name, name)


def colour_of(cell: str) -> Colour | None:
    return _COLOURS.get(keyword(cell))


def read_face(cells: Cells, side: str) -> ListedFace:
    """`side` is front or back."""
    row, check_column = cells.row, cells.label(f"{side}_check")
    text, typed_colour = (_cell(cells, name, needed=True) for name in (side, "colour"))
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
            say(
                "Row {row}: {column} is blank, or has a control character.",
                row=row,
                column=cells.label(side),
            ),
            reason="deck_face_blank",
        )
    check = _cell(cells, f"{side}_check", needed=False)
    try:
        check = check and str(parse_check(check))
    except ValueError as error:
        refuse(
            say(
                "Row {row}: {column}: {cause}.",
                row=row,
                column=check_column,
                cause=error.args[0],
            ),
            reason="deck_bad_check",
        )
    if len(check) > LONGEST_CELL:  # one character can stand for 15 letters
        refuse(
            say("Row {row}: {column} has too many letters.", row=row, column=check_column),
            reason="deck_check_too_long",
        )
    return ListedFace(row, text, colour, check)


def _cell(cells: Cells, name: str, *, needed: bool) -> str:
    row, text = cells.row, composed(cells.texts.get(name, ""))
    if _UNREADABLE in text:
        refuse(
            say(
                "Row {row}: {column} has a character that cannot be read. Save it as UTF-8.",
                row=row,
                column=cells.label(name),
            ),
            reason="deck_cell_unreadable",
        )
    if len(text) > LONGEST_CELL:
        refuse(
            say(
                "Row {row}: {column} has {length} characters, and may have {most}.",
                row=row,
                column=cells.label(name),
                length=len(text),
                most=LONGEST_CELL,
            ),
            reason="deck_cell_too_long",
        )
    if needed and not text:
        refuse(
            say(
                "Row {row}: {column} is empty. Fill each row as in the template, with no merged "
                "cells.",
                row=row,
                column=cells.label(name),
            ),
            reason="deck_cell_empty",
        )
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
    _warn_of_unchecked(paired, warn)
    return tuple(cards)


def _warn_of_unchecked(faces: Iterable[ListedFace], warn: Warn) -> None:
    if unchecked := [face for face in faces if not face.check and is_about_spelling(face.text)]:
        warn(
            say_n(
                "Row {row}: “{face}” has no check, so the players judge it, and not the server. "
                "The template shows how to add one.",
                "{n} faces about spelling have no check, so the players judge them, and not the "
                "server. The first is “{face}”, in row {row}. The template shows how to add one.",
                len(unchecked),
                row=unchecked[0].row,
                face=unchecked[0].text,
            )
        )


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
