import json
import sys
import unicodedata
from unittest.mock import patch

import msgspec
import pytest

from linkhall_domain.games.links.cards import Deck, DeckCard
from linkhall_domain.games.links.decks.files import built_in, read_deck
from linkhall_domain.games.links.decks.header import column_name
from linkhall_domain.games.links.words import parse_check
from linkhall_domain.text.decoding import CODE_PAGES
from tests.domain.links.code_pages import full_decks, saved_as
from tests.domain.sitting import refused
from tests.workbooks import ods, ods_content, xlsx, xlsx_sheet, xlsx_with

HEADER = "front,back,colour,front_check,back_check\n"
CLEAN = HEADER + '6 letters,In a café,green,length=6,\n"Round, or nearly",Ends in O,red,,ends=o\n'
DECK = Deck(
    (
        DeckCard("6 letters", "In a café", "green", "length=6", ""),
        DeckCard("Round, or nearly", "Ends in O", "red", "", "ends=o"),
    )
)

TWELVE = "Yellow Round Red Soft Hot Wet Flat Tall Loud Sweet Old Cheap".split()
UNCLEAR = "more than two columns of text.*template"
UNKNOWN_HEADER = "Row 1 looks like a header.*template"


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
    "no header": CLEAN.removeprefix(HEADER),
    "no header, tabs": separated("\t").partition("\n")[2],
    "in Italian": CLEAN.replace("front,back,colour", "Fronte,Retro,Colore").replace("red", "rosso"),
    "rossa": CLEAN.replace("red", "Rossa").replace("front_check", "Controllo fronte"),
    "notes": "".join(f"{line},notes\n" for line in CLEAN.splitlines()),
    "a run of tabs": CLEAN.replace("In a café", '"In a\n' + "\t" * 100_000 + 'café"'),
    "decomposed": unicodedata.normalize("NFD", CLEAN),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_csv_as_people_save_it_is_the_same_deck(form):
    assert read_deck(SAVED[form].encode(), "text/csv") == DECK


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_any_usual_encoding_is_the_same_deck(encoding):
    body = SAVED["sep line"].encode(encoding)
    assert read_deck(body, "text/csv; charset=utf-8") == DECK


def read(body, media_type="text/plain"):
    """The faces in their order, the cards' colours, and the warnings as one text."""
    said = []
    deck = read_deck(
        body if isinstance(body, bytes) else body.encode(), media_type, warn=said.append
    )
    faces = "|".join(f"{card.front}|{card.back}" for card in deck.cards)
    return faces, " ".join(card.colour for card in deck.cards), " ".join(said)


DECKS = {name: deck for name, *deck in full_decks()}


@pytest.mark.parametrize("deck", DECKS)
def test_a_code_page_is_read_rightly_and_named(deck):
    encoding, name, faces = DECKS[deck]
    for body in (saved_as(encoding, faces), "\n".join(faces).encode(encoding)):
        found, _, warnings = read(body)
        assert found.split("|") == faces
        assert f"read as {name}." in warnings


def test_each_code_page_that_can_be_guessed_has_such_a_deck():
    assert {name for _, name, _ in DECKS.values()} == set(CODE_PAGES.values())


def test_a_first_accent_at_the_end_of_a_large_file_counts():
    body = "front,back,colour,notes\n" + f"a,b,red,{'x ' * 200}\n" * 900 + "In a café,c,red\n"
    for encoding in ("utf-8", "cp1252"):
        assert read(body.encode(encoding))[0].endswith("|In a café|c")


def test_damaged_utf8_is_never_read_without_a_warning():
    assert "The file was read as" in read(CLEAN.encode() + b"caf\xe9,b,red\n")[2]


@pytest.mark.parametrize("first", ["BMW", "OTTO", "MZ"])
def test_a_list_may_begin_as_a_binary_format_does(first):
    assert read(f"{first}\nCafé")[0] == f"{first}|Café"


@pytest.mark.parametrize(
    ("charset", "encoding", "faces"),
    [("ISO-8859-2", "iso8859-2", "Šest|Żółty ślimak"), ("Shift_JIS", "cp932", "①～③|髙い")],
)
def test_a_charset_means_what_it_does_on_the_web(charset, encoding, faces):
    body = saved_as(encoding, faces.split("|"))
    assert read(body, f"text/csv; charset={charset}") == (faces, "green", "")


def test_a_charset_settles_the_code_page_unless_the_file_is_unicode():
    hebrew, western = ["צהוב", "עגול"], ["Café", "5 €"]
    found = read(saved_as("cp1255", hebrew), 'text/csv; Charset="windows-1255"')
    assert found == ("|".join(hebrew), "green", "")
    assert read(saved_as("utf-8", hebrew), "text/csv; charset=iso-8859-1") == found
    for charset in ("iso-8859-1", "utf-8", "utf-7", "punycode", "zlib", "nonsense"):
        assert read(saved_as("cp1252", western), f"text/csv; charset={charset}")[0] == "Café|5 €"


@pytest.mark.parametrize(
    ("text", "faces", "colours", "warning"),
    [
        ("Up\nFlat\n\nHot, or warm\nWet", "Up|Flat|Hot, or warm|Wet", "green green", "no colours"),
        ('Round\n"Hot, or warm"\n', "Round|Hot, or warm", "green", "begins with “Round”"),
        ('"Hot" or not\n"Open\n', '"Hot" or not|"Open', "green", "no header"),
        ("Round,,\nFlat,,\n", "Round|Flat", "green", "no header"),
        ("Word\nRound\nHot, or warm\n", "Round|Hot, or warm", "green", "no colours"),
        ("Arm\nBack\nFace\nFront\n", "Arm|Back|Face|Front", "green green", "no header"),
        ("Red\nGreen\nRound\nFlat\n", "Red|Green|Round|Flat", "green green", "no header"),
        ("Round\nFlat\nHot\n", "Round|Flat", "green", "Row 3: “Hot” was left out"),
        ("Up,Down\nFront,Back\n", "Up|Down|Front|Back", "green green", "no header"),
        ("Hot, warm\tCold, icy\n", "Hot, warm|Cold, icy", "green", "no colours"),
        ("Title\nfront;back\na;b\n", "a|b", "green", "no colours"),
        ("a,red\nb,green\nc,green\nd,red\n", "b|c|a|d", "green red", "no header"),
        ("colour,face\nred,a\nred,b\n", "a|b", "red", ""),
        ("Side A,Side B,Colour\na,b,red\n", "a|b", "red", "Row 1 was taken for a heading"),
        ("Ours\n\na,b\nc,d\n", "a|b|c|d", "green green", "Row 1 was taken for a heading"),
        ("Starts with A,Starts with B\na,b", "Starts with A|Starts with B|a|b", "green green",
         "2 faces about spelling have no check"),
        ("Round\nContains the letter N", "Round|Contains the letter N", "green",
         "Row 2: “Contains the letter N” has no check"),
        ("Tondo\nInizia per P", "Tondo|Inizia per P", "green",
         "Row 2: “Inizia per P” has no check"),
        ("a,b,red,x\nc,d,red,y\n", "a|b|c|d", "red red", "Column 4 has no name"),
        ("1,a,b\n2,c,d\n", "a|b|c|d", "green green", "Column 1 has no name"),
        ("front,back,colour,Font,word\na,b,red,x,y\n,,,z\n", "a|b", "red", "column “Font” is no"),
        (HEADER + "a,b,red\nc,A,red\n", "a|b|c|A", "red red", "“A” is listed already, in row 2"),
        ("a\n" * 100, "|".join("a" * 100), " ".join(["green"] * 50), "In all, 99 faces repeat"),
    ],
    ids=lambda value: ascii(value[:20]),
)  # fmt: skip
def test_lists_as_people_keep_them(text, faces, colours, warning):
    *found, warnings = read(text)
    assert found == [faces, colours]
    assert warning in warnings if warning else not warnings


def test_a_number_that_a_workbook_may_show_otherwise_gets_a_warning():
    sheet = xlsx_sheet({"A1": "front", "B1": "back", "A2": 0.5, "B2": 1984, "A3": 1, "B3": "Hot"})
    faces, _, warnings = read(xlsx(A=sheet))
    assert faces == "0.5|1984|1|Hot"
    assert "1 face is a number or a date, and may differ" in warnings
    assert "“0.5” in A2." in warnings
    percent = '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="9"/></cellXfs></styleSheet>'
    assert "“1” in A3" in read(xlsx_with({"xl/styles.xml": percent}, A=sheet))[2]
    date = 'office:value-type="date" office:date-value="2026-12-25"><text:p>25 December'
    content = ods_content([["Hot"], ["25 December"]])
    dated = content.replace('office:value-type="string"><text:p>25 December', date)
    assert "“2026-12-25” in A2" in read(ods(dated))[2]


def test_a_merged_colour_counts_for_each_of_its_rows():
    places = "A1 B1 C1 A2 B2 C2 A3 B3 A4 B4 C4".split()
    texts = "front back colour a b red c d e f green".split()
    merged = '<mergeCells><mergeCell ref="C2:C3"/></mergeCells></worksheet>'
    sheet = xlsx_sheet(dict(zip(places, texts, strict=True))).replace("</worksheet>", merged)
    assert read(xlsx(A=sheet)) == ("a|b|c|d|e|f", "red red green", "")


@pytest.mark.parametrize("top", [{}, {"A1": "front"}])
def test_only_the_sheet_that_is_read_must_be_small(top):
    cards = xlsx_sheet({**top, "A2": "Round", "A3": "Flat"})
    long = xlsx_sheet({f"A{row}": "x" for row in range(1, 3_100)})
    for other in (long, xlsx_sheet({"ZZ9000": "x"})):
        faces, _, warnings = read(xlsx(Cards=cards, Other=other))
        assert (faces, "Only the sheet “Cards” was read." in warnings) == ("Round|Flat", True)


def test_a_long_run_of_accents_is_never_normalised():
    """That takes quadratic time, in one call."""
    marks = "a" + "\u0301" * 20_000 + "\u0316" * 20_000
    card = {"front": marks, "back": "b", "colour": "red"}
    bodies = [
        json.dumps({"cards": [card]}),
        f"{marks},b\nc,d",
        f"{HEADER}a,b,{marks}",
        f"{HEADER}a,b,red,{marks}",
    ]
    with patch("unicodedata.normalize", wraps=unicodedata.normalize) as normalize:
        for body in bodies:
            with refused("invalid_deck", "has 40001 characters"):
                read(body)
    assert max(len(call.args[1]) for call in normalize.call_args_list) < 500


def test_a_cell_that_is_left_out_is_never_normalised():
    marks = "\u0301" * 55 + "\u0316" * 55
    header = ["front", "back", *(f"note {n}" for n in range(20))]
    rows = [header, *[["a", "b", *(f"{n}{marks}" for n in range(20))]] * 2]
    with patch("unicodedata.normalize", wraps=unicodedata.normalize) as normalize:
        assert read(ods(ods_content(rows)))[0] == "a|b|a|b"
    assert max(len(call.args[1]) for call in normalize.call_args_list) < 20


def test_cells_are_counted_before_they_are_tried_as_checks():
    long = "\ufdfa" * 110
    watched = patch("linkhall_domain.games.links.decks.no_header.parse_check", wraps=parse_check)
    with watched as parse, refused("invalid_deck", "Add a first row"):
        read("".join(f"a,b,x={n}{long}\n" for n in range(2_000)))
    assert 0 < parse.call_count < 400


def test_any_run_of_gaps_may_stand_in_a_columns_name():
    for gap in map(chr, range(sys.maxunicode + 1)):
        if not gap.isspace() and not unicodedata.normalize("NFKC", gap).strip(" _-"):
            assert column_name(f"ｆront{gap * 100}check") == "front_check"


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
        ("", "The file is empty"),
        ("Title\nback,colour\na,red\n", "Row 2: the header lacks the column front"),
        ("Front,Bakc\na,b\n", "Row 1: unknown column 'Bakc'. Did you mean back?"),
        ("front,back,colours\na,b,red\n", "Did you mean colour?"),
        ("face,check\na,length=3\n", "Did you mean front_check?"),
        ("a,b,red\nc,d,green\ne,f,blue\n", "Row 3: colour must be green or red"),
        ("a,b\nc,d\ne, or f,g\n", "Row 3: 'g' is in a column with no name"),
        ('a,b\nc,"d\ne,f\n', "Row 2: a quotation mark is never closed"),
        (HEADER + "a,b,red,ends=" + "\ufdfa" * 100, "Row 2: front_check has too many letters"),
        ("Round\n", "too few faces"),
        ("a\n" * 2_002, "Row 2002: a deck takes at most 1,000"),
        ("a\n" * 500_000, "too many rows"),
        ("a," * 500_000, "Row 1: "),
        ('["a", "b"]', "The JSON"),
        ("{\\rtf1 a\nb}", "formatted document"),
        (b"\xd0\xcf\x11\xe0", "an .xls workbook"),
        (HEADER, "Row 1: there are no cards"),
        ("front,back,colour,front_chek\n", "Row 1: unknown column 'front_chek'"),
        ("front,back,colour,color\n", "Row 1: the column colour is there twice"),
        ("Fronte,Retro\na,b\nc,\n", "Row 3: Retro is empty"),
        ("Word,Color,Front check\na,red,size=3\n", "Row 2: Front check: unknown check"),
        ("Fronte,Colore,colore\n", "the column Colore is there twice"),
        ("Fronte,Retr\na,b\n", "Did you mean retro?"),
        ("a,b,red\nc,d,red\ne,,red\n", "Row 3: B3 is empty"),
        ("front,back,colour\na,b,red\nc,d,\n", "Row 3: colour is empty.*template.*merged cells"),
        (", ".join(TWELVE), UNCLEAR),
        ("; ".join(TWELVE), UNCLEAR),
        ("\n".join(", ".join(TWELVE[n : n + 4]) for n in (0, 4, 8)), UNCLEAR),
        ("Base,Yellow,Round\nBase,Soft,Hot\n", UNCLEAR),
        ("Base,Yellow,Round,red\nBase,Soft,Hot,red\n", UNCLEAR),
        ("Base,Yellow\nBase,Soft\nExtra,Hot\nExtra,Wet", "column 1 keeps repeating.*template"),
        ("id,word1,word2\n1,Yellow,Round\n2,Soft,Hot\n", UNKNOWN_HEADER),
        ("No.,Clue,Other\n1,Yellow,Round\n2,Soft,Hot\n", UNKNOWN_HEADER),
        ("Side A,Side B\nYellow,Round\n", UNKNOWN_HEADER),
        ("Lato 1;Lato 2;Livello\nGiallo;Tondo;rosso\n", UNKNOWN_HEADER),
        ("Question,Answer\nYellow,Round\n", UNKNOWN_HEADER),
        ("Ours\nFront side,Back side\nYellow,Round\n", "Row 2 looks like a header"),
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
        (
            CLEAN.encode() + b"caf\xef\xbf\xbd,b,red\n",
            "Row 4: front has a character that cannot be",
        ),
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


def test_an_id_is_that_of_the_first_release_unless_a_language_or_an_accent_is_new():
    assert read_deck(CLEAN.encode(), "").content_id() == "1b0e0ef653fb22c4c8590007"
    assert read_deck(CLEAN.encode(), "", language="en").content_id() != DECK.content_id()
    [card] = read_deck(f"{HEADER}a,b,red,Contains=N\u0303".encode(), "").cards
    assert card.front_check == "contains=ñ"


def test_no_other_file_is_a_built_in_deck():
    assert built_in("../decks/en") is None
