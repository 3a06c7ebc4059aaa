from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.problem import Problem
from ...models.view import View
from ...types import UNSET, Response, Unset


def _get_kwargs(
    id: str,
    *,
    at: int | Unset = UNSET,
    seat: int | Unset = UNSET,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
    actions: bool | Unset = False,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["at"] = at

    params["seat"] = seat

    params["lang"] = lang

    params["watch"] = watch

    params["member"] = member

    params["actions"] = actions

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/matches/{id}".format(
            id=quote(str(id), safe=""),
        ),
        "params": params,
    }

    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Problem | View | None:
    if response.status_code == 200:
        return View.from_dict(response.json())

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

    if response.status_code == 503:
        return Problem.from_dict(response.json())

    if client.raise_on_unexpected_status:
        raise errors.UnexpectedStatus(response.status_code, response.content)
    return None


def _build_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Response[Problem | View]:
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
    at: int | Unset = UNSET,
    seat: int | Unset = UNSET,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
    actions: bool | Unset = False,
) -> Response[Problem | View]:
    """Look at a match

     The token decides what the view holds. With none, it is the spectator's.

    Args:
        id (str):
        at (int | Unset):
        seat (int | Unset):
        lang (str | Unset):
        watch (str | Unset):
        member (str | Unset):
        actions (bool | Unset):  Default: False.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | View]
    """

    kwargs = _get_kwargs(
        id=id,
        at=at,
        seat=seat,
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
    at: int | Unset = UNSET,
    seat: int | Unset = UNSET,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
    actions: bool | Unset = False,
) -> Problem | View | None:
    """Look at a match

     The token decides what the view holds. With none, it is the spectator's.

    Args:
        id (str):
        at (int | Unset):
        seat (int | Unset):
        lang (str | Unset):
        watch (str | Unset):
        member (str | Unset):
        actions (bool | Unset):  Default: False.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | View
    """

    return sync_detailed(
        id=id,
        client=client,
        at=at,
        seat=seat,
        lang=lang,
        watch=watch,
        member=member,
        actions=actions,
    ).parsed


async def asyncio_detailed(
    id: str,
    *,
    client: AuthenticatedClient,
    at: int | Unset = UNSET,
    seat: int | Unset = UNSET,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
    actions: bool | Unset = False,
) -> Response[Problem | View]:
    """Look at a match

     The token decides what the view holds. With none, it is the spectator's.

    Args:
        id (str):
        at (int | Unset):
        seat (int | Unset):
        lang (str | Unset):
        watch (str | Unset):
        member (str | Unset):
        actions (bool | Unset):  Default: False.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | View]
    """

    kwargs = _get_kwargs(
        id=id,
        at=at,
        seat=seat,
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
    at: int | Unset = UNSET,
    seat: int | Unset = UNSET,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
    actions: bool | Unset = False,
) -> Problem | View | None:
    """Look at a match

     The token decides what the view holds. With none, it is the spectator's.

    Args:
        id (str):
        at (int | Unset):
        seat (int | Unset):
        lang (str | Unset):
        watch (str | Unset):
        member (str | Unset):
        actions (bool | Unset):  Default: False.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | View
    """

    return (
        await asyncio_detailed(
            id=id,
            client=client,
            at=at,
            seat=seat,
            lang=lang,
            watch=watch,
            member=member,
            actions=actions,
        )
    ).parsed
