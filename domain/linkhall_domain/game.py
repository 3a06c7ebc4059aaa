"""What a game must provide, and what it is given."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from linkhall_domain.bot import Bot
from linkhall_domain.dice import Dice
from linkhall_domain.facts import Fact
from linkhall_domain.messages import (
    Action,
    Command,
    Event,
    Material,
    Names,
    Refused,
    Rules,
    StateView,
    Told,
    tag_of,
)
from linkhall_domain.notes import NotesWriter
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_domain.text.unicode import Unicode
from linkhall_domain.times import write_time

S = TypeVar("S")
S_co = TypeVar("S_co", covariant=True)
Card = TypeVar("Card", bound=str)

# The seat that a game is given for a command whose sender is the host.
HOST = -1


class Moment(Struct, frozen=True):
    """When an event happened. Deadlines count `played`, which pauses and outages leave out."""

    at: str
    played: int


class Viewer(Struct, frozen=True):
    """Who looks at a game, and when."""

    seat: int | None
    played: int
    now: int | None  # the date in milliseconds, or None while the clock stands

    def date(self, deadline: int | None) -> str | None:
        """A deadline in milliseconds of play, as an `ends_at`."""
        if deadline is None or self.now is None:
            return None
        return write_time(self.now + deadline - self.played)


class Umpire(Protocol[S_co]):
    """A game's way to the world while it judges one command. A Refusal undoes everything."""

    @property
    def state(self) -> S_co: ...

    @property
    def version(self) -> int:
        """The version of the game's rules that judges this command.

        In play it is `Game.rules_version`. In an audit it is the one that the command recorded.
        """

    @property
    def unicode(self) -> Unicode:
        """The tables to compare text by. `str.lower`, `isalpha` and their kin differ by Python."""

    @property
    def played(self) -> int:
        """Milliseconds of play so far."""

    @property
    def dice(self) -> Dice: ...

    @property
    def present(self) -> tuple[int, ...]:
        """The seats that have not left."""

    @property
    def over(self) -> bool:
        """Whether the match is finished or abandoned."""

    def emit(self, event: Event) -> S_co:
        """Record an event, and return the state after it."""

    def first_deal(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """The cards shuffled, top first, under a sandbox's stack if there is one."""

    def stand_in(self, seat: int) -> None:
        """Make the game's stand-in move for a seat, recorded as such."""

    def finish(self, winners: Iterable[int], scores: Iterable[int] | None, reason: str) -> None:
        """End the match. Seats that left are dropped from the winners."""

    def abandon(self, reason: str) -> None: ...


class DeckSize(Struct, frozen=True):
    """How many cards of a deck a match takes."""

    min: int  #: At least, of both colours together.
    max: int  #: At most. A larger deck is welcome, and is not used whole.
    one_colour: int  #: All the cards of one colour will do as well, if they are at least so many.


@dataclass(frozen=True, kw_only=True)
class About:
    """A game's entry in the catalogue."""

    name: str
    summary: str
    player_counts: range
    team_player_counts: Sequence[int] = ()
    minutes: tuple[int, int]
    tags: tuple[str, ...] = ()
    judging: str | None = None
    deck_size: DeckSize | None = None  # in a game that is played with a Links deck


def nothing(*_: object) -> None:
    """The default of a hook that a game may leave out."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[S]):
    """A game is a few pure functions over its state `S`."""

    about: About
    rules: type[Rules]
    commands: tuple[type[Command], ...]
    events: tuple[type[Event], ...]
    state_view: type[StateView]
    material: type[Material] | None = None
    built_in: Callable[[Any], Material | None] = nothing  # the material that ships, by its id
    bot: Bot[Any] | None = None
    # From the rules and whether bots play: the function that reads what bots and views will need.
    # The server calls each such function once, on a thread. The rules must not need it.
    loader: Callable[[Any, bool], Callable[[], None] | None] = nothing
    notes: NotesWriter | None = None  # in place of the transcript
    cards: tuple[str, ...] = ()  # what a sandbox may stack
    # Each of its reasons to end a match, in words that can be translated.
    endings: Mapping[str, str] = field(default_factory=dict)
    expires_after_days: int = 14
    can_resign: bool = True  # false where the players have no rival
    # The newest. Raise it whenever the same command could get other events, and keep the old rule
    # for a lower `umpire.version`.
    rules_version: int = 1

    # The state before any card is dealt, from the rules, the number of seats and the material.
    initial: Callable[[Any, int, Any], S]
    setup: Callable[[Umpire[S]], None]
    # Judge a seat's command: emit events, or raise a Refusal.
    decide: Callable[[Umpire[S], int, Any], None]
    # Never checks, never fails, never rolls dice.
    evolve: Callable[[S, Any, Moment], S]
    view: Callable[[S, Viewer], StateView]
    actions: Callable[[S, int], Iterable[Action]]
    waiting_for: Callable[[S], Iterable[int]]

    # The words on the button of a seat's action. With None, they are made from its fields.
    label: Callable[[S, int, Any], str | None] = nothing
    # Those of the awaited seats that should be told to come, if that is not all of them.
    to_move: Callable[[S], Iterable[int] | None] = nothing
    # The types of a seat's actions, where listing the actions for each view would be slow.
    allowed: Callable[[S, int], Iterable[type[Command]]] | None = None
    # Refuse rules that cannot be played with this material, as `invalid_rules`.
    # Where a default depends on the material, return the rules with it filled in.
    check: Callable[[Any, Any], Rules | None] = nothing
    in_teams: Callable[[Any], bool] = lambda _rules: False
    # The next deadline in milliseconds of play, and what happens at it. That must emit an event.
    deadline: Callable[[S], int | None] = nothing
    expire: Callable[[Umpire[S]], None] = nothing
    # The move for a seat that is awaited and gone.
    stand_in: Callable[[S, int], Command | None] = nothing
    # When a seat leaves: the state without it (as `evolve`), then what follows (as `decide`).
    without: Callable[[S, int], S] = lambda state, _seat: state
    carry_on: Callable[[Umpire[S], int], None] = nothing
    # The state once the match is finished or abandoned (as `evolve`).
    ended: Callable[[S], S] = lambda state: state
    # The scores as they stand, for a match that ends because all rivals have resigned.
    scores: Callable[[S], Iterable[int] | None] = nothing
    # By seat, a number that is highest for whoever leads, in a game with no scores. It picks the
    # winner among the bots when the last person resigns, and gives the losers their places.
    lead: Callable[[S], Sequence[int] | None] = nothing
    # What decided between equal scores in a match that ended for this reason: each measure in
    # turn, with its values by seat. The highest wins.
    tie_breaks: Callable[[S, str], Mapping[str, Sequence[int]]] = lambda _state, _reason: {}

    # The trace that a seat's refused command leaves, in a match with `record_refusals`.
    refused: Callable[[int, Any, Refusal], Refused | None] = nothing
    # A public sentence to follow an event's own, from the state at that event or at any later one.
    explain: Callable[[S, Told, Names], str | None] = nothing
    # What an event adds to the report and the tables, from the states before and after it.
    facts: Callable[[S, S, Any], Iterable[Fact]] = lambda _before, _after, _event: ()
    # What the report calls each option, in words that can be translated.
    options: Mapping[str, str] = field(default_factory=dict)
    # A view as lines of text, for `linkhall replay --at`. Without it, the view's fields are listed.
    draw: Callable[[Any, Names], Iterable[str]] | None = None

    @cached_property
    def id(self) -> str:
        return tag_of(self.rules)

    @cached_property
    def has_host_moves(self) -> bool:
        return any(command.sender == "host" for command in self.commands)

    def why_no_bots(self, rules: Rules, version: int | None = None) -> str | None:
        """Why bots cannot play under these rules, if they cannot."""
        if self.bot is None:
            return say("Bots cannot play {game}.", game=self.about.name)
        if version is not None and version < self.bot.since(rules):
            return say("Bots cannot play so under version {version} of the rules.", version=version)
        return self.bot.objection(rules)

    def player_counts(self, rules: Rules) -> Sequence[int]:
        return self.about.team_player_counts if self.in_teams(rules) else self.about.player_counts


def best(seats: Iterable[int], rank: Callable[[int], Any]) -> tuple[int, ...]:
    """The seats that share the highest rank."""
    ranks = {seat: rank(seat) for seat in seats}
    highest = max(ranks.values(), default=None)
    return tuple(seat for seat, own in ranks.items() if own == highest)
