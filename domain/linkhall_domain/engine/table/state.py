"""The table: its settings, who sits at it, and how far the match has come."""

from typing import Annotated, Generic, Literal

from msgspec import Meta, Struct

from linkhall_domain.engine.unions import AnyRules
from linkhall_domain.fields import Identifier, Seat
from linkhall_domain.fields import Status as Status
from linkhall_domain.messages import Material

Visibility = Literal["public", "unlisted", "private"]
PauseReason = Literal["host", "idle"]
Seed = Annotated[int, Meta(ge=-(2**53), le=2**53)]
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


class Player(Struct, frozen=True):
    id: str
    name: str
    host: bool = False
    level: str | None = None  # a bot's; None for a person
    entropy: str | None = None
    left: bool = False

    @property
    def hosts(self) -> bool:
        return self.host and not self.left


class Result(Struct, frozen=True):
    """How a match ended."""

    winners: tuple[Seat, ...]  #: Never a seat that left; empty in an abandoned match.
    scores: tuple[int, ...] | None  #: By seat, in games that keep a score.
    reason: str  #: Why it ended. Each game's page lists its reasons.


class Table(Struct, frozen=True):
    settings: Settings
    material: Material | None
    status: Status = "lobby"
    players: tuple[Player, ...] = ()
    joins: int = 0
    last_number: int = 0
    paused: PauseReason | None = None
    manual_now: int | None = None
    result: Result | None = None
    next_match: str | None = None

    @property
    def over(self) -> bool:
        return self.result is not None

    @property
    def running(self) -> bool:
        """Whether the game's clock runs."""
        return self.status == "playing" and self.paused is None

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if not player.left)

    @property
    def has_people(self) -> bool:
        return any(not player.left and player.level is None for player in self.players)

    @property
    def has_bots(self) -> bool:
        return any(not player.left and player.level is not None for player in self.players)

    def seat_of(self, player_id: str | None) -> int | None:
        for seat, player in enumerate(self.players):
            if player.id == player_id:
                return seat
        return None

    def player(self, player_id: str | None) -> Player | None:
        seat = self.seat_of(player_id)
        return None if seat is None else self.players[seat]
