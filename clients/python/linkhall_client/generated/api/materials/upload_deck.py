from http import HTTPStatus
from typing import Any

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.deck_upload import DeckUpload
from ...models.problem import Problem
from ...models.uploaded_deck import UploadedDeck
from ...types import UNSET, File, Response, Unset


def _get_kwargs(
    *,
    body: DeckUpload | File | Unset = UNSET,
    lang: str | Unset = UNSET,
    language: str | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    params: dict[str, Any] = {}

    params["lang"] = lang

    params["language"] = language

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/decks",
        "params": params,
    }

    if isinstance(body, DeckUpload):
        _kwargs["json"] = body.to_dict()

        headers["Content-Type"] = "application/json"
    if isinstance(body, File):
        _kwargs["content"] = body.payload
        headers["Content-Type"] = "application/octet-stream"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Problem | UploadedDeck | None:
    if response.status_code == 201:
        return UploadedDeck.from_dict(response.json())

    if response.status_code == 400:
        return Problem.from_dict(response.json())

    if response.status_code == 413:
        return Problem.from_dict(response.json())

    if response.status_code == 422:
        return Problem.from_dict(response.json())

    if response.status_code == 429:
        return Problem.from_dict(response.json())

    if response.status_code == 503:
        return Problem.from_dict(response.json())

    if client.raise_on_unexpected_status:
        raise errors.UnexpectedStatus(response.status_code, response.content)
    return None


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[Problem | UploadedDeck]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient | Client,
    body: DeckUpload | File | Unset = UNSET,
    lang: str | Unset = UNSET,
    language: str | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> Response[Problem | UploadedDeck]:
    """Upload a deck

     Send JSON, or a file as plain bytes or under its own media type: CSV, a list with one face on each
    line, `.xlsx` or `.ods`. A `charset` in `Content-Type` names the code page of a text that is not
    Unicode. A bad file gets a 422 that names the row and the cause.

    Args:
        lang (str | Unset):
        language (str | Unset):
        idempotency_key (str | Unset):
        body (DeckUpload): A Links deck to be uploaded. A deck that was downloaded may be sent
            back as it is.
        body (File):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | UploadedDeck]
    """

    kwargs = _get_kwargs(
        body=body,
        lang=lang,
        language=language,
        idempotency_key=idempotency_key,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient | Client,
    body: DeckUpload | File | Unset = UNSET,
    lang: str | Unset = UNSET,
    language: str | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> Problem | UploadedDeck | None:
    """Upload a deck

     Send JSON, or a file as plain bytes or under its own media type: CSV, a list with one face on each
    line, `.xlsx` or `.ods`. A `charset` in `Content-Type` names the code page of a text that is not
    Unicode. A bad file gets a 422 that names the row and the cause.

    Args:
        lang (str | Unset):
        language (str | Unset):
        idempotency_key (str | Unset):
        body (DeckUpload): A Links deck to be uploaded. A deck that was downloaded may be sent
            back as it is.
        body (File):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | UploadedDeck
    """

    return sync_detailed(
        client=client,
        body=body,
        lang=lang,
        language=language,
        idempotency_key=idempotency_key,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient | Client,
    body: DeckUpload | File | Unset = UNSET,
    lang: str | Unset = UNSET,
    language: str | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> Response[Problem | UploadedDeck]:
    """Upload a deck

     Send JSON, or a file as plain bytes or under its own media type: CSV, a list with one face on each
    line, `.xlsx` or `.ods`. A `charset` in `Content-Type` names the code page of a text that is not
    Unicode. A bad file gets a 422 that names the row and the cause.

    Args:
        lang (str | Unset):
        language (str | Unset):
        idempotency_key (str | Unset):
        body (DeckUpload): A Links deck to be uploaded. A deck that was downloaded may be sent
            back as it is.
        body (File):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | UploadedDeck]
    """

    kwargs = _get_kwargs(
        body=body,
        lang=lang,
        language=language,
        idempotency_key=idempotency_key,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient | Client,
    body: DeckUpload | File | Unset = UNSET,
    lang: str | Unset = UNSET,
    language: str | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> Problem | UploadedDeck | None:
    """Upload a deck

     Send JSON, or a file as plain bytes or under its own media type: CSV, a list with one face on each
    line, `.xlsx` or `.ods`. A `charset` in `Content-Type` names the code page of a text that is not
    Unicode. A bad file gets a 422 that names the row and the cause.

    Args:
        lang (str | Unset):
        language (str | Unset):
        idempotency_key (str | Unset):
        body (DeckUpload): A Links deck to be uploaded. A deck that was downloaded may be sent
            back as it is.
        body (File):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | UploadedDeck
    """

    return (
        await asyncio_detailed(
            client=client,
            body=body,
            lang=lang,
            language=language,
            idempotency_key=idempotency_key,
        )
    ).parsed
