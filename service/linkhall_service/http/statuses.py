"""The HTTP status of each error code."""

from linkhall_domain.refusals import RefusalCode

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
    422: ("invalid_rules", "invalid_deck", "invalid_playset", "idempotency_key_reused"),
    429: ("rate_limited",),
    500: ("internal",),
    503: ("unavailable",),
}
STATUS = {code: status for status, codes in CODES.items() for code in codes}
