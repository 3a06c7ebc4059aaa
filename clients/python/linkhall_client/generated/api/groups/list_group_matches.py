from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.group_match_list import GroupMatchList
from ...models.problem import Problem
from ...types import UNSET, Response, Unset


def _get_kwargs(
    id: str,
    *,
    member: str | Unset = UNSET,
    status: str | Unset = UNSET,
    game: str | Unset = UNSET,
    waiting: bool | Unset = False,
    metadata: str | Unset = UNSET,
    cursor: str | Unset = UNSET,
    limit: int | Unset = 50,
    lang: str | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["member"] = member

    params["status"] = status

    params["game"] = game

    params["waiting"] = waiting

    params["metadata"] = metadata

    params["cursor"] = cursor

    params["limit"] = limit

    params["lang"] = lang

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/groups/{id}/matches".format(
            id=quote(str(id), safe=""),
        ),
        "params": params,
    }

    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> GroupMatchList | Problem | None:
    if response.status_code == 200:
        return GroupMatchList.from_dict(response.json())

    if response.status_code == 400:
        return Problem.from_dict(response.json())

    if response.status_code == 401:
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
) -> Response[GroupMatchList | Problem]:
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
    member: str | Unset = UNSET,
    status: str | Unset = UNSET,
    game: str | Unset = UNSET,
    waiting: bool | Unset = False,
    metadata: str | Unset = UNSET,
    cursor: str | Unset = UNSET,
    limit: int | Unset = 50,
    lang: str | Unset = UNSET,
) -> Response[GroupMatchList | Problem]:
    """List a group's matches

     Private ones and sandboxes are among them, and purged ones are not.

    Args:
        id (str):
        member (str | Unset):
        status (str | Unset):
        game (str | Unset):
        waiting (bool | Unset):  Default: False.
        metadata (str | Unset):
        cursor (str | Unset):
        limit (int | Unset):  Default: 50.
        lang (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[GroupMatchList | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        member=member,
        status=status,
        game=game,
        waiting=waiting,
        metadata=metadata,
        cursor=cursor,
        limit=limit,
        lang=lang,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    id: str,
    *,
    client: AuthenticatedClient,
    member: str | Unset = UNSET,
    status: str | Unset = UNSET,
    game: str | Unset = UNSET,
    waiting: bool | Unset = False,
    metadata: str | Unset = UNSET,
    cursor: str | Unset = UNSET,
    limit: int | Unset = 50,
    lang: str | Unset = UNSET,
) -> GroupMatchList | Problem | None:
    """List a group's matches

     Private ones and sandboxes are among them, and purged ones are not.

    Args:
        id (str):
        member (str | Unset):
        status (str | Unset):
        game (str | Unset):
        waiting (bool | Unset):  Default: False.
        metadata (str | Unset):
        cursor (str | Unset):
        limit (int | Unset):  Default: 50.
        lang (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        GroupMatchList | Problem
    """

    return sync_detailed(
        id=id,
        client=client,
        member=member,
        status=status,
        game=game,
        waiting=waiting,
        metadata=metadata,
        cursor=cursor,
        limit=limit,
        lang=lang,
    ).parsed


async def asyncio_detailed(
    id: str,
    *,
    client: AuthenticatedClient,
    member: str | Unset = UNSET,
    status: str | Unset = UNSET,
    game: str | Unset = UNSET,
    waiting: bool | Unset = False,
    metadata: str | Unset = UNSET,
    cursor: str | Unset = UNSET,
    limit: int | Unset = 50,
    lang: str | Unset = UNSET,
) -> Response[GroupMatchList | Problem]:
    """List a group's matches

     Private ones and sandboxes are among them, and purged ones are not.

    Args:
        id (str):
        member (str | Unset):
        status (str | Unset):
        game (str | Unset):
        waiting (bool | Unset):  Default: False.
        metadata (str | Unset):
        cursor (str | Unset):
        limit (int | Unset):  Default: 50.
        lang (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[GroupMatchList | Problem]
    """

    kwargs = _get_kwargs(
        id=id,
        member=member,
        status=status,
        game=game,
        waiting=waiting,
        metadata=metadata,
        cursor=cursor,
        limit=limit,
        lang=lang,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    id: str,
    *,
    client: AuthenticatedClient,
    member: str | Unset = UNSET,
    status: str | Unset = UNSET,
    game: str | Unset = UNSET,
    waiting: bool | Unset = False,
    metadata: str | Unset = UNSET,
    cursor: str | Unset = UNSET,
    limit: int | Unset = 50,
    lang: str | Unset = UNSET,
) -> GroupMatchList | Problem | None:
    """List a group's matches

     Private ones and sandboxes are among them, and purged ones are not.

    Args:
        id (str):
        member (str | Unset):
        status (str | Unset):
        game (str | Unset):
        waiting (bool | Unset):  Default: False.
        metadata (str | Unset):
        cursor (str | Unset):
        limit (int | Unset):  Default: 50.
        lang (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        GroupMatchList | Problem
    """

    return (
        await asyncio_detailed(
            id=id,
            client=client,
            member=member,
            status=status,
            game=game,
            waiting=waiting,
            metadata=metadata,
            cursor=cursor,
            limit=limit,
            lang=lang,
        )
    ).parsed
