"""What a game adds to the account of a match, for the report and the tables."""

from typing import Literal

from msgspec import Struct

CountedAs = Literal["correct", "wrong", "abstained"]
Verdict = Literal["stood", "fell", "lapsed"]
Dismissal = Literal["late", "repeated", "ruled_out", "refused"]


class Holding(Struct, frozen=True):
    """What a seat holds from now on. It is secret until the end."""

    seat: int
    cards: str


class Call(Struct, frozen=True):
    """A word that a player shouted."""

    seat: int
    round: int  # the one that it was meant for
    word: str | None  # None if it was only spoken
    about: str = ""  # what it had to fit
    claim: int | None = None  # by which its `Ruling` names it
    dismissal: Dismissal | None = None  # why it never became a claim
    is_secret: bool = False  # whether the word is hidden until its ruling, or else until the end


class Juror(Struct, frozen=True, gc=False):
    seat: int
    counted_as: CountedAs
    silent: bool = False  # whether they sent no vote


class Ruling(Struct, frozen=True):
    """How a claim ended."""

    claim: int
    verdict: Verdict
    jurors: tuple[Juror, ...] = ()  # if there was a vote


class Mention(Struct, frozen=True):
    """The claim that a refused challenge or vote named. There may be no such claim."""

    claim: int


Fact = Holding | Call | Ruling | Mention
