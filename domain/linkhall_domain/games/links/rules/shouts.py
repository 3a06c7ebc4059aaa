"""A shout opens a claim, is dismissed, or is refused."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from linkhall_domain.fields import TO_FILL
from linkhall_domain.games.links.cards import Face, Faces
from linkhall_domain.games.links.model.claim_events import ShoutDismissed, Shouted
from linkhall_domain.games.links.model.claims import Aim
from linkhall_domain.games.links.model.commands import Shout
from linkhall_domain.games.links.model.state import AnyLinks
from linkhall_domain.games.links.rules.dealer import AnyUmpire
from linkhall_domain.games.links.rules.moves import (
    Choices,
    Label,
    MoveRule,
    Precondition,
    WhyNot,
    no_choice,
)
from linkhall_domain.games.links.words import parse_check
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_domain.text.spelling import Spelling

# A mode's `why_not` gives this when the seat's time is over, though the round is not.
TOO_LATE = WhyNot("stale", say("Your time to shout is over."), reason="too_late_to_shout")

# One character can unfold into eighteen. In no real word do they take over four each.
_LONGEST_KEY = 240

_SHOUT = say("Shout")

_check = lru_cache(maxsize=1024)(parse_check)


def shouting(
    command: type[Shout],
    why_not: Precondition,
    aim: Callable[[AnyLinks, int, Any], Aim],
    label: Label = _SHOUT,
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
        if word is not None and is_spent(umpire, word):
            umpire.emit(ShoutDismissed(seat, word, shout.round, "word_used"))
        elif word is not None and (face := _failed_face(umpire, word, target.faces)):
            umpire.emit(ShoutDismissed(seat, word, shout.round, "word_fails_card", face))
        else:
            queued = bool(links.claims) and not side_by_side
            umpire.emit(Shouted(links.last_claim + 1, seat, shout.round, word, target, queued))

    return MoveRule(command, why_not_shout, make, label, choices)


def decide(umpire: AnyUmpire, seat: int, shout: Shout, move: MoveRule) -> None:
    links = umpire.state
    if shout.word is None and not links.rules.spoken:
        raise Refusal(
            "illegal_move",
            say("Type your word: this match is not played aloud."),
            reason="word_needed",
        )
    if shout.word == TO_FILL and umpire.version >= 3:
        detail = say("Type your word in the place of “{placeholder}”.", placeholder=TO_FILL)
        raise Refusal("illegal_move", detail, reason="word_not_filled")
    if shout.word is not None and not _is_word(umpire, shout.word):
        raise Refusal("illegal_move", say("That is no word."), reason="no_word")
    if _is_late(links, seat, shout, move):
        umpire.emit(ShoutDismissed(seat, shout.word, shout.round, "late"))
    elif links.phase == "over":
        raise Refusal(
            "stale",
            say("The match is over, and its last round was {round}.", round=links.round),
            reason="last_round_over",
        )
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
        return WhyNot(
            "illegal_move", say("Your last word still awaits its verdict."), reason="own_claim_open"
        )
    if not links.tries_left[seat]:
        return WhyNot(
            "no_tries_left", say("You have no try left in this round."), reason="no_tries_left"
        )
    return None


def _spelling(umpire: AnyUmpire) -> Spelling:
    return Spelling(umpire.version, umpire.state.spelling().language, umpire.unicode)


def _is_word(umpire: AnyUmpire, word: str) -> bool:
    key = _spelling(umpire).key(word)
    return bool(key) and (umpire.version < 2 or len(key) <= _LONGEST_KEY)


def is_spent(umpire: AnyUmpire, word: str) -> bool:
    """Queued words do not count, or a dismissal would give them away."""
    links, spelling = umpire.state, _spelling(umpire)
    key, spent = spelling.key(word), links.fallen_words
    if not links.rules.allow_repeats:
        if key in links.word_keys.of_used(links.used_words, spelling):
            return True
        in_review = (claim.word for claim in links.claims if claim.status != "queued")
        spent += tuple(filter(None, in_review))
    return key in links.word_keys.of(spent, spelling)


def _failed_face(umpire: AnyUmpire, word: str, faces: Faces) -> Face | None:
    rules, spelling = umpire.state.rules, _spelling(umpire)
    if rules.check_words:
        for face in faces:
            if face.check and _check(face.check).passes(word, spelling) == rules.is_negative():
                return face
    return None
