"""Each stream takes an open file, and the usual soft limit is 1,024, or 256 on macOS."""

import sys
from contextlib import suppress

import structlog

# macOS calls its hard limit infinite, and may refuse more than 10,240 all the same.
_LIMITS_TO_TRY = (1_048_576, 245_760, 65_536, 24_576, 10_240, 4_096)

log = structlog.get_logger()


def allow_many() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if soft == resource.RLIM_INFINITY:
            return
        finite = () if hard == resource.RLIM_INFINITY else (hard,)
        for limit in (*finite, *_LIMITS_TO_TRY):
            if limit >= soft:
                with suppress(ValueError, OSError):
                    resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
                    soft = limit
                    break
        if soft < _LIMITS_TO_TRY[-1]:
            log.warning("few_open_files", limit=soft, advice="Each client needs one. See ulimit -n")
