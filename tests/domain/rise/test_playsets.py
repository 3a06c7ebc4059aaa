import json
import re
import tomllib
from itertools import permutations
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from linkhall_domain.games.rise import GAME
from linkhall_domain.games.rise.cards import DECK
from linkhall_domain.games.rise.guide import guide
from linkhall_domain.games.rise.playsets import PlaysetRow
from linkhall_domain.games.rise.playsets.files import as_file, built_in_file, read_playset
from linkhall_domain.sentences import ENGLISH
from tests.domain.sitting import refused

TOML = '''format = 1
[[combinations]]
id = "calm"
name = "Café"
prompts = ["One?", """
Two
lines?
"""]
[[rows]]
combination = "calm"
'''
JSON = json.dumps(tomllib.loads(TOML), indent=1, ensure_ascii=False)
CALM = read_playset(TOML.encode(), "application/toml")


def test_the_default_has_eight_prompts_or_more_for_combinations_that_all_come_up():
    playset = GAME.built_in("default")
    assert {playset.combination_of(*pair) for pair in permutations(DECK, 2)} == {
        *playset.combinations
    }
    assert min(len(set(each.prompts)) for each in playset.combinations) >= 8
    assert GAME.built_in("another") is None


def test_the_italian_playset_differs_from_the_default_in_every_text_and_nothing_else():
    english, italian = GAME.built_in("default"), GAME.built_in("it")
    assert italian.rows == english.rows
    for en, it in zip(english.combinations, italian.combinations, strict=True):
        assert replace(it, name=en.name, prompts=en.prompts) == en
        assert len({*it.prompts, it.name} - {*en.prompts, en.name}) == len(en.prompts) + 1


def test_the_guide_says_which_cards_make_which_combination():
    rows = guide(GAME.built_in("default"), ENGLISH).rows
    assert [(row.combination_name, row.when) for row in rows] == [
        ("Overload", "When the values are equal."),
        ("Overload", "When the values add up to 22 or more."),
        ("Warmth", "When both cards are red."),
        ("Resolve", "When both cards are black."),
        ("Echo", "When the colours differ and the values are at most 2 apart."),
        ("Surge", "When the lead's card is higher."),
        ("Undertow", "Any other two cards."),
    ]


def test_a_download_can_be_uploaded_again():
    playset = GAME.built_in("default")
    download = msgspec.json.encode(as_file(playset, "default"))
    assert read_playset(download, "application/json") == playset


def test_the_example_in_the_docs_is_a_playset():
    page = (Path(__file__).parents[3] / "docs/rise.md").read_text(encoding="utf-8")
    [example] = re.findall("```toml\n(.*?)```", page, re.DOTALL)
    assert read_playset(example.encode(), "application/toml").combination_of("7H", "7S").overload


@pytest.mark.parametrize(
    ("body", "media_type"),
    [
        (JSON.encode(), "application/json; charset=utf-8"),
        (JSON.encode("utf-8-sig"), "application/x-www-form-urlencoded"),
        (JSON.replace("\\n", "\\r\\n").encode(), "application/json"),
        (TOML.encode("utf-8-sig"), "text/plain"),
        (TOML.encode("utf-16"), "Application/TOML"),
        (TOML.replace("\n", "\r\n").encode(), ""),
        (TOML.replace('"calm"', '" calm "').encode(), "application/toml"),
        (TOML.replace("name =", "overload = false\nname =").encode(), "application/toml"),
    ],
    ids=range(8),
)
def test_every_spelling_gives_the_same_bytes(body, media_type):
    assert msgspec.json.encode(read_playset(body, media_type)) == msgspec.json.encode(CALM)
    assert CALM.combinations[0].prompts == ("One?", "Two\nlines?")


@pytest.mark.parametrize(
    ("encoding", "name"), [("cp1252", "Windows-1252"), ("mac-roman", "Mac Roman")]
)
def test_a_code_page_is_read_and_named_unless_the_sender_named_it(encoding, name):
    body, said = built_in_file("it").decode().encode(encoding), []
    for media_type in ("application/toml", f"application/toml; charset={encoding}"):
        assert read_playset(body, media_type, warn=said.append) == GAME.built_in("it")
    assert [warning.split(".")[0] for warning in said] == [f"The file was read as {name}"]


@pytest.mark.parametrize(
    ("test", "fits", "fails"),
    [
        ({"colours": "red"}, "2H 5D", "2S 5C"),
        ({"colours": "same"}, "2S 5C", "2S 5H"),
        ({"colours": "different"}, "2S 5H", "2D 5H"),
        ({"lead_colour": "red"}, "2H 5S", "5S 2H"),
        ({"other_colour": "red"}, "5S 2H", "2H 5S"),
        ({"suits": "same"}, "2S 5S", "2S 5C"),
        ({"suits": "different"}, "2S 5C", "2S 5S"),
        ({"lead_suit": "clubs"}, "2C 5S", "5S 2C"),
        ({"other_suit": "clubs"}, "5S 2C", "2C 5S"),
        ({"any_suit": "diamonds"}, "5S 2D", "5S 2H"),
        ({"equal": True}, "5S 5H", "5S 6H"),
        ({"equal": False}, "5S 6H", "5S 5H"),
        ({"higher": "lead"}, "2S AH", "2S 2H"),
        ({"higher": "other"}, "QS KH", "KS QH"),
        ({"min_sum": 14}, "AS KH", "AS QH"),
        ({"max_sum": 13}, "AS QH", "AS KH"),
        ({"min_gap": 3}, "2S 5H", "2S 4H"),
        ({"max_gap": 0}, "2S 2H", "2S 3H"),
        ({"min_courts": 2}, "JS KH", "10S KH"),
        ({"max_courts": 0}, "10S AH", "10S JH"),
    ],
    ids=str,
)
def test_what_a_row_can_test(test, fits, fails):
    row = PlaysetRow("any", **test)
    assert (row.fits(*fits.split()), row.fits(*fails.split())) == (True, False)
    [told] = guide(replace(CALM, rows=(replace(row, combination="calm"),)), ENGLISH).rows
    assert told.when.startswith("When ")


def test_a_row_that_is_never_reached_gets_a_warning():
    def warnings(*tests):
        rows = "".join(f'[[rows]]\ncombination = "calm"\n{test}\n' for test in tests)
        said = []
        read_playset(TOML.replace("[[rows]]", rows + "[[rows]]").encode(), "", warn=said.append)
        return [sentence.partition(",")[0] for sentence in said]

    assert warnings("equal = true", "min_sum = 20") == []
    assert warnings("min_sum = 10", "min_sum = 20") == ['Row 2 ("calm") is never reached']
    assert warnings("equal = true", "equal = false") == ['Row 3 ("calm") is never reached']


def test_the_fullest_playset_is_within_the_limits_whatever_its_texts_hold():
    prompts = ["a." * 45 + ' [{"#,=:\\', *["?"] * 199]
    kinds = [{"id": f"c{n}", "name": "N", "prompts": prompts, "overload": True} for n in range(60)]
    row = msgspec.to_builtins(PlaysetRow("c0"))
    as_json = json.dumps({"format": 1, "combinations": kinds, "rows": [row] * 100})
    tables = (f"[[combinations]] # a.b's\n{fields_of(kind)}" for kind in kinds)
    as_toml = f"format = 1\n{''.join(tables)}" + '[[rows]]\ncombination = "c0"\n' * 100
    assert read_playset(as_json.encode(), "") == read_playset(as_toml.encode(), "")


def fields_of(table):
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in table.items())


SECOND = 'id = "b"\nname = "B"\nprompts = ["?"]\n'
FAULTS = [
    (TOML + 'colours = "same"', "no row fits when the lead plays AS and the other pilot AH"),
    (TOML + 'colors = "red"', 'rows[0] (row 1): there is no field "colors". There are: comb'),
    (TOML + 'higher = "me"', 'rows[0].higher (row 1): it must be "lead" or "other".'),
    (TOML + 'equal = "yes"', "rows[0].equal (row 1): it must be true or false, not text."),
    (TOML + "min_sum = 30", "rows[0].min_sum (row 1): it must be at most 26."),
    (TOML + "min_sum = 9\nmax_sum = 8", "rows[0] (row 1): no two cards can pass"),
    (TOML + "colours = red", "Line 11, column 11: this is not TOML. Invalid value. Text goes in"),
    (TOML + "colours = “red”", "Line 11, column 11: this is not TOML. Use straight quotes"),
    (TOML + 'colours = """red', "Line 11, column 1: this is not TOML. Unterminated string"),
    (TOML + '[[rows]]\ncombination = "clam"', 'the id "clam". There are: "calm".'),
    (TOML.replace("One?", " "), "prompts[0] (combination 1, prompt 1): the text is blank"),
    (TOML.replace("One?", "x" * 2001), "prompt 1): it must have at most 2,000 characters."),
    (TOML.replace('name = "Café"', ""), '(combination 1): the field "name" is missing.'),
    (TOML.replace("format = 1", 'format = "1"'), "format: it must be 1, with no quotes"),
    (f"```toml\n{TOML}```", "Line 1, column 1: this is not TOML. Leave out the ``` lines"),
    (TOML.replace("[[rows]]", "[rows]"), "rows: it must be a list, not a table of fields."),
    (TOML + '[[combinations]]\nid="calm"\nname="B"\nprompts=["?"]', 'has the id "calm" already'),
    ("a." * 5000 + "a = 1", "Line 1: there are over 100 dots outside quotes."),
    ("".join(f"[k{n}{'.a' * 38}]\n" for n in range(600)), "Line 3: there are over 100 dots"),
    ("".join(f"[k{n}]\n" for n in range(30_000)), "Line 20001: the file has more fields and"),
    ('{"a": [' + "[]," * 300_000, "Line 1: the file has more fields and values"),
    (TOML.replace('"One?",', '"One?"'), "Line 5, column 19: a comma is missing before this."),
    (TOML.replace("One?", 'Say "no"'), 'A quotation mark inside a text is written \\".'),
    (TOML.replace('"""]', '"""'), "Line 9, column 1: a comma or a closing bracket is missing"),
    (TOML.replace("[[rows]]", SECOND + "[[rows]]"), 'Line 9: "id" is given twice. If a new entry'),
    (TOML.replace("[[rows]]", 'prompts = [\n"a",\n]\n[[rows]]'), 'Line 9: "prompts" is given tw'),
    (TOML + 'combination = "calm"', "a line [[rows]] is missing above it."),
    (TOML + SECOND, 'rows[0] (row 1): the field "prompts" belongs to an entry of "combinations"'),
    (TOML.replace("[[combinations]]\n", ""), "a line [[combinations]] is missing above that"),
    (TOML.replace("[[rows]]\n", ""), "a line [[rows]] is missing above that entry."),
    (TOML + "[combinations]", "Line 11: write [[combinations]] with two brackets"),
    ('{"x` - at `$.rows[%s]": 1, "rows": []}' % ("9" * 5000), "it has an unknown field"),
    ("a = " + "[" * 5000, "nested too deeply"),
    ("a = " + "9" * 5000, "a number is too long"),
    (" \n", "The file: it is empty."),
    (JSON.replace('"format": 1,', '"format": 1'), "Line 3, column 2: a comma is missing"),
    (JSON.replace('"format":', "format:"), "Line 2, column 2: this is not JSON."),
    (JSON.replace('"format": 1,', '"format": 1, "format": 1,'), "the field 'format' twice"),
    (JSON.replace("One?", "\\ud800"), "half of a character"),
    ('{"x` - at `$.y[3]": 1}', "unknown field"),
    (b"\x89PNG\r\n\x1a\n", "Line 1: this is not UTF-8."),
]


@pytest.mark.parametrize(("text", "detail"), FAULTS, ids=[detail for _, detail in FAULTS])
def test_a_refusal_names_the_place_and_the_cause(text, detail):
    with refused("invalid_playset", re.escape(detail)):
        read_playset(text if isinstance(text, bytes) else text.encode(), "text/plain")
