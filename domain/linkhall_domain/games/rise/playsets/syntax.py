"""Parses a playset's JSON or TOML within limits, and explains the usual slips of the hand."""

import json
import re
import tomllib
from typing import Any, NoReturn

from linkhall_domain.games.rise.playsets.errors import refuse, refuse_with

# The fullest playset has about 15,000 marks, and no dot.
MOST_MARKS = 20_000
_MOST_DOTS = 100
# Texts and comments, to be passed over, or a mark that makes a parser build something.
# No text needs its closing quote, so that nothing is scanned twice.
_TOKEN = re.compile(
    r"""
      "{3} (?: [^"\\]++ | \\. | "(?!"") )*+ "{0,5}
    | '{3} (?: [^']++ | '(?!'') )*+ '{0,5}
    | " (?: [^"\\\n]++ | \\. )*+ "?
    | ' [^'\n]*+ '?
    | \# [^\n]*+
    | (?P<mark> [\[{,=:.] )
    """,
    re.VERBOSE | re.DOTALL,
)
_KEY = re.compile(r"[ \t]*+(\w++)[ \t]*+=")


def parse(text: str, *, is_json: bool) -> Any:
    _check_size(text)
    try:
        return json.loads(text, object_pairs_hook=_each_once) if is_json else tomllib.loads(text)
    except json.JSONDecodeError as error:
        _refuse_syntax("JSON", text, error.lineno, error.colno, error.msg)
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).rpartition(" (at ")
        line, column = map(int, re.findall(r"\d+", place) or (text.count("\n") + 1, 1))
        _explain_tables(text, line, cause)
        _refuse_syntax("TOML", text, line, column, cause[:200])
    except ValueError:
        refuse("The file", "a number is too long")


def _check_size(text: str) -> None:
    """tomllib takes a kilobyte for each table, and quadratic time over a key such as a.a.a.a."""
    dots = 0
    for count, mark in enumerate((token for token in _TOKEN.finditer(text) if token["mark"]), 1):
        dots += mark[0] == "."
        if dots > _MOST_DOTS or count > MOST_MARKS:
            line = text.count("\n", 0, mark.start()) + 1
            if dots > _MOST_DOTS:
                refuse_with(
                    f"Line {line}: there are over {_MOST_DOTS} dots outside quotes. "
                    "Text goes in quotes, and a playset has no dotted keys."
                )
            refuse_with(f"Line {line}: the file has more fields and values than a playset can.")


def _each_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            refuse("The file", f"one object has the field {key[:64]!a} twice")
        fields[key] = value
    return fields


def _explain_tables(text: str, line: int, cause: str) -> None:
    """Without its [[...]] line, a table's fields run into those of the table before."""
    if twice := re.fullmatch(r"Cannot declare \('(combinations|rows)',\) twice", cause):
        refuse_with(f"Line {line}: write [[{twice[1]}]] with two brackets on each side, each time.")
    if cause != "Cannot overwrite a value":
        return
    lines = text.split("\n")
    # The error is placed at the end of the value, which may be some lines below its key.
    for number in range(line, 0, -1):
        if lines[number - 1].lstrip().startswith("[["):
            return
        if found := _KEY.match(lines[number - 1]):
            key = found[1][:64]
            if key in ("format", "credit"):
                refuse_with(f'Line {number}: "{key}" is given twice.')
            is_combination = key in ("id", "name", "prompts", "overload", "first_say")
            table = "combinations" if is_combination else "rows"
            refuse_with(
                f'Line {number}: "{key}" is given twice. '
                f"If a new entry begins here, a line [[{table}]] is missing above it."
            )


def _refuse_syntax(language: str, text: str, line: int, column: int, cause: str) -> NoReturn:
    found = text.split("\n")[line - 1][column - 1 : column]
    if found and found in "“”„‘’":
        cause = 'Use straight quotes (") around text, not curly ones'
    elif found == "`":
        cause = "Leave out the ``` lines around it"
    elif found.isspace() and found not in " \t":
        cause = f"Use a plain space, not U+{ord(found):04X}"
    elif cause in ("Unclosed array", "Unclosed inline table", "Expecting ',' delimiter"):
        if found and found in "\"'{":
            refuse_with(f"Line {line}, column {column}: a comma is missing before this.")
        refuse_with(
            f"Line {line}, column {column}: a comma or a closing bracket is missing before this. "
            'A quotation mark inside a text is written \\".'
        )
    elif language == "TOML" and cause == "Invalid value":
        cause += ". Text goes in quotes, and true and false are in lower case"
    refuse(f"Line {line}, column {column}", f"this is not {language}. {cause}")
