"""Brings the gettext catalogues up to date with the source. Name a language to begin a new one.

A sentence goes into the catalogue of the nearest `locales` folder above its file.
"""

import ast
import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parent.parent
SOURCES = ("domain/linkhall_domain", "service/linkhall_service", "clients/web/linkhall_web/app")

_LITERAL = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_CALL = re.compile(rf"(?<![\w.])(t[nc]?|say(?:_n|_as)?)\(\s*({_LITERAL})(?:,\s*({_LITERAL}))?")
_HEADER = "# Linkhall's sentences. `make catalogues` adds new ones and drops those no longer used."

Entry = tuple[str | None, str | tuple[str, str]]  # the context, and the English


def folders() -> list[Path]:
    return sorted(folder for source in SOURCES for folder in (ROOT / source).rglob("locales"))


def languages() -> list[str]:
    return sorted({file.stem for folder in folders() for file in folder.glob("*.po")})


def sentences() -> dict[Path, dict[Entry, None]]:
    """For each `locales` folder, the sentences that belong there, in the order of the source."""
    found: dict[Path, dict[Entry, None]] = {folder: {} for folder in folders()}
    for file in sorted(file for source in SOURCES for file in (ROOT / source).rglob("*")):
        if file.suffix in (".py", ".js", ".jinja"):
            home = next(
                folder / "locales" for folder in file.parents if folder / "locales" in found
            )
            for function, texts in _calls(file):
                found[home][_entry(function, texts)] = None
    return found


def _calls(file: Path) -> Iterator[tuple[str, list[str]]]:
    source = file.read_text(encoding="utf-8")
    if file.suffix != ".py":
        for function, *literals in _CALL.findall(source):
            yield function, [ast.literal_eval(literal) for literal in literals if literal]
        return
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if (function := getattr(call.func, "id", "")) in ("say", "say_n", "say_as"):
            texts = call.args[: 1 if function == "say" else 2]
            if not all(isinstance(text, ast.Constant) for text in texts):
                raise ValueError(f"{file}:{call.lineno}: {function} needs literal text")
            yield function, [ast.literal_eval(text) for text in texts]


def _entry(function: str, texts: list[str]) -> Entry:
    if function in ("tn", "say_n"):
        return None, (texts[0], texts[1])
    return (texts[0], texts[1]) if function in ("tc", "say_as") else (None, texts[0])


def read(file: Path) -> Catalog:
    if not file.exists():
        return Catalog(file.stem)
    with file.open("rb") as text:
        return read_po(text, abort_invalid=True)


def update(file: Path, entries: dict[Entry, None]) -> int:
    """Returns how many sentences still lack their translation."""
    old = read(file)
    new = Catalog(file.stem)
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    for context, english in entries:
        known = old.get(english, context)
        same = known is not None and known.pluralizable == isinstance(english, tuple)
        message = new.add(english, known.string if known and same else None, context=context)
        message.flags = {"python-brace-format"} if "{" in str(english) else set()
        if known is not None:
            message.user_comments = known.user_comments
            message.flags |= known.flags & {"fuzzy"}
    written = BytesIO()
    write_po(written, new, width=0, omit_header=True, sort_output=True)
    header = [
        f"Language: {file.stem}",
        "MIME-Version: 1.0",
        "Content-Type: text/plain; charset=utf-8",
        "Content-Transfer-Encoding: 8bit",
        f"Plural-Forms: {old.plural_forms}",
    ]
    lines = [_HEADER, 'msgid ""', 'msgstr ""', *(f'"{line}\\n"' for line in header), "", ""]
    file.write_text("\n".join(lines) + written.getvalue().decode(), encoding="utf-8")
    return sum(1 for message in new if message.id and not is_translated(message.string))


def is_translated(text: object) -> bool:
    return bool(text) and (isinstance(text, str) or all(text))


if __name__ == "__main__":
    for folder, entries in sentences().items():
        for language in dict.fromkeys([*languages(), *sys.argv[1:]]):
            if missing := update(folder / f"{language}.po", entries):
                print(f"{folder.relative_to(ROOT)}/{language}.po: {missing} to translate")
