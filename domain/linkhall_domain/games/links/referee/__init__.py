"""A referee for English words: does this noun have that characteristic?

It judges by the rulebook's standard (a lemon is yellow, a flower is not), and says `unknown`
rather than guess. docs/referee.md describes its lexicon.
"""

import csv
from collections.abc import Sequence
from functools import lru_cache
from importlib.resources import files
from itertools import compress
from typing import Annotated, Literal

import msgspec

from linkhall_domain.games.links import decks
from linkhall_domain.games.links.referee.knowledge import Face, face_key, knowledge, spelling_truth
from linkhall_domain.games.links.referee.lexicon import Noun
from linkhall_domain.games.links.referee.measures import describe
from linkhall_domain.games.links.referee.spelling import check_for, explain
from linkhall_domain.games.links.referee.truth import UNKNOWN, Truth
from linkhall_domain.games.links.words import letters

__all__ = ["RefereeVerdict", "advise", "load", "words_for"]

_Answer = Literal["yes", "no", "unknown"]
_DIGITS = bytes.maketrans(b"01", b"\0\1")


class RefereeVerdict(msgspec.Struct, frozen=True):
    """The referee's advice on whether a word has the characteristic on one face."""

    face: Annotated[str, msgspec.Meta(description="The face's text, as it was asked.")]
    verdict: Annotated[
        Literal["yes", "no", "unknown"],
        msgspec.Meta(
            description="Whether the characteristic is true of the thing as such. It is `unknown` "
            "for a word or face that the referee does not know, a close call or a matter of taste."
        ),
    ]
    why: Annotated[str, msgspec.Meta(description="The reason, in a short sentence for a player.")]


def load() -> None:
    """Read the data now, so that the first call does not wait for it."""
    deck = files(decks) / "en.csv"
    for card in csv.DictReader(deck.read_text("utf-8").splitlines()):
        _truth(card["front"])
        _truth(card["back"])


def advise(word: str, faces: Sequence[str], *, never: bool = False) -> tuple[RefereeVerdict, ...]:
    """Say, for each face, whether the word has that characteristic.

    With `never`, as Negative needs, `no` means that it never has: "sometimes" is `unknown`.
    """
    number = knowledge().lexicon.find(word)
    return tuple(RefereeVerdict(face, *_judge(word, number, face, never)) for face in faces)


def words_for(
    having: Sequence[str], lacking: Sequence[str] = (), *, simple: bool = False
) -> Sequence[str]:
    """Return the nouns that have every `having` face and never have any `lacking` face.

    They come in the lexicon's order. `simple` keeps to the words that a young child knows.
    """
    known = knowledge()
    found = known.simple if simple else (1 << len(known.words)) - 1
    for face in having:
        found &= _truth(face).yes
    for face in lacking:
        found &= ~_truth(face).ever
    if not found:
        return ()
    return tuple(compress(known.words, f"{found:b}"[::-1].encode().translate(_DIGITS)))


@lru_cache(maxsize=1024)
def _truth(text: str) -> Truth:
    face = knowledge().faces.get(face_key(text))
    if face is not None:
        return face.truth or UNKNOWN
    check = check_for(text)
    return UNKNOWN if check is None else spelling_truth(check)


def _judge(word: str, number: int | None, text: str, never: bool) -> tuple[_Answer, str]:
    known = knowledge()
    face = known.faces.get(face_key(text))
    if face is None:
        return _judge_spelling(word, text)
    if face.truth is None:
        return "unknown", "That is a matter of taste."
    if number is None:
        return "unknown", "The referee does not know this word."
    noun = known.lexicon.nouns[number]
    yes, maybe, ever = (level >> number & 1 for level in face.truth)
    if yes:
        return "yes", _typical(noun, face) or f"That is well known of “{noun.word}”."
    if maybe and len(noun.senses) > 1:
        return "unknown", f"It may depend on the meaning: {' or '.join(noun.senses)}."
    if maybe:
        return "unknown", f"People could disagree about that for “{noun.word}”."
    if ever and never:
        return "unknown", f"That is not typical of “{noun.word}”, but it may happen."
    wording = "typical" if ever else "true"
    return "no", _typical(noun, face) or f"That is not {wording} of “{noun.word}”."


def _judge_spelling(word: str, text: str) -> tuple[_Answer, str]:
    check = check_for(text)
    if check is None:
        return "unknown", "The referee does not know this face."
    if not letters(word):
        return "unknown", "The word has no letters."
    return "yes" if check.passes(word) else "no", explain(check, word)


def _typical(noun: Noun, face: Face) -> str:
    """Give the measures that the face compares, if there are any."""
    measures = noun.description.measures
    known = [describe(name, measures[name]) for name in face.measures if name in measures]
    return f"Typical of “{noun.word}”: about {' and '.join(known)}." if known else ""
