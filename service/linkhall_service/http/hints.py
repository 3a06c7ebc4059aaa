"""Suggests what a request could have said, where it named an unknown value or field."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache

from msgspec import inspect

from linkhall_domain.sentences import joined, say, worded

_FEW = 14


def hint_for(kind: object, sent: object, path: str, wrong: str, *, fields: bool) -> str:
    """The hint is a space and a sentence with that path's `fields` or values, if it has any."""
    steps = tuple(re.findall(r"[a-z_][a-z0-9_]*", path))
    choices = list(dict.fromkeys(_walk(_type_info(kind), sent, steps, fields)))
    if len(choices) > _FEW:
        choices = get_close_matches(wrong[:80], choices, 3, 0.5)
        hint = say("The nearest are: {choices}.", choices=", ".join(choices))
    else:
        hint = say("There are: {choices}.", choices=", ".join(choices))
    return worded(hint, joined(" ", ["", hint])) if choices else ""


@cache  # by the type alone: a field's name can pass for a path, so there is no end of paths
def _type_info(kind: object) -> inspect.Type:
    return inspect.type_info(kind)


def _walk(info: inspect.Type, sent: object, steps: tuple[str, ...], fields: bool) -> Iterator[str]:
    """`sent` is what the request has in this place. Its tag says which game or command is meant."""
    given = sent if isinstance(sent, dict) else {}
    match info:
        case inspect.UnionType():
            for member in [each for each in info.types if _is_named(each, given)] or info.types:
                yield from _walk(member, sent, steps, fields)
        case inspect.CollectionType():
            yield from _walk(info.item_type, None, steps, fields)
        case inspect.Metadata():
            yield from _walk(info.type, sent, steps, fields)
        case inspect.LiteralType() if not steps:
            yield from map(str, info.values)
        case inspect.StructType() if steps == (info.tag_field,):
            yield str(info.tag)
        case inspect.StructType():
            for field in info.fields:
                if steps and field.name == steps[0]:
                    yield from _walk(field.type, given.get(field.name), steps[1:], fields)
                elif fields and not steps:
                    yield field.name


def _is_named(info: inspect.Type, given: dict[object, object]) -> bool:
    if not isinstance(info, inspect.StructType) or info.tag is None:
        return False
    return given.get(info.tag_field) == info.tag
