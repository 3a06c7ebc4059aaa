"""The kinds of value that commands and events are made of, each with its limits."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import UNSET, Meta

_CONTROL = r"\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f"
# Spaces, and characters that draw nothing by themselves.
_BLANK = (
    r"\t\n\r \xa0\xad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f"
    r"\u2028-\u202f\u205f-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0"
)
TEXT_PATTERN = f"^[{_BLANK}]*[^{_BLANK}{_CONTROL}][^{_CONTROL}]*$"


@dataclass(frozen=True)
class Since:
    """Marks a field that older rules lack: `face: Annotated[int | UnsetType, Since(2)] = UNSET`."""

    version: int
    default: object = UNSET  # what it means to leave an option out. Views show this


def text(most: int) -> Meta:
    """Text in any script: not blank, and with no control character but tab, CR and LF."""
    return Meta(min_length=1, max_length=most, pattern=TEXT_PATTERN)


Name = Annotated[str, text(40)]
Word = Annotated[str, text(60)]
Title = Annotated[str, text(120)]
Line = Annotated[str, text(500)]
Paragraph = Annotated[str, text(2_000)]
Passage = Annotated[str, text(10_000)]
Identifier = Annotated[str, text(64)]
Member = Annotated[str, text(200)]  # an application's own id for a person

WEEK = 604_800
Seconds = Annotated[int, Meta(ge=1, le=WEEK)]
SecondsOrZero = Annotated[int, Meta(ge=0, le=WEEK)]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]

Seat = Annotated[int, Meta(description="A seat, counted from 0.")]
PlayerId = Annotated[str, text(64), Meta(description="A player's id, such as `p1`.")]
Time = Annotated[str, Meta(extra_json_schema={"format": "date-time"})]
Status = Literal["lobby", "playing", "finished", "abandoned"]

# Stands in a listed action for text that the player has yet to type.
TO_FILL = "…"
