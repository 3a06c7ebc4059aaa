"""Reads JSON bodies and query strings strictly, and says plainly what is wrong with them."""

import asyncio
from codecs import BOM_UTF8
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, TypeVar
from urllib.parse import parse_qsl

import msgspec
from litestar.types import Receive

from linkhall_domain.engine.registry import Registry
from linkhall_domain.messages import Command
from linkhall_domain.mismatches import WrongType, mismatch_of
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.http.validation import invalid

T = TypeVar("T")

UPLOAD_LIMIT = 1024 * 1024
BODY_SECONDS = 60
# A revision holds two wordings of 10,000 characters, at up to 12 bytes each in JSON escapes.
BODY_LIMIT = 256 * 1024
LONGEST_QUERY = 8 * 1024
_SHORT_QUERY = 128


class Decoders(dict[Any, msgspec.json.Decoder[Any]]):
    """Holds a decoder for each type of body, which knows this server's games."""

    def __init__(self, games: Registry) -> None:
        self._games = games

    def __missing__(self, kind: Any) -> msgspec.json.Decoder[Any]:
        decoder = self[kind] = msgspec.json.Decoder(body_type(self._games, kind))
        return decoder


def body_type(games: Registry, kind: Any) -> Any:
    """The type with the games filled in, less the commands that only the server gives."""
    return games.one_of(games.sent_commands) if kind is Command else games.fill(kind)


async def read_body(receive: Receive, content_length: str, limit: int) -> bytes:
    # This comes before the first `receive`, at which a server sends 100 Continue.
    if content_length.isdecimal() and float(content_length) > limit:  # `int` limits its digits
        raise _too_large(limit)
    body = bytearray()
    if await _read_piece(receive, body, limit):  # most bodies come whole, and need no timer
        try:
            async with asyncio.timeout(BODY_SECONDS):
                while await _read_piece(receive, body, limit):
                    pass
        except TimeoutError:
            detail = say("The body must arrive within {seconds} seconds.", seconds=BODY_SECONDS)
            raise Refusal("invalid", detail, reason="body_too_slow") from None
    return bytes(body)


async def _read_piece(receive: Receive, body: bytearray, limit: int) -> bool:
    """Adds to the body, and returns whether more is to come."""
    message = await receive()
    if message["type"] != "http.request":
        detail = say("The connection closed before the body was complete.")
        raise Refusal("invalid", detail, reason="closed_before_body")
    body += message.get("body", b"")
    if len(body) > limit:
        raise _too_large(limit)
    return message.get("more_body", False)


def _too_large(limit: int) -> Refusal:
    detail = say("The body may have {most:,} KiB at most.", most=limit // 1024)
    return Refusal("too_large", detail, reason="body_too_large")


def decode_body(body: bytes, decoder: msgspec.json.Decoder[T]) -> T:
    body = body.removeprefix(BOM_UTF8)
    try:
        try:
            return decoder.decode(body)
        except msgspec.ValidationError as error:
            fault = mismatch_of(error).fault
            if not (isinstance(fault, WrongType) and fault.given == "float"):
                raise
            # JSON Schema counts 7.0 as an integer, and some languages write it so.
            return decoder.decode(msgspec.json.encode(_whole_numbers.decode(body)))
    except msgspec.ValidationError as error:
        raise invalid(error, say("The body"), decoder.type, _untyped(body)) from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refusal(
            "invalid",
            say("The body is not valid JSON in UTF-8: {cause}.", cause=str(error)),
            reason="not_json",
        ) from None


def decode_query(query: bytes, kind: type[T]) -> T:
    if not query:
        try:
            return kind()
        except TypeError:
            pass  # a field is required, which msgspec names below
    if len(query) > LONGEST_QUERY:
        raise Refusal(
            "invalid",
            say("The query may have {most} KiB at most.", most=LONGEST_QUERY // 1024),
            reason="query_too_long",
        )
    given = query_fields(query)
    try:
        return msgspec.convert(given, kind, strict=False)
    except msgspec.ValidationError as error:
        raise invalid(error, say("The query"), kind, given) from None


def query_fields(query: bytes) -> Mapping[str, str]:
    """A player's moves all bring the same short query, which holds no token."""
    recurs = len(query) <= _SHORT_QUERY and b"watch" not in query
    return _remembered_fields(query) if recurs else _parse_query(query)


def _parse_query(query: bytes) -> dict[str, str]:
    fields = parse_qsl(query.decode("latin-1"), keep_blank_values=True)
    # `?game=` with no value is how forms say "any". An empty token is still a wrong token,
    # and an empty member must not leave a group's key the host.
    return {name: value for name, value in fields if value or name in ("watch", "member")}


_remembered_fields = lru_cache(maxsize=1024)(_parse_query)


def _untyped(body: bytes) -> object:
    try:
        return msgspec.json.decode(body)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):  # after the first fault
        return None


def _whole_if_possible(literal: str) -> float:
    number = float(literal)
    # Written out, 1e308 would take 60 times its room.
    return int(number) if number.is_integer() and abs(number) < 2**64 else number


_whole_numbers = msgspec.json.Decoder(float_hook=_whole_if_possible)
