"""Decks for Links."""

from functools import partial

from litestar import Response, get, post
from litestar.params import FromPath
from msgspec import Struct

from linkhall_domain.games.links.cards import Deck, DeckCard
from linkhall_domain.games.links.decks.files import (
    BUILT_IN,
    DeckUpload,
    LanguageTag,
    read_deck,
    template,
)
from linkhall_domain.games.links.modes.grid import ORIGINAL
from linkhall_domain.games.links.modes.grid.model import OriginalRules
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.http.call import SHORTEST_KEY, Call, Query
from linkhall_service.http.operation import describe
from linkhall_service.http.replies import created, download
from linkhall_service.http.routes import uploads

_TOO_COSTLY = say(
    "The file takes more time or memory to read than any deck needs. "
    "If it is a workbook, copy the cards alone into a new one, or save them as CSV."
)


class DeckQuery(Query, frozen=True, kw_only=True):
    #: The language of the words, such as `it`. It is part of the deck, so it changes the id.
    #: With `en` or `it`, the rules overlook a word's article.
    language: LanguageTag | None = None


class _CountedDeck(Struct, frozen=True):
    id: str  #: For the option `deck`. An upload's comes from its cards.
    green: int  #: How many easy cards it has.
    red: int  #: How many hard cards it has.


class UploadedDeck(_CountedDeck, frozen=True):
    """A deck that the server keeps."""

    warnings: tuple[str, ...] = ()  #: A sentence for each thing that was guessed or left out.
    why_no_bots: str | None = None  #: Why bots cannot play with it; null if they can.


class DeckView(_CountedDeck, frozen=True):
    """A deck with its cards."""

    cards: tuple[DeckCard, ...]  #: In the order of the upload.
    language: str | None = None  #: The one that its upload named, if any.


@post(
    "/v1/decks",
    opt=describe(
        tag="materials",
        body=DeckUpload,
        takes_file=True,
        query=DeckQuery,
        reply=UploadedDeck,
        shortest_key=SHORTEST_KEY,
        errors=(429,),
    ),
)
async def upload_deck(request: Call) -> Response[UploadedDeck]:
    """Upload a deck.

    Send JSON, or a file as plain bytes or under its own media type: CSV, a list with one face on
    each line, `.xlsx` or `.ods`. A `charset` in `Content-Type` names the code page of a text that
    is not Unicode. A bad file gets a 422 that names the row and the cause.
    """
    reader = partial(read_deck, language=request.read_query(DeckQuery).language)
    too_costly = Refusal("invalid_deck", _TOO_COSTLY, reason="deck_too_costly")
    kept = await uploads.keep(request, reader, too_costly)
    no_bots = ORIGINAL.why_no_bots(OriginalRules(deck=kept.id))  # the same in every mode
    deck, why = kept.material, no_bots and request.translate(no_bots)
    reply = UploadedDeck(kept.id, deck.green, deck.red, kept.warnings, why)
    return created(reply, replayed=kept.replayed)


@get(
    "/v1/decks/{id:str}",
    opt=describe(tag="materials", path={"id": "Its id, or `en` or `it`."}, reply=DeckView),
)
async def get_deck(request: Call, id: FromPath[str]) -> DeckView:
    """Read a deck.

    The reply can be changed and uploaded again.
    """
    deck = await uploads.fetch(request, Deck, id)
    return DeckView(id, deck.green, deck.red, deck.cards, deck.language or None)


@get(
    "/v1/decks/{id:str}/template",
    opt=describe(tag="materials", path={"id": "`en` or `it`."}, other_replies={"text/csv": str}),
)
async def get_deck_template(request: Call, id: FromPath[str]) -> Response[bytes]:
    """Download a built-in deck as a template.

    It is a CSV file, to be changed in a spreadsheet and uploaded.
    """
    request.read_query(Query)
    # No uploaded deck, since a spreadsheet would run a face that begins with `=`.
    if id not in BUILT_IN:
        raise Refusal(
            "not_found", say("Only a built-in deck has a template."), reason="no_such_template"
        )
    headers = {**download(f"links-deck-{id}.csv"), "content-type": "text/csv; charset=utf-8"}
    return Response(template(id), headers=headers)


ROUTES = (upload_deck, get_deck, get_deck_template)
