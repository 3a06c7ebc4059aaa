import datetime
from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.problem import Problem
from ...models.standing_list import StandingList
from ...types import UNSET, Response, Unset


def _get_kwargs(
    id: str,
    *,
    game: str | Unset = UNSET,
    since: datetime.datetime | Unset = UNSET,
    until: datetime.datetime | Unset = UNSET,
    lang: str | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["game"] = game

    json_since: str | Unset = UNSET
    if not isinstance(since, Unset):
        json_since = since.isoformat()
    params["since"] = json_since

    json_until: str | Unset = UNSET
    if not isinstance(until, Unset):
        json_until = until.isoformat()
    params["until"] = json_until

    params["lang"] = lang

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/groups/{id}/standings".format(
            id=quote(str(id), safe=""),
        ),
        "params": params,
    }

    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Problem | StandingList | None:
    if response.status_code == 200:
        return StandingList.from_dict(response.json())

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
) -> Response[Problem | StandingList]:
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
    game: str | Unset = UNSET,
    since: datetime.datetime | Unset = UNSET,
    until: datetime.datetime | Unset = UNSET,
    lang: str | Unset = UNSET,
) -> Response[Problem | StandingList]:
    """See a group's standings

     A match counts if it has `places` and two or more members, unless it is a sandbox or its `counts` is
    false. With `since` or `until` it is a season, in which everyone starts anew. A season may have
    10,000 matches.

    Args:
        id (str):
        game (str | Unset):
        since (datetime.datetime | Unset):
        until (datetime.datetime | Unset):
        lang (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | StandingList]
    """

    kwargs = _get_kwargs(
        id=id,
        game=game,
        since=since,
        until=until,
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
    game: str | Unset = UNSET,
    since: datetime.datetime | Unset = UNSET,
    until: datetime.datetime | Unset = UNSET,
    lang: str | Unset = UNSET,
) -> Problem | StandingList | None:
    """See a group's standings

     A match counts if it has `places` and two or more members, unless it is a sandbox or its `counts` is
    false. With `since` or `until` it is a season, in which everyone starts anew. A season may have
    10,000 matches.

    Args:
        id (str):
        game (str | Unset):
        since (datetime.datetime | Unset):
        until (datetime.datetime | Unset):
        lang (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | StandingList
    """

    return sync_detailed(
        id=id,
        client=client,
        game=game,
        since=since,
        until=until,
        lang=lang,
    ).parsed


async def asyncio_detailed(
    id: str,
    *,
    client: AuthenticatedClient,
    game: str | Unset = UNSET,
    since: datetime.datetime | Unset = UNSET,
    until: datetime.datetime | Unset = UNSET,
    lang: str | Unset = UNSET,
) -> Response[Problem | StandingList]:
    """See a group's standings

     A match counts if it has `places` and two or more members, unless it is a sandbox or its `counts` is
    false. With `since` or `until` it is a season, in which everyone starts anew. A season may have
    10,000 matches.

    Args:
        id (str):
        game (str | Unset):
        since (datetime.datetime | Unset):
        until (datetime.datetime | Unset):
        lang (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | StandingList]
    """

    kwargs = _get_kwargs(
        id=id,
        game=game,
        since=since,
        until=until,
        lang=lang,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    id: str,
    *,
    client: AuthenticatedClient,
    game: str | Unset = UNSET,
    since: datetime.datetime | Unset = UNSET,
    until: datetime.datetime | Unset = UNSET,
    lang: str | Unset = UNSET,
) -> Problem | StandingList | None:
    """See a group's standings

     A match counts if it has `places` and two or more members, unless it is a sandbox or its `counts` is
    false. With `since` or `until` it is a season, in which everyone starts anew. A season may have
    10,000 matches.

    Args:
        id (str):
        game (str | Unset):
        since (datetime.datetime | Unset):
        until (datetime.datetime | Unset):
        lang (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | StandingList
    """

    return (
        await asyncio_detailed(
            id=id,
            client=client,
            game=game,
            since=since,
            until=until,
            lang=lang,
        )
    ).parsed
