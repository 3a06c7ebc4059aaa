"""What msgspec finds wrong with a request, in plain words."""

import re

from msgspec import ValidationError

from linkhall_domain.fields import TEXT_PATTERN
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import either, say, say_n, worded
from linkhall_service.http.hints import hint_for

_LONGEST = 200  # of what a caller wrote. An unknown field's name can pass for a path.
_KINDS = {
    "int": say("a whole number"),
    "float": say("a number"),
    "str": say("text"),
    "bool": say("true or false"),
    "array": say("a list"),
    "object": say("an object"),
}


def invalid(error: ValidationError, whole: str, kind: object, sent: object) -> Refusal:
    """`sent` did not fit the type `kind`. `whole` is what to call all of it."""
    found = re.fullmatch(r"(.*) - at `\$\.?([^`]*)`", str(error), re.DOTALL)
    cause, path = (found[1], found[2][:_LONGEST]) if found else (str(error), "")
    field = path or worded("", whole)
    if found := re.fullmatch(r"Object contains unknown field `(.*?)`?", cause, re.DOTALL):
        name = found[1][:_LONGEST]
        hint = hint_for(kind, sent, path, name, fields=True)
        detail = say(
            "{field} has the unknown field `{name}`.{hint}", field=field, name=name, hint=hint
        )
        return Refusal("invalid", detail, reason="unknown_field")
    if found := re.fullmatch(r"Object missing required field `(.*)`", cause):
        detail = say("{field} lacks the field `{name}`.", field=field, name=found[1])
        return Refusal("invalid", detail, reason="missing_field")
    if found := re.fullmatch(r"Invalid (?:enum )?value (.*)", cause, re.DOTALL):
        bare = found[1].strip("'\"")[:_LONGEST]
        value = worded(bare, found[1][:_LONGEST])
        hint = hint_for(kind, sent, path, bare, fields=False)
        detail = say("{field} cannot be {value}.{hint}", field=field, value=value, hint=hint)
        return Refusal("invalid", detail, reason="unknown_value")
    return _beyond_limit(field, cause) or _wrong_form(field, cause)


def _beyond_limit(field: str, cause: str) -> Refusal | None:
    found = re.fullmatch(r"Expected `(\w+)` (?:of length )?([<>])= (-?\d+)(?:\.0)?", cause)
    if found is None:
        return None
    limit = int(found[3])
    match found[1], found[2]:
        case "str", "<":
            detail = say_n(
                "{field} may have {n} character at most.",
                "{field} may have {n} characters at most.",
                limit,
                field=field,
            )
            return Refusal("invalid", detail, reason="text_too_long")
        case "str", _:
            detail = say_n(
                "{field} needs at least {n} character.",
                "{field} needs at least {n} characters.",
                limit,
                field=field,
            )
            return Refusal("invalid", detail, reason="text_too_short")
        case "array" | "object", "<":
            detail = say_n(
                "{field} may have {n} item at most.",
                "{field} may have {n} items at most.",
                limit,
                field=field,
            )
            return Refusal("invalid", detail, reason="too_many_items")
        case "array" | "object", _:
            detail = say_n(
                "{field} needs at least {n} item.",
                "{field} needs at least {n} items.",
                limit,
                field=field,
            )
            return Refusal("invalid", detail, reason="too_few_items")
        case _, "<":
            detail = say("{field} may be {most:,} at most.", field=field, most=limit)
            return Refusal("invalid", detail, reason="number_too_large")
    detail = say("{field} must be at least {least:,}.", field=field, least=limit)
    return Refusal("invalid", detail, reason="number_too_small")


def _wrong_form(field: str, cause: str) -> Refusal:
    if cause == f"Expected `str` matching regex {TEXT_PATTERN!r}":
        detail = say("{field} is blank, or holds a control character.", field=field)
        return Refusal("invalid", detail, reason="text_blank")
    if found := re.fullmatch(r"Expected `str` matching regex (.*)", cause):
        detail = say("{field} must fit the pattern {pattern}.", field=field, pattern=found[1])
        return Refusal("invalid", detail, reason="wrong_pattern")
    if found := re.fullmatch(r"Expected `([^`]+)`, got `(\w+)`", cause):
        wanted = either(_KINDS.get(each, each) for each in found[1].split(" | "))
        sent = say("a decimal number") if found[2] == "float" else _KINDS.get(found[2], found[2])
        detail = say("{field} must be {wanted}, not {sent}.", field=field, wanted=wanted, sent=sent)
        return Refusal("invalid", detail, reason="wrong_type")
    detail = say("{field} cannot be read: {cause}.", field=field, cause=cause[:_LONGEST])
    return Refusal("invalid", detail, reason="unreadable_field")
