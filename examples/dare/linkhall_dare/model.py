"""Dare's options, command, events, view and state."""

from msgspec import Struct

from linkhall_domain.fields import Seat, Seconds, Time
from linkhall_domain.messages import Command, Event, Names, PublicEvent, Rules, Shown, StateView

NUMBERS = range(1, 10)


class DareRules(Rules, frozen=True, tag="dare"):
    """Dare's options."""

    choice_seconds: Seconds = 30  #: Whoever has not chosen by then folds.


class Choose(Command, frozen=True, tag="dare.choose"):
    """A player stays or folds."""

    stay: bool  #: False folds.


class DealtShown(Shown, frozen=True, tag="dare.dealt"):
    """Everyone got a number."""

    number: int | None  #: Yours; null for a spectator.

    def tell(self, names: Names) -> str:
        return "Everyone gets a number."


class Dealt(Event, frozen=True, tag="dare.dealt"):
    numbers: tuple[int, ...]

    def show(self, seat: int | None) -> DealtShown:
        return DealtShown(None if seat is None else self.numbers[seat])

    def tell(self, names: Names) -> str:
        return f"The numbers are {', '.join(map(str, self.numbers))}."


class Chose(PublicEvent, frozen=True, tag="dare.chose"):
    """A player stayed or folded."""

    seat: Seat
    stay: bool  #: False if they folded.

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} {'stays' if self.stay else 'folds'}."


class DareState(StateView, frozen=True, tag="dare"):
    """Dare as you may see it."""

    number: int | None  #: Yours; null for a spectator.
    stays: tuple[bool | None, ...]  #: By seat; null for whoever has yet to choose.
    ends_at: Time | None  #: When those who have not chosen fold.


class Dare(Struct, frozen=True):
    rules: DareRules
    stays: tuple[bool | None, ...]
    numbers: tuple[int, ...] = ()
    deadline: int | None = None
