"""Says what is wrong with a playset, and where, to someone who typed it by hand."""

import re
from typing import Any, NoReturn

from msgspec import Struct, ValidationError, inspect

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
    found = re.fullmatch(r"(.*?)(?: - at `\$\.?([\w.\[\]]*)`)?", str(error), re.DOTALL)
    cause, path = (found[1], found[2] or "") if found else (str(error), "")
    expected = inspect.type_info(shape)
    try:
        for field, index in re.findall(r"(\w+)(?:\[(\d+)\])?", path):
            data, expected = data[field], _fields(expected)[field]
            if index:
                data, expected = data[int(index)], _item_type(expected)
    except (LookupError, TypeError, ValueError):  # an unknown field's own name ended like a path
        refuse("playset_unnamed_field", _THE_PLAYSET, say("it has an unknown field"))
    _explain_stray_field(cause, data, path)
    reason, in_words = _in_words(cause, expected)
    refuse(reason, place_of(path), in_words)


def _explain_stray_field(cause: str, data: Any, path: str) -> None:
    """In TOML, an entry without its [[...]] line becomes part of what stands above it."""
    if cause.startswith("Object contains unknown field") and isinstance(data, dict):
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


def _in_words(cause: str, expected: inspect.Type) -> tuple[str, str]:
    """The refusal's reason, and its cause."""
    if isinstance(expected, inspect.UnionType):
        expected = next(each for each in expected.types if not isinstance(each, inspect.NoneType))
    if unknown := re.fullmatch("Object contains unknown field `(.*)`", cause, re.DOTALL):
        field, known = unknown[1][:64], ", ".join(_fields(expected))
        words = say('there is no field "{field}". There are: {known}', field=field, known=known)
        return "playset_unknown_field", words
    if missing := re.fullmatch("Object missing required field `(.*)`", cause):
        return "playset_missing_field", say('the field "{field}" is missing', field=missing[1])
    if isinstance(expected, inspect.LiteralType):
        choices = either(map(_as_typed, expected.values))
        return "playset_no_such_choice", say("it must be {choices}", choices=choices)
    if "matching regex" in cause or cause == "Expected `str` of length >= 1":
        return "playset_blank_text", say("the text is blank, or has a control character in it")
    if bound := re.fullmatch(r"Expected `(\w+)` (?:of length )?([<>])= (\d+)", cause):
        return _limit_in_words(bound[1], bound[2], int(bound[3]))
    if kinds := re.fullmatch(r"Expected `(\w+)[^`]*`, got `(\w+)`", cause):
        wanted, given = (_KINDS.get(kind, kind) for kind in kinds.groups())
        words = say("it must be {wanted}, not {given}", wanted=wanted, given=given)
        return "playset_wrong_type", words
    return "playset_invalid_value", cause[:_LONGEST_CAUSE]


def _limit_in_words(kind: str, sign: str, limit: int) -> tuple[str, Sentence]:
    match kind, sign:
        case "str", _:
            return "playset_text_too_long", say(
                "it must have at most {limit:,} characters", limit=limit
            )
        case "array", "<":
            return "playset_list_too_long", say(
                "it must have at most {limit} in the list", limit=limit
            )
        case "array", _:
            return "playset_list_too_short", say(
                "it must have at least {limit} in the list", limit=limit
            )
        case _, "<":
            return "playset_number_too_large", say("it must be at most {limit}", limit=limit)
    return "playset_number_too_small", say("it must be at least {limit}", limit=limit)
