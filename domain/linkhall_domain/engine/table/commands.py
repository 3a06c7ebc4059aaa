"""The table's commands."""

from typing import Annotated, Generic

from msgspec import UNSET, Meta

from linkhall_domain.bot import Level
from linkhall_domain.engine.table.state import Flag, Flag3, Player, Settings
from linkhall_domain.engine.unions import AnyRules
from linkhall_domain.fields import Line, PlayerId
from linkhall_domain.messages import Command

YEAR = 366 * 24 * 60 * 60


class Start(Command, frozen=True, tag="table.start"):
    """The host fixes the seats and deals."""

    sender = "host"


class Arrange(Command, frozen=True, tag="table.arrange"):
    """The host seats the players anew in the lobby, which also picks the teams."""

    sender = "host"
    order: Annotated[tuple[PlayerId, ...], Meta(max_length=10)]  #: Every player's id, by seat.


class AddBot(Command, frozen=True, tag="table.add_bot"):
    """The host seats a bot in the lobby. It moves by itself, and `table.kick` removes it."""

    sender = "host"
    level: Level  #: One of the game's `bot_levels`.


class GiveEntropy(Command, frozen=True, tag="table.entropy"):
    """A player in the lobby replaces their entropy."""

    text: Line  #: Any text. It is mixed into every shuffle, and shown only in the audit.


class Leave(Command, frozen=True, tag="table.leave"):
    """A player leaves. In play the seat stays, and a stand-in makes the moves that it owes."""

    after_end = True


class Kick(Command, frozen=True, tag="table.kick"):
    """The host makes a player leave."""

    sender = "host"
    after_end = True
    player: PlayerId
    #: True also ends their tokens in the match and its rematches, and locks every lobby from now
    #: on. In a private match it ends the invite and spectator tokens too.
    keep_out: Flag3 = UNSET


class Chat(Command, frozen=True, tag="table.chat"):
    """A player says something to everyone who can watch, at any time."""

    after_end = True
    text: Line  #: What they say.


class Pause(Command, frozen=True, tag="table.pause"):
    """The host stops every timer and move."""

    sender = "host"


class Resume(Command, frozen=True, tag="table.resume"):
    """The host ends a pause. If the match paused itself, any player may."""

    sender = "either"


class Abandon(Command, frozen=True, tag="table.abandon"):
    """The host ends the match with no winner, which opens its audit."""

    sender = "host"


class Rematch(Command, Generic[AnyRules], frozen=True, tag="table.rematch"):
    """After the end, open a new lobby for those who stayed. Every token works there too."""

    sender = "either"
    after_end = True
    rules: AnyRules | None = None  #: Other rules, or another game; the same as before if null.
    rotate: Flag3 = UNSET  #: True moves the seats on, so that the next player or team begins.


class AdvanceClock(Command, frozen=True, tag="table.advance_clock"):
    """The host moves a sandbox's manual clock on, which fires every deadline on the way."""

    sender = "host"
    seconds: Annotated[int, Meta(ge=1, le=YEAR)]  #: How far.


class ClaimHost(Command, frozen=True, tag="table.claim_host"):
    """A player asks to host. They do, unless a host sends a command in `host_patience_seconds`."""

    since = 2


class RefuseClaim(Command, frozen=True, tag="table.refuse_claim"):
    """A host answers a claim to host, which ends it. This counts toward no limit."""

    since = 2
    sender = "host"


class Resign(Command, frozen=True, tag="table.resign"):
    """A player leaves and gives up. If one player or team is then left, it wins. Not in RISE."""

    since = 2
    stay: Flag3 = UNSET  #: True lets them go on chatting, and keeps their seat for the rematch.


class StandIn(Command, frozen=True, tag="table.stand_in"):
    """In Linko, the host has the stand-in move for a seat until it is no longer awaited."""

    since = 2
    sender = "host"
    player: PlayerId


class Back(Command, frozen=True, tag="table.back"):
    """A player who is `absent` says that they are back. Any other command of theirs does so too."""

    since = 3


class Lock(Command, frozen=True, tag="table.lock"):
    """The host closes the lobby to joins, or opens it again."""

    since = 2
    sender = "host"
    locked: bool  #: True closes it.


# The rest reach a match by a route of their own, or come from the server itself.


class Create(Command, Generic[AnyRules], frozen=True, tag="table.create"):
    sender = "server"
    match: str
    settings: Settings[AnyRules]
    follows: str | None = None
    players: tuple[Player, ...] = ()
    locked: Flag3 = UNSET


class Join(Command, frozen=True, tag="table.join"):
    sender = "server"
    name: str
    entropy: str | None = None
    host: bool = False
    program: Flag = UNSET


class ReplaceToken(Command, frozen=True, tag="table.replace_token"):
    sender = "host"
    after_end = True
    player: str


class ReplaceInvite(Command, frozen=True, tag="table.replace_invite"):
    since = 2
    sender = "host"
    after_end = True


class LockRematches(Command, frozen=True, tag="table.lock_rematches"):
    """What `keep_out` in an earlier match does here, if that player has no seat here."""

    since = 3
    sender = "host"
    after_end = True


class FireTimer(Command, frozen=True, tag="table.fire_timer"):
    sender = "server"


class CreditOutage(Command, frozen=True, tag="table.credit_outage"):
    sender = "server"
    outage_ms: int


SENT: tuple[type[Command], ...] = (
    Start,
    Arrange,
    AddBot,
    GiveEntropy,
    Leave,
    Kick,
    Chat,
    Pause,
    Resume,
    Abandon,
    Rematch,
    AdvanceClock,
    ClaimHost,
    RefuseClaim,
    Resign,
    StandIn,
    Lock,
    Back,
)
COMMANDS: tuple[type[Command], ...] = (
    *SENT,
    Create,
    Join,
    ReplaceToken,
    ReplaceInvite,
    LockRematches,
    FireTimer,
    CreditOutage,
)
