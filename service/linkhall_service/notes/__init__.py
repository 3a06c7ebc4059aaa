"""What a reader keeps of a match: the notes that its game brings, or else a transcript."""

from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, tzinfo
from typing import Any, Literal

from msgspec import Raw, Struct, json

from linkhall_domain.engine.match import Match
from linkhall_domain.engine.records import Record
from linkhall_domain.engine.registry import Registry
from linkhall_domain.engine.table.events import Ending
from linkhall_domain.engine.views import EventView, show
from linkhall_domain.notes import Happening, History, Notes
from linkhall_domain.sentences import ENGLISH, Language, in_language
from linkhall_domain.times import write_time
from linkhall_service.notes.names import ascii_stem, stem_in_own_script
from linkhall_service.notes.spool import Spooled, open_spool
from linkhall_service.notes.transcript import Transcript, read_transcript

__all__ = [
    "File",
    "Format",
    "Notes",
    "Style",
    "Transcript",
    "notes_file",
    "notes_union",
    "write_notes",
]

Format = Literal["markdown", "html", "json", "epub"]
Style = Literal["session", "manuscript"]

_FILES: dict[Format, tuple[str, str]] = {
    "markdown": ("md", "text/markdown; charset=utf-8"),
    "html": ("html", "text/html; charset=utf-8"),
    "json": ("json", "application/json"),
    "epub": ("epub", "application/epub+zip"),
}


class File(Struct, frozen=True):
    media_type: str
    filename: str  # in ASCII
    own_filename: str | None  # in the title's own script, if ASCII cannot spell it


def notes_union(games: Registry) -> Any:
    """The type of the JSON notes of these games, for decoders and for OpenAPI."""
    return games.one_of([*(game.notes.kind for game in games.values() if game.notes), Transcript])


def notes_file(match: Match, format: Format, style: Style = "session") -> File:
    suffix, media_type = _FILES[format]
    kind = "-manuscript" if _is_manuscript(match, style) else ""
    title, tail = match.table.settings.title or "", f"{kind}-{match.id}.{suffix}"
    name, own = ascii_stem(title) or match.game.id, stem_in_own_script(title)
    return File(media_type, name + tail, own + tail if own else None)


def _is_manuscript(match: Match, style: Style) -> bool:
    """A transcript has only one style."""
    return style == "manuscript" and bool(match.game.notes and match.game.notes.has_manuscript)


def write_notes(
    match: Match,
    records: Iterable[Record],
    seat: int | None,
    *,
    format: Format,
    style: Style = "session",
    mechanics: bool = True,
    markup: bool = False,
    emphasis: bool = False,
    zone: tzinfo = UTC,
    language: Language = ENGLISH,
) -> Iterator[bytes]:
    """Yields the notes as `seat` may read them. `match` is the present, and `records` its history.

    It reads all the records before it yields anything.
    """
    shown = (show(record, seat) for record in records)
    writer, manuscript = match.game.notes, _is_manuscript(match, style)
    mechanics = mechanics and not manuscript
    notes: Notes
    with open_spool(language) as spool:
        if writer is None:
            notes = read_transcript(match, shown, language, spool)
        else:
            notes = writer.read(_history(match, shown, language, spool, mechanics=mechanics))
        if format == "json":
            yield from _as_json(notes, language)
            return
        from linkhall_service.notes import epub, pages  # many servers never need Jinja's memory

        suffix, _ = _FILES[format]
        emphasis = emphasis and not (markup and format == "markdown")
        options = {"markup": markup, "emphasis": emphasis, "manuscript": manuscript}
        page = pages.render(notes, writer, suffix, language, zone, **options)
        if format != "epub":
            yield from (text.encode() for text in page)
            return
        yield from epub.pack(
            page,
            pages.environment_of(None, language, html=True),
            identifier=f"linkhall:{match.id}:{style}",
            title=getattr(notes, "title", match.id),
            authors=[player.name for player in match.table.players],
            modified=write_time(match.at),
        )


def _as_json(notes: Notes, language: Language) -> Iterator[bytes]:
    """msgspec cannot stream, so it leaves a NUL for each spooled text. JSON has no other."""
    texts: list[Spooled] = []

    def encode(text: str | Spooled) -> str | Raw:
        if not isinstance(text, Spooled):
            return in_language(text, language)
        texts.append(text)
        return Raw(b"\0")

    *before, last = json.encode(notes, enc_hook=encode).split(b"\0")
    for piece, text in zip(before, texts, strict=True):
        yield piece + json.encode(str(text))
    yield last


def _history(
    match: Match,
    shown: Iterable[EventView],
    language: Language,
    spool: Callable[[str], str],
    *,
    mechanics: bool,
) -> History:
    return History(
        match=match.id,
        title=match.table.settings.title,
        status=match.table.status,
        names=[player.name for player in match.table.players],
        happenings=(Happening(e.at, e.data, isinstance(e.data, Ending)) for e in shown),
        mechanics=mechanics,
        language=language,
        material=match.table.material,
        spool=spool,
    )
