"""The refusals that several layers of the service give."""

from collections.abc import Sequence

from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import either, say


def stopping() -> Refusal:
    detail = say("The server is stopping. Retry with the same key.")
    return Refusal("unavailable", detail, reason="server_stopping")


def worker_lost() -> Refusal:
    detail = say("The server could not finish this work. Try again.")
    return Refusal("unavailable", detail, reason="worker_lost")


def no_such_match() -> Refusal:
    detail = say("There is no such match, or it is private and needs a token.")
    return Refusal("not_found", detail, reason="no_such_match")


def no_such_language(codes: Sequence[str]) -> Refusal:
    detail = say("lang must be {languages}.", languages=either(codes))
    return Refusal("invalid", detail, reason="no_such_language")


def group_closed() -> Refusal:
    detail = say("The operator has closed this group, so it opens no new match or rematch.")
    return Refusal("forbidden", detail, reason="group_closed")
