"""Every error code, and the errors that do not come from the rules."""

from typing import Literal

from linkhall_domain.refusals import RefusalCode
from linkhall_domain.sentences import say

Code = Literal[
    "token_required",
    "token_invalid",
    "method_not_allowed",
    "too_large",
    "idempotency_key_reused",
    "rate_limited",
    "internal",
    "unavailable",
    RefusalCode,
]


class Problem(Exception):
    def __init__(self, code: Code, detail: str, *, reason: str | None = None) -> None:
        super().__init__(detail)
        self.code: Code = code
        self.detail = detail
        self.reason = reason or code


def stopping() -> Problem:
    detail = say("The server is stopping. Retry with the same key.")
    return Problem("unavailable", detail, reason="server_stopping")


def no_such_match() -> Problem:
    return Problem(
        "not_found",
        say("There is no such match, or it is private and needs a token."),
        reason="no_such_match",
    )
