"""Reads JSON bodies and query strings strictly, and says plainly what is wrong with them."""

import re
from codecs import BOM_UTF8
from typing import Any, TypeVar
from urllib.parse import parse_qsl

import msgspec

from linkhall_domain.engine.registry import Registry
from linkhall_domain.fields import TEXT_PATTERN
from linkhall_domain.messages import Command
from linkhall_service.http.hints import hint_for
from linkhall_service.problems import Problem

T = TypeVar("T")

LONGEST_QUERY = 8 * 1024

_PLAINER = {
    f"Expected `str` matching regex {TEXT_PATTERN!r}": "is blank, or holds a control character",
    "Expected `str` matching regex": "must fit the pattern",
    "Object contains unknown field": "has the unknown field",
    "Object missing required field": "lacks the field",
    "Invalid enum value": "cannot be",
    "Invalid value": "cannot be",
    "Expected `str` of length": "must have a length",
    "Expected `array` of length": "must have a length",
    "Expected": "must be",
    ", got": ", not",
}


class Decoders(dict[Any, msgspec.json.Decoder[Any]]):
    """For each type of body, a decoder that knows this server's games."""

    def __init__(self, games: Registry) -> None:
        self._games = games

    def __missing__(self, kind: Any) -> msgspec.json.Decoder[Any]:
        decoder = self[kind] = msgspec.json.Decoder(body_type(self._games, kind))
        return decoder


def body_type(games: Registry, kind: Any) -> Any:
    """As `Registry.fill`, but without the commands that only the server gives."""
    return games.one_of(games.sent_commands) if kind is Command else games.fill(kind)


def decode_body(body: bytes, decoder: msgspec.json.Decoder[T]) -> T:
    body = body.removeprefix(BOM_UTF8)
    try:
        try:
            return decoder.decode(body)
        except msgspec.ValidationError as error:
            if "got `float`" not in str(error):
                raise
            # JSON Schema counts 7.0 as an integer, and some languages write it so.
            return decoder.decode(msgspec.json.encode(_whole_numbers.decode(body)))
    except msgspec.ValidationError as error:
        raise invalid(error, "The body", decoder.type) from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Problem("invalid", f"The body is not valid JSON in UTF-8: {error}.") from None


def decode_query(query: bytes, kind: type[T]) -> T:
    if len(query) > LONGEST_QUERY:
        raise Problem("invalid", f"The query may have {LONGEST_QUERY // 1024} KiB at most.")
    fields = parse_qsl(query.decode("latin-1"), keep_blank_values=True)
    # `?game=` with no value is how forms say "any". An empty token is still a wrong token.
    given = {name: value for name, value in fields if value or name == "watch"}
    try:
        return msgspec.convert(given, kind, strict=False)
    except msgspec.ValidationError as error:
        raise invalid(error, "The query", kind) from None


def invalid(error: msgspec.ValidationError, whole: str, kind: object) -> Problem:
    found = re.fullmatch(r"(.*) - at `\$\.?([^`]*)`", str(error), re.DOTALL)
    cause, path = found.groups() if found else (str(error), "")
    path = path[:200]  # an unknown field's name can pass for a path
    hint = hint_for(kind, path, cause)
    for theirs, ours in _PLAINER.items():
        cause = cause.replace(theirs, ours)
    return Problem("invalid", f"{path or whole} {cause[:200]}.{hint}")


def _whole_if_possible(literal: str) -> float:
    number = float(literal)
    # Written out, 1e308 would take 60 times its room.
    return int(number) if number.is_integer() and abs(number) < 2**64 else number


_whole_numbers = msgspec.json.Decoder(float_hook=_whole_if_possible)
