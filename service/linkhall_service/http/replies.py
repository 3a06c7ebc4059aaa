"""Replies, errors among them."""

from http import HTTPStatus
from typing import Any, TypeVar
from urllib.parse import quote

import structlog
from litestar import Response
from litestar.exceptions import HTTPException, LitestarException
from litestar.types import Receive, Scope, Send
from msgspec import Struct, json

from linkhall_domain.refusals import Refusal, RefusalCode
from linkhall_domain.sentences import ENGLISH, in_language, params_of, say
from linkhall_service.http.statuses import STATUS
from linkhall_service.store.errors import BrokenChain, Unavailable, UnreadableData

T = TypeVar("T")
Header = tuple[bytes, bytes]

JSON = b"application/json"
PROBLEM_JSON = b"application/problem+json"

_REPLAYED = ((b"idempotent-replayed", b"true"),)
_ADVICE: dict[int, tuple[Header, ...]] = {
    401: ((b"www-authenticate", b"Bearer"),),
    429: ((b"retry-after", b"1"),),
    503: ((b"retry-after", b"1"),),
}

log = structlog.get_logger()


class ProblemDetails(Struct, frozen=True):
    """An error, as RFC 9457 has it. A refused request stores nothing."""

    type: str  #: Always `about:blank`. Tell errors apart by `code`.
    title: str  #: The HTTP status in words.
    status: int  #: The HTTP status.
    code: RefusalCode  #: What went wrong. It never changes, and new ones may be added.
    detail: str  #: A sentence that a player can read.
    reason: str  #: Tells this error from every other with its `code`. It never changes.
    params: dict[str, str | int]  #: The values in `detail`, by name.


class Reply:
    """Bytes that are ready to go, for errors and for the routes that the shortcuts call."""

    __slots__ = ("body", "headers", "status")

    def __init__(
        self, body: bytes, status: int = 200, *headers: Header, media_type: bytes = JSON
    ) -> None:
        self.body = body
        self.status = status
        self.headers = [
            (b"content-type", media_type),
            (b"content-length", b"%d" % len(body)),
            (b"cache-control", b"no-store"),
            *headers,
        ]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await send({"type": "http.response.start", "status": self.status, "headers": self.headers})
        await send({"type": "http.response.body", "body": self.body, "more_body": False})


def reply(content: object, status: int = 200, *, replayed: bool = False) -> Reply:
    body = content if isinstance(content, bytes) else json.encode(content)
    return Reply(body, status, *(_REPLAYED if replayed else ()))


def created(content: T, *, replayed: bool) -> Response[T]:
    headers = {"idempotent-replayed": "true"} if replayed else {}
    return Response(content, status_code=201, headers=headers)


def download(
    filename: str, disposition: str = "attachment", own_filename: str | None = None
) -> dict[str, str]:
    """`filename` is in ASCII. Browsers prefer `own_filename`, which may be in any script."""
    own = f"; filename*=UTF-8''{quote(own_filename, safe='')}" if own_filename else ""
    return {"content-disposition": f'{disposition}; filename="{filename}"{own}'}


def problem_reply(error: Exception, state: dict[str, Any]) -> Reply:
    """`state` is the request's, from which its log line is written."""
    problem, language = _explain(_unwrapped(error), state), state.get("language") or ENGLISH
    state["code"], status = problem.code, STATUS[problem.code]
    details = ProblemDetails(
        type="about:blank",
        title=HTTPStatus(status).phrase,
        status=status,
        code=problem.code,
        detail=in_language(problem.detail, language),
        reason=problem.reason,
        params=params_of(problem.detail, language),
    )
    headers = list(_ADVICE.get(status, ()))
    if isinstance(error, HTTPException) and (allowed := (error.headers or {}).get("allow")):
        methods = set(allowed.split(", "))
        if "GET" in methods:
            methods.add("HEAD")  # which the router does not see
        headers.append((b"allow", ", ".join(sorted(methods)).encode()))
    return Reply(json.encode(details), status, *headers, media_type=PROBLEM_JSON)


def _unwrapped(error: Exception) -> Exception:
    """Litestar wraps what is raised once a reply has begun, and a task group does so again."""
    if type(error) is LitestarException and isinstance(error.__cause__, Exception):
        return _unwrapped(error.__cause__)
    return _unwrapped(error.exceptions[0]) if isinstance(error, ExceptionGroup) else error


def _explain(error: Exception, state: dict[str, Any]) -> Refusal:
    match error:
        case Refusal():
            return error
        case BrokenChain():
            log.error("chain_broken", request_id=state["request_id"], cause=str(error))
            detail = say("The stored record of this match is damaged. Tell the server's operator.")
            return Refusal("unavailable", detail, reason="broken_chain")
        case UnreadableData():
            log.warning("store_error", request_id=state["request_id"], cause=str(error))
            detail = say(
                "This server cannot read what is stored. "
                "It may be from a newer release, or of a game that is not installed here."
            )
            return Refusal("unavailable", detail, reason="unreadable_data")
        case Unavailable():
            log.warning("store_error", request_id=state["request_id"], cause=str(error))
            return Refusal(
                "unavailable",
                say("The store did not answer. Retry with the same Idempotency-Key."),
                reason="store_silent",
            )
        case HTTPException(status_code=404):
            return Refusal(
                "not_found", say("There is no such route. See /docs."), reason="no_such_route"
            )
        case HTTPException(status_code=405):
            return Refusal(
                "method_not_allowed",
                say("This route does not take that method. See /docs."),
                reason="method_not_allowed",
            )
        case HTTPException() if error.status_code < 500:
            return Refusal(
                "invalid", say("The request is not well formed."), reason="malformed_request"
            )
    log.error("internal_error", request_id=state["request_id"], exc_info=error)
    return Refusal(
        "internal",
        say(
            "This is a fault in the server. Its log has request {request}.",
            request=state["request_id"],
        ),
        reason="internal",
    )
