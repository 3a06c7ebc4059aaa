"""The OpenAPI document, and Swagger UI from our own host so that it works with no internet."""

import asyncio
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path, PurePosixPath
from typing import Any

from litestar import MediaType, get
from litestar.connection import ASGIConnection
from litestar.datastructures import CacheControlHeader
from litestar.exceptions import NotFoundException
from litestar.static_files import create_static_files_router
from litestar.types import ControllerRouterHandler

from linkhall_service.application.services import Services
from linkhall_service.application.workers.pool import TooCostly
from linkhall_service.refusals import worker_lost

_PAGE = (files("linkhall_service.http.openapi") / "page.html").read_bytes()


def reference_routes(
    services: Services, write_document: Callable[[], bytes]
) -> list[ControllerRouterHandler]:
    """A worker runs `write_document` on the first request, since most servers are never asked."""
    document, writing = b"", asyncio.Lock()

    @get("/openapi.json", media_type=MediaType.JSON)
    async def get_openapi() -> bytes:
        nonlocal document
        if not document:
            async with services.long_jobs.slot(), writing:
                document = document or await _in_worker(services, write_document)
        return document

    @get("/docs", media_type=MediaType.HTML)
    async def get_docs() -> bytes:
        return _PAGE

    assets = create_static_files_router(
        "/docs/assets",
        [_swagger_files()],
        cache_control=CacheControlHeader(max_age=3600),
        guards=[_only_listed],
    )
    return [get_openapi, get_docs, assets]


async def _in_worker(services: Services, job: Callable[[], bytes]) -> bytes:
    try:
        return await services.workers.run(job)
    except TooCostly:
        raise worker_lost() from None
    finally:
        services.workers.close()  # it has imported the web framework, which no other job needs


async def _only_listed(request: ASGIConnection[Any, Any, Any, Any], _: object) -> None:
    """The file system raises its own errors over a name that no file can have."""
    if PurePosixPath(request.path_params.get("file_path", "")) not in _asset_names():
        raise NotFoundException


@cache
def _asset_names() -> frozenset[PurePosixPath]:
    return frozenset(PurePosixPath("/", file.name) for file in _swagger_files().iterdir())


def _swagger_files() -> Path:
    spec = find_spec("swagger_ui")
    return Path(str(spec and spec.origin)).with_name("static")
