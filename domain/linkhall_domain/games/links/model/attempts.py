"""A shout, challenge or vote that the rules refused, in a match that records those."""

from linkhall_domain.fields import Seat
from linkhall_domain.games.links.cards import quoted
from linkhall_domain.games.links.model.commands import Challenge, Shout, Vote
from linkhall_domain.messages import Command, Names, Refused, Shown, tag_of
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say


class AttemptRefusedShown(Shown, frozen=True, tag="links.attempt_refused"):
    """The rules refused a shout, challenge or vote. Of another's you see only seat and type."""

    bookkeeping = True
    seat: Seat  #: Who sent it.
    command: str  #: The command's type.
    for_round: int | None = None  #: The round that a shout named.
    word: str | None = None  #: A shout's word.
    claim: int | None = None  #: The claim that a challenge or vote named.
    correct: bool | None = None  #: Whether a vote was for the word.
    code: str | None = None  #: The error's `code`.
    reason: str | None = None  #: The error's `reason`.

    def tell(self, names: Names) -> str:
        name = names[self.seat]
        if self.command == tag_of(Challenge):
            return say("A challenge by {name} is refused.", name=name)
        if self.command != tag_of(Vote) and self.word is not None:
            return say(
                "{name} shouts {word}, but it is refused.", name=name, word=quoted(self.word)
            )
        if self.command != tag_of(Vote):
            return say("A shout by {name} is refused.", name=name)
        if self.correct is None:
            return say("A vote by {name} is refused.", name=name)
        if self.correct:
            return say("{name} votes for a word, but the vote is refused.", name=name)
        return say("{name} votes against a word, but the vote is refused.", name=name)


class AttemptRefused(Refused, frozen=True, tag="links.attempt_refused"):
    since = 3
    seat: int
    command: str
    for_round: int | None
    word: str | None
    claim: int | None
    correct: bool | None
    code: str
    reason: str

    def show(self, seat: int | None) -> AttemptRefusedShown:
        if seat != self.seat:
            return AttemptRefusedShown(self.seat, self.command)
        sent = self.for_round, self.word, self.claim, self.correct
        return AttemptRefusedShown(self.seat, self.command, *sent, self.code, self.reason)

    def tell(self, names: Names) -> str:
        return self.show(self.seat).tell(names)


def refused(seat: int, command: Command, refusal: Refusal) -> AttemptRefused | None:
    kind, why = tag_of(command), (refusal.code, refusal.reason)
    match command:
        case Shout():
            return AttemptRefused(seat, kind, command.round, command.word, None, None, *why)
        case Challenge():
            return AttemptRefused(seat, kind, None, None, command.claim, None, *why)
        case Vote():
            return AttemptRefused(seat, kind, None, None, command.claim, command.correct, *why)
    return None
