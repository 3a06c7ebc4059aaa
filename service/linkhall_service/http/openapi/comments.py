"""Reads what the source says about a struct and its fields."""

import ast
import inspect
import sys
from functools import cache


def summary_of(kind: object) -> str | None:
    """A struct's or a handler's own docstring, with each paragraph on one line."""
    if not kind.__doc__:
        return None
    paragraphs = inspect.cleandoc(kind.__doc__).split("\n\n")
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)


def comment_on(kind: type, field: str) -> str | None:
    """The `#:` comment after a field, or on the lines above it."""
    for owner in kind.__mro__:
        if field in inspect.get_annotations(owner):
            return _comments_in(owner.__module__).get((owner.__name__, field))
    return None


@cache
def _comments_in(module: str) -> dict[tuple[str, str], str]:
    try:
        source = inspect.getsource(sys.modules[module])
    except (OSError, TypeError):  # a game's package may ship without its source
        return {}
    lines = source.split("\n")
    comments = {}
    for owner in ast.walk(ast.parse(source)):
        if not isinstance(owner, ast.ClassDef):
            continue
        for field in owner.body:
            if isinstance(field, ast.AnnAssign) and isinstance(field.target, ast.Name):
                first = field.lineno - 1
                while lines[first - 1].lstrip().startswith("#:"):
                    first -= 1
                parts = (
                    line.partition("#:")[2].strip() for line in lines[first : field.end_lineno]
                )
                comments[owner.name, field.target.id] = " ".join(filter(None, parts))
    return comments
