"""A transcript of any game, from the sentences that its events tell."""

from collections.abc import Callable, Iterable
from itertools import groupby

from msgspec import Struct

from linkhall_domain.engine.account import Headings
from linkhall_domain.engine.match import Match
from linkhall_domain.engine.sentences import tell
from linkhall_domain.engine.table import events as table
from linkhall_domain.engine.table.state import Result
from linkhall_domain.engine.views import EventView, PlayerView, players_of
from linkhall_domain.fields import PlayerId, Status, Time
from linkhall_domain.messages import tag_of
from linkhall_domain.notes import Notes
from linkhall_domain.sentences import Language, in_language, say


class TranscriptLine(Struct, frozen=True):
    """One event, told."""

    version: int  #: The event's place in the history.
    at: Time  #: When it happened.
    actor: PlayerId | None  #: The player whose command it followed from.
    type: str  #: The event's type.
    text: str  #: What happened, as plain text. It may hold what players typed.


class TranscriptSection(Struct, frozen=True):
    """A stretch of the match."""

    heading: str  #: Such as `Before play`, `Deal 1`, `Round 2` or `Afterwards`.
    lines: tuple[TranscriptLine, ...]  #: In order.


class Transcript(Notes, frozen=True, tag="transcript"):
    """A match so far in plain sentences, as far as its reader may see it."""

    match: str  #: The match's id.
    title: str  #: The match's title, or one made from the game's name.
    game: str  #: The game's id.
    game_name: str  #: The game's name.
    status: Status  #: How far the match has come.
    started: Time | None  #: When play began.
    ended: Time | None  #: When the match was finished or abandoned.
    players: tuple[PlayerView, ...]  #: By seat.
    result: Result | None  #: Null until the end.
    sections: tuple[TranscriptSection, ...]  #: In order. Every event is in one of them.


def read_transcript(
    match: Match, history: Iterable[EventView], language: Language, spool: Callable[[str], str]
) -> Transcript:
    def told(event: EventView) -> str:
        return spool(in_language(tell(match, event.data), language))

    players = players_of(match.table)
    sections, headings = [], Headings()
    for heading, headed in groupby(history, key=lambda event: headings.of(event.data)):
        lines = (TranscriptLine(e.version, e.at, e.actor, tag_of(e.data), told(e)) for e in headed)
        sections.append(TranscriptSection(in_language(heading, language), tuple(lines)))

    def when(*kinds: type[Struct]) -> str | None:
        tags = set(map(tag_of, kinds))
        return next(
            (ln.at for section in sections for ln in section.lines if ln.type in tags), None
        )

    name = match.game.about.name
    title = match.table.settings.title or say("A match of {game}", game=name)
    return Transcript(
        match=match.id,
        title=in_language(title, language),
        game=match.game.id,
        game_name=in_language(name, language),
        status=match.table.status,
        started=when(table.Started),
        ended=when(table.Finished, table.Abandoned),
        players=players,
        result=match.table.result,
        sections=tuple(sections),
    )
