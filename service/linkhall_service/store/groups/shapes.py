"""What the store gives out about a group."""

from typing import Literal

from msgspec import Raw, Struct

from linkhall_domain.engine.table.state import Result
from linkhall_domain.engine.views import PlayerView
from linkhall_domain.fields import Seat, Status, Time


class Keys(Struct, frozen=True):
    """A group's keys, by their hashes."""

    version: int  # of the group, when it got them
    salt: bytes
    key: bytes
    read_key: bytes
    generation: int = 0  # how often the group has revoked its matches' tokens


class GroupPlayer(PlayerView, frozen=True):
    """Someone at the table of a group's match."""

    member: str | None = None  #: Your own id for them; null for a bot or a guest.


class Summary(Struct, frozen=True):
    """The part of a listed match that no move changes."""

    id: str  #: The match's id.
    game: str | None  #: The game's id; null once it is purged.
    title: str | None  #: Its title.
    status: Literal[Status, "purged"]  #: How far it has come.
    paused: bool  #: Whether timers and moves are stopped.
    players: tuple[GroupPlayer, ...]  #: By seat.
    result: Result | None  #: Null until the end.
    metadata: dict[str, str]  #: What it was opened with.
    purged: bool  #: Whether the operator has erased it. Then only its id is left.
    places: tuple[int, ...] | None  #: By seat, as in the view.
    opened_at: Time | None  #: When it was opened.
    started_at: Time | None  #: When play began; null if it has not.
    ended_at: Time | None  #: When it was finished or abandoned; null until then.
    follows: str | None  #: The id of the match whose rematch it is.


class GroupMatch(Summary, frozen=True):
    """A match, as its group's keys see it."""

    version: int  #: The number of events so far; 0 once it is purged.
    waiting_for: tuple[Seat, ...]  #: The seats whose move the game awaits.
    to_move: tuple[Seat, ...]  #: Those of them that should be told to come, as in the view.
    #: When `waiting_for` last changed, or one of those seats moved; null while it is empty.
    waiting_since: Time | None
    #: False if the group keeps it out of the standings. A sandbox or story stays out either way.
    counts: bool


class Standing(Struct, frozen=True):
    """A member's line in the standings."""

    member: str  #: Your own id for them.
    name: str  #: Their name in the last match that counted.
    played: int  #: The matches that counted.
    won: int  #: Those that they won, alone or with others.
    rating: float  #: OpenSkill's mu less three sigma. A newcomer has 0, and it may fall below.


class Wanted(Struct, frozen=True):
    """Which of a group's matches to list."""

    member: str | None = None
    status: str | None = None
    game: str | None = None
    waiting: bool = False
    metadata: str | None = None  # as `name:value`


class Season(Struct, frozen=True):
    """The matches that ended from `since` and before `until`, both in milliseconds."""

    game: str | None
    since: int
    until: int


class ChangePage(Struct, frozen=True):
    matches: list[Raw]  # each a `GroupMatch`
    numbers: list[int]  # their places in the feed
    after: int
    cursor: int
    latest: int  # the feed's last number, from before the page was read
