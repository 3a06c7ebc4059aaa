"""Turns an uploaded file into text. An audit never comes here, since its bytes are evidence."""

import re
from collections.abc import Callable

from linkhall_domain.sentences import say

_CHARSET = re.compile(r';\s*+charset\s*+=\s*+"?([\w:.-]{1,40})', re.IGNORECASE | re.ASCII)
_UNICODE = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be".split()
# Those that can be guessed, each with the name that people know it by.
CODE_PAGES = {
    **{f"cp{number}": f"Windows-{number}" for number in (874, *range(1250, 1258))},
    "mac-roman": "Mac Roman",
    "mac-cyrillic": "Mac Cyrillic",
    "koi8-r": "KOI8-R",
    "cp866": "IBM866",
    "gb18030": "GBK",
    "big5hkscs": "Big5",
    "cp932": "Shift JIS",
    "euc_jis_2004": "EUC-JP",
    "cp949": "EUC-KR",
}
# On the web, these two labels mean the code pages of Windows.
_MEANT = {"iso8859-1": "cp1252", "shift_jis_2004": "cp932"}


def decode(
    body: bytes, media_type: str, warn: Callable[[str], object], errors: str = "strict"
) -> str:
    """The file's text. `warn` is told of a guessed code page. `errors` is that of `bytes.decode`.

    Many programs send a `charset` without looking, so Unicode is a candidate beside it.
    """
    import chardet  # only the process that reads uploads pays for its memory

    declared = _declared_code_page(media_type)
    encoding = chardet.detect(
        body,
        max_bytes=len(body) or 1,
        include_encodings=[*_UNICODE, *([declared] if declared else CODE_PAGES)],
        no_match_encoding=declared or "cp1252",
        compat_names=False,
    )["encoding"]
    if encoding in CODE_PAGES and not declared:
        warn(
            say(
                "The file was read as {code_page}. If its letters look wrong, save it as UTF-8.",
                code_page=CODE_PAGES[encoding],
            )
        )
    # chardet names no encoding for what looks binary, such as a list that begins with "BMW".
    return body.decode(encoding or "utf-8", errors).lstrip("\ufeff")


def _declared_code_page(media_type: str) -> str | None:
    from chardet.registry import lookup_encoding

    label = _CHARSET.search(media_type)
    name = label and lookup_encoding(label[1])
    return None if not name or name.startswith(("utf", "ascii")) else _MEANT.get(name, name)
