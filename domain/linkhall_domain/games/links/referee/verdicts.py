"""What the referee answers."""

from typing import Annotated, Literal, NamedTuple

import msgspec

from linkhall_domain.sentences import Language, Sentence, in_language, say

DeckId = Literal["en", "it"]  # the decks that it knows. Each id is also a language
Verdict = Literal["yes", "no", "unknown"]


class RefereeVerdict(msgspec.Struct, frozen=True):
    """The referee's advice on whether a word has the characteristic on one face."""

    face: Annotated[str, msgspec.Meta(description="The face's text, as it was asked.")]
    verdict: Annotated[
        Verdict,
        msgspec.Meta(
            description="Whether the characteristic is true of the thing as such. It is `unknown` "
            "for a word or face that the referee does not know, a close call or a matter of taste."
        ),
    ]
    why: Annotated[str, msgspec.Meta(description="The reason, in a short sentence for a player.")]


class Finding(NamedTuple):
    """A verdict whose reason can still be said in any language."""

    verdict: Verdict
    why: Sentence

    def on(self, face: str, language: Language) -> RefereeVerdict:
        return RefereeVerdict(face, self.verdict, in_language(self.why, language))


UNKNOWN_WORD = Finding("unknown", say("The referee does not know this word."))
