"""A match's history, a page at a time or as a long poll."""

from typing import Annotated

from litestar import Response, get
from msgspec import Meta

from linkhall_service.application.reading.updates import PAGE, Update, poll
from linkhall_service.http.call import Call, Watch
from linkhall_service.http.operation import describe


class Page(Watch, frozen=True):
    after: Annotated[int, Meta(ge=0)] = 0  #: Give the events after this version.
    limit: Annotated[int, Meta(ge=1, le=1000)] = PAGE  #: How many at most.
    wait: Annotated[float, Meta(ge=0, le=30)] = 0  #: Seconds to wait, if there are none yet.


@get(
    "/v1/matches/{id:str}/events",
    opt=describe(tag="history", query=Page, reply=Update, token="optional"),
)
async def list_events(request: Call) -> Response[bytes]:
    """Read the history.

    With `wait` it is a long poll, which answers as soon as something happens.
    """
    page = request.read_query(Page)
    credential = await request.credential(page)
    services, match_id = request.services, request.match_id
    update = await poll(
        services,
        match_id,
        credential,
        page.after,
        page.limit,
        page.wait,
        request.departure,
        request.language,
    )
    return Response(update)


ROUTES = (list_events,)
