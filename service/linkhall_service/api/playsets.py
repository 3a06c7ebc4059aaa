"""Playsets for RISE."""

from litestar import get, post
from litestar.types import ASGIApp
from msgspec import Struct

from linkhall_domain.games.rise.playsets import Playset
from linkhall_domain.games.rise.playsets.files import PlaysetFile, as_file, read_playset
from linkhall_service.api import uploads
from linkhall_service.api.call import SHORTEST_KEY, Call
from linkhall_service.api.operation import describe
from linkhall_service.api.replies import reply


class UploadedPlayset(Struct, frozen=True):
    """A playset that the server keeps."""

    id: str  #: For the option `playset`. It comes from the content.


@post(
    "/v1/playsets",
    opt=describe(
        tag="materials",
        body=PlaysetFile,
        takes_file=True,
        reply=UploadedPlayset,
        shortest_key=SHORTEST_KEY,
        errors=(429,),
    ),
)
async def upload_playset(request: Call) -> ASGIApp:
    """Upload a playset.

    Send JSON, or a TOML file as `application/toml` or as plain bytes.
    A bad one gets a 422 that names the place and the cause.
    """
    _, playset_id, replayed = await uploads.keep(request, read_playset)
    return reply(UploadedPlayset(playset_id), 201, replayed=replayed)


@get(
    "/v1/playsets/{id:str}",
    opt=describe(tag="materials", path={"id": "Its id, or `default`."}, reply=PlaysetFile),
)
async def get_playset(request: Call) -> ASGIApp:
    """Read a playset.

    The reply can be changed and uploaded again.
    """
    return reply(as_file(await uploads.fetch(request, Playset), request.path_params["id"]))


ROUTES = (upload_playset, get_playset)
