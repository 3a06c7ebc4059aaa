"""The base of everything that is sent or stored: rules, commands, events and views.

A class's docstring and each field's `#:` comment become its description in the OpenAPI document.
"""

from collections.abc import Sequence
from hashlib import sha256
from typing import ClassVar, Literal, Self

from msgspec import UNSET, Struct, UnsetType, json
from msgspec.structs import asdict

Names = Sequence[str]
Role = Literal["player", "host", "either", "server"]


def tag_of(message: Struct | type[Struct]) -> str:
    return str(message.__struct_config__.tag)


class Rules(Struct, frozen=True, kw_only=True, tag_field="game", forbid_unknown_fields=True):
    """A game's options, tagged with the game's id."""

    def material_id(self) -> str | None:
        """The deck or playset that these rules name."""
        return None


class Material(Struct, frozen=True, tag_field="kind"):
    """A deck or playset. A match copies the one that it uses into its first event."""

    def content_id(self) -> str:
        """An upload's id. Auditors derive it again, so it is part of format 1."""
        return sha256(json.encode(self)).hexdigest()[:24]


class Command(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    sender: ClassVar[Role] = "player"
    after_end: ClassVar[bool] = False
    after_end_since: ClassVar[int] = 1  # the first version of the rules that takes it then
    since: ClassVar[int] = 1  # the first version of the rules that has it


class Told(Struct, frozen=True, tag_field="type"):
    """What the stored and the shown form of an event have in common."""

    bookkeeping: ClassVar[bool] = False  # whether it is not worth telling at the table

    def tell(self, names: Names) -> str:
        """The event as a plain sentence, for transcripts. `names` are by seat."""
        fields = ", ".join(f"{name} {value}" for name, value in asdict(self).items())
        return f"{tag_of(self)}: {fields}" if fields else tag_of(self)

    def tell_briefly(self, names: Names) -> str | None:
        """Its `text`, for players who see the table. None if it is not worth telling."""
        return None if type(self).bookkeeping is True else self.tell(names)


class Shown(Told, frozen=True):
    """An event as one viewer gets it."""


class Event(Told, frozen=True):
    """An event as it is stored. It is no `Shown`, so mypy keeps it out of every view."""

    since: ClassVar[int] = 1  # the first version of the rules that has it

    def show(self, seat: int | None) -> Shown:
        """Build what `seat` may see (None is a spectator). Annotate the exact type returned."""
        raise NotImplementedError

    def is_aside(self) -> bool:
        """Whether a command that begins with this event leaves the game where it was."""
        return False


class PublicEvent(Event, Shown, frozen=True):
    """An event with no secret in it, which is shown just as it is stored."""

    def show(self, seat: int | None) -> Self:
        return self


class Aside(PublicEvent, frozen=True):
    def is_aside(self) -> bool:
        return True


class Refused(Event, frozen=True):
    """The trace of a command that the rules refused. It changes nothing."""

    def is_aside(self) -> bool:
        return True


class StateView(Struct, frozen=True, tag_field="game"):
    """A game's state as one viewer may see it, tagged with the game's id."""


class Action(Struct, frozen=True):
    """A legal move."""

    command: Command  #: Send it as it is, once the fields in `fill` are filled in.
    #: The fields that the player must fill: with text, or a whole number within the field's schema.
    fill: tuple[str, ...] = ()
    #: Only with `lang`: a short label for a button, such as "Play two 6s".
    text: str | UnsetType = UNSET
