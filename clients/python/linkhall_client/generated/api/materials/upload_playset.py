from http import HTTPStatus
from typing import Any

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.playset_file import PlaysetFile
from ...models.problem import Problem
from ...models.uploaded_playset import UploadedPlayset
from ...types import UNSET, File, Response, Unset


def _get_kwargs(
    *,
    body: PlaysetFile | File | Unset = UNSET,
    lang: str | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    params: dict[str, Any] = {}

    params["lang"] = lang

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/playsets",
        "params": params,
    }

    if isinstance(body, PlaysetFile):
        _kwargs["json"] = body.to_dict()

        headers["Content-Type"] = "application/json"
    if isinstance(body, File):
        _kwargs["content"] = body.payload
        headers["Content-Type"] = "application/octet-stream"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Problem | UploadedPlayset | None:
    if response.status_code == 201:
        return UploadedPlayset.from_dict(response.json())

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
) -> Response[Problem | UploadedPlayset]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient | Client,
    body: PlaysetFile | File | Unset = UNSET,
    lang: str | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> Response[Problem | UploadedPlayset]:
    """Upload a playset

     Send JSON, or a TOML file as `application/toml` or as plain bytes. A bad one gets a 422 that names
    the place and the cause.

    Args:
        lang (str | Unset):
        idempotency_key (str | Unset):
        body (PlaysetFile): A RISE playset: the combinations that two cards can make, and their
            prompts.
        body (File):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | UploadedPlayset]
    """

    kwargs = _get_kwargs(
        body=body,
        lang=lang,
        idempotency_key=idempotency_key,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient | Client,
    body: PlaysetFile | File | Unset = UNSET,
    lang: str | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> Problem | UploadedPlayset | None:
    """Upload a playset

     Send JSON, or a TOML file as `application/toml` or as plain bytes. A bad one gets a 422 that names
    the place and the cause.

    Args:
        lang (str | Unset):
        idempotency_key (str | Unset):
        body (PlaysetFile): A RISE playset: the combinations that two cards can make, and their
            prompts.
        body (File):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | UploadedPlayset
    """

    return sync_detailed(
        client=client,
        body=body,
        lang=lang,
        idempotency_key=idempotency_key,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient | Client,
    body: PlaysetFile | File | Unset = UNSET,
    lang: str | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> Response[Problem | UploadedPlayset]:
    """Upload a playset

     Send JSON, or a TOML file as `application/toml` or as plain bytes. A bad one gets a 422 that names
    the place and the cause.

    Args:
        lang (str | Unset):
        idempotency_key (str | Unset):
        body (PlaysetFile): A RISE playset: the combinations that two cards can make, and their
            prompts.
        body (File):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | UploadedPlayset]
    """

    kwargs = _get_kwargs(
        body=body,
        lang=lang,
        idempotency_key=idempotency_key,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient | Client,
    body: PlaysetFile | File | Unset = UNSET,
    lang: str | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> Problem | UploadedPlayset | None:
    """Upload a playset

     Send JSON, or a TOML file as `application/toml` or as plain bytes. A bad one gets a 422 that names
    the place and the cause.

    Args:
        lang (str | Unset):
        idempotency_key (str | Unset):
        body (PlaysetFile): A RISE playset: the combinations that two cards can make, and their
            prompts.
        body (File):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | UploadedPlayset
    """

    return (
        await asyncio_detailed(
            client=client,
            body=body,
            lang=lang,
            idempotency_key=idempotency_key,
        )
    ).parsed
