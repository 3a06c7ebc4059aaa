"""Which rules judge a command, and which rules a message needs. See CONTRIBUTING.md."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, TypeVar, get_args, get_origin

from msgspec import UNSET, Meta, Struct
from msgspec.structs import FieldInfo, astuple, fields, replace

from linkhall_domain.fields import Since
from linkhall_domain.messages import Command, Material, Rules
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say

TABLE_VERSION = 3  # the newest version of the table's rules

R = TypeVar("R", bound=Rules)
Ordinal = Annotated[int, Meta(ge=1)]


class Versions(Struct, frozen=True):
    """A version of a game's rules, and one of the table's."""

    game: Ordinal
    table: Ordinal

    def covers(self, other: "Versions") -> bool:
        return self.game >= other.game and self.table >= other.table

    def __str__(self) -> str:
        return f"game {self.game}, table {self.table}"


FIRST = Versions(1, 1)


def recorded(versions: Versions) -> tuple[int, Versions | None]:
    """A record's `rules_version` and `versions`.

    Release 1.0.0 reads only the first. It must rise with either version, so that 1.0.0 leaves
    unjudged what it cannot judge.
    """
    return max(versions.game, versions.table), None if versions.table == 1 else versions


def require(version: int, message: object, what: str) -> None:
    """Refuse a message that is newer than the rules that judge it."""
    if (needed := version_needed(message)) > version:
        raise Refusal(
            "illegal_move",
            say(
                "{what} needs version {needed} of the rules, not {version}.",
                what=what,
                needed=needed,
                version=version,
            ),
            reason="rules_too_old",
        )


def is_taken_after_end(command: Command, version: int) -> bool:
    return command.after_end and command.after_end_since <= version


def version_needed(value: object) -> int:
    """The first version that has this message's type and every field that it uses.

    Options and material inside it do not count: they follow the versions of their own game.
    """
    if isinstance(value, Struct):
        needed, marked = _marks(type(value))
        for field, since in marked:
            if getattr(value, field.name) != field.default:
                needed = max(needed, since)
        parts = astuple(value)
    elif isinstance(value, tuple):
        needed, parts = 1, value
    else:
        return 1
    for part in parts:
        if isinstance(part, (Struct, tuple)) and not isinstance(part, (Rules, Material)):
            needed = max(needed, version_needed(part))
    return needed


@cache
def newest_mark(kind: type[Struct]) -> int:
    """The most that `version_needed` can give for a value of this type."""
    kinds = [kind]
    for each in kinds:  # it grows, and takes each type once, since a type may hold itself
        for field in fields(each):
            kinds += set(_structs_in(field.type)) - set(kinds)
    marks = [_marks(each) for each in kinds]
    return max(max([own, *(since for _, since in marked)]) for own, marked in marks)


def field_since(field: FieldInfo) -> int:
    return max((mark.version for mark in _marks_in(field.type)), default=1)


def default_of(field: FieldInfo) -> object:
    """What it means to leave a field out."""
    return next(
        (mark.default for mark in _marks_in(field.type) if mark.default is not UNSET), field.default
    )


def with_defaults(rules: R) -> R:
    """As they are shown: a newer option that was left out has its default."""
    unset = {name: value for name, value in _defaults(type(rules)) if getattr(rules, name) is UNSET}
    return replace(rules, **unset) if unset else rules


def without_defaults(rules: R) -> R:
    """As they are stored: a newer option at its default is left out, so older nodes read them."""
    unused = [name for name, value in _defaults(type(rules)) if getattr(rules, name) == value]
    return replace(rules, **dict.fromkeys(unused, UNSET)) if unused else rules


@cache
def _defaults(kind: type[Struct]) -> list[tuple[str, object]]:
    return [(field.name, default_of(field)) for field in fields(kind) if field.default is UNSET]


@cache
def _marks(kind: type[Struct]) -> tuple[int, list[tuple[FieldInfo, int]]]:
    marked = [(field, since) for field in fields(kind) if (since := field_since(field)) > 1]
    own = getattr(kind, "since", 1)
    return own if isinstance(own, int) else 1, marked  # a field may be called `since` too


def _marks_in(annotation: Any) -> Iterator[Since]:
    for part in get_args(annotation):
        yield from [part] if isinstance(part, Since) else _marks_in(part)


def _structs_in(annotation: Any) -> Iterator[type[Struct]]:
    kind = get_origin(annotation) or annotation
    if (
        isinstance(kind, type)
        and issubclass(kind, Struct)
        and not issubclass(kind, (Rules, Material))
    ):
        yield kind
    for part in get_args(annotation):
        yield from _structs_in(part)
