"""Notes as Markdown and HTML. In both, whatever a template prints is escaped unless it says not."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime, tzinfo
from functools import cache, partial
from itertools import groupby
from typing import Any, NamedTuple, Protocol, TypeGuard

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from markupsafe import Markup, escape

from linkhall_domain.engine.table.events import Abandoned, Chatted, Finished
from linkhall_domain.messages import tag_of
from linkhall_domain.notes import Notes, NotesWriter
from linkhall_domain.sentences import (
    ENGLISH,
    Language,
    Sentence,
    code_of,
    in_language,
    isolated,
    joined,
    listed,
    say,
    say_as,
    say_n,
)
from linkhall_service.notes import epub, escapes, typesetting
from linkhall_service.notes.emphasis import as_html, find
from linkhall_service.notes.spool import unspooled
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
    notes: Notes,
    writer: NotesWriter | None,
    suffix: str,
    language: Language,
    zone: tzinfo,
    *,
    markup: bool,
    emphasis: bool,
    manuscript: bool = False,
) -> Iterator[str]:
    """`writer` is the game's, or None for a transcript."""
    package, context = (writer.package, writer.context) if writer else (None, _TRANSCRIPT_CONTEXT)
    environment = environment_of(package, language, html=suffix != "md")
    name = f"{'manuscript' if manuscript else tag_of(notes)}.{'md' if suffix == 'md' else 'html'}"
    template = environment.get_template(f"{name}.jinja", globals=dict(context))
    return template.generate(
        notes=notes, zone=zone, markup=markup, emphasis=emphasis, epub=suffix == "epub"
    )


def _local(page: Context, time: str) -> datetime:
    return datetime.fromisoformat(time).astimezone(page["zone"])


@pass_context
def _time_of_day(page: Context, time: str) -> str:
    return f"{_local(page, time):%H:%M:%S}"


@pass_context
def _exact_time(page: Context, time: str) -> str:
    return _local(page, time).time().isoformat("milliseconds")


def _seconds(ms: int, language: Language) -> str:
    whole, tenths = divmod(round(ms / 100), 10)
    return in_language(say("{whole}.{tenths}", whole=whole, tenths=tenths), language)


def _day(page: Context, time: str, language: Language) -> str:
    date = _local(page, time).date()
    if language is ENGLISH:
        return f"{date.day} {date:%B %Y}"
    from babel.dates import format_date  # English needs none of its data

    return format_date(date, "long", locale=code_of(language))


def _days(page: Context, notes: _Dated, language: Language) -> str:
    times = (notes.started, notes.ended) if notes.started else ()
    days = list(dict.fromkeys(_day(page, time, language) for time in times if time))
    if len(days) < 2:
        return "".join(days)
    return in_language(say_as("dates", "{first} to {last}", first=days[0], last=days[1]), language)


def _result_in_words(notes: Transcript) -> str:
    if notes.result is None:
        return say("The match goes on.") if notes.started else say("The match has yet to start.")
    endings = tag_of(Finished), tag_of(Abandoned)
    lines = (line for section in reversed(notes.sections) for line in section.lines)
    return next(line.text for line in lines if line.type in endings)


@pass_context
def _list_items(page: Context, lines: Iterable[TranscriptLine], since: str) -> Iterator[ListItem]:
    """`since` is the time of the line before these."""
    by_command = groupby(lines, lambda line: (line.at, line.actor, line.type == tag_of(Chatted)))
    for (at, _, chat), same in by_command:
        told = [line.text for line in same]
        for sentences in [[said] for said in told] if chat else [told]:
            new_day = not since or _local(page, at).date() != _local(page, since).date()
            yield ListItem(at, new_day, chat, sentences)
            since = at


_TRANSCRIPT_CONTEXT = {"result_in_words": _result_in_words, "list_items": _list_items}


@cache
def environment_of(package: str | None, language: Language, *, html: bool) -> Environment:
    """Jinja's environment, with the templates of that package beside ours."""
    packages = filter(None, [package, __package__])

    def translate(value: Any) -> Any:
        return in_language(unspooled(value), language)

    environment = Environment(
        loader=ChoiceLoader([PackageLoader(each) for each in packages]),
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
    environment.globals.update(
        language=code_of(language), epub=False, chapter=lambda title: epub.chapter(translate(title))
    )
    environment.filters.update(
        day=pass_context(partial(_day, language=language)),
        days=pass_context(partial(_days, language=language)),
        time_of_day=_time_of_day,
        exact_time=_exact_time,
        seconds=partial(_seconds, language=language),
        isolated=lambda text: isolated(unspooled(text)),
        translated=translate,
    )
    if html:
        environment.filters.update(
            paragraphs=lambda text: escapes.paragraphs(unspooled(text)),
            prose=_html_prose,
            blocks=_html_blocks,
        )
    else:
        environment.filters.update(
            block=_markdown_block,
            prose=_markdown_prose,
            live=lambda text: _Markdown(unspooled(text).replace("\r\n", "\n").strip("\r\n")),
            yaml=lambda text: _Markdown(escapes.yaml_text(unspooled(text))),
        )
    return environment


@pass_context
def _html_prose(page: Context, text: str) -> list[str]:
    """A text's paragraphs, with emphasis if the reader asked for it."""
    return [_as_html(page, paragraph) for paragraph in escapes.paragraphs(unspooled(text))]


@pass_context
def _html_blocks(page: Context, text: str) -> list[typesetting.Block]:
    """A text's paragraphs, verse and breaks, with emphasis if the reader asked for it."""
    blocks = typesetting.blocks(unspooled(text))
    return [block._replace(text=_as_html(page, block.text)) for block in blocks]


def _as_html(page: Context, paragraph: str) -> str:
    return Markup(as_html(escape(find(paragraph)))) if page["emphasis"] else paragraph


def _markdown_block(text: str, margin: str = "") -> str:
    return _Markdown(escapes.markdown_block(unspooled(text), margin))


@pass_context
def _markdown_prose(page: Context, text: str, margin: str = "") -> str:
    """A text as a block of Markdown, with emphasis if the reader asked for it."""
    write = escapes.emphasised_block if page["emphasis"] else escapes.markdown_block
    return _Markdown(write(unspooled(text), margin))


def _spoken(function: Callable[..., Sentence], language: Language) -> Callable[..., str]:
    """Makes a function translate at once, since a filter would turn a sentence into its English."""

    def speak(*texts: object, **values: Any) -> str:
        values = {name: unspooled(value) for name, value in values.items()}
        sentence = function(*texts, **values)
        if not any(isinstance(value, Markup) for value in values.values()):
            return in_language(sentence, language)
        filled = {
            name: isolated(in_language(value, language)) if _is_text(value) else value
            for name, value in sentence.values.items()
        }
        return escape(sentence.template_in(language)).format_map(filled)

    return speak


def _is_text(value: object) -> TypeGuard[str]:
    return isinstance(value, str) and not isinstance(value, Markup)


def _as_markdown(value: object) -> str:
    return value if isinstance(value, _Markdown) else escapes.markdown_line(str(value))
