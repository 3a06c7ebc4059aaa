"""Notes as Markdown and HTML. In both, whatever a template prints is escaped unless it says not."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from functools import cache, partial
from itertools import groupby
from typing import Any, NamedTuple, Protocol

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from linkhall_domain.engine.table.events import Abandoned, Chatted, Finished
from linkhall_domain.messages import tag_of
from linkhall_domain.notes import Notes, NotesWriter
from linkhall_domain.sentences import (
    ENGLISH,
    Language,
    code_of,
    in_language,
    isolated,
    joined,
    listed,
    say,
    say_as,
    say_n,
)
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


def render(
    notes: Notes, writer: NotesWriter | None, suffix: str, language: Language, *, markup: bool
) -> Iterator[str]:
    """`writer` is the game's, or None for a transcript."""
    package, context = (writer.package, writer.context) if writer else (None, _TRANSCRIPT_CONTEXT)
    environment = _environment(package, language, html=suffix == "html")
    template = environment.get_template(f"{tag_of(notes)}.{suffix}.jinja", globals=dict(context))
    return template.generate(notes=notes, markup=markup)


def _day(time: str, language: Language) -> str:
    date = datetime.fromisoformat(time)
    if language is ENGLISH:
        return f"{date.day} {date:%B %Y}"
    from babel.dates import format_date  # English needs none of its data

    return format_date(date, "long", locale=code_of(language))


def _days(notes: _Dated, language: Language) -> str:
    times = (notes.started, notes.ended) if notes.started else ()
    days = list(dict.fromkeys(_day(time, language) for time in times if time))
    if len(days) < 2:
        return "".join(days)
    return in_language(say_as("dates", "{first} to {last}", first=days[0], last=days[1]), language)


def _result_in_words(notes: Transcript) -> str:
    if notes.result is None:
        return say("The match goes on.") if notes.started else say("The match has yet to start.")
    endings = tag_of(Finished), tag_of(Abandoned)
    lines = (line for section in reversed(notes.sections) for line in section.lines)
    return next(line.text for line in lines if line.type in endings)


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
def _environment(game_package: str | None, language: Language, *, html: bool) -> Environment:
    packages = filter(None, [game_package, __package__])

    def translate(value: Any) -> Any:
        return in_language(value, language)

    environment = Environment(
        loader=ChoiceLoader([PackageLoader(package) for package in packages]),
        autoescape=html,
        finalize=translate if html else lambda value: _as_markdown(translate(value)),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    for function in (say, say_n, say_as, joined, listed):
        environment.globals[function.__name__] = _spoken(function, language)
    environment.globals["language"] = code_of(language)
    environment.filters.update(
        day=partial(_day, language=language),
        days=partial(_days, language=language),
        time_of_day=lambda time: time[11:19],
        isolated=isolated,
        translated=translate,
    )
    if html:
        environment.filters.update(paragraphs=escapes.paragraphs)
    else:
        environment.filters.update(
            block=lambda text, margin="": _Markdown(escapes.markdown_block(text, margin)),
            live=lambda text: _Markdown(text.replace("\r\n", "\n").strip("\r\n")),
            yaml=lambda text: _Markdown(escapes.yaml_text(text)),
        )
    return environment


def _spoken(function: Callable[..., str], language: Language) -> Callable[..., str]:
    """Translated at once, since a filter would turn a sentence into its English."""
    return lambda *texts, **values: in_language(function(*texts, **values), language)


def _as_markdown(value: object) -> str:
    return value if isinstance(value, _Markdown) else escapes.markdown_line(str(value))
