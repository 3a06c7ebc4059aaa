"""Says what is wrong with a playset, and where, to someone who typed it by hand."""

import re
from typing import Any, NoReturn

from msgspec import Struct, ValidationError, inspect

from linkhall_domain.mismatches import (
    Mismatch,
    MissingField,
    TooLarge,
    TooSmall,
    UnknownField,
    WrongPattern,
    WrongType,
    mismatch_of,
)
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import Sentence, either, joined, say, say_as

THE_FILE = say("The file")
_THE_PLAYSET = say("The playset")
_KINDS = {
    "str": say_as("in a playset", "text"),
    "int": say_as("in a playset", "a whole number"),
    "float": say_as("in a playset", "a number with a point"),
    "bool": say_as("in a playset", "true or false"),
    "array": say_as("in a playset", "a list"),
    "object": say_as("in a playset", "a table of fields"),
}
_LONGEST_CAUSE = 200


def refuse(reason: str, place: str, cause: str) -> NoReturn:
    refuse_with(reason, say("{place}: {cause}.", place=place, cause=cause))


def refuse_with(reason: str, sentence: str) -> NoReturn:
    raise Refusal("invalid_playset", sentence, reason=reason)


def place_of(path: str) -> str:
    """Paths count from 0, as everywhere in the API, so the place is also given as people count."""
    counted = [_counted(field, int(at) + 1) for field, at in re.findall(r"(\w+)\[(\d+)\]", path)]
    if not counted:
        return path or _THE_PLAYSET
    return say("{path} ({counted})", path=path, counted=joined(", ", counted))


def _counted(field: str, number: int) -> Sentence:
    if field == "rows":
        return say("row {number}", number=number)
    if field == "prompts":
        return say("prompt {number}", number=number)
    return say("combination {number}", number=number)


def explain(error: ValidationError, data: Any, shape: type[Struct]) -> NoReturn:
    mismatch = mismatch_of(error)
    expected = inspect.type_info(shape)
    try:
        for field, index in re.findall(r"(\w+)(?:\[(\d+)\])?", mismatch.path):
            data, expected = data[field], _fields(expected)[field]
            if index:
                data, expected = data[int(index)], _item_type(expected)
    except (LookupError, TypeError, ValueError):  # an unknown field's own name ended like a path
        refuse("playset_unnamed_field", _THE_PLAYSET, say("it has an unknown field"))
    if isinstance(mismatch.fault, UnknownField):
        _explain_stray_field(data, mismatch.path)
    reason, in_words = _in_words(mismatch, expected)
    refuse(reason, place_of(mismatch.path), in_words)


def _explain_stray_field(data: Any, path: str) -> None:
    """In TOML, an entry without its [[...]] line becomes part of what stands above it."""
    if isinstance(data, dict):
        for field, table in (("prompts", "combinations"), ("combination", "rows")):
            if field in data and not path.startswith(table):
                sentence = say(
                    '{place}: the field "{field}" belongs to an entry of "{table}". '
                    "In TOML, a line [[{table}]] is missing above that entry.",
                    place=place_of(path),
                    field=field,
                    table=table,
                )
                refuse_with("playset_stray_field", sentence)


def _fields(expected: inspect.Type) -> dict[str, inspect.Type]:
    fields = expected.fields if isinstance(expected, inspect.StructType) else ()
    return {field.name: field.type for field in fields}


def _item_type(expected: inspect.Type) -> inspect.Type:
    return expected.item_type if isinstance(expected, inspect.CollectionType) else expected


def _as_typed(choice: object) -> str:
    if isinstance(choice, str):
        return f'"{choice}"'
    return say("{number}, with no quotes or point", number=choice)


def _in_words(mismatch: Mismatch, expected: inspect.Type) -> tuple[str, str]:
    """The refusal's reason, and its cause."""
    if isinstance(expected, inspect.UnionType):
        expected = next(each for each in expected.types if not isinstance(each, inspect.NoneType))
    match mismatch.fault:
        case UnknownField(name):
            field, known = name[:64], ", ".join(_fields(expected))
            words = say('there is no field "{field}". There are: {known}', field=field, known=known)
            return "playset_unknown_field", words
        case MissingField(name):
            return "playset_missing_field", say('the field "{field}" is missing', field=name)
        case _ if isinstance(expected, inspect.LiteralType):
            choices = either(map(_as_typed, expected.values))
            return "playset_no_such_choice", say("it must be {choices}", choices=choices)
        case WrongPattern() | TooSmall("str", 1):
            return "playset_blank_text", say("the text is blank, or has a control character in it")
        case TooLarge() | TooSmall() as beyond:
            return _limit_in_words(beyond)
        case WrongType(kinds, kind):
            wanted, given = _KINDS.get(kinds[0], kinds[0]), _KINDS.get(kind, kind)
            words = say("it must be {wanted}, not {given}", wanted=wanted, given=given)
            return "playset_wrong_type", words
    return "playset_invalid_value", mismatch.message[:_LONGEST_CAUSE]


def _limit_in_words(fault: TooLarge | TooSmall) -> tuple[str, Sentence]:
    match fault:
        case TooLarge("str", most):
            words = say("it must have at most {limit:,} characters", limit=most)
            return "playset_text_too_long", words
        case TooLarge("array", most):
            words = say("it must have at most {limit} in the list", limit=most)
            return "playset_list_too_long", words
        case TooSmall("array", least):
            words = say("it must have at least {limit} in the list", limit=least)
            return "playset_list_too_short", words
        case TooLarge(_, most):
            return "playset_number_too_large", say("it must be at most {limit}", limit=most)
    return "playset_number_too_small", say("it must be at least {limit}", limit=fault.least)
