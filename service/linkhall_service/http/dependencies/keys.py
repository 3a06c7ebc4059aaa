"""The header `Idempotency-Key`.

A secret key is one that brings tokens again to whoever sends it, so it must be longer. On a
match's routes, a caller with a group's key may use a key of any length.
"""

import re
from typing import Annotated

from litestar.params import HeaderParameter

from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.application.access import Credential
from linkhall_service.http.dependencies.injection import Injected

HEADER = "Idempotency-Key"

_SHORTEST = 16
_SHORTEST_SECRET = 32
_LONGEST = 128
_QUOTED = re.compile(r'"((?:[^"\\]|\\["\\])*+)"')  # a string of RFC 8941
_ABOUT = (
    "Makes a retry safe: the repeat gets the same events or tokens. "
    "Use random text, since a key that brings tokens is as secret as they are."
)


def _header(shortest: int, *, of_match: bool = False) -> HeaderParameter:
    about = _ABOUT
    if of_match:
        about += f" It needs {shortest} characters, except beside a group's key."
    # As `min_length`, Litestar would check these itself, and answer with an error of its own.
    limits = {"minLength": 1 if of_match else shortest, "maxLength": _LONGEST}
    return HeaderParameter(name=HEADER, description=about, schema_extra=limits)


async def provide_key(sent_key: Annotated[str | None, _header(_SHORTEST)] = None) -> str | None:
    return _checked(sent_key, _SHORTEST)


async def provide_secret_key(
    sent_key: Annotated[str | None, _header(_SHORTEST_SECRET)] = None,
) -> str | None:
    return _checked(sent_key, _SHORTEST_SECRET)


async def provide_match_key(
    credential: Injected[Credential | None],
    sent_key: Annotated[str | None, _header(_SHORTEST, of_match=True)] = None,
) -> str | None:
    return _checked(sent_key, _SHORTEST, credential)


async def provide_secret_match_key(
    credential: Injected[Credential | None],
    sent_key: Annotated[str | None, _header(_SHORTEST_SECRET, of_match=True)] = None,
) -> str | None:
    return _checked(sent_key, _SHORTEST_SECRET, credential)


async def provide_short_key(sent_key: Annotated[str | None, _header(1)] = None) -> str | None:
    """For a route that only a group's key may use, and that brings no tokens."""
    return _checked(sent_key, 1)


def _checked(key: str | None, shortest: int, credential: Credential | None = None) -> str | None:
    if key is None:
        return None
    if credential is not None and credential.group is not None:
        shortest = 1
    if key.startswith('"') and (quoted := _QUOTED.fullmatch(key)):
        bare = re.sub(r"\\(.)", r"\1", quoted[1])
        key = bare if len(bare) >= shortest else key  # 1.0.0 counted the quotes
    if not shortest <= len(key) <= _LONGEST:
        detail = say(
            "Idempotency-Key must have {fewest} to {most} characters here.",
            fewest=shortest,
            most=_LONGEST,
        )
        raise Refusal("invalid", detail, reason="idempotency_key_length")
    return key
