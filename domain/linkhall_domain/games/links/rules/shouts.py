"""A shout opens a claim, is dismissed, or is refused."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from linkhall_domain.games.links.cards import Face, Faces
from linkhall_domain.games.links.model.claim_events import ShoutDismissed, Shouted
from linkhall_domain.games.links.model.claims import Aim
from linkhall_domain.games.links.model.commands import Shout
from linkhall_domain.games.links.model.state import AnyLinks
from linkhall_domain.games.links.rules.dealer import AnyUmpire
from linkhall_domain.games.links.rules.moves import (
    Choices,
    MoveRule,
    Precondition,
    WhyNot,
    no_choice,
)
from linkhall_domain.games.links.words import parse_check, same_word_key
from linkhall_domain.refusals import Refusal

# A mode's `why_not` gives this when the seat's time is over, though the round is not.
TOO_LATE = WhyNot("stale", "Your time to shout is over.")

_check = lru_cache(maxsize=1024)(parse_check)


def shouting(
    command: type[Shout],
    why_not: Precondition,
    aim: Callable[[AnyLinks, int, Any], Aim],
    choices: Choices = no_choice,
    *,
    side_by_side: bool = False,
) -> MoveRule:
    """A mode's shout. `aim` says what the word must link, or refuses an illegal move."""

    def why_not_shout(links: AnyLinks, seat: int) -> WhyNot | None:
        return why_not(links, seat) or _why_not_in_any_mode(links, seat)

    def make(umpire: AnyUmpire, seat: int, shout: Shout) -> None:
        links, word = umpire.state, shout.word
        target = aim(links, seat, shout)
        if word is not None and is_spent(links, word):
            umpire.emit(ShoutDismissed(seat, word, shout.round, "word_used"))
        elif word is not None and (face := _failed_face(links, word, target.faces)):
            umpire.emit(ShoutDismissed(seat, word, shout.round, "word_fails_card", face))
        else:
            queued = bool(links.claims) and not side_by_side
            umpire.emit(Shouted(links.last_claim + 1, seat, shout.round, word, target, queued))

    return MoveRule(command, why_not_shout, make, choices)


def decide(umpire: AnyUmpire, seat: int, shout: Shout, move: MoveRule) -> None:
    links = umpire.state
    if shout.word is None and not links.rules.spoken:
        raise Refusal("illegal_move", "Type your word: this match is not played aloud.")
    if shout.word is not None and not same_word_key(shout.word):
        raise Refusal("illegal_move", "That is no word.")
    if _is_late(links, seat, shout, move):
        umpire.emit(ShoutDismissed(seat, shout.word, shout.round, "late"))
    elif links.phase == "over":
        raise Refusal("stale", f"The match is over, and its last round was {links.round}.")
    else:
        move.check(links, seat, shout)
        move.make(umpire, seat, shout)


def _is_late(links: AnyLinks, seat: int, shout: Shout, move: MoveRule) -> bool:
    if links.phase == "over":
        return shout.round == links.round
    if shout.round == links.round:
        return move.why_not(links, seat) is TOO_LATE
    return 0 < shout.round == links.round - 1


def _why_not_in_any_mode(links: AnyLinks, seat: int) -> WhyNot | None:
    if links.has_claim(seat):
        return WhyNot("illegal_move", "Your last word still awaits its verdict.")
    if not links.tries_left[seat]:
        return WhyNot("no_tries_left", "You have no try left in this round.")
    return None


def is_spent(links: AnyLinks, word: str) -> bool:
    """Queued words do not count, or a dismissal would give them away."""
    key = same_word_key(word)
    if key in map(same_word_key, links.fallen_words):
        return True
    if links.rules.allow_repeats:
        return False
    in_review = (claim.word for claim in links.claims if claim.status != "queued")
    return key in links.used_keys or key in map(same_word_key, filter(None, in_review))


def _failed_face(links: AnyLinks, word: str, faces: Faces) -> Face | None:
    if links.rules.check_words:
        for face in faces:
            if (
                face.check is not None
                and _check(face.check).passes(word) == links.rules.is_negative()
            ):
                return face
    return None
