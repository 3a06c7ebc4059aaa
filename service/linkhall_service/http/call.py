"""A request, with what every route needs to read from it."""

import re
from typing import Any, Self, TypeVar

from litestar import Request
from litestar.types import HTTPScope, Receive
from msgspec import Struct
from msgspec.json import Decoder

from linkhall_domain.fields import Member
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import ENGLISH, Language, in_language, say
from linkhall_service.application.access import Credential, needs_group_key
from linkhall_service.application.groups.rights import KEY_PREFIX, credential_of
from linkhall_service.application.services import Services
from linkhall_service.application.tokens import digest
from linkhall_service.http.decoding import decode_body, decode_query
from linkhall_service.languages import Languages
from linkhall_service.refusals import no_such_match

T = TypeVar("T")

BODY_LIMIT = 128 * 1024  # a passage's 10,000 characters take up to 12 bytes each in JSON escapes
UPLOAD_LIMIT = 1024 * 1024
SHORTEST_KEY = 16
SHORTEST_SECRET_KEY = 32
LONGEST_KEY = 128

# Logins to a proxy, which passes them on. Any other scheme may be a token that was sent wrongly.
_PROXY_SCHEMES = frozenset({"basic", "digest", "negotiate", "ntlm"})
_QUOTED = re.compile(r'"((?:[^"\\]|\\["\\])*+)"')  # a string of RFC 8941


class Query(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A route's query string."""

    #: The language of `detail`, the catalogue, advice and notes. With it, events have a `text`.
    lang: str | None = None


class Watch(Query, frozen=True, kw_only=True):
    #: A watch or spectator token, for `EventSource` and download links, which cannot set a header.
    watch: str | None = None
    #: With a group's key: be this member's player, and not the host.
    member: Member | None = None


_NO_QUERY = Watch()


class Call(Request[None, None, Any]):
    __slots__ = ()

    @classmethod
    def direct(cls, scope: HTTPScope, receive: Receive) -> Self:
        """For a route that is called past the router. Only the methods below work on it."""
        call = cls.__new__(cls)
        call.scope, call.receive = scope, receive
        return call

    @property
    def services(self) -> Services:
        services: Services = self.scope["state"]["services"]
        return services

    def header(self, name: bytes) -> str | None:
        value: bytes | None = self.scope["state"]["headers"].get(name)
        return None if value is None else value.decode("latin-1")

    @property
    def match_id(self) -> str:
        """Of the match that the path names."""
        match_id: str | None = self.scope["state"].get("match")
        if match_id is None:
            raise no_such_match()
        return match_id

    @property
    def language(self) -> Language | None:
        """The one that `lang` names."""
        language: Language | None = self.scope["state"].get("language")
        return language

    @property
    def languages(self) -> Languages:
        languages: Languages = self.scope["state"]["languages"]
        return languages

    def translate(self, text: str) -> str:
        return in_language(text, self.language or ENGLISH)

    def read_query(self, kind: type[T]) -> T:
        query = self.scope["query_string"]
        return decode_query(query, kind) if query else kind()

    async def credential(self, query: Watch = _NO_QUERY) -> Credential | None:
        if (token := self.bearer()) is not None:
            if not token.startswith(KEY_PREFIX):
                return Credential(digest(token), False, query.member)
            credential = await credential_of(self.services, token, query.member)
            if credential.group is not None:
                self.scope["state"]["group_key"] = credential.hash
            return credential
        if query.watch is not None:
            return Credential(digest(query.watch), True, query.member)
        if query.member is not None:
            raise needs_group_key()
        return None

    async def creators_credential(self) -> Credential | None:
        """Most who create need none, so an `Authorization` that holds no token is passed over."""
        try:
            self.bearer()
        except Refusal:
            return None
        return await self.credential()

    def bearer(self) -> str | None:
        if (header := self.header(b"authorization")) is None:
            return None
        scheme, _, token = header.partition(" ")
        return token.strip() if scheme.lower() == "bearer" else self._bearer_beside_proxy_login()

    def _bearer_beside_proxy_login(self) -> str | None:
        for name, value in self.scope["headers"]:
            if name == b"authorization":
                scheme, _, token = value.decode("latin-1").partition(" ")
                if scheme.lower() == "bearer":
                    return token.strip()
                if scheme.lower() not in _PROXY_SCHEMES:
                    detail = say("Send your token as `Authorization: Bearer <token>`.")
                    raise Refusal("token_invalid", detail, reason="not_a_bearer_token")
        return None

    def idempotency_key(self, shortest: int = SHORTEST_KEY) -> str | None:
        """Call it after `credential`: beside a group's key, any length will do."""
        key = self.header(b"idempotency-key")
        if "group_key" in self.scope["state"]:
            shortest = 1
        if key and key[0] == '"' and (quoted := _QUOTED.fullmatch(key)):
            bare = re.sub(r"\\(.)", r"\1", quoted[1])
            key = bare if len(bare) >= shortest else key  # 1.0.0 counted the quotes
        if key is not None and not shortest <= len(key) <= LONGEST_KEY:
            detail = say(
                "Idempotency-Key must have {fewest} to {most} characters here.",
                fewest=shortest,
                most=LONGEST_KEY,
            )
            raise Refusal("invalid", detail, reason="idempotency_key_length")
        return key

    def last_event_id(self, most_digits: int) -> int | None:
        if not (last_id := self.header(b"last-event-id")):
            return None
        if not (last_id.isascii() and last_id.isdigit() and len(last_id) <= most_digits):
            detail = say("Last-Event-ID must be the id of a message.")
            raise Refusal("invalid", detail, reason="bad_last_event_id")
        return int(last_id)

    async def read_bytes(self, limit: int) -> bytes:
        # Before the first `receive`, at which a server sends 100 Continue.
        declared = self.scope["state"]["headers"].get(b"content-length", b"")
        if declared.isdigit() and float(declared) > limit:  # `int` refuses very many digits
            raise _too_large(limit)
        body = bytearray()
        while True:
            message = await self.receive()
            if message["type"] != "http.request":
                raise Refusal(
                    "invalid",
                    say("The connection closed before the body was complete."),
                    reason="closed_before_body",
                )
            body += message.get("body", b"")
            if len(body) > limit:
                raise _too_large(limit)
            if not message.get("more_body"):
                return bytes(body)

    async def read_json(self, kind: type[T]) -> T:
        decoder: Decoder[T] = self.scope["state"]["decoders"][kind]
        return decode_body(await self.read_bytes(BODY_LIMIT), decoder)

    async def departure(self) -> None:
        """Returns once the client has gone. It drops whatever is left of the body."""
        while (await self.receive())["type"] != "http.disconnect":
            pass

    def spend_command(self, credential: Credential | None) -> None:
        self.services.rates.spend_command(credential)

    def spend_creation(self, credential: Credential | None = None) -> None:
        self.services.rates.spend_creation(credential)

    def spend_group(self) -> None:
        self.services.rates.spend_group()

    def spend_receipt(self) -> None:
        self.services.rates.spend_receipt()


def _too_large(limit: int) -> Refusal:
    return Refusal(
        "too_large",
        say("The body may have {most:,} KiB at most.", most=limit // 1024),
        reason="body_too_large",
    )
