"""When two players' names are the same to those who read them."""

from functools import lru_cache

from linkhall_domain.text.unicode import INVISIBLE, SPACES, Unicode

_UNSEEN = f"[<format>{INVISIBLE}]+"
_BLANK = f"[{SPACES}]+"


def same_name(one: str, other: str, version: int, unicode: Unicode) -> bool:
    """`version` is that of the table's rules."""
    if _as_read(one, version, unicode) == _as_read(other, version, unicode):
        return True
    # "Marn" and "Mam", or "P1" and "Pl", are plain names that people tell apart.
    if version < 2 or (one + other).isascii():
        return False
    return _as_drawn(one, unicode) == _as_drawn(other, unicode)


def is_blank(name: str, unicode: Unicode) -> bool:
    return not _as_read(name, 2, unicode)


@lru_cache(maxsize=512)
def _as_read(name: str, version: int, unicode: Unicode) -> str:
    if version < 2:
        plain = unicode.without("[<format>]+", unicode.casefold(unicode.normalize(name)))
    else:
        plain = unicode.decompose(unicode.casefold(_seen(name, unicode)))
    return unicode.pattern(_BLANK).sub(" ", plain).strip(" ")


@lru_cache(maxsize=512)
def _as_drawn(name: str, unicode: Unicode) -> str:
    """With no spaces, since some are too thin to see, and some blanks pass for one."""
    return unicode.casefold(unicode.without(_BLANK, unicode.skeleton(_seen(name, unicode))))


def _seen(name: str, unicode: Unicode) -> str:
    return unicode.decompose(unicode.without(_UNSEEN, name))
