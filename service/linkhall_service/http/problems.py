"""Turns any exception into the error that a caller is told."""

from http import HTTPStatus

import structlog
from litestar.exceptions import HTTPException, LitestarException
from litestar.response.base import ASGIResponse
from msgspec import Struct, json

from linkhall_domain.refusals import Refusal, RefusalCode
from linkhall_domain.sentences import Language, in_language, params_of, say
from linkhall_service.store.errors import BrokenChain, Unavailable, UnreadableData

PROBLEM_JSON = "application/problem+json"
CODES: dict[int, tuple[RefusalCode, ...]] = {
    400: ("invalid",),
    401: ("token_required", "token_invalid"),
    403: ("forbidden",),
    404: ("not_found",),
    405: ("method_not_allowed",),
    409: (
        "not_your_turn",
        "wrong_phase",
        "wrong_game",
        "illegal_move",
        "stale",
        "no_tries_left",
        "paused",
        "match_full",
        "locked",
        "name_taken",
        "player_count",
        "not_finished",
        "limit_reached",
    ),
    413: ("too_large",),
    422: (
        "invalid_rules",
        "invalid_deck",
        "invalid_playset",
        "invalid_url",
        "idempotency_key_reused",
    ),
    429: ("rate_limited",),
    500: ("internal",),
    503: ("unavailable",),
}
STATUS = {code: status for status, codes in CODES.items() for code in codes}

_ADVICE = {
    401: {"www-authenticate": "Bearer"},
    429: {"retry-after": "1"},
    503: {"retry-after": "1"},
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


def problem_for(
    error: Exception, request_id: str, language: Language
) -> tuple[ProblemDetails, ASGIResponse]:
    """The error's details and its response. A fault of the server or its store is also logged."""
    problem = _explain(_unwrapped(error), request_id)
    status = STATUS[problem.code]
    details = ProblemDetails(
        type="about:blank",
        title=HTTPStatus(status).phrase,
        status=status,
        code=problem.code,
        detail=in_language(problem.detail, language),
        reason=problem.reason,
        params=params_of(problem.detail, language),
    )
    headers = {"cache-control": "no-store", **_ADVICE.get(status, {})}
    if isinstance(error, HTTPException) and (allowed := (error.headers or {}).get("allow")):
        methods = set(allowed.split(", "))
        if "GET" in methods:
            methods.add("HEAD")  # which the router does not see
        headers["allow"] = ", ".join(sorted(methods))
    return details, ASGIResponse(
        body=json.encode(details), status_code=status, headers=headers, media_type=PROBLEM_JSON
    )


def _unwrapped(error: Exception) -> Exception:
    """Litestar wraps what is raised once a reply has begun, and a task group does so again."""
    if type(error) is LitestarException and isinstance(error.__cause__, Exception):
        return _unwrapped(error.__cause__)
    return _unwrapped(error.exceptions[0]) if isinstance(error, ExceptionGroup) else error


def _explain(error: Exception, request_id: str) -> Refusal:
    match error:
        case Refusal():
            return error
        case BrokenChain():
            log.error("chain_broken", request_id=request_id, cause=str(error))
            detail = say("The stored record of this match is damaged. Tell the server's operator.")
            return Refusal("unavailable", detail, reason="broken_chain")
        case UnreadableData():
            log.warning("store_error", request_id=request_id, cause=str(error))
            detail = say(
                "This server cannot read what is stored. "
                "It may be from a newer release, or of a game that is not installed here."
            )
            return Refusal("unavailable", detail, reason="unreadable_data")
        case Unavailable():
            log.warning("store_error", request_id=request_id, cause=str(error))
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
    log.error("internal_error", request_id=request_id, exc_info=error)
    return Refusal(
        "internal",
        say(
            "This is a fault in the server. Its log has request {request}.",
            request=request_id,
        ),
        reason="internal",
    )
