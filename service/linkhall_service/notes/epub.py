"""Packs a page of notes as an EPUB 3, with a file for each chapter."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from tempfile import SpooledTemporaryFile
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from jinja2 import Environment
from markupsafe import Markup

_CHAPTER = "\0"  # nobody can type it
_NOT_IN_XML = re.compile("[\ufffe\uffff]")
# What players typed is escaped by now, so these match only the templates' own tags.
_AS_XHTML = {"<br>": "<br/>", "<hr>": "<hr/>", "<svg ": '<svg xmlns="http://www.w3.org/2000/svg" '}
_MOST_IN_MEMORY = 2**20


@dataclass
class Chapter:
    file: str
    title: Markup
    has_drawings: bool = False


def chapter(title: str) -> Markup:
    """What a template prints where a chapter begins."""
    return Markup(_CHAPTER) + title


def pack(page: Iterable[str], templates: Environment, **about: object) -> Iterator[bytes]:
    """`page` is the styles and then the chapters. `about` is for `package.opf.jinja`."""
    chapters: list[Chapter] = []

    def chapter_of(text: str) -> Chapter | None:
        if text.startswith(_CHAPTER):
            chapters.append(Chapter(f"{len(chapters) + 1}.xhtml", Markup(text[1:])))
        if "<svg " in text:
            chapters[-1].has_drawings = True
        return chapters[-1] if chapters else None

    def fill(name: str, **values: object) -> Iterator[str]:
        return templates.get_template(f"epub/{name}.jinja").generate(**values, **about)

    # A zip file's writer goes back to fill in each size, so the book is whole before it is sent.
    with SpooledTemporaryFile(_MOST_IN_MEMORY) as file:
        with ZipFile(file, "w", ZIP_DEFLATED) as book:
            book.writestr(ZipInfo("mimetype"), "application/epub+zip")  # first, and uncompressed
            _add(book, "META-INF/container.xml", fill("container.xml"))
            for each, texts in groupby(page, chapter_of):
                if each is None:
                    _add(book, "book.css", texts)
                else:
                    body = (Markup(text) for text in texts if not text.startswith(_CHAPTER))
                    _add(book, each.file, fill("chapter.xhtml", heading=each.title, body=body))
            for name in ("contents.xhtml", "package.opf"):
                _add(book, name, fill(name, chapters=chapters))
        file.seek(0)
        yield from iter(lambda: file.read(2**16), b"")


def _add(book: ZipFile, name: str, texts: Iterable[str]) -> None:
    with book.open(name, "w") as entry:
        for text in texts:
            plain = _NOT_IN_XML.sub("\ufffd", text)
            for html, xhtml in _AS_XHTML.items():
                plain = plain.replace(html, xhtml)
            entry.write(plain.encode())
