"""The commands that the modes share."""

from typing import Annotated, Literal

from msgspec import UNSET, UnsetType

from linkhall_domain.fields import Count, Since, Word
from linkhall_domain.games.links.cards import Side
from linkhall_domain.messages import Command

Doubt = Literal["not_a_word", "not_a_noun", "repeat"]


class RoundCommand(Command, frozen=True):
    round: Count  #: The state's `round`, so that a slow command never lands on the wrong cards.


class Shout(RoundCommand, frozen=True, kw_only=True):
    # One that loses the race for the last round is still stored, as late.
    after_end = True
    word: Word | None = None  #: The word. It may be null only with the option `spoken`.


class Ready(RoundCommand, frozen=True, tag="links.ready"):
    """A player has looked at their cards, and is ready to begin."""


class TurnHourglass(RoundCommand, frozen=True, tag="links.turn_hourglass"):
    """A player turns the hourglass. If it runs out, the game disconnects."""


class Pass(RoundCommand, frozen=True, tag="links.pass"):
    """A player has no word."""


class ChooseSide(RoundCommand, frozen=True, tag="links.choose_side"):
    """A player chooses which face of their card will show."""

    side: Side  #: An index into the state's `card`.


class ClaimCommand(Command, frozen=True):
    claim: Count  #: The claim's `id`.


class Accept(ClaimCommand, frozen=True, tag="links.accept"):
    """A player has no objection to another's word."""

    #: True tells the table that they could not judge the word.
    unsure: Annotated[bool | UnsetType, Since(2)] = UNSET


class Challenge(ClaimCommand, frozen=True, tag="links.challenge"):
    """A player votes a word wrong, which opens a vote if none is open."""

    #: The place in the claim's `faces` of the one in doubt, from 0.
    face: Annotated[Count | UnsetType, Since(2)] = UNSET
    #: What is wrong with the word itself: it is no word, no noun, or a repeat in another form.
    doubt: Annotated[Doubt | UnsetType, Since(2)] = UNSET


class Vote(ClaimCommand, frozen=True, tag="links.vote"):
    """A player votes on a challenged word."""

    correct: bool  #: Whether the word should stand.


class Judge(ClaimCommand, frozen=True, tag="links.judge"):
    """With the option `spoken`, the host gives the room's verdict."""

    sender = "host"
    correct: bool  #: Whether the word stands.


REVIEW_COMMANDS = (Accept, Challenge, Vote, Judge)
