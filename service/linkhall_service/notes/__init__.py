"""What a reader keeps of a match: the notes that its game brings, or else a transcript."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from io import BytesIO
from typing import Any, Literal

from msgspec import Struct, json, to_builtins

from linkhall_domain.engine.match import Match
from linkhall_domain.engine.records import Record
from linkhall_domain.engine.registry import Registry
from linkhall_domain.engine.table.events import Ending
from linkhall_domain.engine.views import EventView, show
from linkhall_domain.notes import Happening, History, Notes
from linkhall_domain.sentences import ENGLISH, Language, in_language
from linkhall_service.notes.transcript import Transcript, read_transcript

__all__ = ["Document", "Format", "Notes", "Transcript", "notes_union", "write_notes"]

Format = Literal["markdown", "html", "json"]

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


def notes_union(games: Registry) -> Any:
    """The type of the JSON notes of these games, for decoders and for OpenAPI."""
    return games.one_of([*(game.notes.kind for game in games.values() if game.notes), Transcript])


def write_notes(
    match: Match,
    records: Iterable[Record],
    seat: int | None,
    *,
    format: Format,
    mechanics: bool = True,
    markup: bool = False,
    language: Language = ENGLISH,
    pace: Callable[[Iterable[bytes]], Iterable[bytes]] = iter,
) -> Document:
    """The notes as `seat` may read them. `match` is the present, and `records` its history.

    The page passes through `pace` piece by piece, so that a server can take its time over it.
    """
    shown = (show(record, seat) for record in records)
    writer = match.game.notes
    notes: Notes
    if writer is None:
        notes = read_transcript(match, shown, language)
    else:
        notes = writer.read(_history(match, shown, language, mechanics=mechanics))
    suffix, media_type = _FILES[format]
    if format == "json":
        pieces = _json_pieces(to_builtins(notes, enc_hook=lambda text: in_language(text, language)))
    else:
        from linkhall_service.notes import pages  # Jinja takes memory that many servers never need

        page = pages.render(notes, writer, suffix, language, markup=markup)
        pieces = (text.encode() for text in page)
    body = BytesIO()
    body.writelines(pace(pieces))
    return Document(body.getvalue(), media_type, f"{_stem(match)}.{suffix}")


def _json_pieces(value: object) -> Iterator[bytes]:
    """Item by item, since one call of the encoder keeps the interpreter until it is done."""
    if isinstance(value, list | tuple) and value:
        for place, item in enumerate(value):
            yield b"," if place else b"["
            yield from _json_pieces(item)
        yield b"]"
    elif isinstance(value, dict) and any(isinstance(v, list | tuple) for v in value.values()):
        for place, (name, item) in enumerate(value.items()):
            yield b"%b%b:" % (b"," if place else b"{", json.encode(str(name)))
            yield from _json_pieces(item)
        yield b"}"
    else:
        yield json.encode(value)


def _history(
    match: Match, shown: Iterable[EventView], language: Language, *, mechanics: bool
) -> History:
    return History(
        match=match.id,
        title=match.table.settings.title,
        status=match.table.status,
        names=[player.name for player in match.table.players],
        happenings=(Happening(e.at, e.data, isinstance(e.data, Ending)) for e in shown),
        mechanics=mechanics,
        language=language,
    )


def _stem(match: Match) -> str:
    """Made of what is fixed when a match is opened, so a later download replaces an earlier."""
    title = unicodedata.normalize("NFKD", match.table.settings.title or "").casefold()
    plain = "".join(c for c in title if not unicodedata.combining(c) and c not in "'’")
    slug = "-".join(re.findall("[a-z0-9]+", plain))[:_LONGEST_SLUG].rstrip("-")
    return f"{slug or match.game.id}-{match.id}"
