"""Notes as Markdown and HTML. In both, whatever a template prints is escaped unless it says not."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import cache
from itertools import groupby
from typing import NamedTuple, Protocol

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from linkhall_domain.engine.table.events import Abandoned, Chatted, Finished
from linkhall_domain.messages import tag_of
from linkhall_domain.notes import Notes, NotesWriter
from linkhall_service.notes import escapes
from linkhall_service.notes.transcript import Transcript, TranscriptLine


class ListItem(NamedTuple):
    """What one player's command led to, read as one item of a transcript."""

    at: str
    new_day: bool
    chat: bool
    sentences: list[str]


class _Dated(Protocol):
    started: str | None
    ended: str | None


class _Markdown(str):
    """Text that is escaped already."""


def render(notes: Notes, writer: NotesWriter | None, suffix: str, *, markup: bool) -> Iterator[str]:
    """`writer` is the game's, or None for a transcript."""
    package, context = (writer.package, writer.context) if writer else (None, _TRANSCRIPT_CONTEXT)
    environment = _environment(package, html=suffix == "html")
    template = environment.get_template(f"{tag_of(notes)}.{suffix}.jinja", globals=dict(context))
    return template.generate(notes=notes, markup=markup)


def _day(time: str) -> str:
    date = datetime.fromisoformat(time)
    return f"{date.day} {date:%B %Y}"


def _days(notes: _Dated) -> str:
    times = (notes.started, notes.ended) if notes.started else ()
    return " to ".join(dict.fromkeys(_day(time) for time in times if time))


def _result_in_words(notes: Transcript) -> str:
    if notes.result is None:
        return "The match goes on." if notes.started else "The match has yet to start."
    if notes.status == "abandoned":
        return Abandoned(notes.result.reason).tell(())
    names = [player.name for player in notes.players]
    return Finished(notes.result.winners, None, notes.result.reason).tell(names)


def _list_items(lines: Iterable[TranscriptLine], since: str) -> Iterator[ListItem]:
    """`since` is the time of the line before these."""
    by_command = groupby(lines, lambda line: (line.at, line.actor, line.type == tag_of(Chatted)))
    for (at, _, chat), same in by_command:
        told = [line.text for line in same]
        for sentences in [[said] for said in told] if chat else [told]:
            yield ListItem(at, at[:10] != since[:10], chat, sentences)
            since = at


_TRANSCRIPT_CONTEXT = {"result_in_words": _result_in_words, "list_items": _list_items}


@cache
def _environment(game_package: str | None, *, html: bool) -> Environment:
    packages = filter(None, [game_package, __package__])
    environment = Environment(
        loader=ChoiceLoader([PackageLoader(package) for package in packages]),
        autoescape=html,
        finalize=None if html else _as_markdown,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.filters.update(day=_day, days=_days, time_of_day=lambda time: time[11:19])
    if html:
        environment.filters.update(paragraphs=escapes.paragraphs)
    else:
        environment.filters.update(
            block=lambda text, margin="": _Markdown(escapes.markdown_block(text, margin)),
            live=lambda text: _Markdown(text.replace("\r\n", "\n").strip("\r\n")),
            yaml=lambda text: _Markdown(escapes.yaml_text(text)),
        )
    return environment


def _as_markdown(value: object) -> str:
    return value if isinstance(value, _Markdown) else escapes.markdown_line(str(value))
