"""Advice on a word."""

from typing import Annotated

from litestar import Controller, post
from msgspec import Meta, Struct

from linkhall_domain.fields import Title, Word
from linkhall_domain.games.links.referee import (
    LOADERS,
    DeckId,
    RefereeVerdict,
    advise,
    is_noun,
    is_word,
)
from linkhall_domain.sentences import ENGLISH, Language
from linkhall_service.application.services import Services
from linkhall_service.http.dependencies import Injected
from linkhall_service.http.dependencies.inputs import Query
from linkhall_service.runtime import loaders


class RefereeQuestion(Struct, frozen=True, forbid_unknown_fields=True):
    """A word, and the characteristics that it should have."""

    word: Word  #: A noun. Letter case, a plural and an article make no difference.
    faces: Annotated[tuple[Title, ...], Meta(max_length=240)]  #: Faces of the deck, by text.
    deck: DeckId = "en"  #: The built-in deck. The word is in its language.


class RefereeAdvice(Struct, frozen=True):
    """What the referee thinks. People still decide."""

    verdicts: tuple[RefereeVerdict, ...]  #: One for each face, in the same order.
    is_word: bool  #: Whether the dictionary has the word, or each of its parts.
    #: Whether it is a noun, or a phrase around one. Null if the referee cannot tell.
    is_noun: bool | None = None


class RefereeController(Controller):
    path = "/v1/referee"
    tags = ("games",)

    @post(status_code=200)
    async def ask_referee(
        self,
        params: Injected[Query],
        payload: Injected[RefereeQuestion],
        language: Injected[Language | None],
        services: Injected[Services],
    ) -> RefereeAdvice:
        """Ask whether a word has some characteristics.

        For a word or face that it does not know, and for a matter of taste, the verdict is
        `unknown`. Nothing is stored, so a retry needs no key.
        """
        word, deck = payload.word, payload.deck
        await loaders.run(LOADERS[deck])

        def advice() -> RefereeAdvice:
            verdicts = advise(word, payload.faces, deck=deck, language=language or ENGLISH)
            return RefereeAdvice(verdicts, is_word(word, deck), is_noun(word, deck))

        return await services.node.store.threads.step(advice)
