"""Notes, as the parsers that users have read them back."""

import json
from html.parser import HTMLParser
from types import SimpleNamespace

import yaml
from markdown_it import MarkdownIt
from msgspec.structs import asdict

from linkhall_service.notes import notes_file, write_notes

COMMONMARK = MarkdownIt("commonmark").enable(["table", "strikethrough"])
FORMATS = ("markdown", "html", "json")


def document(sitting, format, seat=None, **options):
    records = (entry.record for entry in sitting.entries)
    body = b"".join(write_notes(sitting.match, records, seat, format=format, **options))
    return SimpleNamespace(body=body, **asdict(notes_file(sitting.match, format)))


def notes(sitting, format, seat=None, **options):
    text = document(sitting, format, seat, **options).body.decode()
    return json.loads(text) if format == "json" else text


def front_matter(markdown):
    """The front matter as data, and the Markdown after it."""
    head, body = markdown.removeprefix("---\n").split("\n---\n", 1)
    return yaml.safe_load(head), body


class Page(HTMLParser):
    """`shape` is all that is not text, and `texts` is what stands between."""

    def __init__(self, html):
        super().__init__()
        self.shape, self.texts = [], [""]
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attrs):
        if tag != "br":
            self._mark((tag, attrs))

    def handle_endtag(self, tag):
        if tag != "br":
            self._mark(f"/{tag}")

    def handle_data(self, data):
        self.texts[-1] += data

    def _mark(self, mark):
        self.shape.append(mark)
        self.texts.append("")

    handle_comment = handle_decl = handle_pi = unknown_decl = _mark


def read_back(sitting, format, **options):
    text = notes(sitting, format, **options)
    return Page(text if format == "html" else COMMONMARK.render(front_matter(text)[1]))
