from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.player_tokens import PlayerTokens
from ...models.problem import Problem
from ...types import UNSET, Response, Unset


def _get_kwargs(
    id: str,
    player: str,
    *,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    params: dict[str, Any] = {}

    params["lang"] = lang

    params["watch"] = watch

    params["member"] = member

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/matches/{id}/players/{player}/token".format(
            id=quote(str(id), safe=""),
            player=quote(str(player), safe=""),
        ),
        "params": params,
    }

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> PlayerTokens | Problem | None:
    if response.status_code == 201:
        return PlayerTokens.from_dict(response.json())

    if response.status_code == 400:
        return Problem.from_dict(response.json())

    if response.status_code == 401:
        return Problem.from_dict(response.json())

    if response.status_code == 403:
        return Problem.from_dict(response.json())

    if response.status_code == 404:
        return Problem.from_dict(response.json())

    if response.status_code == 409:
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
) -> Response[PlayerTokens | Problem]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    id: str,
    player: str,
    *,
    client: AuthenticatedClient,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> Response[PlayerTokens | Problem]:
    """Replace a player's lost tokens

     Only the host may. The old ones stop working, also in the match's rematches and the matches before
    it, and everyone sees an event.

    Args:
        id (str):
        player (str):
        lang (str | Unset):
        watch (str | Unset):
        member (str | Unset):
        idempotency_key (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[PlayerTokens | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        player=player,
        lang=lang,
        watch=watch,
        member=member,
        idempotency_key=idempotency_key,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    id: str,
    player: str,
    *,
    client: AuthenticatedClient,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> PlayerTokens | Problem | None:
    """Replace a player's lost tokens

     Only the host may. The old ones stop working, also in the match's rematches and the matches before
    it, and everyone sees an event.

    Args:
        id (str):
        player (str):
        lang (str | Unset):
        watch (str | Unset):
        member (str | Unset):
        idempotency_key (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        PlayerTokens | Problem
    """

    return sync_detailed(
        id=id,
        player=player,
        client=client,
        lang=lang,
        watch=watch,
        member=member,
        idempotency_key=idempotency_key,
    ).parsed


async def asyncio_detailed(
    id: str,
    player: str,
    *,
    client: AuthenticatedClient,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> Response[PlayerTokens | Problem]:
    """Replace a player's lost tokens

     Only the host may. The old ones stop working, also in the match's rematches and the matches before
    it, and everyone sees an event.

    Args:
        id (str):
        player (str):
        lang (str | Unset):
        watch (str | Unset):
        member (str | Unset):
        idempotency_key (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[PlayerTokens | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        player=player,
        lang=lang,
        watch=watch,
        member=member,
        idempotency_key=idempotency_key,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    id: str,
    player: str,
    *,
    client: AuthenticatedClient,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
    idempotency_key: str | Unset = UNSET,
) -> PlayerTokens | Problem | None:
    """Replace a player's lost tokens

     Only the host may. The old ones stop working, also in the match's rematches and the matches before
    it, and everyone sees an event.

    Args:
        id (str):
        player (str):
        lang (str | Unset):
        watch (str | Unset):
        member (str | Unset):
        idempotency_key (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        PlayerTokens | Problem
    """

    return (
        await asyncio_detailed(
            id=id,
            player=player,
            client=client,
            lang=lang,
            watch=watch,
            member=member,
            idempotency_key=idempotency_key,
        )
    ).parsed
