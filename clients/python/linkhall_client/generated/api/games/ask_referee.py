from http import HTTPStatus
from typing import Any

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.problem import Problem
from ...models.referee_advice import RefereeAdvice
from ...models.referee_question import RefereeQuestion
from ...types import UNSET, Response, Unset


def _get_kwargs(
    *,
    body: RefereeQuestion,
    lang: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}

    params: dict[str, Any] = {}

    params["lang"] = lang

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/referee",
        "params": params,
    }

    _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Problem | RefereeAdvice | None:
    if response.status_code == 200:
        return RefereeAdvice.from_dict(response.json())

    if response.status_code == 400:
        return Problem.from_dict(response.json())

    if response.status_code == 413:
        return Problem.from_dict(response.json())

    if response.status_code == 503:
        return Problem.from_dict(response.json())

    if client.raise_on_unexpected_status:
        raise errors.UnexpectedStatus(response.status_code, response.content)
    return None


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[Problem | RefereeAdvice]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    *,
    client: AuthenticatedClient | Client,
    body: RefereeQuestion,
    lang: str | Unset = UNSET,
) -> Response[Problem | RefereeAdvice]:
    """Ask whether a word has some characteristics

     For a word or face that it does not know, and for a matter of taste, the verdict is `unknown`.
    Nothing is stored, so a retry needs no key.

    Args:
        lang (str | Unset):
        body (RefereeQuestion): A word, and the characteristics that it should have.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | RefereeAdvice]
    """

    kwargs = _get_kwargs(
        body=body,
        lang=lang,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    *,
    client: AuthenticatedClient | Client,
    body: RefereeQuestion,
    lang: str | Unset = UNSET,
) -> Problem | RefereeAdvice | None:
    """Ask whether a word has some characteristics

     For a word or face that it does not know, and for a matter of taste, the verdict is `unknown`.
    Nothing is stored, so a retry needs no key.

    Args:
        lang (str | Unset):
        body (RefereeQuestion): A word, and the characteristics that it should have.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | RefereeAdvice
    """

    return sync_detailed(
        client=client,
        body=body,
        lang=lang,
    ).parsed


async def asyncio_detailed(
    *,
    client: AuthenticatedClient | Client,
    body: RefereeQuestion,
    lang: str | Unset = UNSET,
) -> Response[Problem | RefereeAdvice]:
    """Ask whether a word has some characteristics

     For a word or face that it does not know, and for a matter of taste, the verdict is `unknown`.
    Nothing is stored, so a retry needs no key.

    Args:
        lang (str | Unset):
        body (RefereeQuestion): A word, and the characteristics that it should have.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | RefereeAdvice]
    """

    kwargs = _get_kwargs(
        body=body,
        lang=lang,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    *,
    client: AuthenticatedClient | Client,
    body: RefereeQuestion,
    lang: str | Unset = UNSET,
) -> Problem | RefereeAdvice | None:
    """Ask whether a word has some characteristics

     For a word or face that it does not know, and for a matter of taste, the verdict is `unknown`.
    Nothing is stored, so a retry needs no key.

    Args:
        lang (str | Unset):
        body (RefereeQuestion): A word, and the characteristics that it should have.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | RefereeAdvice
    """

    return (
        await asyncio_detailed(
            client=client,
            body=body,
            lang=lang,
        )
    ).parsed
