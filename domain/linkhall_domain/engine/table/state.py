"""The table: its settings, who sits at it, and how far the match has come."""

from functools import cached_property
from typing import Annotated, Generic, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from linkhall_domain.engine.unions import AnyRules
from linkhall_domain.fields import Identifier, Seat, Since
from linkhall_domain.fields import Status as Status
from linkhall_domain.messages import Material
from linkhall_domain.times import SECOND

Visibility = Literal["public", "unlisted", "private"]
PauseReason = Literal["host", "idle"]
Seed = Annotated[int, Meta(ge=-(2**53), le=2**53)]
Flag = Annotated[bool | UnsetType, Since(2)]  # true, or left out
Flag3 = Annotated[bool | UnsetType, Since(3)]  # likewise, from version 3 of the rules
Stack = Annotated[tuple[Identifier, ...], Meta(max_length=200)]


class Sandbox(Struct, frozen=True, forbid_unknown_fields=True):
    """Makes a match repeatable, for tests. Everyone sees that it is one, and it is never listed."""

    seed: Seed | None = None  #: The same seed and commands give the same game.
    manual_clock: bool = False  #: Time stands still between `table.advance_clock` commands.
    stack: Stack | None = None  #: The top of the first deal: each hand by seat, the row, the pile.


# A node must not serve a match with a setting that it lacks.
class Settings(Struct, Generic[AnyRules], frozen=True, forbid_unknown_fields=True):
    rules: AnyRules
    title: str | None = None
    visibility: Visibility = "unlisted"
    seat_recovery: bool = True
    expires_after_days: int | None = None
    sandbox: Sandbox | None = None
    host_patience_seconds: Annotated[int | UnsetType, Since(2)] = UNSET
    auto_pause: Annotated[bool | UnsetType, Since(2)] = UNSET  # false, or left out
    in_group: Flag = UNSET
    record_refusals: Flag3 = UNSET

    @property
    def patience(self) -> int | None:
        """In milliseconds. With none, hosting never passes."""
        seconds = self.host_patience_seconds
        return None if seconds is UNSET else seconds * SECOND


class Player(Struct, frozen=True):
    id: str
    name: str
    host: bool = False
    level: str | None = None  # a bot's; None for a person
    entropy: str | None = None
    left: bool = False
    program: Flag = UNSET
    inherited: Flag = UNSET  # a host by claim or succession, who has fewer rights

    @property
    def hosts(self) -> bool:
        return self.host and not self.left


class Result(Struct, frozen=True):
    """How a match ended."""

    winners: tuple[Seat, ...]  #: Never a seat that left; empty in an abandoned match.
    scores: tuple[int, ...] | None  #: By seat, in games that keep a score.
    reason: str  #: Why it ended. Each game's page lists its reasons.


class OpenClaim(Struct, frozen=True):
    """A claim to host that no host has answered yet."""

    player: str
    deadline: int  # a date, since it runs in a lobby and a pause too


class Table(Struct, frozen=True, dict=True):
    """No move changes it, and every move asks it much, so it keeps its answers."""

    settings: Settings
    material: Material | None
    status: Status = "lobby"
    players: tuple[Player, ...] = ()
    joins: int = 0
    last_number: int = 0
    paused: PauseReason | None = None
    manual_now: int | None = None
    result: Result | None = None
    started_at: int | None = None
    ended_at: int | None = None
    departed: tuple[int, ...] = ()  # the seats that left during play, in that order
    next_match: str | None = None
    locked: bool = False
    host_claim: OpenClaim | None = None
    follows: str | None = None  # the match whose rematch it is
    locks_rematches: bool = False
    # These five hold players' ids.
    resigned: tuple[str, ...] = ()
    staying: tuple[str, ...] = ()  # out of the game, but still at the table
    kicked: tuple[str, ...] = ()
    kept_out: tuple[str, ...] = ()
    absent: tuple[str, ...] = ()  # the wait for them ran out, and they have sent nothing since

    @cached_property
    def over(self) -> bool:
        return self.result is not None

    @cached_property
    def running(self) -> bool:
        """Whether the game's clock runs."""
        return self.status == "playing" and self.paused is None

    @cached_property
    def present(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if not player.left)

    @property
    def stayed(self) -> tuple[int, ...]:
        """The seats that did not leave during play, though they may have since the end."""
        return tuple(seat for seat in range(len(self.players)) if seat not in self.departed)

    @cached_property
    def has_leavers(self) -> bool:
        return any(player.left for player in self.players)

    @cached_property
    def has_people(self) -> bool:
        return any(not player.left and player.level is None for player in self.players)

    @cached_property
    def has_bots(self) -> bool:
        return any(not player.left and player.level is not None for player in self.players)

    @cached_property
    def _seats(self) -> dict[str | None, int]:
        return {player.id: seat for seat, player in enumerate(self.players)}

    def has_gone(self, player: Player) -> bool:
        """Whether they have left the table, and not only the game."""
        return player.left and player.id not in self.staying

    def is_inherited_by(self, player_id: str | None) -> bool:
        player = self.player(player_id)
        return player is not None and player.inherited is True

    def seat_of(self, player_id: str | None) -> int | None:
        return self._seats.get(player_id)

    def player(self, player_id: str | None) -> Player | None:
        seat = self._seats.get(player_id)
        return None if seat is None else self.players[seat]
