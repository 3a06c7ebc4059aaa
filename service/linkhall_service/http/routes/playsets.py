"""Playsets for RISE."""

from litestar import Response, get, post
from litestar.params import FromPath
from msgspec import Struct

from linkhall_domain.games.rise.guide import PlaysetGuide, guide
from linkhall_domain.games.rise.playsets import Playset
from linkhall_domain.games.rise.playsets.files import (
    BUILT_IN,
    PlaysetFile,
    as_file,
    built_in_file,
    read_playset,
)
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import ENGLISH, say
from linkhall_service.http.call import SHORTEST_KEY, Call, Query
from linkhall_service.http.operation import describe
from linkhall_service.http.replies import created, download
from linkhall_service.http.routes import uploads

_ANY = {"id": "Its id, or `default` or `it`."}


class UploadedPlayset(Struct, frozen=True):
    """A playset that the server keeps."""

    id: str  #: For the option `playset`. It comes from the content.
    warnings: tuple[str, ...] = ()  #: A sentence for each row that can never be reached.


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
async def upload_playset(request: Call) -> Response[UploadedPlayset]:
    """Upload a playset.

    Send JSON, or a TOML file as `application/toml` or as plain bytes.
    A bad one gets a 422 that names the place and the cause.
    """
    request.read_query(Query)
    detail = say("The file takes more time or memory to read than any playset needs.")
    too_costly = Refusal("invalid_playset", detail, reason="playset_too_costly")
    kept = await uploads.keep(request, read_playset, too_costly)
    return created(UploadedPlayset(kept.id, kept.warnings), replayed=kept.replayed)


@get(
    "/v1/playsets/{id:str}",
    opt=describe(tag="materials", path=_ANY, reply=PlaysetFile),
)
async def get_playset(request: Call, id: FromPath[str]) -> PlaysetFile:
    """Read a playset.

    The reply can be changed and uploaded again.
    """
    return as_file(await uploads.fetch(request, Playset, id), id)


@get("/v1/playsets/{id:str}/guide", opt=describe(tag="materials", path=_ANY, reply=PlaysetGuide))
async def get_playset_guide(request: Call, id: FromPath[str]) -> PlaysetGuide:
    """Explain a playset.

    Which cards make which combination, what each risk asks for, and what each ending means.
    """
    return guide(await uploads.fetch(request, Playset, id), request.language or ENGLISH)


@get(
    "/v1/playsets/{id:str}/toml",
    opt=describe(
        tag="materials", path={"id": "`default` or `it`."}, other_replies={"text/x-toml": str}
    ),
)
async def get_playset_toml(request: Call, id: FromPath[str]) -> Response[bytes]:
    """Download a built-in playset.

    It is a TOML file, from which to start one's own.
    """
    request.read_query(Query)
    if id not in BUILT_IN:
        detail = say("Only a built-in playset comes as a TOML file.")
        raise Refusal("not_found", detail, reason="playset_not_built_in")
    headers = {**download(f"playset-{id}.toml"), "content-type": "text/x-toml; charset=utf-8"}
    return Response(built_in_file(id), headers=headers)


ROUTES = (upload_playset, get_playset, get_playset_guide, get_playset_toml)
