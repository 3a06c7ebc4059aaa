"""Notes as Markdown and HTML. In both, whatever a template prints is escaped unless it says not."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from linkhall_domain.engine.table.events import Abandoned, Chatted, Finished
from linkhall_domain.games.rise import cards, clocks, phrases
from linkhall_domain.messages import tag_of
from linkhall_service.notes import drawings, escapes
from linkhall_service.notes.story import StoryNotes
from linkhall_service.notes.transcript import Transcript, TranscriptLine

_SUIT_SIGNS = {"spades": "♠", "hearts": "♥", "diamonds": "♦", "clubs": "♣"}
_LAST_WORDS = {
    "lobby": "The story has yet to begin.",
    "playing": "To be continued.",
    "finished": "The end.",
    "abandoned": "Here the story breaks off.",
}


class Move(NamedTuple):
    """What one player's command led to, read as one item."""

    at: str
    new_day: bool
    chat: bool
    sentences: list[str]


class _Markdown(str):
    """Text that is escaped already."""


def render(notes: StoryNotes | Transcript, suffix: str, *, markup: bool) -> Iterator[str]:
    template = _ENVIRONMENTS[suffix].get_template(f"{tag_of(notes)}.{suffix}.jinja")
    return template.generate(notes=notes, markup=markup)


def _day(time: str) -> str:
    date = datetime.fromisoformat(time)
    return f"{date.day} {date:%B %Y}"


def _days(notes: StoryNotes | Transcript) -> str:
    times = (notes.started, notes.ended) if notes.started else ()
    return " to ".join(dict.fromkeys(_day(time) for time in times if time))


def _verdict(notes: Transcript) -> str:
    if notes.result is None:
        return "The match goes on." if notes.started else "The match has yet to start."
    if notes.status == "abandoned":
        return Abandoned(notes.result.reason).tell(())
    names = [player.name for player in notes.players]
    return Finished(notes.result.winners, None, notes.result.reason).tell(names)


def _moves(lines: Iterable[TranscriptLine], since: str) -> Iterator[Move]:
    """`since` is the time of the line before these."""
    by_command = groupby(lines, lambda line: (line.at, line.actor, line.type == tag_of(Chatted)))
    for (at, _, chat), same in by_command:
        told = [line.text for line in same]
        for sentences in [[said] for said in told] if chat else [told]:
            yield Move(at, at[:10] != since[:10], chat, sentences)
            since = at


def _environment(*, html: bool) -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=html,
        finalize=None if html else _as_markdown,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.globals.update(
        CLOCKS=clocks.CLOCKS,
        LAST_WORDS=_LAST_WORDS,
        verdict=_verdict,
        cards=cards,
        phrases=phrases,
        drawings=drawings,
        moves=_moves,
    )
    environment.filters.update(day=_day, days=_days, time_of_day=lambda time: time[11:19])
    if html:
        environment.filters.update(paragraphs=escapes.paragraphs)
    else:
        environment.filters.update(
            block=lambda text, margin="": _Markdown(escapes.markdown_block(text, margin)),
            live=lambda text: _Markdown(text.replace("\r\n", "\n").strip("\r\n")),
            yaml=lambda text: _Markdown(escapes.yaml_text(text)),
            card=lambda card: card[:-1] + _SUIT_SIGNS[cards.suit(card)],
            dots=lambda clock: "●" * clock.value + "○" * (clock.size - clock.value),
        )
    return environment


def _as_markdown(value: object) -> str:
    return value if isinstance(value, _Markdown) else escapes.markdown_line(str(value))


_ENVIRONMENTS = {"html": _environment(html=True), "md": _environment(html=False)}
