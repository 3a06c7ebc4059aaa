"""The table's events. They name their players, since seats move until the start."""

from typing import Any, Generic

from msgspec import UNSET

from linkhall_domain.engine.table import hosting_events
from linkhall_domain.engine.table.state import Flag, PauseReason, Settings
from linkhall_domain.engine.unions import AnyMaterial, AnyRules
from linkhall_domain.engine.versions import with_defaults
from linkhall_domain.fields import PlayerId, Seat, Time
from linkhall_domain.game import Game
from linkhall_domain.messages import Aside, Event, Names, PublicEvent, Rules, Shown
from linkhall_domain.sentences import joined, listed, say, say_as, say_n

_LEVELS = {"easy": say_as("bot level", "easy"), "hard": say_as("bot level", "hard")}
_ENDINGS = {
    "host": say_as("ending", "host"),
    "expired": say_as("ending", "expired"),
    "everyone_left": say_as("ending", "everyone left"),
    "event_limit": say_as("ending", "event limit"),
}
_WHY_ABANDONED = {
    "host": say("The host ends the match."),
    "expired": say("Nobody has played for too long."),
    "everyone_left": say("Everyone has left."),
    "event_limit": say("The match has grown too long to go on."),
}


def _ending(game: Game[Any], reason: str) -> str:
    return game.endings.get(reason) or _ENDINGS.get(reason) or reason.replace("_", " ")


class CreatedShown(Shown, frozen=True, tag="table.created"):
    """The match was opened. Always version 1."""

    match: str  #: Its id.
    follows: str | None  #: The match of which it is the rematch.
    title: str | None  #: Its title.
    rules: Rules  #: Its game and options.
    sandbox: bool  #: Whether it is a sandbox.

    def tell_of(self, game: Game[Any], names: Names) -> str:
        opened = self._opened(game.about.name)
        if not game.in_teams(self.rules):
            return opened
        return joined(" ", [opened, say("The first two seats are a team, and so on.")])

    def _opened(self, game: str) -> str:
        if self.follows is None and self.sandbox:
            return say("A sandbox match of {game} is opened.", game=game)
        if self.follows is None:
            return say("A match of {game} is opened.", game=game)
        values = {"game": game, "match": self.follows}
        if self.sandbox:
            return say("A sandbox match of {game} is opened, as the rematch of {match}.", **values)
        return say("A match of {game} is opened, as the rematch of {match}.", **values)

    def tell_briefly(self, names: Names) -> str:
        return say("The rematch opens.") if self.follows else say("The table opens.")


class Created(Event, Generic[AnyRules, AnyMaterial], frozen=True, tag="table.created"):
    match: str
    follows: str | None
    settings: Settings[AnyRules]
    material: AnyMaterial | None

    def show(self, seat: int | None) -> CreatedShown:
        settings = self.settings
        sandbox = settings.sandbox is not None
        rules = with_defaults(settings.rules)
        return CreatedShown(self.match, self.follows, settings.title, rules, sandbox)


class VersionRequired(PublicEvent, frozen=True, tag="table.version_required"):
    """Older servers would misread the match's settings, deck or playset, so none serves it."""

    bookkeeping = True
    since = 2
    table_version: int  #: The first version of the rules that has all that it was opened with.

    def tell(self, names: Names) -> str:
        return say(
            "Its settings need version {version} of the table's rules.", version=self.table_version
        )


class JoinedShown(Shown, frozen=True, tag="table.joined"):
    """Someone took a seat."""

    player: PlayerId
    seat: Seat
    name: str  #: Their name.
    host: bool  #: Whether their token is a host's too.
    bot_level: str | None  #: A bot's level; null for a person.
    gave_entropy: bool  #: Whether they brought text to mix into the shuffles.
    program: bool  #: Whether they said that they are an outside program.

    def tell(self, names: Names) -> str:
        if self.bot_level is None:
            return say("{name} joins.", name=self.name)
        level = _LEVELS.get(self.bot_level, self.bot_level)
        return say("{name} joins (a bot, {level}).", name=self.name, level=level)


class Joined(Event, frozen=True, tag="table.joined"):
    player: str
    seat: int
    name: str
    host: bool
    level: str | None
    entropy: str | None
    program: Flag = UNSET
    inherited: Flag = UNSET  # in a rematch

    def show(self, seat: int | None) -> JoinedShown:
        gave, program = self.entropy is not None, self.program is True
        return JoinedShown(self.player, self.seat, self.name, self.host, self.level, gave, program)

    def tell(self, names: Names) -> str:
        return self.show(None).tell(names)


class EntropyGivenShown(Shown, frozen=True, tag="table.entropy_given"):
    """A player replaced their entropy. The text is shown only in the audit."""

    bookkeeping = True
    player: PlayerId
    name: str  #: Their name.

    def tell(self, names: Names) -> str:
        return say("{name} gives new entropy for the shuffles.", name=self.name)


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


class Arranged(Aside, frozen=True, tag="table.arranged"):
    """The host seated the players anew."""

    order: tuple[PlayerId, ...]  #: The players' ids, by seat.

    def tell(self, names: Names) -> str:
        return say("The host changes the seating.")


class Left(PublicEvent, frozen=True, tag="table.left"):
    """A player left. In the lobby the seats close up; later the seat stays."""

    player: PlayerId
    seat: Seat
    name: str  #: Their name.
    kicked: bool  #: Whether the host made them leave.

    def tell(self, names: Names) -> str:
        if self.kicked:
            return say("The host removes {name}.", name=self.name)
        return say("{name} leaves.", name=self.name)


class TokenReplaced(Aside, frozen=True, tag="table.token_replaced"):
    """The host replaced a player's tokens, and so could have taken their seat."""

    player: PlayerId
    name: str  #: Their name.

    def tell(self, names: Names) -> str:
        return say("The host replaces the token of {name}.", name=self.name)

    def tell_briefly(self, names: Names) -> str:
        return say("The host makes a new key for {name}'s seat.", name=self.name)


class Chatted(Aside, frozen=True, tag="table.chatted"):
    """A player said something."""

    player: PlayerId
    name: str  #: Their name.
    text: str  #: What they said.

    def tell(self, names: Names) -> str:
        return say("{name} says: {text}", name=self.name, text=self.text)

    def tell_briefly(self, names: Names) -> str:
        return say("{name}: {text}", name=self.name, text=self.text)


class Started(PublicEvent, frozen=True, tag="table.started"):
    """The seats were fixed, and play began."""

    order: tuple[PlayerId, ...]  #: The players' ids, by seat.

    def tell(self, names: Names) -> str:
        return say("The match starts, with {names}.", names=joined(", ", names))

    def tell_briefly(self, names: Names) -> str:
        return say("The match starts.")


class Paused(Aside, frozen=True, tag="table.paused"):
    """Every timer and move was stopped."""

    reason: PauseReason  #: `host`, or `idle` when nobody had acted for ten minutes.

    def tell(self, names: Names) -> str:
        if self.reason == "idle":
            return say("Nobody is playing, so the match pauses itself.")
        return say("The host pauses the match.")


class Resumed(PublicEvent, frozen=True, tag="table.resumed"):
    """The pause ended."""

    def tell(self, names: Names) -> str:
        return say("Play goes on.")


class OutageCredited(PublicEvent, frozen=True, tag="table.outage_credited"):
    """No server ran for a while, so every running timer got that time back."""

    outage_ms: int  #: How long, in milliseconds.

    def tell(self, names: Names) -> str:
        whole, _, tenths = f"{self.outage_ms / 1000:.1f}".partition(".")
        return say(
            "No server ran for {whole}.{tenths} s; the timers get that time back.",
            whole=whole,
            tenths=tenths,
        )

    def tell_briefly(self, names: Names) -> str:
        return say("The server was away, and gives the lost time back.")


class ClockAdvanced(PublicEvent, frozen=True, tag="table.clock_advanced"):
    """A sandbox's manual clock was moved on. The deadlines on the way follow."""

    bookkeeping = True
    seconds: int  #: How far.
    to: Time  #: The match's time afterwards.

    def tell(self, names: Names) -> str:
        return say("The host moves the clock on by {seconds} s.", seconds=self.seconds)


class Finished(PublicEvent, frozen=True, tag="table.finished"):
    """The game was played to its end."""

    winners: tuple[Seat, ...]  #: Who won.
    scores: tuple[int, ...] | None  #: By seat, in games that keep a score.
    reason: str  #: Why it ended.

    def tell_of(self, game: Game[Any], names: Names) -> str:
        over = say("The match is over ({reason}).", reason=_ending(game, self.reason))
        return joined(" ", [self.tell_briefly(names), over]) if self.winners else over

    def tell_briefly(self, names: Names) -> str:
        if not self.winners:
            return say("The match is over.")
        winners = listed(names[seat] for seat in self.winners)
        return say_n("{names} wins.", "{names} win.", len(self.winners), names=winners)


class Abandoned(PublicEvent, frozen=True, tag="table.abandoned"):
    """The match ended with no winner."""

    reason: str  #: `host`, `expired`, `everyone_left`, `event_limit`, or a game's own.

    def tell_of(self, game: Game[Any], names: Names) -> str:
        return say("The match is abandoned ({reason}).", reason=_ending(game, self.reason))

    def tell_briefly(self, names: Names) -> str:
        return _WHY_ABANDONED.get(self.reason) or say("The match is abandoned.")


Ending = Finished | Abandoned


class RematchOpened(PublicEvent, frozen=True, tag="table.rematch_opened"):
    """A new match waits in its lobby for those who stayed."""

    match: str  #: Its id.

    def tell(self, names: Names) -> str:
        return say("A rematch is opened: {match}.", match=self.match)

    def tell_briefly(self, names: Names) -> str:
        return say("A new match is waiting.")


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
    *hosting_events.EVENTS,
)
