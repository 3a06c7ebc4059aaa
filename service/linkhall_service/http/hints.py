"""What a request could have said, where it named a value or a field that does not exist."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache

from msgspec import inspect

_FEW = 14


def hint_for(kind: object, path: str, cause: str) -> str:
    """A sentence to follow msgspec's `cause`, or nothing."""
    wrong = re.fullmatch(r"(?:Invalid (?:enum )?value|.* (unknown field)) .(.{0,80}).", cause)
    if wrong is None:
        return ""
    steps = tuple(re.findall(r"[a-z_]+", path))
    choices = list(dict.fromkeys(_walk(_type_info(kind), steps, fields=wrong[1] is not None)))
    if len(choices) > _FEW:
        nearest = get_close_matches(wrong[2], choices, 3, 0.5)
        return f" The nearest are: {', '.join(nearest)}." if nearest else ""
    return f" There are: {', '.join(choices)}." if choices else ""


@cache  # by the type alone: a field's name can pass for a path, so there is no end of paths
def _type_info(kind: object) -> inspect.Type:
    return inspect.type_info(kind)


def _walk(info: inspect.Type, steps: tuple[str, ...], fields: bool) -> Iterator[str]:
    match info:
        case inspect.UnionType():
            for member in info.types:
                yield from _walk(member, steps, fields)
        case inspect.CollectionType():
            yield from _walk(info.item_type, steps, fields)
        case inspect.Metadata():
            yield from _walk(info.type, steps, fields)
        case inspect.LiteralType() if not steps:
            yield from map(str, info.values)
        case inspect.StructType() if steps == (info.tag_field,):
            yield str(info.tag)
        case inspect.StructType():
            for field in info.fields:
                if steps and field.name == steps[0]:
                    yield from _walk(field.type, steps[1:], fields)
                elif fields and not steps:
                    yield field.name
