"""What happens from a shout to its verdict."""

from typing import Literal

from linkhall_domain.fields import Seat
from linkhall_domain.games.links.cards import Face, Faces, spell
from linkhall_domain.games.links.model.claims import Aim, heard
from linkhall_domain.messages import Event, Names, PublicEvent, Shown

Dismissal = Literal["late", "word_used", "word_fails_card"]
Grounds = Literal["accepted", "unchallenged", "vote", "host", "word_used"]

_DISMISSALS = {
    "late": "it is too late",
    "word_used": "that word has been used",
    "word_fails_card": "its spelling does not fit a card",
}
_GROUNDS = {
    "accepted": "everyone accepts it",
    "unchallenged": "nobody challenges it",
    "vote": "the vote is {correct} for and {wrong} against",
    "host": "the room says so",
    "word_used": "it has been tried already",
}


def _quote(word: str | None) -> str:
    return "a word" if word is None else f"“{word}”"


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
        return _quote(self.word) + (f" for {spell(self.faces)}" if self.faces else "")


class ShoutedShown(ClaimShown, frozen=True, tag="links.shouted"):
    """A shout opened a claim. Of another's queued shout you see only who shouted."""

    round: int  #: The round that it is for.
    queued: bool  #: Whether it must wait for an earlier claim's verdict.

    def tell(self, names: Names) -> str:
        wait = ", and waits for an earlier word's verdict" if self.queued else ""
        return f"{names[self.seat]} shouts {self.what()}{wait}."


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
        face = f" ({spell([self.face])})" if self.face else ""
        why = _DISMISSALS[self.reason]
        return f"{names[self.seat]} shouts {_quote(self.word)}, but {why}{face}."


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

    remaining_ms: int | None  #: Time to challenge it; null in spoken play.

    def tell(self, names: Names) -> str:
        return f"The table considers {self.what()}, from {names[self.seat]}."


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

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} accepts {_quote(self.word)}."


class Challenged(Opinion, frozen=True, tag="links.challenged"):
    """A player opened a vote on a word. Their own vote follows."""

    remaining_ms: int | None  #: Time to vote; null in spoken play.

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} challenges {_quote(self.word)}."


class Voted(Opinion, frozen=True, tag="links.voted"):
    """A player voted on a challenged word."""

    correct: bool  #: Whether they want it to stand.

    def tell(self, names: Names) -> str:
        verdict = "correct" if self.correct else "wrong"
        return f"{names[self.seat]} votes that {_quote(self.word)} is {verdict}."


class ClaimSettled(PublicEvent, frozen=True):
    claim: int  #: The claim's `id`.
    seat: Seat  #: Who shouted.
    word: str | None  #: As typed; null if it was only spoken.
    reason: Grounds  #: What settled it.
    correct_votes: int  #: The votes for it, with that of a silent shouter; 0 with no vote.
    wrong_votes: int  #: The votes against it.

    def sentence(self, names: Names, outcome: str) -> str:
        word = "word" if self.word is None else _quote(self.word)
        why = _GROUNDS[self.reason].format(correct=self.correct_votes, wrong=self.wrong_votes)
        return f"{names[self.seat]}'s {word} {outcome}: {why}."


class WordStood(ClaimSettled, frozen=True, tag="links.word_stood"):
    """A word was found correct."""

    def tell(self, names: Names) -> str:
        return self.sentence(names, "stands")


class WordFell(ClaimSettled, frozen=True, tag="links.word_fell"):
    """A word was found wrong. Nobody may shout it again in this round."""

    def tell(self, names: Names) -> str:
        return self.sentence(names, "falls")


class ClaimLapsed(PublicEvent, frozen=True, tag="links.claim_lapsed"):
    """A claim was dropped with no verdict. A queued word stays hidden until the audit."""

    claim: int  #: The claim's `id`.
    seat: Seat  #: Who shouted.
    reason: Literal["beaten", "left"]  #: An earlier word stood, or the shouter left.

    def tell(self, names: Names) -> str:
        why = "an earlier word stood" if self.reason == "beaten" else "they have left"
        return f"{names[self.seat]}'s shout lapses, since {why}."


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
