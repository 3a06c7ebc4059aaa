"""Advice on a word."""

from typing import Annotated

from litestar import post
from msgspec import Meta, Struct

from linkhall_domain.fields import Title, Word
from linkhall_domain.games.links.referee import LOADERS, DeckId, RefereeVerdict, advise, is_word
from linkhall_domain.sentences import ENGLISH
from linkhall_service.http.call import Call, Query
from linkhall_service.http.operation import describe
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


@post(
    "/v1/referee",
    status_code=200,
    opt=describe(tag="games", body=RefereeQuestion, reply=RefereeAdvice),
)
async def ask_referee(request: Call) -> RefereeAdvice:
    """Ask whether a word has some characteristics.

    For a word or face that it does not know, and for a matter of taste, the verdict is `unknown`.
    Nothing is stored, so a retry needs no key.
    """
    request.read_query(Query)
    question = await request.read_json(RefereeQuestion)
    word, deck = question.word, question.deck
    await loaders.run(LOADERS[deck])
    verdicts = await request.services.node.store.threads.step(
        lambda: advise(word, question.faces, deck=deck, language=request.language or ENGLISH)
    )
    return RefereeAdvice(verdicts, is_word(word, deck))


ROUTES = (ask_referee,)
