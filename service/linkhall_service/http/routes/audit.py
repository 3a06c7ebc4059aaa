"""The whole record of a match that is over."""

from litestar import get
from litestar.response import Stream

from linkhall_service.application.reading import exports
from linkhall_service.http.call import Call, Watch
from linkhall_service.http.operation import describe
from linkhall_service.http.replies import download

_NDJSON = "application/x-ndjson"
_TEXT = "text/plain"  # for a caller who asks for it: code generators know no NDJSON


@get(
    "/v1/matches/{id:str}/audit",
    opt=describe(
        tag="history",
        query=Watch,
        other_replies={_NDJSON: str, _TEXT: str},
        token="optional",
        errors=(409,),
    ),
)
async def get_audit(request: Call) -> Stream:
    """Download the audit.

    Once the match is over, this is its whole record with nothing hidden, for `linkhall verify`.
    The first line holds the secret and the server's signature, and each other line an event with
    the head after it.
    """
    credential = await request.credential(request.read_query(Watch))
    name, chunks = await exports.audit(request.services, request.match_id, credential)
    media_type = _TEXT if request.header(b"accept") == _TEXT else _NDJSON
    return Stream(chunks, media_type=media_type, headers=download(name))


ROUTES = (get_audit,)
