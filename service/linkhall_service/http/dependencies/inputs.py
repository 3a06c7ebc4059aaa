"""What a request says in its path, query, headers and body."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Annotated, Any, Generic, TypeVar

from litestar.params import HeaderParameter, PathParameter
from litestar.types import Receive
from msgspec import Struct

from linkhall_domain.engine.ids import read_match_id
from linkhall_domain.fields import Member
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import Language, say
from linkhall_service.application.departure import Departure
from linkhall_service.application.rates import count_creation
from linkhall_service.http.decoding import (
    BODY_LIMIT,
    UPLOAD_LIMIT,
    decode_body,
    decode_query,
    read_body,
)
from linkhall_service.http.dependencies.injection import AnyRequest, Injected
from linkhall_service.languages import Languages
from linkhall_service.refusals import no_such_match

T = TypeVar("T")

_RESUMES = "The id of the last message that arrived. The stream resumes after it."


class Query(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The query string that every route of `/v1` takes."""

    #: The language of `detail`, the catalogue, advice and notes. With it, events have a `text`.
    lang: str | None = None


class MatchQuery(Query, frozen=True, kw_only=True):
    """The query string of a route that reads a match."""

    #: A watch or spectator token, for `EventSource` and download links, which cannot set a header.
    watch: str | None = None
    #: With a group's key: be this member's player, and not the host.
    member: Member | None = None


class UpdateQuery(MatchQuery, frozen=True, kw_only=True):
    """The query string of a route whose reply holds a view."""

    #: Give the view `actions`, your legal moves. With `lang`, each has a label.
    actions: bool = False


class ChangeQuery(MatchQuery, frozen=True, kw_only=True):
    """The query string of a route that changes a match."""

    #: A token in a URL can only read, so it is refused here. Beside a bearer token it is ignored.
    watch: str | None = None


class CommandQuery(ChangeQuery, frozen=True, kw_only=True):
    #: Give the view `actions`, your legal moves. With `lang`, each has a label.
    actions: bool = False


class Upload(Struct, Generic[T], frozen=True):
    """A body that is a file, or else the JSON of a `T`."""

    body: bytes
    media_type: str


async def provide_params(request: AnyRequest) -> Query:
    """The query string, as the type that the handler gives its `params`."""
    params: Query = decode_query(request.scope["query_string"], _type_of("params", request))
    return params


async def provide_payload(request: AnyRequest) -> object:
    """The JSON body, as the type that the handler gives its `payload`."""
    body = await read_body(request.receive, request.headers.get("content-length", ""), BODY_LIMIT)
    if request.route_handler.opt.get("optional_body") and body.strip() in (b"", b"null"):
        body = b"{}"
    return decode_body(body, request.app.state.decoders[_type_of("payload", request)])


def _type_of(parameter: str, request: AnyRequest) -> Any:
    return request.route_handler.parsed_fn_signature.parameters[parameter].annotation


async def provide_upload(
    request: AnyRequest,
    media_type: Annotated[str, HeaderParameter(name="Content-Type")] = "",
) -> Upload[Any]:
    """The bytes of the body, which count toward the rate of creations."""
    count_creation(None)
    body = await read_body(request.receive, request.headers.get("content-length", ""), UPLOAD_LIMIT)
    return Upload(body, media_type)


async def provide_match_id(id: Annotated[str, PathParameter(description="The match's id.")]) -> str:
    if (match_id := read_match_id(id)) is None:
        raise no_such_match()
    return match_id


async def provide_language(request: AnyRequest, params: Injected[Query]) -> Language | None:
    """The language that `lang` names. The edge has checked and loaded it."""
    if params.lang is None:
        return None
    languages: Languages = request.app.state.services.languages
    return languages.if_loaded(params.lang)


def last_event_id_of(most_digits: int) -> Callable[..., Awaitable[int | None]]:
    async def provide_last_event_id(
        last_id: Annotated[str, HeaderParameter(name="Last-Event-ID", description=_RESUMES)] = "",
    ) -> int | None:
        if not last_id:
            return None
        if not (last_id.isascii() and last_id.isdigit() and len(last_id) <= most_digits):
            detail = say("Last-Event-ID must be the id of a message.")
            raise Refusal("invalid", detail, reason="bad_last_event_id")
        return int(last_id)

    return provide_last_event_id


async def provide_departure(request: AnyRequest) -> Departure:
    return partial(until_disconnected, request.receive)


async def until_disconnected(receive: Receive) -> None:
    """Returns once the client has gone. It drops whatever is left of the body."""
    while (await receive())["type"] != "http.disconnect":
        pass
