"""Parses a playset's JSON or TOML within limits, and explains the usual slips of the hand."""

import json
import re
import tomllib
from typing import Any, NoReturn

from linkhall_domain.games.rise.playsets.errors import THE_FILE, refuse
from linkhall_domain.sentences import say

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
        refuse_long_number()


def refuse_long_number() -> NoReturn:
    refuse("playset_long_number", THE_FILE, say("a number is too long"))


def _refuse_line(reason: str, line: int, cause: str) -> NoReturn:
    refuse(reason, say("Line {line}", line=line), cause)


def _check_size(text: str) -> None:
    """tomllib takes a kilobyte for each table, and quadratic time over a key such as a.a.a.a."""
    dots = 0
    for count, mark in enumerate((token for token in _TOKEN.finditer(text) if token["mark"]), 1):
        dots += mark[0] == "."
        if dots > _MOST_DOTS or count > MOST_MARKS:
            line = text.count("\n", 0, mark.start()) + 1
            if dots > _MOST_DOTS:
                cause = say(
                    "there are over {most} dots outside quotes. "
                    "Text goes in quotes, and a playset has no dotted keys",
                    most=_MOST_DOTS,
                )
                _refuse_line("playset_too_many_dots", line, cause)
            cause = say("the file has more fields and values than a playset can")
            _refuse_line("playset_too_many_values", line, cause)


def _each_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            cause = say("one object has the field {field} twice", field=ascii(key[:64]))
            refuse("playset_json_field_twice", THE_FILE, cause)
        fields[key] = value
    return fields


def _explain_tables(text: str, line: int, cause: str) -> None:
    """Without its [[...]] line, a table's fields run into those of the table before."""
    if twice := re.fullmatch(r"Cannot declare \('(combinations|rows)',\) twice", cause):
        advice = say("write [[{table}]] with two brackets on each side, each time", table=twice[1])
        _refuse_line("playset_single_brackets", line, advice)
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
                _refuse_line(
                    "playset_field_twice", number, say('"{field}" is given twice', field=key)
                )
            is_combination = key in ("id", "name", "prompts", "overload", "first_say")
            table = "combinations" if is_combination else "rows"
            advice = say(
                '"{field}" is given twice. '
                "If a new entry begins here, a line [[{table}]] is missing above it",
                field=key,
                table=table,
            )
            _refuse_line("playset_entry_line_missing", number, advice)


def _refuse_syntax(syntax: str, text: str, line: int, column: int, cause: str) -> NoReturn:
    """`cause` is the parser's own, in English. It is passed on only if we have no better one."""
    found = text.split("\n")[line - 1][column - 1 : column]
    place, reason = say("Line {line}, column {column}", line=line, column=column), "playset_syntax"
    if found and found in "“”„‘’":
        reason = "playset_curly_quotes"
        cause = say('Use straight quotes (") around text, not curly ones')
    elif found == "`":
        reason, cause = "playset_code_fence", say("Leave out the ``` lines around it")
    elif found.isspace() and found not in " \t":
        reason = "playset_odd_space"
        cause = say("Use a plain space, not {character}", character=f"U+{ord(found):04X}")
    elif cause in ("Unclosed array", "Unclosed inline table", "Expecting ',' delimiter"):
        if found and found in "\"'{":
            refuse("playset_comma_missing", place, say("a comma is missing before this"))
        cause = say(
            "a comma or a closing bracket is missing before this. "
            'A quotation mark inside a text is written \\"'
        )
        refuse("playset_comma_or_bracket_missing", place, cause)
    elif syntax == "TOML" and cause == "Invalid value":
        reason = "playset_unquoted_text"
        cause = say("Invalid value. Text goes in quotes, and true and false are in lower case")
    refuse(reason, place, say("this is not {syntax}. {cause}", syntax=syntax, cause=cause))
