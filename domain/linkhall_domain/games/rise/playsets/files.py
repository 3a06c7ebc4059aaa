"""Playsets as people upload them: JSON, or TOML typed by hand."""

import re
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from itertools import permutations
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from linkhall_domain.fields import Identifier, Paragraph, Title
from linkhall_domain.games.rise.cards import DECK
from linkhall_domain.games.rise.playsets import Playset, PlaysetCombination, PlaysetRow
from linkhall_domain.games.rise.playsets.errors import THE_FILE, explain, place_of, refuse
from linkhall_domain.games.rise.playsets.syntax import parse, refuse_long_number
from linkhall_domain.sentences import say
from linkhall_domain.text.decoding import decode

DEFAULT = "default"
BUILT_IN = (DEFAULT, "it")

Combinations = Annotated[tuple[PlaysetCombination, ...], Meta(min_length=1, max_length=60)]
Rows = Annotated[tuple[PlaysetRow, ...], Meta(min_length=1, max_length=100)]

_PAIRS = tuple(permutations(DECK, 2))


class PlaysetFile(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A RISE playset: the combinations that two cards can make, and their prompts."""

    id: Identifier | None = None  #: Comes from the content, so an upload's own is ignored.
    format: Literal[1]  #: The version of this format.
    name: Title | None = None  #: Its name.
    credit: Paragraph | None = None  #: Who wrote it.
    combinations: Combinations  #: The kinds of scene.
    rows: Rows  #: The first that fits two cards names their combination. Every pair must fit one.


def read_playset(
    body: bytes, media_type: str, *, warn: Callable[[str], object] = lambda _: None
) -> Playset:
    """The playset in its one canonical form, however the file was spelled.

    `warn` is given a sentence for each thing that was guessed, or that seems a mistake.
    """
    try:
        text = decode(body, media_type, warn)
    except UnicodeDecodeError as error:
        place = say("Line {line}", line=body.count(b"\n", 0, error.start) + 1)
        refuse("playset_not_utf8", place, say("this is not UTF-8. Save the file as UTF-8"))
    if "\0" in text:
        refuse("playset_not_text", THE_FILE, say("this is not UTF-8 text. Save the file as UTF-8"))
    return _read_text(text, media_type, warn)


def _read_text(text: str, media_type: str, warn: Callable[[str], object]) -> Playset:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        refuse("playset_empty", THE_FILE, say("it is empty"))
    kind = media_type.partition(";")[0].strip().lower()
    is_json = kind.endswith("json") or (not kind.endswith("toml") and text.lstrip()[0] == "{")
    try:
        data = _tidy(parse(text, is_json=is_json))
    except RecursionError:
        refuse("playset_too_deep", THE_FILE, say("it is nested too deeply"))
    try:
        file = msgspec.convert(data, PlaysetFile)
    except msgspec.ValidationError as error:
        explain(error, data, PlaysetFile)
    _check_combinations(file.combinations)
    _check_rows(file, warn)
    return Playset(file.format, file.name, file.credit, file.combinations, file.rows)


def as_file(playset: Playset, playset_id: str) -> PlaysetFile:
    return PlaysetFile(
        id=playset_id,
        format=1,
        name=playset.name,
        credit=playset.credit,
        combinations=playset.combinations,
        rows=playset.rows,
    )


def built_in(playset_id: str) -> Playset | None:
    return _read_built_in(playset_id) if playset_id in BUILT_IN else None


def built_in_file(playset_id: str) -> bytes:
    """The TOML of one of `BUILT_IN`, with its comments."""
    return (files(__package__) / f"{playset_id}.toml").read_bytes()


@cache
def _read_built_in(playset_id: str) -> Playset:
    return _read_text(built_in_file(playset_id).decode(), "application/toml", lambda _: None)


def _tidy(data: Any) -> Any:
    """Space around a text and its kind of line break are no part of it."""
    if isinstance(data, dict):
        return {_tidy(key): _tidy(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_tidy(item) for item in data]
    if isinstance(data, int) and data.bit_length() > 64:  # TOML reads any length in hex
        refuse_long_number()
    if not isinstance(data, str):
        return data
    if half := re.search("[\ud800-\udfff]", data):
        cause = say("{escape} is half of a character", escape=f"\\u{ord(half[0]):x}")
        refuse("playset_half_character", THE_FILE, cause)
    return data.replace("\r\n", "\n").replace("\r", "\n").strip()


def _check_combinations(combinations: tuple[PlaysetCombination, ...]) -> None:
    ids = [combination.id for combination in combinations]
    for place, combination in enumerate(combinations):
        if (first := ids.index(combination.id)) != place:
            cause = say(
                'combinations[{first}] has the id "{id}" already', first=first, id=combination.id
            )
            refuse("playset_id_twice", place_of(f"combinations[{place}].id"), cause)


def _check_rows(file: PlaysetFile, warn: Callable[[str], object]) -> None:
    ids = [combination.id for combination in file.combinations]
    unfitted = _PAIRS
    for place, row in enumerate(file.rows):
        if row.combination not in ids:
            known = ", ".join(f'"{each}"' for each in ids)
            cause = say(
                'no combination has the id "{id}". There are: {known}',
                id=row.combination,
                known=known,
            )
            refuse("playset_no_such_combination", place_of(f"rows[{place}].combination"), cause)
        left = tuple(pair for pair in unfitted if not row.fits(*pair))
        if len(left) == len(unfitted):
            if not any(row.fits(*pair) for pair in _PAIRS):
                cause = say("no two cards can pass all of its tests")
                refuse("playset_impossible_row", place_of(f"rows[{place}]"), cause)
            warn(
                say(
                    'Row {number} ("{combination}") is never reached, because the rows above '
                    "it take every pair of cards that it fits. Move it up, or remove it.",
                    number=place + 1,
                    combination=row.combination,
                )
            )
        unfitted = left
    if unfitted:
        lead, other = unfitted[0]
        cause = say(
            "no row fits when the lead plays {lead} and the other pilot {other}. "
            "A last row with no test fits any two cards",
            lead=lead,
            other=other,
        )
        refuse("playset_cards_without_row", "rows", cause)
