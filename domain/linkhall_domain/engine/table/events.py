"""The table's events. They name their players, since seats move until the start."""

from typing import Any, Generic

from linkhall_domain.engine.table.state import PauseReason, Settings
from linkhall_domain.engine.unions import AnyMaterial, AnyRules
from linkhall_domain.fields import PlayerId, Seat, Time
from linkhall_domain.game import Game
from linkhall_domain.messages import Event, Names, PublicEvent, Rules, Shown


class CreatedShown(Shown, frozen=True, tag="table.created"):
    """The match was opened. Always version 1."""

    match: str  #: Its id.
    follows: str | None  #: The match of which it is the rematch.
    title: str | None  #: Its title.
    rules: Rules  #: Its game and options.
    sandbox: bool  #: Whether it is a sandbox.

    def tell_of(self, game: Game[Any]) -> str:
        kind = "A sandbox match" if self.sandbox else "A match"
        after = f", as the rematch of {self.follows}" if self.follows else ""
        teams = " The first two seats are a team, and so on." if game.in_teams(self.rules) else ""
        return f"{kind} of {game.about.name} is opened{after}.{teams}"


class Created(Event, Generic[AnyRules, AnyMaterial], frozen=True, tag="table.created"):
    match: str
    follows: str | None
    settings: Settings[AnyRules]
    material: AnyMaterial | None

    def show(self, seat: int | None) -> CreatedShown:
        settings = self.settings
        sandbox = settings.sandbox is not None
        return CreatedShown(self.match, self.follows, settings.title, settings.rules, sandbox)


class VersionRequired(PublicEvent, frozen=True, tag="table.version_required"):
    """The match has a setting that older servers lack, so they do not serve it."""

    since = 2
    table_version: int  #: The first version of the table's rules that has all of its settings.

    def tell(self, names: Names) -> str:
        return f"Its settings need version {self.table_version} of the table's rules."


class JoinedShown(Shown, frozen=True, tag="table.joined"):
    """Someone took a seat."""

    player: PlayerId
    seat: Seat
    name: str  #: Their name.
    host: bool  #: Whether their token is a host's too.
    bot_level: str | None  #: A bot's level; null for a person.
    gave_entropy: bool  #: Whether they brought text to mix into the shuffles.

    def tell(self, names: Names) -> str:
        return f"{self.name} joins" + (f" (a bot, {self.bot_level})." if self.bot_level else ".")


class Joined(Event, frozen=True, tag="table.joined"):
    player: str
    seat: int
    name: str
    host: bool
    level: str | None
    entropy: str | None

    def show(self, seat: int | None) -> JoinedShown:
        gave = self.entropy is not None
        return JoinedShown(self.player, self.seat, self.name, self.host, self.level, gave)

    def tell(self, names: Names) -> str:
        return self.show(None).tell(names)


class EntropyGivenShown(Shown, frozen=True, tag="table.entropy_given"):
    """A player replaced their entropy. The text is shown only in the audit."""

    player: PlayerId
    name: str  #: Their name.

    def tell(self, names: Names) -> str:
        return f"{self.name} gives new entropy for the shuffles."


class EntropyGiven(Event, frozen=True, tag="table.entropy_given"):
    player: str
    name: str
    text: str

    def show(self, seat: int | None) -> EntropyGivenShown:
        return EntropyGivenShown(self.player, self.name)

    def tell(self, names: Names) -> str:
        return self.show(None).tell(names)

    def is_aside(self) -> bool:
        return True


class Aside(PublicEvent, frozen=True):
    def is_aside(self) -> bool:
        return True


class Arranged(Aside, frozen=True, tag="table.arranged"):
    """The host seated the players anew."""

    order: tuple[PlayerId, ...]  #: The players' ids, by seat.

    def tell(self, names: Names) -> str:
        return "The host changes the seating."


class Left(PublicEvent, frozen=True, tag="table.left"):
    """A player left. In the lobby the seats close up; later the seat stays."""

    player: PlayerId
    seat: Seat
    name: str  #: Their name.
    kicked: bool  #: Whether the host made them leave.

    def tell(self, names: Names) -> str:
        return f"The host removes {self.name}." if self.kicked else f"{self.name} leaves."


class TokenReplaced(Aside, frozen=True, tag="table.token_replaced"):
    """The host replaced a player's tokens, and so could have taken their seat."""

    player: PlayerId
    name: str  #: Their name.

    def tell(self, names: Names) -> str:
        return f"The host replaces the token of {self.name}."


class Chatted(Aside, frozen=True, tag="table.chatted"):
    """A player said something."""

    player: PlayerId
    name: str  #: Their name.
    text: str  #: What they said.

    def tell(self, names: Names) -> str:
        return f"{self.name} says: {self.text}"


class Started(PublicEvent, frozen=True, tag="table.started"):
    """The seats were fixed, and play began."""

    order: tuple[PlayerId, ...]  #: The players' ids, by seat.

    def tell(self, names: Names) -> str:
        return f"The match starts, with {', '.join(names)}."


class Paused(Aside, frozen=True, tag="table.paused"):
    """Every timer and move was stopped."""

    reason: PauseReason  #: `host`, or `idle` when nobody had acted for ten minutes.

    def tell(self, names: Names) -> str:
        if self.reason == "idle":
            return "Nobody is playing, so the match pauses itself."
        return "The host pauses the match."


class Resumed(PublicEvent, frozen=True, tag="table.resumed"):
    """The pause ended."""

    def tell(self, names: Names) -> str:
        return "Play goes on."


class OutageCredited(PublicEvent, frozen=True, tag="table.outage_credited"):
    """No server ran for a while, so every running timer got that time back."""

    outage_ms: int  #: How long, in milliseconds.

    def tell(self, names: Names) -> str:
        return f"No server ran for {self.outage_ms / 1000:.1f} s; the timers get that time back."


class ClockAdvanced(PublicEvent, frozen=True, tag="table.clock_advanced"):
    """A sandbox's manual clock was moved on. The deadlines on the way follow."""

    seconds: int  #: How far.
    to: Time  #: The match's time afterwards.

    def tell(self, names: Names) -> str:
        return f"The host moves the clock on by {self.seconds} s."


class Finished(PublicEvent, frozen=True, tag="table.finished"):
    """The game was played to its end."""

    winners: tuple[Seat, ...]  #: Who won.
    scores: tuple[int, ...] | None  #: By seat, in games that keep a score.
    reason: str  #: Why it ended.

    def tell(self, names: Names) -> str:
        winners = " and ".join(names[seat] for seat in self.winners)
        outcome = f"{winners} {'wins' if len(self.winners) == 1 else 'win'}. " if winners else ""
        return f"{outcome}The match is over ({self.reason.replace('_', ' ')})."


class Abandoned(PublicEvent, frozen=True, tag="table.abandoned"):
    """The match ended with no winner."""

    reason: str  #: `host`, `expired`, `everyone_left`, `event_limit`, or a game's own.

    def tell(self, names: Names) -> str:
        return f"The match is abandoned ({self.reason.replace('_', ' ')})."


Ending = Finished | Abandoned


class RematchOpened(PublicEvent, frozen=True, tag="table.rematch_opened"):
    """A new match waits in its lobby for those who stayed."""

    match: str  #: Its id.

    def tell(self, names: Names) -> str:
        return f"A rematch is opened: {self.match}."


EVENTS: tuple[type[Event], ...] = (
    Created,
    Joined,
    EntropyGiven,
    Arranged,
    Left,
    TokenReplaced,
    Chatted,
    Started,
    Paused,
    Resumed,
    OutageCredited,
    ClockAdvanced,
    Finished,
    Abandoned,
    RematchOpened,
    VersionRequired,
)
