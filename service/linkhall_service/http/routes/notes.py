"""Story notes and transcripts."""

from litestar import Response, get

from linkhall_service.application import exports
from linkhall_service.http.call import Call, Watch
from linkhall_service.http.operation import describe
from linkhall_service.http.replies import download
from linkhall_service.notes import Format, Notes

# The page holds what players typed, so it may run nothing and load nothing.
_INERT = {"content-security-policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:"}


class NotesQuery(Watch, frozen=True):
    format: Format = "markdown"  #: The kind of file.
    mechanics: bool = True  #: False leaves the story alone, without cards and clocks.
    markup: bool = False  #: True leaves the passages' own Markdown live, in Markdown only.


@get(
    "/v1/matches/{id:str}/notes",
    opt=describe(
        tag="history",
        query=NotesQuery,
        reply=Notes,
        other_replies={"text/markdown": str, "text/html": str},
        token="optional",
    ),
)
async def get_notes(request: Call) -> Response[bytes]:
    """Download the notes.

    For RISE these are the story notes, and for the other games a transcript. They show only what
    the caller may see, and are there at any moment.
    """
    query = request.read_query(NotesQuery)
    notes = await exports.notes(
        request.services,
        request.match_id,
        request.credential(query),
        format=query.format,
        mechanics=query.mechanics,
        markup=query.markup,
    )
    name = download(notes.filename, "attachment" if query.format == "markdown" else "inline")
    return Response(notes.body, headers={**name, **_INERT, "content-type": notes.media_type})


ROUTES = (get_notes,)
