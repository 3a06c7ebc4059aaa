"""Time zones by their names."""

import re
from contextlib import suppress
from zoneinfo import ZoneInfo

_NAME = re.compile(r"[A-Z][\w+-]{0,30}(/[A-Z][\w+-]{0,30}){0,2}", re.ASCII)


def zone_named(name: str) -> ZoneInfo | None:
    if _NAME.fullmatch(name):
        with suppress(LookupError, ValueError, OSError):
            return ZoneInfo(name)
    return None
