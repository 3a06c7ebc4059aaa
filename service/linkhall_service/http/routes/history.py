"""A match's history: in pages, as a stream, under the server's signature, and as an audit."""

from typing import Annotated

from litestar import Controller, Response, get
from litestar.params import HeaderParameter
from litestar.response import Stream
from msgspec import Meta

from linkhall_domain.sentences import Language
from linkhall_service.application.access import Credential
from linkhall_service.application.departure import Departure
from linkhall_service.application.reading import exports
from linkhall_service.application.reading.receipts import Receipt, receipt
from linkhall_service.application.reading.subscriptions import subscribe
from linkhall_service.application.reading.updates import PAGE, Update, poll
from linkhall_service.application.services import Services
from linkhall_service.http.dependencies import Injected
from linkhall_service.http.dependencies.inputs import MatchQuery, UpdateQuery
from linkhall_service.http.event_stream import EventStreamResponse
from linkhall_service.http.responses import Encoded, download_headers
from linkhall_service.runtime.rendering import Form

_NDJSON = "application/x-ndjson"
_TEXT = "text/plain"  # for a caller who asks for it: code generators know no NDJSON


class EventsQuery(UpdateQuery, frozen=True):
    after: Annotated[int, Meta(ge=0)] = 0  #: Give the events after this version.
    limit: Annotated[int, Meta(ge=1, le=1000)] = PAGE  #: How many at most.
    wait: Annotated[float, Meta(ge=0, le=30)] = 0  #: Seconds to wait, if there are none yet.


class StreamQuery(UpdateQuery, frozen=True):
    #: Begin with the events after this version. The header `Last-Event-ID` wins over it.
    after: Annotated[int, Meta(ge=0)] | None = None
    #: Also send `event: presence`, with the body of `/presence`, at once and on each change.
    presence: bool = False


class ReceiptQuery(MatchQuery, frozen=True):
    #: Sign the history up to this version, not the latest.
    at: Annotated[int, Meta(ge=1)] | None = None


class HistoryController(Controller):
    path = "/v1/matches/{id:str}"
    tags = ("history",)

    @get("/events")
    async def list_events(
        self,
        params: Injected[EventsQuery],
        credential: Injected[Credential | None],
        match_id: Injected[str],
        language: Injected[Language | None],
        departure: Injected[Departure],
        services: Injected[Services],
    ) -> Encoded[Update]:
        """Read the history.

        With `wait` it is a long poll, which answers as soon as something happens.
        """
        after, limit, wait = params.after, params.limit, params.wait
        form = Form(language, params.actions)
        update = await poll(services, match_id, credential, after, limit, wait, departure, form)
        return Encoded(update)

    @get("/stream")
    async def stream_updates(
        self,
        params: Injected[StreamQuery],
        credential: Injected[Credential | None],
        last_event_id: Injected[int | None],
        match_id: Injected[str],
        language: Injected[Language | None],
        services: Injected[Services],
    ) -> EventStreamResponse[Update]:
        """Follow a match.

        Each message is an Update, with no event name and with its `cursor` as its id. The first
        comes at once. Every 15 s comes an `event: ping` with `now`. Ignore named events that you do
        not know. The stream ends when its token stops working.
        """
        after, field = params.after, "after"
        if last_event_id is not None:
            after, field = last_event_id, "Last-Event-ID"
        form = Form(language, params.actions)
        return EventStreamResponse(
            subscribe(services, match_id, credential, after, field, form, presence=params.presence)
        )

    @get("/receipt")
    async def get_receipt(
        self,
        params: Injected[ReceiptQuery],
        receipt_rate: Injected[None],
        match_id: Injected[str],
        credential: Injected[Credential | None],
        services: Injected[Services],
    ) -> Response[Receipt]:
        """Get a receipt.

        The server signs the match's head. If its audit later tells another history, the receipt
        proves that to anyone: see `linkhall verify --receipt`.
        """
        signed = await receipt(services, match_id, credential, params.at)
        filename = f"receipt-{match_id}-{signed.version}.json"
        return Response(signed, headers=download_headers(filename, "inline"))

    @get("/audit", opt={"errors": (409,), "media_types": (_NDJSON, _TEXT)})
    async def get_audit(
        self,
        params: Injected[MatchQuery],
        credential: Injected[Credential | None],
        match_id: Injected[str],
        services: Injected[Services],
        accept: Annotated[str, HeaderParameter(name="Accept")] = "",
    ) -> Stream:
        """Download the audit.

        Once the match is over, this is its whole record with nothing hidden, for `linkhall verify`.
        The first line holds the secret and the server's signature, and each other line an event
        with the head after it.
        """
        name, chunks = await exports.audit(services, match_id, credential)
        media_type = _TEXT if accept == _TEXT else _NDJSON
        return Stream(chunks, media_type=media_type, headers=download_headers(name))
