from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.problem import Problem
from ...models.update import Update
from ...types import UNSET, Response, Unset


def _get_kwargs(
    id: str,
    *,
    after: int | Unset = 0,
    limit: int | Unset = 200,
    wait: float | Unset = 0.0,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
    actions: bool | Unset = False,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["after"] = after

    params["limit"] = limit

    params["wait"] = wait

    params["lang"] = lang

    params["watch"] = watch

    params["member"] = member

    params["actions"] = actions

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/matches/{id}/events".format(
            id=quote(str(id), safe=""),
        ),
        "params": params,
    }

    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Problem | Update | None:
    if response.status_code == 200:
        return Update.from_dict(response.json())

    if response.status_code == 400:
        return Problem.from_dict(response.json())

    if response.status_code == 401:
        return Problem.from_dict(response.json())

    if response.status_code == 403:
        return Problem.from_dict(response.json())

    if response.status_code == 404:
        return Problem.from_dict(response.json())

    if response.status_code == 503:
        return Problem.from_dict(response.json())

    if client.raise_on_unexpected_status:
        raise errors.UnexpectedStatus(response.status_code, response.content)
    return None


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[Problem | Update]:
    return Response(
        status_code=HTTPStatus(response.status_code),
        content=response.content,
        headers=response.headers,
        parsed=_parse_response(client=client, response=response),
    )


def sync_detailed(
    id: str,
    *,
    client: AuthenticatedClient,
    after: int | Unset = 0,
    limit: int | Unset = 200,
    wait: float | Unset = 0.0,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
    actions: bool | Unset = False,
) -> Response[Problem | Update]:
    """Read the history

     With `wait` it is a long poll, which answers as soon as something happens.

    Args:
        id (str):
        after (int | Unset):  Default: 0.
        limit (int | Unset):  Default: 200.
        wait (float | Unset):  Default: 0.0.
        lang (str | Unset):
        watch (str | Unset):
        member (str | Unset):
        actions (bool | Unset):  Default: False.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | Update]
    """

    kwargs = _get_kwargs(
        id=id,
        after=after,
        limit=limit,
        wait=wait,
        lang=lang,
        watch=watch,
        member=member,
        actions=actions,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    id: str,
    *,
    client: AuthenticatedClient,
    after: int | Unset = 0,
    limit: int | Unset = 200,
    wait: float | Unset = 0.0,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
    actions: bool | Unset = False,
) -> Problem | Update | None:
    """Read the history

     With `wait` it is a long poll, which answers as soon as something happens.

    Args:
        id (str):
        after (int | Unset):  Default: 0.
        limit (int | Unset):  Default: 200.
        wait (float | Unset):  Default: 0.0.
        lang (str | Unset):
        watch (str | Unset):
        member (str | Unset):
        actions (bool | Unset):  Default: False.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | Update
    """

    return sync_detailed(
        id=id,
        client=client,
        after=after,
        limit=limit,
        wait=wait,
        lang=lang,
        watch=watch,
        member=member,
        actions=actions,
    ).parsed


async def asyncio_detailed(
    id: str,
    *,
    client: AuthenticatedClient,
    after: int | Unset = 0,
    limit: int | Unset = 200,
    wait: float | Unset = 0.0,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
    actions: bool | Unset = False,
) -> Response[Problem | Update]:
    """Read the history

     With `wait` it is a long poll, which answers as soon as something happens.

    Args:
        id (str):
        after (int | Unset):  Default: 0.
        limit (int | Unset):  Default: 200.
        wait (float | Unset):  Default: 0.0.
        lang (str | Unset):
        watch (str | Unset):
        member (str | Unset):
        actions (bool | Unset):  Default: False.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | Update]
    """

    kwargs = _get_kwargs(
        id=id,
        after=after,
        limit=limit,
        wait=wait,
        lang=lang,
        watch=watch,
        member=member,
        actions=actions,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    id: str,
    *,
    client: AuthenticatedClient,
    after: int | Unset = 0,
    limit: int | Unset = 200,
    wait: float | Unset = 0.0,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
    actions: bool | Unset = False,
) -> Problem | Update | None:
    """Read the history

     With `wait` it is a long poll, which answers as soon as something happens.

    Args:
        id (str):
        after (int | Unset):  Default: 0.
        limit (int | Unset):  Default: 200.
        wait (float | Unset):  Default: 0.0.
        lang (str | Unset):
        watch (str | Unset):
        member (str | Unset):
        actions (bool | Unset):  Default: False.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | Update
    """

    return (
        await asyncio_detailed(
            id=id,
            client=client,
            after=after,
            limit=limit,
            wait=wait,
            lang=lang,
            watch=watch,
            member=member,
            actions=actions,
        )
    ).parsed
