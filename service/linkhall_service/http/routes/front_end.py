"""The web client's files. It is a client like any other, and uses only the public routes."""

import re
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any

from litestar import Router, get
from litestar.config.compression import CompressionConfig
from litestar.datastructures import Headers, MutableScopeHeaders
from litestar.exceptions import NotFoundException
from litestar.middleware.compression import CompressionMiddleware
from litestar.response.file import ASGIFileResponse
from litestar.static_files import create_static_files_router
from litestar.types import ASGIApp, Receive, Send

import linkhall_web
from linkhall_service import VERSION

_ROOT = Path(linkhall_web.__file__).parent
# Not Litestar's guess: it asks the system, and a browser refuses a module of the wrong type.
_MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
    "": "text/plain; charset=utf-8",  # the libraries' licences
}
_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'; trusted-types lit-html push-worker"
    ),
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    # A browser asks each time, so it never mixes the modules of two releases.
    "cache-control": "no-cache",
    "vary": "Accept-Encoding",
}
_CODING = re.compile(rb"([\w*-]++)\s*+(?:;\s*+q=([01](?:\.\d{0,3})?))?")


@get("/")
async def get_front_end() -> ASGIFileResponse:
    return ASGIFileResponse(
        file_path=_ROOT / "index.html",
        filename="index.html",
        content_disposition_type="inline",
    )


def _name_in(scope: Any) -> PurePosixPath:
    return PurePosixPath(scope["path_params"].get("file_path", "/index.html"))


def _only_listed(app: ASGIApp) -> ASGIApp:
    """It goes before compression, since Litestar leaves its compressor open after an error."""

    async def serve(scope: Any, receive: Receive, send: Send) -> None:
        if _name_in(scope) not in _names():
            raise NotFoundException
        await app(scope, receive, send)

    return serve


def _as_front_end(app: ASGIApp) -> ASGIApp:
    """Adds what Litestar's static files lack: our headers, and 304."""

    async def serve(scope: Any, receive: Receive, send: Send) -> None:
        known = Headers.from_scope(scope).get("if-none-match", "")
        unchanged = False

        async def send_file(message: Any) -> None:
            nonlocal unchanged
            if message["type"] == "http.response.start":
                headers = MutableScopeHeaders(message)
                tag = '"{}-{}"'.format(VERSION, headers["etag"].strip('"'))
                ours = {**_HEADERS, "etag": f"W/{tag}"}
                if unchanged := tag in known:
                    message["status"], headers.headers[:] = 304, []
                else:
                    ours["content-type"] = _MEDIA_TYPES[_name_in(scope).suffix]
                headers.update(ours)
            elif unchanged:
                message["body"] = b""
            await send(message)

        await app(scope, receive, send_file)

    return serve


def _with_gzip(app: ASGIApp) -> ASGIApp:
    """Litestar looks only for the word, and so would compress for `gzip;q=0`."""
    compressing = CompressionMiddleware(app, CompressionConfig("gzip", gzip_compress_level=6))

    async def serve(scope: Any, receive: Receive, send: Send) -> None:
        accepted = b",".join(v for name, v in scope["headers"] if name == b"accept-encoding")
        await (compressing if _prefers_gzip(accepted) else app)(scope, receive, send)

    return serve


def _prefers_gzip(accepted: bytes) -> bool:
    codings = (_CODING.fullmatch(each.strip()) for each in accepted.lower().split(b","))
    weights = {coding[1]: float(coding[2] or 1) for coding in codings if coding}
    gzip = weights.get(b"gzip", 0)
    return gzip > 0 and gzip >= weights.get(b"identity", weights.get(b"*", 0))


@cache
def _names() -> frozenset[PurePosixPath]:
    files = (path for path in _ROOT.rglob("*") if path.suffix in _MEDIA_TYPES and path.is_file())
    return frozenset(PurePosixPath("/", *path.relative_to(_ROOT).parts) for path in files)


def front_end_routes() -> Router:
    return Router(
        "/",
        route_handlers=[get_front_end, create_static_files_router("/web", [_ROOT])],
        middleware=[_only_listed, _with_gzip, _as_front_end],
    )
