"""Finds `*this*`, `_this_` and `**this**` in a paragraph, and nothing else of Markdown.

Marks that pair up are swapped for control characters, which nobody can type. So the text can be
escaped as any other, before they are swapped for Markdown or HTML.
"""

import re

_TAGS = {
    "*": ("<em>", "</em>"),
    "_": ("<em>", "</em>"),
    "**": ("<strong>", "</strong>"),
    "***": ("<em><strong>", "</strong></em>"),
}
_CODES = {mark: (chr(2 * place + 1), chr(2 * place + 2)) for place, mark in enumerate(_TAGS)}
_OPENING_CODES = "".join(opening for opening, _ in _CODES.values())
_TO_MARKDOWN = {ord(code): mark for mark, codes in _CODES.items() for code in codes}
_TO_HTML = {ord(_CODES[mark][side]): _TAGS[mark][side] for mark in _TAGS for side in (0, 1)}
# Thai, Lao, Burmese, Khmer, Chinese, Japanese and Korean put no space at a word's edge.
_UNSPACED = re.compile(
    "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\ua4cf\uac00-\ud7af\uf900-\ufaff\uff66-\uff9f"
    "\U00020000-\U0003ffff]"
)
_RUN = re.compile(r"(\*+|_+)")
_CODE_OR_LOOSE_MARK = re.compile(r"[\x01-\x08]|(?<= )[*_](?= )")


def find(paragraph: str) -> str:
    """Emphasis begins and ends at the edge of a word, so `2 * 3`, `2*3` and `a_b` have none."""
    pieces = _RUN.split(paragraph)  # text at the even places, and marks between
    typed = list(pieces)
    opened: dict[str, int] = {}

    def close(mark: str, start: int) -> str:
        """It takes the innermost of the marks that stand at `start`."""
        left = pieces[start].rstrip(_OPENING_CODES)
        outer = left.removesuffix(mark)
        pieces[start] = outer + _CODES[mark][0] + pieces[start][len(left) :]
        for other in [other for other, at in opened.items() if at >= start]:
            del opened[other]
        if outer:
            opened[outer] = start
        return _CODES[mark][1]

    for place in range(1, len(typed), 2):
        if (mark := typed[place]) not in _TAGS:
            continue
        before = "".join(piece[-1:] for piece in typed[max(0, place - 2) : place])[-1:] or " "
        after = "".join(piece[:1] for piece in typed[place + 1 : place + 3])[:1] or " "
        if not before.isspace() and not _joins(after, mark) and (pairs := _closed_by(mark, opened)):
            pieces[place] = "".join(close(*pair) for pair in pairs)
        elif not (_joins(before, mark) or after.isspace() or after in ")]},;"):
            opened[mark] = place
    return "".join(pieces)


def _joins(letter: str, mark: str) -> bool:
    """Whether a mark beside it stands inside a word."""
    return letter.isalnum() and (mark == "_" or not _UNSPACED.match(letter))


def _closed_by(mark: str, opened: dict[str, int]) -> list[tuple[str, int]]:
    """Each mark with its start, innermost first. Three stars can stand for one and two."""
    if mark in opened:
        return [(mark, opened[mark])]
    if mark == "***" and "*" in opened and "**" in opened:
        return sorted(((each, opened[each]) for each in ("*", "**")), key=lambda pair: -pair[1])
    return [(mark, opened["***"])] if mark != "_" and "***" in opened else []


def as_markdown(escaped: str) -> str:
    """Inside emphasis, Pandoc would take even a mark between two spaces for its end."""
    depth = 0

    def swap(found: re.Match[str]) -> str:
        nonlocal depth
        if found[0] in "*_":
            return f"\\{found[0]}" if depth else found[0]
        depth += 1 if ord(found[0]) % 2 else -1
        return _TO_MARKDOWN[ord(found[0])]

    return _CODE_OR_LOOSE_MARK.sub(swap, escaped)


def as_html(escaped: str) -> str:
    return escaped.translate(_TO_HTML)
