from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.problem import Problem
from ...types import UNSET, Response, Unset


def _get_kwargs(
    id: str,
    *,
    after: int | Unset = UNSET,
    presence: bool | Unset = False,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
    actions: bool | Unset = False,
    last_event_id: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(last_event_id, Unset):
        headers["Last-Event-ID"] = last_event_id

    params: dict[str, Any] = {}

    params["after"] = after

    params["presence"] = presence

    params["lang"] = lang

    params["watch"] = watch

    params["member"] = member

    params["actions"] = actions

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/matches/{id}/stream".format(
            id=quote(str(id), safe=""),
        ),
        "params": params,
    }

    _kwargs["headers"] = headers
    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Problem | str | None:
    if response.status_code == 200:
        return response.text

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
) -> Response[Problem | str]:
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
    after: int | Unset = UNSET,
    presence: bool | Unset = False,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
    actions: bool | Unset = False,
    last_event_id: str | Unset = UNSET,
) -> Response[Problem | str]:
    """Follow a match

     Each message is an Update, with no event name and with its `cursor` as its id. The first comes at
    once. Every 15 s comes an `event: ping` with `now`. Ignore named events that you do not know. The
    stream ends when its token stops working.

    Args:
        id (str):
        after (int | Unset):
        presence (bool | Unset):  Default: False.
        lang (str | Unset):
        watch (str | Unset):
        member (str | Unset):
        actions (bool | Unset):  Default: False.
        last_event_id (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | str]
    """

    kwargs = _get_kwargs(
        id=id,
        after=after,
        presence=presence,
        lang=lang,
        watch=watch,
        member=member,
        actions=actions,
        last_event_id=last_event_id,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    id: str,
    *,
    client: AuthenticatedClient,
    after: int | Unset = UNSET,
    presence: bool | Unset = False,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
    actions: bool | Unset = False,
    last_event_id: str | Unset = UNSET,
) -> Problem | str | None:
    """Follow a match

     Each message is an Update, with no event name and with its `cursor` as its id. The first comes at
    once. Every 15 s comes an `event: ping` with `now`. Ignore named events that you do not know. The
    stream ends when its token stops working.

    Args:
        id (str):
        after (int | Unset):
        presence (bool | Unset):  Default: False.
        lang (str | Unset):
        watch (str | Unset):
        member (str | Unset):
        actions (bool | Unset):  Default: False.
        last_event_id (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | str
    """

    return sync_detailed(
        id=id,
        client=client,
        after=after,
        presence=presence,
        lang=lang,
        watch=watch,
        member=member,
        actions=actions,
        last_event_id=last_event_id,
    ).parsed


async def asyncio_detailed(
    id: str,
    *,
    client: AuthenticatedClient,
    after: int | Unset = UNSET,
    presence: bool | Unset = False,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
    actions: bool | Unset = False,
    last_event_id: str | Unset = UNSET,
) -> Response[Problem | str]:
    """Follow a match

     Each message is an Update, with no event name and with its `cursor` as its id. The first comes at
    once. Every 15 s comes an `event: ping` with `now`. Ignore named events that you do not know. The
    stream ends when its token stops working.

    Args:
        id (str):
        after (int | Unset):
        presence (bool | Unset):  Default: False.
        lang (str | Unset):
        watch (str | Unset):
        member (str | Unset):
        actions (bool | Unset):  Default: False.
        last_event_id (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | str]
    """

    kwargs = _get_kwargs(
        id=id,
        after=after,
        presence=presence,
        lang=lang,
        watch=watch,
        member=member,
        actions=actions,
        last_event_id=last_event_id,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    id: str,
    *,
    client: AuthenticatedClient,
    after: int | Unset = UNSET,
    presence: bool | Unset = False,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
    actions: bool | Unset = False,
    last_event_id: str | Unset = UNSET,
) -> Problem | str | None:
    """Follow a match

     Each message is an Update, with no event name and with its `cursor` as its id. The first comes at
    once. Every 15 s comes an `event: ping` with `now`. Ignore named events that you do not know. The
    stream ends when its token stops working.

    Args:
        id (str):
        after (int | Unset):
        presence (bool | Unset):  Default: False.
        lang (str | Unset):
        watch (str | Unset):
        member (str | Unset):
        actions (bool | Unset):  Default: False.
        last_event_id (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | str
    """

    return (
        await asyncio_detailed(
            id=id,
            client=client,
            after=after,
            presence=presence,
            lang=lang,
            watch=watch,
            member=member,
            actions=actions,
            last_event_id=last_event_id,
        )
    ).parsed
