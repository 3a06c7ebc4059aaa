"""A match at one moment, as the bytes that go out."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec import json

from linkhall_domain.engine.match import Match
from linkhall_domain.engine.records import Record
from linkhall_domain.engine.sentences import show_with_text
from linkhall_domain.engine.views import CallerTable, Views, You, actions, same_table, show
from linkhall_domain.messages import PublicEvent
from linkhall_domain.sentences import ENGLISH, Language, Sentence, in_language

_encode = json.Encoder().encode


class Form(NamedTuple):
    """What a caller has asked to have in each update."""

    language: Language | None = None  # with one, each event and action has its `text`
    actions: bool = False


PLAIN = Form()


@lru_cache(maxsize=1024)
def _allowed(types: tuple[str, ...]) -> bytes:
    return b',"allowed":%b,"state":' % _encode(types)


@cache
def encoder_in(language: Language | None) -> Callable[[object], bytes]:
    """Writes JSON, with every sentence in it in that language, or else in English."""

    def translate(value: object) -> str:
        if not isinstance(value, Sentence):
            raise NotImplementedError(f"{type(value).__name__} has no JSON")
        return in_language(value, language or ENGLISH)

    return json.Encoder(enc_hook=translate).encode


def shown(match: Match, record: Record, seat: int | None, language: Language | None) -> bytes:
    if language is None:
        return _encode(show(record, seat))
    return encoder_in(language)(show_with_text(match, record, seat))


class Rendering:
    """Whatever callers share, and whatever the last move left as it was, is encoded once."""

    __slots__ = (
        "_caller_tables",
        "_encode",
        "_events",
        "_form",
        "_others",
        "_present",
        "_public",
        "_shared",
        "_views",
        "match",
        "now",
        "version",
    )

    def __init__(
        self, match: Match, now: int, earlier: "Rendering | None" = None, form: Form = PLAIN
    ) -> None:
        self.match = match
        self.now = now
        self.version = b"%d" % match.version
        self._form = form
        self._encode = encoder_in(form.language)
        self._others: dict[Form, Rendering] = {}
        self._present = Views(match, now)
        self._shared = b""
        self._views: dict[You, tuple[bytes, ...]] = {}  # in parts, most of which they share
        self._caller_tables: dict[You, tuple[CallerTable, bytes]] = (
            earlier._caller_tables if earlier and same_table(earlier.match, match) else {}
        )
        self._public: Sequence[Record] = ()  # the last records to go out with no secret in them
        self._events = b"[]"

    def in_form(self, form: Form) -> "Rendering":
        """The same moment, for the callers who asked for that form."""
        if form == self._form:
            return self
        if form not in self._others:
            self._others[form] = Rendering(self.match, self.now, self, form)
        return self._others[form]

    def view(self, you: You) -> bytes:
        return b"".join(self._views.get(you) or self._encode_view(you))

    def update(self, you: You, records: Sequence[Record], cursor: bytes = b"null") -> bytes:
        events = self._events if records is self._public else self._show(records, you.seat)
        view = self._views.get(you) or self._encode_view(you)
        return b"".join((b'{"events":', events, b',"cursor":', cursor, b',"match":', *view, b"}"))

    def update_of(self, you: You, events: Sequence[bytes], cursor: int | None) -> bytes:
        """An update of events that are `shown` already."""
        parts = b",".join(events), _encode(cursor), self.view(you)
        return b'{"events":[%b],"cursor":%b,"match":%b}' % parts

    def size(self) -> int:
        """The bytes that it keeps."""
        own = len(self._events) + sum(len(part) for view in self._views.values() for part in view)
        return own + sum(other.size() for other in self._others.values())

    def _encode_view(self, you: You) -> tuple[bytes, ...]:
        caller_table, opening = self._caller_tables.get(you) or self._encode_table(you)
        allowed, state = self._present.own(caller_table)
        self._shared = self._shared or _encode(self._present.shared())[1:-1]
        closing = self._encode_actions(you) if self._form.actions else b"}"
        view = opening, self._shared, _allowed(allowed), self._encode(state), closing
        self._views[you] = view
        return view

    def _encode_actions(self, you: You) -> bytes:
        listed = actions(self.match, you, with_text=self._form.language is not None)
        return b',"actions":%b}' % self._encode(listed)

    def _encode_table(self, you: You) -> tuple[CallerTable, bytes]:
        caller_table = CallerTable(self.match, you)
        found = self._caller_tables[you] = caller_table, _encode(caller_table.view)[:-1] + b","
        return found

    def _show(self, records: Sequence[Record], seat: int | None) -> bytes:
        if self._form.language is None:
            events = _encode([show(record, seat) for record in records])
        else:
            events = self._encode([show_with_text(self.match, record, seat) for record in records])
        for record in records:
            if not isinstance(record.data, PublicEvent):
                return events
        self._public, self._events = records, events
        return events
