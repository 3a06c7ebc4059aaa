import json
import unicodedata

import msgspec
import pytest

from linkhall_domain.games.links.cards import Deck, DeckCard
from linkhall_domain.games.links.decks.files import built_in, read_deck
from tests.domain.sitting import refused

HEADER = "front,back,colour,front_check,back_check\n"
CLEAN = HEADER + '6 letters,In a café,green,length=6,\n"Round, or nearly",Ends in O,red,,ends=o\n'
DECK = Deck(
    (
        DeckCard("6 letters", "In a café", "green", "length=6", ""),
        DeckCard("Round, or nearly", "Ends in O", "red", "", "ends=o"),
    )
)


def separated(delimiter):
    return CLEAN.replace(",", delimiter).replace(f"Round{delimiter}", "Round,")


SAVED = {
    "clean": CLEAN,
    "semicolons": separated(";"),
    "tabs": separated("\t"),
    "sep line": "sep=;\r\n" + separated(";"),
    "any sep": '"sep=:"\n' + separated(":"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "title": "Our deck, colour by colour\n\n" + separated(";"),
    "empty rows": CLEAN.replace("\n", "\n,,,,\n \n"),
    "empty columns": "".join(f",{line},,\n" for line in CLEAN.splitlines()),
    "order": "colour,back_check,back,front,front_check\ngreen,,In a café,6 letters,length=6\n"
    'red,ends=o,Ends in O,"Round, or nearly"\n',
    "case": CLEAN.replace(HEADER, "Front,BACK,Color,Front Check,back-check\n")
    .replace("green", "GREEN")
    .replace("ends=o", "Ends = O"),
    "wide letters": CLEAN.replace("red", "ｒｅｄ"),
    "spaces": CLEAN.replace(",", " , ").replace("Round , ", "Round,").replace("In a", "In\xa0 a"),
    "decomposed": unicodedata.normalize("NFD", CLEAN),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_csv_as_people_save_it_is_the_same_deck(form):
    assert read_deck(SAVED[form].encode(), "text/csv") == DECK


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_any_usual_encoding_is_the_same_deck(encoding):
    body = SAVED["sep line"].encode(encoding)
    assert read_deck(body, "text/csv; charset=utf-8") == DECK


def test_json_is_the_same_deck_also_as_it_was_downloaded():
    cards = msgspec.to_builtins(DECK.cards)
    for upload in ({"cards": cards}, {"id": "abc", "green": 1, "red": 1, "cards": cards}):
        for media_type in ("application/json", "text/plain"):
            assert read_deck(json.dumps(upload).encode(), media_type) == DECK
    loose = {"cards": [{"front": " cafe\u0301 ", "back": "b", "colour": "Red", "back_check": None}]}
    deck = read_deck(json.dumps(loose).encode(), "application/json")
    assert deck.cards == (DeckCard("café", "b", "red"),)


@pytest.mark.parametrize(
    ("body", "detail"),
    [
        ("", "Row 1: the header must name"),
        ("Title\nfront,back\na,b\n", "Row 2: .* lacks colour"),
        (HEADER, "Row 1: there are no cards"),
        ("front,back,colour,front_chek\n", "Row 1: unknown column 'front_chek'"),
        ("front,back,colour,color\n", "Row 1: the column colour is there twice"),
        (CLEAN + "a,b,blue\n", "Row 4: colour must be green or red, not 'blue'"),
        ("Title\n\n" + CLEAN + "\na,,red\n", "Row 7: back is empty"),
        ("sep=,\n" + CLEAN + "a,,red\n", "Row 4: back is empty"),
        (HEADER + '"two\nlines",b,red\na,,red\n', "Row 3: back is empty"),
        (CLEAN + "a,b,red,size=3\n", "Row 4: front_check: unknown check 'size'"),
        (CLEAN + "a,b,red,,,oops\n", "Row 4: 'oops' is in a column with no name"),
        (HEADER + '"a,b,red\nc",d,red\n', "Row 2: a quotation mark is never closed"),
        (CLEAN + "x" * 121 + ",b,red\n", "Row 4: front has 121 characters"),
        (CLEAN + "x" * 200_000 + ",b,red\n", "Row 4: a cell is far too long"),
        (CLEAN + "a\x07,b,red\n", "Row 4: front .* control character"),
        (CLEAN + "\u3164,b,red\n", "Row 4: front is blank"),
        (HEADER + "a,b,red\n" * 1_001, "Row 1002: a deck takes at most 1,000"),
        (CLEAN.encode() + b"caf\xe9,b,red\n", "Row 4: front has a character that cannot be read"),
        (b"PK\x03\x04", "Save the sheet as CSV"),
    ],
    ids=lambda value: ascii(value[-30:]),
)
def test_a_bad_csv_is_refused_with_its_row_and_cause(body, detail):
    with refused("invalid_deck", detail):
        read_deck(body if isinstance(body, bytes) else body.encode(), "text/csv")


@pytest.mark.parametrize(
    ("body", "detail"),
    [
        ("{", "The JSON"),
        ('{"cards": []}', "length >= 1"),
        ('{"cards": [{"front": "a", "colour": "red"}]}', "Row 1 .*`back`"),
        ('{"cards": [{"front": "\\ud800", "back": "b", "colour": "red"}]}', "The JSON"),
        ('{"cards": [{"front": "a", "back": " ", "colour": "red"}]}', "Row 1 .*back is empty"),
    ],
)
def test_bad_json_is_refused_with_its_row_and_cause(body, detail):
    with refused("invalid_deck", detail):
        read_deck(body.encode(), "application/json")


@pytest.mark.parametrize("name", ["en", "it"])
def test_the_built_in_decks(name):
    deck = built_in(name)
    assert (deck.green, deck.red) == (65, 55)
    assert len({text for card in deck.cards for text in (card.front, card.back)}) == 240


def test_no_other_file_is_a_built_in_deck():
    assert built_in("../decks/en") is None
