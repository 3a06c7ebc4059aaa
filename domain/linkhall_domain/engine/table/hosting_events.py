"""The events that keep a table going when people go, and that keep others out."""

from typing import Literal

from linkhall_domain.fields import PlayerId, Seat, Time
from linkhall_domain.messages import Aside, Event, Names, PublicEvent
from linkhall_domain.sentences import say


class HostClaimed(Aside, frozen=True, tag="table.host_claimed"):
    """A player asked to host. Any command of a host's ends the claim."""

    since = 2
    player: PlayerId
    name: str  #: Their name.
    ends_at: Time  #: When they become a host, unless an outage puts it off.

    def tell(self, names: Names) -> str:
        return say("{name} asks to take over as host.", name=self.name)


class ClaimRefused(PublicEvent, frozen=True, tag="table.claim_refused"):
    """A host answered a claim to host."""

    since = 2
    player: PlayerId  #: Whose claim it was.
    name: str  #: Their name.

    def tell(self, names: Names) -> str:
        return say("The host is still here, so {name} does not take over.", name=self.name)


class HostPassed(PublicEvent, frozen=True, tag="table.host_passed"):
    """A player became a host, with the limits of one who inherits the table."""

    since = 2
    player: PlayerId
    name: str  #: Their name.
    reason: Literal["succession", "claim"]  #: The last seated host left, or none answered.

    def tell(self, names: Names) -> str:
        if self.reason == "claim":
            return say("No host has answered, so {name} takes over as host.", name=self.name)
        return say("{name} takes over as host.", name=self.name)


class Resigned(PublicEvent, frozen=True, tag="table.resigned"):
    """A player gave up. Their `table.left` follows."""

    since = 2
    player: PlayerId
    seat: Seat
    name: str  #: Their name.

    def tell(self, names: Names) -> str:
        return say("{name} resigns.", name=self.name)


class Stayed(PublicEvent, frozen=True, tag="table.stayed"):
    """A player who resigned is still at the table. This follows their `table.left`."""

    since = 3
    player: PlayerId
    name: str  #: Their name.

    def tell(self, names: Names) -> str:
        return say("{name} can still chat, and keeps a seat for the rematch.", name=self.name)


class StoodIn(PublicEvent, frozen=True, tag="table.stood_in"):
    """The host called the stand-in for a player, who keeps the seat. Its moves follow."""

    since = 2
    player: PlayerId
    seat: Seat
    name: str  #: Their name.

    def tell(self, names: Names) -> str:
        return say("The host has the stand-in move for {name}.", name=self.name)


class CameBack(PublicEvent, frozen=True, tag="table.came_back"):
    """A player who was absent said that they are back."""

    since = 3
    player: PlayerId
    name: str  #: Their name.

    def tell(self, names: Names) -> str:
        return say("{name} is back.", name=self.name)


class KeptOut(PublicEvent, frozen=True, tag="table.kept_out"):
    """The host ended a player's tokens. Their `table.left` follows, unless they had gone."""

    since = 3
    player: PlayerId
    name: str  #: Their name.

    def tell(self, names: Names) -> str:
        return say("The host keeps {name} out from now on.", name=self.name)


class RematchesLocked(PublicEvent, frozen=True, tag="table.rematches_locked"):
    """Someone is kept out, so this lobby is locked, and each rematch opens locked."""

    since = 3

    def tell(self, names: Names) -> str:
        return say("From now on, each lobby is locked until the host unlocks it.")


class Locked(Aside, frozen=True, tag="table.locked"):
    """The host closed the lobby to joins, or opened it again."""

    since = 2
    locked: bool  #: Whether it is closed now.

    def tell(self, names: Names) -> str:
        if self.locked:
            return say("The host locks the lobby.")
        return say("The host unlocks the lobby.")


class InviteReplaced(Aside, frozen=True, tag="table.invite_replaced"):
    """The host replaced the invite and spectator tokens. The old ones no longer work."""

    since = 2

    def tell(self, names: Names) -> str:
        return say("The host replaces the invite.")


EVENTS: tuple[type[Event], ...] = (
    HostClaimed,
    ClaimRefused,
    HostPassed,
    Resigned,
    StoodIn,
    Locked,
    InviteReplaced,
    Stayed,
    CameBack,
    KeptOut,
    RematchesLocked,
)
