"""Why a command or a request was turned down."""

from typing import Literal

RefusalCode = Literal[
    "invalid",
    "forbidden",
    "not_found",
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
    "invalid_rules",
    "invalid_deck",
    "invalid_playset",
    # Only a server gives the rest.
    "token_required",
    "token_invalid",
    "method_not_allowed",
    "too_large",
    "invalid_url",
    "idempotency_key_reused",
    "rate_limited",
    "internal",
    "unavailable",
]


class Refusal(Exception):
    """Stores nothing. A player reads `detail`, so it must give no secret away.

    `reason` tells this refusal from all others with its code, and never changes.
    """

    def __init__(self, code: RefusalCode, detail: str, *, reason: str | None = None) -> None:
        super().__init__(detail)
        self.code: RefusalCode = code
        self.detail = detail
        self.reason = reason or code
