"""The hourglass: what can happen to it, and how much sand is left."""

from msgspec import Struct

from linkhall_domain.fields import Seat, Time
from linkhall_domain.game import Moment, Viewer
from linkhall_domain.messages import Names, PublicEvent
from linkhall_domain.sentences import say
from linkhall_domain.times import SECOND


class Hourglass(Struct, frozen=True):
    sand: int  # in milliseconds, when it was last turned, stopped or resumed
    deadline: int | None  # None while it lies on its side

    @property
    def running(self) -> bool:
        return self.deadline is not None

    def left(self, played: int) -> int:
        return self.sand if self.deadline is None else max(0, self.deadline - played)


class HourglassView(Struct, frozen=True):
    """The hourglass, while it is in use."""

    running: bool  #: False while it lies on its side.
    remaining_ms: int  #: The sand that is left at the view's `now`.
    ends_at: Time | None  #: When it runs out; null while it lies on its side.


def seconds(ms: int) -> str:
    whole, _, tenths = f"{ms / SECOND:.1f}".partition(".")
    if tenths == "0":
        return say("{whole} s", whole=whole)
    return say("{whole}.{tenths} s", whole=whole, tenths=tenths)


class HourglassEvent(PublicEvent, frozen=True):
    pass


class HourglassTurned(HourglassEvent, frozen=True, tag="hourglass.turned"):
    """The hourglass was turned, and its sand began to run."""

    seat: Seat | None  #: Who turned it; null for the server.
    remaining_ms: int  #: How long it will run.

    def tell(self, names: Names) -> str:
        time = seconds(self.remaining_ms)
        if self.seat is None:
            return say("The hourglass is turned: {time}.", time=time)
        return say("{name} turns the hourglass: {time}.", name=names[self.seat], time=time)

    def tell_briefly(self, names: Names) -> str | None:
        if self.seat is None:
            return None
        return say("{name} turns the hourglass.", name=names[self.seat])


class HourglassStopped(HourglassEvent, frozen=True, tag="hourglass.stopped"):
    """The hourglass was laid on its side."""

    bookkeeping = True
    remaining_ms: int  #: The sand that is left.

    def tell(self, names: Names) -> str:
        return say(
            "The hourglass is laid on its side with {time} left.", time=seconds(self.remaining_ms)
        )


class HourglassResumed(HourglassEvent, frozen=True, tag="hourglass.resumed"):
    """The hourglass was stood up again."""

    bookkeeping = True
    remaining_ms: int  #: The sand that is left.

    def tell(self, names: Names) -> str:
        return say("The hourglass runs again with {time} left.", time=seconds(self.remaining_ms))


class HourglassRanOut(HourglassEvent, frozen=True, tag="hourglass.ran_out"):
    """The sand ran out."""

    def tell(self, names: Names) -> str:
        return say("The sand runs out.")


class HourglassPutAway(HourglassEvent, frozen=True, tag="hourglass.put_away"):
    """The round or turn ended with sand left."""

    bookkeeping = True

    def tell(self, names: Names) -> str:
        return say("The hourglass is put away.")


EVENTS = (HourglassTurned, HourglassStopped, HourglassResumed, HourglassRanOut, HourglassPutAway)


def after(event: HourglassEvent, moment: Moment) -> Hourglass | None:
    match event:
        case HourglassTurned() | HourglassResumed():
            return Hourglass(event.remaining_ms, moment.played + event.remaining_ms)
        case HourglassStopped():
            return Hourglass(event.remaining_ms, None)
    return None


def view(hourglass: Hourglass, viewer: Viewer) -> HourglassView:
    ends_at = viewer.date(hourglass.deadline)
    return HourglassView(hourglass.running, hourglass.left(viewer.played), ends_at)
