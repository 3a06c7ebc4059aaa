"""What happens from a shout to its verdict."""

from typing import Annotated, Literal

from msgspec import UNSET, UnsetType

from linkhall_domain.fields import Seat, Since
from linkhall_domain.games.links.cards import Face, Faces, quoted, spell
from linkhall_domain.games.links.model.claims import Aim, heard
from linkhall_domain.games.links.model.commands import Doubt
from linkhall_domain.messages import Event, Names, PublicEvent, Shown
from linkhall_domain.sentences import say

Dismissal = Literal["late", "word_used", "word_fails_card"]
Grounds = Literal["accepted", "unchallenged", "vote", "host", "word_used"]

_DISMISSALS = {
    "late": say("it is too late"),
    "word_used": say("that word has been used"),
    "word_fails_card": say("a card rules out its spelling"),  # true in Negative too
}
_GROUNDS = {
    "accepted": say("everyone accepts it"),
    "unchallenged": say("nobody challenges it"),
    "host": say("the room says so"),
    "word_used": say("it has been tried already"),
}


def _quote(word: str | None) -> str:
    return say("a word") if word is None else quoted(word)


class ClaimShown(Shown, frozen=True):
    claim: int  #: The claim's `id`.
    seat: Seat  #: Who shouted.
    word: str | None  #: As typed; null if it is hidden, or was only spoken.
    faces: Faces | None  #: The faces that it must link; null if they are hidden.
    cell: int | None  #: Original, Negative: where the star would go.
    from_cell: int | None  #: Original, Negative: the star that would move.
    x: int | None  #: Cross: the column where the card would go.
    y: int | None  #: Cross: its row.
    seats: tuple[Seat, ...] | None  #: Blitz: whose faces it links.

    def what(self) -> str:
        if not self.faces:
            return _quote(self.word)
        return say("{word} for {faces}", word=_quote(self.word), faces=spell(self.faces))


class ShoutedShown(ClaimShown, frozen=True, tag="links.shouted"):
    """A shout opened a claim. Of another's queued shout you see only who shouted."""

    round: int  #: The round that it is for.
    queued: bool  #: Whether it must wait for an earlier claim's verdict.

    def tell(self, names: Names) -> str:
        values = {"name": names[self.seat], "word": self.what()}
        if self.queued:
            return say("{name} shouts {word}, and waits for an earlier word's verdict.", **values)
        return say("{name} shouts {word}.", **values)

    def tell_briefly(self, names: Names) -> str:
        if self.queued:
            return say("{name} shouts too, and is in line.", name=names[self.seat])
        return self.tell(names)


class Shouted(Event, frozen=True, tag="links.shouted"):
    claim: int
    seat: int
    round: int
    word: str | None
    aim: Aim
    queued: bool

    def show(self, seat: int | None) -> ShoutedShown:
        said = heard(self.word, self.aim, hidden=self.queued and seat != self.seat)
        return ShoutedShown(self.claim, self.seat, round=self.round, queued=self.queued, **said)

    def tell(self, names: Names) -> str:
        return self.show(self.seat).tell(names)


class ShoutDismissedShown(Shown, frozen=True, tag="links.shout_dismissed"):
    """A shout was heard, but cannot count. It costs no try."""

    seat: Seat  #: Who shouted.
    word: str | None  #: As typed; null if it was only spoken.
    round: int  #: The round that it was for.
    reason: Dismissal  #: Why it cannot count.
    face: Face | None  #: For the shouter alone: the face whose check the word failed.

    def tell(self, names: Names) -> str:
        name, word, why = names[self.seat], _quote(self.word), _DISMISSALS[self.reason]
        if self.face:
            why = say("{why} ({face})", why=why, face=spell([self.face]))
        return say("{name} shouts {word}, but {why}.", name=name, word=word, why=why)


class ShoutDismissed(Event, frozen=True, tag="links.shout_dismissed"):
    seat: int
    word: str | None
    round: int
    reason: Dismissal
    face: Face | None = None

    def show(self, seat: int | None) -> ShoutDismissedShown:
        face = self.face if seat == self.seat else None
        return ShoutDismissedShown(self.seat, self.word, self.round, self.reason, face)

    def tell(self, names: Names) -> str:
        return self.show(self.seat).tell(names)

    def is_aside(self) -> bool:
        return True


class ReviewOpenedShown(ClaimShown, frozen=True, tag="links.review_opened"):
    """A claim's turn came: everyone sees it, and may accept or challenge it."""

    bookkeeping = True
    remaining_ms: int | None  #: Time to challenge it; null in spoken play.

    def tell(self, names: Names) -> str:
        return say(
            "The table considers {word}, from {name}.", word=self.what(), name=names[self.seat]
        )


class ReviewOpened(Event, frozen=True, tag="links.review_opened"):
    claim: int
    seat: int
    word: str | None
    aim: Aim
    remaining_ms: int | None

    def show(self, seat: int | None) -> ReviewOpenedShown:
        said = heard(self.word, self.aim)
        return ReviewOpenedShown(self.claim, self.seat, remaining_ms=self.remaining_ms, **said)

    def tell(self, names: Names) -> str:
        return self.show(None).tell(names)


class Opinion(PublicEvent, frozen=True):
    claim: int  #: The claim's `id`.
    seat: Seat  #: Whose opinion it is.
    word: str | None  #: The claim's word; null if it was only spoken.


class Accepted(Opinion, frozen=True, tag="links.accepted"):
    """A player had no objection to a word."""

    unsure: Annotated[bool | UnsetType, Since(2)] = UNSET  #: True if they could not judge it.

    def tell_briefly(self, names: Names) -> str | None:
        return self.tell(names) if self.unsure else None

    def tell(self, names: Names) -> str:
        name, word = names[self.seat], _quote(self.word)
        if self.unsure:
            return say("{name} cannot judge {word}, and accepts it.", name=name, word=word)
        return say("{name} accepts {word}.", name=name, word=word)


class Challenged(Opinion, frozen=True, tag="links.challenged"):
    """A player opened a vote on a word. Their own vote follows."""

    remaining_ms: int | None  #: Time to vote; null in spoken play.
    #: The place in the claim's `faces` of the one in doubt, if they named one.
    face: Annotated[int | UnsetType, Since(2)] = UNSET
    face_text: Annotated[str | UnsetType, Since(2)] = UNSET  #: That face's text.
    #: What they find wrong with the word itself, if they said so.
    doubt: Annotated[Doubt | UnsetType, Since(2)] = UNSET

    def tell(self, names: Names) -> str:
        name, word, face = names[self.seat], _quote(self.word), self.face_text
        if self.doubt == "not_a_word":
            return say("{name} challenges {word} as no word.", name=name, word=word)
        if self.doubt == "not_a_noun":
            return say("{name} challenges {word} as no noun.", name=name, word=word)
        if self.doubt == "repeat":
            return say("{name} challenges {word} as a repeat.", name=name, word=word)
        if face is not UNSET:
            return say(
                "{name} challenges {word} on {face}.", name=name, word=word, face=quoted(face)
            )
        return say("{name} challenges {word}.", name=name, word=word)


class Voted(Opinion, frozen=True, tag="links.voted"):
    """A player voted on a challenged word."""

    correct: bool  #: Whether they want it to stand.

    def tell(self, names: Names) -> str:
        name, word = names[self.seat], _quote(self.word)
        if self.correct:
            return say("{name} votes that {word} is correct.", name=name, word=word)
        return say("{name} votes that {word} is wrong.", name=name, word=word)

    def tell_briefly(self, names: Names) -> str:
        if self.correct:
            return say("{name} votes for it.", name=names[self.seat])
        return say("{name} votes against it.", name=names[self.seat])


class ClaimSettled(PublicEvent, frozen=True):
    claim: int  #: The claim's `id`.
    seat: Seat  #: Who shouted.
    word: str | None  #: As typed; null if it was only spoken.
    reason: Grounds  #: What settled it.
    correct_votes: int  #: The votes for it, with that of a silent shouter; 0 with no vote.
    wrong_votes: int  #: The votes against it.

    def whose(self, names: Names) -> str:
        if self.word is None:
            return say("{name}'s word", name=names[self.seat])
        return say("{name}'s {word}", name=names[self.seat], word=quoted(self.word))

    def why(self) -> str:
        if self.reason != "vote":
            return _GROUNDS[self.reason]
        votes = {"correct": self.correct_votes, "wrong": self.wrong_votes}
        return say("the vote is {correct} for and {wrong} against", **votes)


class WordStood(ClaimSettled, frozen=True, tag="links.word_stood"):
    """A word was found correct."""

    def tell(self, names: Names) -> str:
        return say("{word} stands: {why}.", word=self.whose(names), why=self.why())

    def tell_briefly(self, names: Names) -> str:
        if self.reason == "vote":
            return self.tell(names)
        return say("{word} stands.", word=self.whose(names))


class WordFell(ClaimSettled, frozen=True, tag="links.word_fell"):
    """A word was found wrong. Nobody may shout it again in this round."""

    def tell(self, names: Names) -> str:
        return say("{word} falls: {why}.", word=self.whose(names), why=self.why())

    def tell_briefly(self, names: Names) -> str:
        if self.reason == "vote":
            return self.tell(names)
        return say("{word} falls.", word=self.whose(names))


class ClaimLapsed(PublicEvent, frozen=True, tag="links.claim_lapsed"):
    """A claim was dropped with no verdict. A queued word stays hidden until the audit."""

    claim: int  #: The claim's `id`.
    seat: Seat  #: Who shouted.
    reason: Literal["beaten", "left"]  #: An earlier word stood, or the shouter left.

    def tell(self, names: Names) -> str:
        name = names[self.seat]
        if self.reason == "beaten":
            return say("{name}'s shout lapses, since an earlier word stood.", name=name)
        return say("{name}'s shout lapses, since they have left.", name=name)

    def tell_briefly(self, names: Names) -> str | None:
        if self.reason == "left":
            return None
        return say("{name} is beaten to it.", name=names[self.seat])


EVENTS = (
    Shouted,
    ShoutDismissed,
    ReviewOpened,
    Accepted,
    Challenged,
    Voted,
    WordStood,
    WordFell,
    ClaimLapsed,
)
