"""Whom a match waits for, and since when."""

from typing import Any

from msgspec import Struct

from linkhall_domain.engine.records import Record
from linkhall_domain.engine.table.state import Table
from linkhall_domain.game import Game
from linkhall_domain.messages import Refused


class Waiting(Struct, frozen=True):
    """It begins anew when other seats are awaited, or one of them moves."""

    seats: tuple[int, ...] = ()  # as of the end of the last command
    since: int = 0
    # The time played from which a host's patience counts. A resume resets it, or a host could
    # use it up in moments between pauses, in which nobody can move.
    played: int = 0

    def after_move(self, table: Table, record: Record, at: int) -> "Waiting":
        is_move = record.by != "host" and not isinstance(record.data, Refused)
        if is_move and table.seat_of(record.actor) in self.seats:
            return Waiting(self.seats, at, record.played)
        return self

    def patience_end(self, table: Table) -> int | None:
        """The time played at which the awaited seats have been awaited for long enough."""
        patience = table.settings.patience
        return None if patience is None or not self.seats else self.played + patience

    def has_run_out(self, table: Table, played: int) -> bool:
        end = self.patience_end(table)
        return end is not None and end <= played

    def after_command(self, seats: tuple[int, ...], at: int, played: int) -> "Waiting":
        return self if seats == self.seats else Waiting(seats, at, played)


def awaited(game: Game[Any], table: Table, state: Any) -> tuple[int, ...]:
    if table.status != "playing":
        return ()
    seats = game.waiting_for(state)
    return tuple([seat for seat in seats if seat in table.present] if table.has_leavers else seats)


def to_move(game: Game[Any], table: Table, state: Any, seats: tuple[int, ...]) -> tuple[int, ...]:
    """Those of the awaited `seats` that should be told to come."""
    if not seats or table.paused:
        return ()
    told = game.to_move(state)
    return seats if told is None else tuple([seat for seat in told if seat in seats])
