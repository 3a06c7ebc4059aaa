"""A match's id in one spelling, so that a proxy that routes by it keeps the match on one node."""

_AS_HEARD = str.maketrans({"O": "0", "I": "1", "L": "1", "-": None})


def as_stored(match_id: str) -> str:
    plain = match_id.upper().translate(_AS_HEARD)
    return plain if len(plain) == 10 and plain.isalnum() else match_id
