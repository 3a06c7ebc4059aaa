"""Reads msgspec's errors, which say only in English how a value differs from its type."""

import re

from msgspec import DecodeError, Struct


class UnknownField(Struct, frozen=True):
    name: str


class MissingField(Struct, frozen=True):
    name: str


class UnknownValue(Struct, frozen=True):
    literal: str  # as Python writes it, so a text has quotes


class TooLarge(Struct, frozen=True):
    """A number, or the length of a text, list or object, is above its limit."""

    kind: str  # msgspec's name for the type, such as `str` or `array`
    most: int


class TooSmall(Struct, frozen=True):
    kind: str
    least: int


class WrongPattern(Struct, frozen=True):
    literal: str  # the pattern, as Python writes it


class WrongType(Struct, frozen=True):
    wanted: tuple[str, ...]
    given: str


Fault = UnknownField | MissingField | UnknownValue | TooLarge | TooSmall | WrongPattern | WrongType


class Mismatch(Struct, frozen=True):
    #: Such as `cards[2].front`, or empty for the whole value. An unknown field's name can pass
    #: for a path, so it may be of any length and lead nowhere.
    path: str
    message: str  # msgspec's own words, without the path
    fault: Fault | None  # None for a message that is not known here


def mismatch_of(error: DecodeError) -> Mismatch:
    found = re.fullmatch(r"(.*) - at `\$\.?([^`]*)`", str(error), re.DOTALL)
    message, path = (found[1], found[2]) if found else (str(error), "")
    return Mismatch(path, message, _fault_in(message))


def _fault_in(message: str) -> Fault | None:
    if found := re.fullmatch(r"Object contains unknown field `(.*?)`?", message, re.DOTALL):
        return UnknownField(found[1])
    if found := re.fullmatch(r"Object missing required field `(.*)`", message):
        return MissingField(found[1])
    if found := re.fullmatch(r"Invalid (?:enum )?value (.*)", message, re.DOTALL):
        return UnknownValue(found[1])
    if found := re.fullmatch(r"Expected `(\w+)` (?:of length )?([<>])= (-?\d+)(?:\.0)?", message):
        return (TooLarge if found[2] == "<" else TooSmall)(found[1], int(found[3]))
    if found := re.fullmatch(r"Expected `str` matching regex (.*)", message):
        return WrongPattern(found[1])
    if found := re.fullmatch(r"Expected `([^`]+)`, got `(\w+)`", message):
        return WrongType(tuple(found[1].split(" | ")), found[2])
    return None
