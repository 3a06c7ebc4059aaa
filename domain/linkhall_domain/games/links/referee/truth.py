"""Four-valued truth for many things at once, as bit sets."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Truth(NamedTuple):
    """Bit n of each set is about thing n, and each set holds the one before it.

    In `yes` it is true; else in `maybe` it is unknown; else in `ever` it is true only sometimes,
    which the rulebook counts as false; else it is never true.
    """

    yes: int = 0
    maybe: int = 0
    ever: int = 0

    def both(self, other: "Truth") -> "Truth":
        return Truth(self.yes & other.yes, self.maybe & other.maybe, self.ever & other.ever)

    def either(self, other: "Truth") -> "Truth":
        return Truth(self.yes | other.yes, self.maybe | other.maybe, self.ever | other.ever)

    def agreed(self, other: "Truth") -> "Truth":
        """What holds whichever of two things is meant."""
        return Truth(self.yes & other.yes, self.maybe | other.maybe, self.ever | other.ever)

    def negated(self) -> "Truth":
        """True of what is not typically so."""
        return Truth(~self.maybe, ~self.yes, ~self.yes)

    def never(self) -> "Truth":
        """True of what is never so, and unknown for what sometimes is."""
        return Truth(~self.ever, ~self.yes, ~self.yes)

    def surely(self) -> "Truth":
        """Lower what is unknown to "sometimes"."""
        return Truth(self.yes, self.yes, self.ever)

    def against(self, opposite: "Truth") -> "Truth":
        """Lower by one step wherever the opposite is sure."""
        kept = ~opposite.yes
        return Truth(self.yes & kept, self.maybe & kept | self.yes, self.ever & kept | self.maybe)

    def unless(self, opposite: "Truth") -> "Truth":
        """Never true where the opposite is sure, and unknown where both are."""
        kept = ~opposite.yes
        return Truth(self.yes & kept, self.maybe & kept | self.yes, self.ever & kept | self.yes)


UNKNOWN = Truth(0, -1, -1)


def bits(flags: Iterable[bool]) -> int:
    """Return the set whose bit n is flag n."""
    return int("".join(["1" if flag else "0" for flag in flags])[::-1], 2)


def transpose(rows: Sequence[Truth], width: int) -> list[Truth]:
    """Turn each noun's facts into each fact's nouns."""
    # Slicing one long string of digits is far quicker than testing every bit.
    tables = [
        "".join(f"{row:0{width}b}" for row in reversed(level)) for level in zip(*rows, strict=True)
    ]
    return [
        Truth(*(int(table[width - 1 - column :: width], 2) for table in tables))
        for column in range(width)
    ]
