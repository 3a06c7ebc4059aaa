"""Writes the OpenAPI document."""

from collections.abc import Sequence
from http import HTTPStatus

import msgspec
from litestar import Controller

from linkhall_domain.engine.registry import Registry
from linkhall_service import VERSION
from linkhall_service.callbacks.webhooks import Delivery
from linkhall_service.http.openapi.comments import summary_of
from linkhall_service.http.openapi.examples import add_examples
from linkhall_service.http.openapi.operations import EVENT_STREAM, Operation, operations_of
from linkhall_service.http.openapi.schemas import Schema, Schemas
from linkhall_service.http.problems import CODES, PROBLEM_JSON, ProblemDetails
from linkhall_service.languages import Languages

_ABOUT = """\
A game server for Links, Linko and LINK: RISE. Every move is a stored event.

Open a match, let each player join, send `table.start` with the host's token, then follow the \
stream and send commands. Requests with an unknown field are refused. Replies may gain fields, \
event types, games, error codes and enum values, so ignore what you do not know."""
_TAGS = {
    "games": "What can be played.",
    "matches": "Open, find and look at matches.",
    "players": "Seats and their tokens.",
    "play": "Moves.",
    "history": "What has happened, and what happens next.",
    "groups": "One key for all the matches of a community.",
    "deliveries": "What the server sends to a group's webhook.",
    "materials": "Decks for Links, and playsets for RISE.",
    "server": "The server itself.",
}
_SECURITY: dict[str, list[dict[str, list[str]]]] = {
    "none": [],
    "optional": [{"bearer": []}, {}],
    "required": [{"bearer": []}],
}
_BEARER = "Any token of the match, a key of its group, or the operator's key."
_TEXT = {"type": "string"}
_FILE = {"type": "string", "format": "binary"}
_REPLAYED = {"description": "`true` when this repeats an earlier request.", "schema": _TEXT}
# In words, since OpenAPI Generator writes broken Python for a webhook's parameters.
_DELIVERY = """\
It is signed by the Standard Webhooks specification, in the headers `webhook-id`, \
`webhook-timestamp` and `webhook-signature`. It may be repeated, with the same `webhook-id`."""
_RETRY = {"description": "Seconds to wait before a retry.", "schema": {"type": "integer"}}


def build(games: Registry, controllers: Sequence[type[Controller]]) -> Schema:
    schemas, operations = Schemas(games), operations_of(controllers)
    for operation in operations:
        if operation.body is not None:
            schemas.of(operation.body, reply=False)
    paths: dict[str, Schema] = {}
    languages = Languages(games).codes
    for operation in operations:
        methods = paths.setdefault(operation.path, {})
        methods[operation.method.lower()] = _operation(operation, schemas, languages)
    webhooks = {"delivery": {"post": _delivery(schemas)}}
    bearer = {"type": "http", "scheme": "bearer", "description": _BEARER}
    document = {
        "openapi": "3.1.0",
        "info": {
            "title": "Linkhall",
            "version": VERSION,
            "description": _ABOUT,
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "servers": [{"url": "."}],  # beside the document, also under a proxy's sub-path
        "tags": [{"name": name, "description": about} for name, about in _TAGS.items()],
        "paths": paths,
        "webhooks": webhooks,
        "components": {
            "securitySchemes": {"bearer": bearer},
            "schemas": dict(sorted(schemas.components.items())),
        },
    }
    add_examples(document, games)
    return document


def _delivery(schemas: Schemas) -> Schema:
    """The request that the server sends to a group's webhook."""
    content = {"application/json": {"schema": schemas.of(Delivery, reply=True)}}
    return {
        "operationId": "receive_delivery",
        "tags": ["deliveries"],
        "summary": "A match of the group has started, awaits someone, or has ended",
        "description": _DELIVERY,
        "requestBody": {"required": True, "content": content},
        "responses": {
            "2XX": {"description": "It has arrived."},
            "410": {"description": "Send no more."},
            "default": {"description": "It is sent again later."},
        },
    }


def _operation(operation: Operation, schemas: Schemas, languages: Sequence[str]) -> Schema:
    handler = operation.handler
    summary, _, more = (summary_of(handler.fn) or "").partition("\n\n")
    written = {
        "operationId": handler.handler_name,
        "tags": handler.resolve_tags(),
        "summary": summary.removesuffix("."),
        "description": more or summary,
        "security": _SECURITY[operation.token],
        "parameters": _parameters(operation, schemas, languages),
        "responses": {
            str(handler.status_code): _success(operation, schemas),
            **{str(status): _failure(status, schemas) for status in operation.errors},
        },
    }
    if operation.body is not None:
        content = {"application/json": {"schema": schemas.of(operation.body, reply=False)}}
        if operation.takes_file:  # under the one media type that code generators take for a file
            content["application/octet-stream"] = {"schema": _FILE}
        written["requestBody"] = {"required": operation.needs_body, "content": content}
    return written


def _parameters(operation: Operation, schemas: Schemas, languages: Sequence[str]) -> list[Schema]:
    parameters = [
        _parameter(name, "path", declared.description, _TEXT)
        for name, declared in operation.path_parameters.items()
    ]
    if (query := operation.query) is not None:
        for field in msgspec.structs.fields(query):
            schema = schemas.field(query, field, reply=False)
            description = schema.pop("description")
            # A query string has no null: the parameter is left out.
            schema |= schema.pop("anyOf", [{}])[0]
            if field.name == "lang":
                schema["enum"] = list(languages)
            parameters.append(_parameter(field.name, "query", description, schema, field.required))
    for name, declared in operation.headers.items():
        schema = {**_TEXT, **(declared.schema_extra or {})}
        parameters.append(_parameter(name, "header", declared.description, schema))
    return parameters


def _parameter(
    name: str, place: str, description: str | None, schema: Schema, required: bool = False
) -> Schema:
    found = {"name": name, "in": place, "required": required or place == "path"}
    return {**found, "description": description, "schema": schema}


def _success(operation: Operation, schemas: Schemas) -> Schema:
    content = {}
    for media_type, kind in operation.replies.items():
        schema = schemas.of(kind, reply=True)
        if media_type == EVENT_STREAM:
            # OpenAPI 3.1 cannot type a stream's messages, so an extension points to their data.
            content[media_type] = {"schema": _TEXT, "x-message-data": schema}
        else:
            content[media_type] = {"schema": schema}
    phrase = HTTPStatus(operation.handler.status_code).phrase
    response: Schema = {"description": phrase, **({"content": content} if content else {})}
    if operation.takes_key:
        response["headers"] = {"Idempotent-Replayed": _REPLAYED}
    return response


def _failure(status: int, schemas: Schemas) -> Schema:
    codes = ", ".join(f"`{code}`" for code in CODES[status])
    content = {PROBLEM_JSON: {"schema": schemas.of(ProblemDetails, reply=True)}}
    response: Schema = {"description": f"The `code` is one of: {codes}.", "content": content}
    if status in (429, 503):
        response["headers"] = {"Retry-After": _RETRY}
    return response
