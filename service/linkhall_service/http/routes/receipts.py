"""The server's signature under a match's history."""

from typing import Annotated

from litestar import Response, get
from msgspec import Meta

from linkhall_service.application.reading.receipts import Receipt, receipt
from linkhall_service.http.call import Call, Watch
from linkhall_service.http.operation import describe
from linkhall_service.http.replies import download


class UpTo(Watch, frozen=True):
    #: Sign the history up to this version, not the latest.
    at: Annotated[int, Meta(ge=1)] | None = None


@get(
    "/v1/matches/{id:str}/receipt",
    opt=describe(tag="history", query=UpTo, reply=Receipt, token="optional", errors=(429,)),
)
async def get_receipt(request: Call) -> Response[Receipt]:
    """Get a receipt.

    The server signs the match's head. If its audit later tells another history, the receipt proves
    that to anyone: see `linkhall verify --receipt`.
    """
    query = request.read_query(UpTo)
    request.spend_receipt()
    match_id = request.match_id
    signed = await receipt(request.services, match_id, await request.credential(query), query.at)
    return Response(signed, headers=download(f"receipt-{match_id}-{signed.version}.json", "inline"))


ROUTES = (get_receipt,)
