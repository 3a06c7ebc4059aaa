"""Decks for Links."""

from functools import partial
from typing import Annotated

from litestar import Controller, Response, get, post
from litestar.params import PathParameter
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
from linkhall_domain.sentences import ENGLISH, Language, in_language, say
from linkhall_service.application.departure import Departure
from linkhall_service.application.services import Services
from linkhall_service.http.dependencies import Injected
from linkhall_service.http.dependencies.inputs import Query, Upload
from linkhall_service.http.responses import download_headers, replay_headers
from linkhall_service.http.routes import uploads

DeckId = Annotated[str, PathParameter(description="Its id, or `en` or `it`.")]
BuiltInId = Annotated[str, PathParameter(description="`en` or `it`.")]

_TOO_COSTLY = say(
    "The file takes more time or memory to read than any deck needs. "
    "If it is a workbook, copy the cards alone into a new one, or save them as CSV."
)


class DeckQuery(Query, frozen=True, kw_only=True):
    #: The language of the words, such as `it`. It is part of the deck, so it changes the id.
    #: With `en` or `it`, the rules overlook a word's article, and the referee judges in it.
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


class DeckController(Controller):
    path = "/v1/decks"
    tags = ("materials",)

    @post()
    async def upload_deck(
        self,
        params: Injected[DeckQuery],
        upload: Injected[Upload[DeckUpload]],
        key: Injected[str | None],
        departure: Injected[Departure],
        language: Injected[Language | None],
        services: Injected[Services],
    ) -> Response[UploadedDeck]:
        """Upload a deck.

        Send JSON, or a file as plain bytes or under its own media type: CSV, a list with one face
        on each line, `.xlsx` or `.ods`. A `charset` in `Content-Type` names the code page of a text
        that is not Unicode. A bad file gets a 422 that names the row and the cause.
        """
        reader = partial(read_deck, language=params.language)
        too_costly = Refusal("invalid_deck", _TOO_COSTLY, reason="deck_too_costly")
        kept = await uploads.keep(services, upload, key, language, departure, reader, too_costly)
        no_bots = ORIGINAL.why_no_bots(OriginalRules(deck=kept.id))  # the same in every mode
        deck, why = kept.material, no_bots and in_language(no_bots, language or ENGLISH)
        reply = UploadedDeck(kept.id, deck.green, deck.red, kept.warnings, why)
        return Response(reply, headers=replay_headers(kept.replayed))

    @get("/{id:str}")
    async def get_deck(
        self, id: DeckId, params: Injected[Query], services: Injected[Services]
    ) -> DeckView:
        """Read a deck.

        The reply can be changed and uploaded again.
        """
        deck = await uploads.fetch(services, Deck, id)
        return DeckView(id, deck.green, deck.red, deck.cards, deck.language or None)

    @get("/{id:str}/template", media_type="text/csv")
    async def get_deck_template(self, id: BuiltInId, params: Injected[Query]) -> Response[bytes]:
        """Download a built-in deck as a template.

        It is a CSV file, to be changed in a spreadsheet and uploaded. With `lang=it`, its headers
        and colours are Italian.
        """
        # An uploaded deck has none, since a spreadsheet would run a face that begins with `=`.
        if id not in BUILT_IN:
            detail = say("Only a built-in deck has a template.")
            raise Refusal("not_found", detail, reason="no_such_template")
        file = template(id, in_italian=params.lang == "it")
        return Response(file, headers=download_headers(f"links-deck-{id}.csv"))
