"""A claim: a shouted word on its way to a verdict."""

from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict

from linkhall_domain.fields import Seat, Time
from linkhall_domain.game import Viewer
from linkhall_domain.games.links.cards import Faces
from linkhall_domain.games.links.model.advice import advice_on, repeat_of
from linkhall_domain.games.links.model.commands import Doubt
from linkhall_domain.games.links.model.options import LinksRules
from linkhall_domain.games.links.referee import RefereeVerdict
from linkhall_domain.text.spelling import Spelling

ClaimStatus = Literal["queued", "open", "voting"]


class Aim(Struct, frozen=True, omit_defaults=True):
    """The faces that a word must link, and what its player does if it stands."""

    faces: Faces
    cell: int | None = None
    from_cell: int | None = None
    x: int | None = None
    y: int | None = None
    card: int | None = None
    side: int | None = None
    seats: tuple[int, ...] | None = None


class Ballot(Struct, frozen=True):
    """One player's vote on a word."""

    seat: Seat  #: Who voted.
    correct: bool  #: Whether they want it to stand.


class Claim(Struct, frozen=True):
    id: int
    seat: int
    word: str | None
    aim: Aim
    status: ClaimStatus = "queued"
    deadline: int | None = None
    accepted: tuple[int, ...] = ()
    votes: tuple[Ballot, ...] = ()
    unsure: tuple[int, ...] = ()
    face: int | UnsetType = UNSET
    doubt: Doubt | UnsetType = UNSET


class ClaimView(Struct, frozen=True):
    """A shout that awaits its verdict. Of another's queued claim you see only who shouted."""

    id: int  #: Its number in the match, from 1.
    seat: Seat  #: Who shouted.
    word: str | None  #: As typed; null if it is hidden, or was only spoken.
    faces: Faces | None  #: The faces that it must link.
    cell: int | None  #: Original, Negative: where the star would go.
    from_cell: int | None  #: Original, Negative: the star that would move.
    x: int | None  #: Cross: the column where the card would go.
    y: int | None  #: Cross: its row.
    seats: tuple[Seat, ...] | None  #: Blitz: whose faces it links.
    status: ClaimStatus  #: Waiting its turn, open to a challenge, or being voted on.
    ends_at: Time | None  #: When the time to challenge or to vote ends.
    accepted: tuple[Seat, ...]  #: Who has accepted it.
    votes: tuple[Ballot, ...]  #: The votes so far, the challenger's first.
    #: With the option `referee`, a verdict for each of its `faces`. `yes` always speaks for the
    #: claim, so in Negative it means that the face never applies. Null while it is queued, and
    #: for a word that was only spoken.
    advice: tuple[RefereeVerdict, ...] | None
    #: With the option `referee`, the earlier word of which this is the plural or the singular.
    #: Left out if there is none.
    repeats: str | UnsetType = UNSET
    #: Those of `accepted` who said that they could not judge it. Left out if there are none.
    unsure: tuple[Seat, ...] | UnsetType = UNSET
    face: int | UnsetType = UNSET  #: The place in `faces` of the one that the challenger named.
    doubt: Doubt | UnsetType = UNSET  #: What the challenger finds wrong with the word itself.


_HIDDEN = dict.fromkeys(("word", "faces", "cell", "from_cell", "x", "y", "seats"))


def heard(word: str | None, aim: Aim, *, hidden: bool = False) -> dict[str, Any]:
    """The fields in which views and events tell what was shouted."""
    if hidden:
        return _HIDDEN
    fields = {"word": word, **asdict(aim)}
    return {name: fields[name] for name in _HIDDEN}


def view(
    claim: Claim, viewer: Viewer, rules: LinksRules, spelling: Spelling, used: tuple[str, ...]
) -> ClaimView:
    advice = repeats = None
    if rules.referee and claim.status != "queued" and claim.word is not None:
        advice = advice_on(claim.word, claim.aim.faces, rules, spelling)
        repeats = repeat_of(claim.word, used, rules, spelling)
    hidden = claim.status == "queued" and viewer.seat != claim.seat
    return ClaimView(
        id=claim.id,
        seat=claim.seat,
        status=claim.status,
        ends_at=viewer.date(claim.deadline),
        accepted=claim.accepted,
        votes=claim.votes,
        advice=advice,
        repeats=repeats or UNSET,
        unsure=claim.unsure or UNSET,
        face=claim.face,
        doubt=claim.doubt,
        **heard(claim.word, claim.aim, hidden=hidden),
    )
