"""Match ids: ten characters of Crockford's base 32, so that they can be said aloud."""

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LENGTH = 10
_AS_HEARD = str.maketrans({"O": "0", "I": "1", "L": "1", "-": None})


def match_id(random: bytes) -> str:
    return "".join(_ALPHABET[byte % 32] for byte in random[:_LENGTH])


def read_match_id(typed: str) -> str | None:
    """The id as it is stored, whatever its case and dashes; None if it cannot be one."""
    if len(typed) == _LENGTH and not typed.strip(_ALPHABET):
        return typed
    plain = typed.upper().translate(_AS_HEARD)
    return plain if len(plain) == _LENGTH and not plain.strip(_ALPHABET) else None
