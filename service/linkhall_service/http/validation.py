"""Says in plain words what msgspec found wrong with a request."""

from msgspec import ValidationError

from linkhall_domain.fields import TEXT_PATTERN
from linkhall_domain.mismatches import (
    MissingField,
    TooLarge,
    TooSmall,
    UnknownField,
    UnknownValue,
    WrongPattern,
    WrongType,
    mismatch_of,
)
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import either, say, say_n, worded
from linkhall_service.http.hints import hint_for

_LONGEST = 200  # characters of a caller's own text that an error repeats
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
    mismatch = mismatch_of(error)
    path = mismatch.path[:_LONGEST]
    field = path or worded("", whole)
    match mismatch.fault:
        case UnknownField(name):
            name = name[:_LONGEST]
            hint = hint_for(kind, sent, path, name, fields=True)
            detail = say(
                "{field} has the unknown field `{name}`.{hint}", field=field, name=name, hint=hint
            )
            return Refusal("invalid", detail, reason="unknown_field")
        case MissingField(name):
            detail = say("{field} lacks the field `{name}`.", field=field, name=name)
            return Refusal("invalid", detail, reason="missing_field")
        case UnknownValue(literal):
            bare = literal.strip("'\"")[:_LONGEST]
            value = worded(bare, literal[:_LONGEST])
            hint = hint_for(kind, sent, path, bare, fields=False)
            detail = say("{field} cannot be {value}.{hint}", field=field, value=value, hint=hint)
            return Refusal("invalid", detail, reason="unknown_value")
        case TooLarge() as fault:
            return _too_large(field, fault)
        case TooSmall() as fault:
            return _too_small(field, fault)
        case WrongPattern(pattern) if pattern == repr(TEXT_PATTERN):
            detail = say("{field} is blank, or holds a control character.", field=field)
            return Refusal("invalid", detail, reason="text_blank")
        case WrongPattern(pattern):
            detail = say("{field} must fit the pattern {pattern}.", field=field, pattern=pattern)
            return Refusal("invalid", detail, reason="wrong_pattern")
        case WrongType() as fault:
            return _wrong_type(field, fault)
    detail = say("{field} cannot be read: {cause}.", field=field, cause=mismatch.message[:_LONGEST])
    return Refusal("invalid", detail, reason="unreadable_field")


def _too_large(field: str, fault: TooLarge) -> Refusal:
    if fault.kind == "str":
        detail = say_n(
            "{field} may have {n} character at most.",
            "{field} may have {n} characters at most.",
            fault.most,
            field=field,
        )
        return Refusal("invalid", detail, reason="text_too_long")
    if fault.kind in ("array", "object"):
        detail = say_n(
            "{field} may have {n} item at most.",
            "{field} may have {n} items at most.",
            fault.most,
            field=field,
        )
        return Refusal("invalid", detail, reason="too_many_items")
    detail = say("{field} may be {most:,} at most.", field=field, most=fault.most)
    return Refusal("invalid", detail, reason="number_too_large")


def _too_small(field: str, fault: TooSmall) -> Refusal:
    if fault.kind == "str":
        detail = say_n(
            "{field} needs at least {n} character.",
            "{field} needs at least {n} characters.",
            fault.least,
            field=field,
        )
        return Refusal("invalid", detail, reason="text_too_short")
    if fault.kind in ("array", "object"):
        detail = say_n(
            "{field} needs at least {n} item.",
            "{field} needs at least {n} items.",
            fault.least,
            field=field,
        )
        return Refusal("invalid", detail, reason="too_few_items")
    detail = say("{field} must be at least {least:,}.", field=field, least=fault.least)
    return Refusal("invalid", detail, reason="number_too_small")


def _wrong_type(field: str, fault: WrongType) -> Refusal:
    wanted, given = either(_KINDS.get(each, each) for each in fault.wanted), fault.given
    sent = say("a decimal number") if given == "float" else _KINDS.get(given, given)
    detail = say("{field} must be {wanted}, not {sent}.", field=field, wanted=wanted, sent=sent)
    return Refusal("invalid", detail, reason="wrong_type")
