"""The names of downloads. They come from what is fixed when a match is opened."""

import re
import unicodedata

_LONGEST = 60  # characters
_MOST_BYTES = 180  # file systems take 255


def ascii_stem(title: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", _unaccented(title)))[:_LONGEST].rstrip("-")


def stem_in_own_script(title: str) -> str | None:
    """A name in the title's own script, or None if ASCII keeps all of its letters."""
    if not any(c.isalpha() and not c.isascii() for c in _unaccented(title)):
        return None
    kept = (c for c in unicodedata.normalize("NFC", title) if c not in "'’")
    words = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in kept).split()
    return "-".join(words)[:_LONGEST].encode()[:_MOST_BYTES].decode(errors="ignore").rstrip("-")


def _unaccented(title: str) -> str:
    apart = unicodedata.normalize("NFKD", title).casefold()
    return "".join(c for c in apart if not unicodedata.combining(c) and c not in "'’")
