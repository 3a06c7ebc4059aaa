"""Decks for Links."""

from litestar import Response, get, post
from litestar.params import FromPath
from msgspec import Struct

from linkhall_domain.games.links.cards import Deck, DeckCard
from linkhall_domain.games.links.decks.files import DeckUpload, read_deck
from linkhall_service.http.call import SHORTEST_KEY, Call
from linkhall_service.http.operation import describe
from linkhall_service.http.replies import created
from linkhall_service.http.routes import uploads


class UploadedDeck(Struct, frozen=True):
    """A deck that the server keeps."""

    id: str  #: For the option `deck`. An upload's comes from its cards.
    green: int  #: How many easy cards it has.
    red: int  #: How many hard cards it has.


class DeckView(UploadedDeck, frozen=True):
    """A deck with its cards."""

    cards: tuple[DeckCard, ...]  #: In the order of the upload.


@post(
    "/v1/decks",
    opt=describe(
        tag="materials",
        body=DeckUpload,
        takes_file=True,
        reply=UploadedDeck,
        shortest_key=SHORTEST_KEY,
        errors=(429,),
    ),
)
async def upload_deck(request: Call) -> Response[UploadedDeck]:
    """Upload a deck.

    Send JSON, or a CSV file as a spreadsheet saves it, as `text/csv` or as plain bytes.
    A bad one gets a 422 that names the row and the cause.
    """
    deck, deck_id, replayed = await uploads.keep(request, read_deck)
    return created(UploadedDeck(deck_id, deck.green, deck.red), replayed=replayed)


@get(
    "/v1/decks/{id:str}",
    opt=describe(tag="materials", path={"id": "Its id, or `en` or `it`."}, reply=DeckView),
)
async def get_deck(request: Call, id: FromPath[str]) -> DeckView:
    """Read a deck.

    The reply can be changed and uploaded again.
    """
    deck = await uploads.fetch(request, Deck, id)
    return DeckView(id, deck.green, deck.red, deck.cards)


ROUTES = (upload_deck, get_deck)
