"""Says what is wrong with a playset, and where, to someone who typed it by hand."""

import re
from typing import Any, NoReturn

from msgspec import Struct, ValidationError, inspect

from linkhall_domain.refusals import Refusal

_KINDS = {
    "str": "text",
    "int": "a whole number",
    "float": "a number with a point",
    "bool": "true or false",
    "array": "a list",
    "object": "a table of fields",
}
_LONGEST_CAUSE = 200


def refuse(place: str, cause: str) -> NoReturn:
    refuse_with(f"{place}: {cause}.")


def refuse_with(sentence: str) -> NoReturn:
    raise Refusal("invalid_playset", sentence)


def explain(error: ValidationError, data: Any, shape: type[Struct]) -> NoReturn:
    """Paths count from 0, as everywhere in the API, so the place is also given as people count."""
    found = re.fullmatch(r"(.*?)(?: - at `\$\.?([\w.\[\]]*)`)?", str(error), re.DOTALL)
    cause, path = (found[1], found[2] or "") if found else (str(error), "")
    expected, counted = inspect.type_info(shape), []
    try:
        for field, index in re.findall(r"(\w+)(?:\[(\d+)\])?", path):
            data, expected = data[field], _fields(expected)[field]
            if index and isinstance(expected, inspect.CollectionType):
                data, expected = data[int(index)], expected.item_type
                counted.append(f"{field.removesuffix('s')} {int(index) + 1}")
    except (LookupError, TypeError, ValueError):  # an unknown field's own name ended like a path
        refuse("The playset", "it has an unknown field")
    place = f"{path} ({', '.join(counted)})" if counted else path or "The playset"
    _explain_stray_field(cause, data, place)
    refuse(place, _in_words(cause, expected))


def _explain_stray_field(cause: str, data: Any, place: str) -> None:
    """In TOML, an entry without its [[...]] line becomes part of what stands above it."""
    if cause.startswith("Object contains unknown field") and isinstance(data, dict):
        for field, table in (("prompts", "combinations"), ("combination", "rows")):
            if field in data and not place.startswith(table):
                refuse_with(
                    f'{place}: the field "{field}" belongs to an entry of "{table}". '
                    f"In TOML, a line [[{table}]] is missing above that entry."
                )


def _fields(expected: inspect.Type) -> dict[str, inspect.Type]:
    fields = expected.fields if isinstance(expected, inspect.StructType) else ()
    return {field.name: field.type for field in fields}


def _as_typed(choice: object) -> str:
    return f'"{choice}"' if isinstance(choice, str) else f"{choice}, with no quotes or point"


def _in_words(cause: str, expected: inspect.Type) -> str:
    if isinstance(expected, inspect.UnionType):
        expected = next(each for each in expected.types if not isinstance(each, inspect.NoneType))
    if unknown := re.fullmatch("Object contains unknown field `(.*)`", cause, re.DOTALL):
        return f'there is no field "{unknown[1][:64]}". There are: {", ".join(_fields(expected))}'
    if missing := re.fullmatch("Object missing required field `(.*)`", cause):
        return f'the field "{missing[1]}" is missing'
    if isinstance(expected, inspect.LiteralType):
        return f"it must be {' or '.join(map(_as_typed, expected.values))}"
    if "matching regex" in cause or cause == "Expected `str` of length >= 1":
        return "the text is blank, or has a control character in it"
    if bound := re.fullmatch(r"Expected `(\w+)` (?:of length )?([<>])= (\d+)", cause):
        limit = f"at {'most' if bound[2] == '<' else 'least'} {int(bound[3]):,}"
        unit = {"str": "characters", "array": "in the list"}.get(bound[1])
        return f"it must have {limit} {unit}" if unit else f"it must be {limit}"
    if kinds := re.fullmatch(r"Expected `(\w+)[^`]*`, got `(\w+)`", cause):
        return f"it must be {_KINDS.get(kinds[1], kinds[1])}, not {_KINDS.get(kinds[2], kinds[2])}"
    return cause[:_LONGEST_CAUSE]
