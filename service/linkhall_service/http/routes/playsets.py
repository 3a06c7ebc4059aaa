"""Playsets for RISE."""

from typing import Annotated

from litestar import Controller, Response, get, post
from litestar.params import PathParameter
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
from linkhall_domain.sentences import ENGLISH, Language, say
from linkhall_service.application.departure import Departure
from linkhall_service.application.services import Services
from linkhall_service.http.dependencies import Injected
from linkhall_service.http.dependencies.inputs import Query, Upload
from linkhall_service.http.responses import download_headers, replay_headers
from linkhall_service.http.routes import uploads

PlaysetId = Annotated[str, PathParameter(description="Its id, or `default` or `it`.")]
BuiltInId = Annotated[str, PathParameter(description="`default` or `it`.")]


class UploadedPlayset(Struct, frozen=True):
    """A playset that the server keeps."""

    id: str  #: For the option `playset`. It comes from the content.
    warnings: tuple[str, ...] = ()  #: A sentence for each row that can never be reached.


class PlaysetController(Controller):
    path = "/v1/playsets"
    tags = ("materials",)

    @post()
    async def upload_playset(
        self,
        params: Injected[Query],
        upload: Injected[Upload[PlaysetFile]],
        key: Injected[str | None],
        departure: Injected[Departure],
        language: Injected[Language | None],
        services: Injected[Services],
    ) -> Response[UploadedPlayset]:
        """Upload a playset.

        Send JSON, or a TOML file as `application/toml` or as plain bytes. A bad one gets a 422 that
        names the place and the cause.
        """
        detail = say("The file takes more time or memory to read than any playset needs.")
        too_costly = Refusal("invalid_playset", detail, reason="playset_too_costly")
        kept = await uploads.keep(
            services, upload, key, language, departure, read_playset, too_costly
        )
        reply = UploadedPlayset(kept.id, kept.warnings)
        return Response(reply, headers=replay_headers(kept.replayed))

    @get("/{id:str}")
    async def get_playset(
        self, id: PlaysetId, params: Injected[Query], services: Injected[Services]
    ) -> PlaysetFile:
        """Read a playset.

        The reply can be changed and uploaded again.
        """
        return as_file(await uploads.fetch(services, Playset, id), id)

    @get("/{id:str}/guide")
    async def get_playset_guide(
        self,
        id: PlaysetId,
        params: Injected[Query],
        language: Injected[Language | None],
        services: Injected[Services],
    ) -> PlaysetGuide:
        """Explain a playset.

        Which cards make which combination, what each risk asks for, and what each ending means.
        """
        return guide(await uploads.fetch(services, Playset, id), language or ENGLISH)

    @get("/{id:str}/toml", media_type="text/x-toml")
    async def get_playset_toml(self, id: BuiltInId, params: Injected[Query]) -> Response[bytes]:
        """Download a built-in playset.

        It is a TOML file, from which to start one's own.
        """
        if id not in BUILT_IN:
            detail = say("Only a built-in playset comes as a TOML file.")
            raise Refusal("not_found", detail, reason="playset_not_built_in")
        return Response(built_in_file(id), headers=download_headers(f"playset-{id}.toml"))
