"""The document's paths."""

import re
from collections.abc import Sequence
from http import HTTPStatus
from typing import Any

import msgspec
from litestar.handlers import HTTPRouteHandler

from linkhall_domain.engine.registry import Registry
from linkhall_service import VERSION
from linkhall_service.http.call import LONGEST_KEY
from linkhall_service.http.openapi.comments import summary_of
from linkhall_service.http.openapi.examples import add_examples
from linkhall_service.http.openapi.schemas import Schema, Schemas
from linkhall_service.http.operation import Operation
from linkhall_service.http.replies import PROBLEM_JSON, ProblemDetails
from linkhall_service.http.statuses import CODES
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
_MATCHES = "/v1/matches"
_FILE = {"type": "string", "format": "binary"}
_REPLAYED = {"description": "`true` when this repeats an earlier request.", "schema": _TEXT}
_RETRY = {"description": "Seconds to wait before a retry.", "schema": {"type": "integer"}}
_KEY = (
    "Makes a retry safe: the repeat gets the same events or tokens. "
    "Use random text, since a key that brings tokens is as secret as they are."
)


def build(games: Registry, routes: Sequence[HTTPRouteHandler]) -> Schema:
    schemas = Schemas(games)
    for handler in routes:
        if (body := handler.opt["operation"].body) is not None:
            schemas.of(body, reply=False)
    paths: dict[str, Schema] = {}
    languages = Languages(games).codes
    for handler in routes:
        [path], [method] = handler.paths, handler.http_methods
        path = path.replace(":str", "")
        paths.setdefault(path, {})[method.lower()] = _operation(handler, path, schemas, languages)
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
        "components": {
            "securitySchemes": {"bearer": bearer},
            "schemas": dict(sorted(schemas.components.items())),
        },
    }
    add_examples(document, games)
    return document


def _operation(
    handler: HTTPRouteHandler, path: str, schemas: Schemas, languages: Sequence[str]
) -> Schema:
    facts: Operation = handler.opt["operation"]
    summary, _, more = (summary_of(handler.fn) or "").partition("\n\n")
    operation = {
        "operationId": handler.handler_name,
        "tags": [facts.tag],
        "summary": summary.removesuffix("."),
        "description": more or summary,
        "security": _SECURITY[facts.token],
        "parameters": _parameters(facts, path, schemas, languages),
        "responses": {
            str(handler.status_code): _success(facts, handler.status_code, schemas),
            **{str(status): _failure(status, schemas) for status in _errors(facts, path)},
        },
    }
    if facts.body is not None:
        content = {"application/json": {"schema": schemas.of(facts.body, reply=False)}}
        if facts.takes_file:  # under the one media type that code generators take for a file
            content["application/octet-stream"] = {"schema": _FILE}
        operation["requestBody"] = {"required": True, "content": content}
    return operation


def _parameters(
    facts: Operation, path: str, schemas: Schemas, languages: Sequence[str]
) -> list[Schema]:
    parameters = [
        _parameter(name, "path", facts.path.get(name, "The match's id."), _TEXT)
        for name in re.findall(r"{(\w+)}", path)
    ]
    for field in msgspec.structs.fields(facts.query) if path.startswith("/v1") else ():
        schema = schemas.field(facts.query, field, reply=False)
        description = schema.pop("description")
        # A query string has no null: the parameter is left out.
        schema |= schema.pop("anyOf", [{}])[0]
        if field.name == "lang":
            schema["enum"] = list(languages)
        parameters.append(_parameter(field.name, "query", description, schema))
    if facts.shortest_key is not None:
        schema = {**_TEXT, "minLength": facts.shortest_key, "maxLength": LONGEST_KEY}
        about = _KEY
        if path.startswith(_MATCHES):
            schema["minLength"] = 1
            about += f" It needs {facts.shortest_key} characters, except beside a group's key."
        parameters.append(_parameter("Idempotency-Key", "header", about, schema))
    if "text/event-stream" in facts.other_replies:
        about = "The id of the last message that arrived. The stream resumes after it."
        parameters.append(_parameter("Last-Event-ID", "header", about, _TEXT))
    return parameters


def _parameter(name: str, place: str, description: str, schema: Schema) -> Schema:
    found = {"name": name, "in": place, "required": place == "path"}
    return {**found, "description": description, "schema": schema}


def _success(facts: Operation, status: int, schemas: Schemas) -> Schema:
    kinds: dict[str, Any] = {"application/json": facts.reply} if facts.reply else {}
    content = {}
    for media_type, kind in {**kinds, **facts.other_replies}.items():
        schema = schemas.of(kind, reply=True)
        if media_type == "text/event-stream":
            # OpenAPI 3.1 cannot type a stream's messages, so an extension points to their data.
            content[media_type] = {"schema": _TEXT, "x-message-data": schema}
        else:
            content[media_type] = {"schema": schema}
    response: Schema = {"description": HTTPStatus(status).phrase, "content": content}
    if facts.shortest_key is not None:
        response["headers"] = {"Idempotent-Replayed": _REPLAYED}
    return response


def _errors(facts: Operation, path: str) -> list[int]:
    implied = {
        400: path.startswith("/v1"),
        401: facts.token != "none",
        403: facts.token != "none" and path.startswith(_MATCHES),
        404: "{" in path,
        413: facts.body is not None,
        422: facts.shortest_key is not None,
        503: True,
    }
    return sorted({*facts.errors, *(status for status, holds in implied.items() if holds)})


def _failure(status: int, schemas: Schemas) -> Schema:
    codes = ", ".join(f"`{code}`" for code in CODES[status])
    content = {PROBLEM_JSON.decode(): {"schema": schemas.of(ProblemDetails, reply=True)}}
    response: Schema = {"description": f"The `code` is one of: {codes}.", "content": content}
    if status in (429, 503):
        response["headers"] = {"Retry-After": _RETRY}
    return response
