"""What a reader keeps of a match: RISE's story notes, or a transcript of any other game."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Literal

from msgspec import Struct, json

from linkhall_domain.engine.match import Match
from linkhall_domain.engine.records import Record
from linkhall_domain.engine.views import show
from linkhall_domain.games import rise
from linkhall_service.notes.story import StoryNotes, read_story
from linkhall_service.notes.transcript import Transcript, read_transcript

__all__ = ["Document", "Format", "Notes", "StoryNotes", "Transcript", "write_notes"]

Format = Literal["markdown", "html", "json"]
Notes = StoryNotes | Transcript

_FILES: dict[Format, tuple[str, str]] = {
    "markdown": ("md", "text/markdown; charset=utf-8"),
    "html": ("html", "text/html; charset=utf-8"),
    "json": ("json", "application/json"),
}
_LONGEST_SLUG = 60


class Document(Struct, frozen=True):
    body: bytes
    media_type: str
    filename: str


def write_notes(
    match: Match,
    records: Iterable[Record],
    seat: int | None,
    *,
    format: Format,
    mechanics: bool = True,
    markup: bool = False,
    pace: Callable[[Iterable[str]], Iterable[str]] = iter,
) -> Document:
    """The notes as `seat` may read them. `match` is the present, and `records` its history.

    The page passes through `pace` piece by piece, so that a server can take its time over it.
    """
    shown = (show(record, seat) for record in records)
    notes: Notes
    if match.game is rise.GAME:
        notes = read_story(match, shown, mechanics=mechanics)
    else:
        notes = read_transcript(match, shown)
    suffix, media_type = _FILES[format]
    if format == "json":
        body = json.encode(notes)
    else:
        from linkhall_service.notes import pages  # Jinja takes memory that many servers never need

        body = "".join(pace(pages.render(notes, suffix, markup=markup))).encode()
    return Document(body, media_type, f"{_stem(match)}.{suffix}")


def _stem(match: Match) -> str:
    """Made of what is fixed when a match is opened, so a later download replaces an earlier."""
    title = unicodedata.normalize("NFKD", match.table.settings.title or "").casefold()
    plain = "".join(c for c in title if not unicodedata.combining(c) and c not in "'’")
    slug = "-".join(re.findall("[a-z0-9]+", plain))[:_LONGEST_SLUG].rstrip("-")
    return f"{slug or match.game.id}-{match.id}"
