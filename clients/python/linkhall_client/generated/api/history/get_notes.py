from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.problem import Problem
from ...models.story_notes import StoryNotes
from ...models.transcript import Transcript
from ...types import UNSET, Response, Unset


def _get_kwargs(
    id: str,
    *,
    format_: str | Unset = "markdown",
    style: str | Unset = "session",
    mechanics: bool | Unset = True,
    markup: bool | Unset = False,
    emphasis: bool | Unset = False,
    time_zone: str | Unset = UNSET,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
) -> dict[str, Any]:

    params: dict[str, Any] = {}

    params["format"] = format_

    params["style"] = style

    params["mechanics"] = mechanics

    params["markup"] = markup

    params["emphasis"] = emphasis

    params["time_zone"] = time_zone

    params["lang"] = lang

    params["watch"] = watch

    params["member"] = member

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "get",
        "url": "/v1/matches/{id}/notes".format(
            id=quote(str(id), safe=""),
        ),
        "params": params,
    }

    return _kwargs


def _parse_response(
    *, client: AuthenticatedClient | Client, response: httpx.Response
) -> Problem | StoryNotes | Transcript | None:
    if response.status_code == 200:

        def _parse_response_200(data: object) -> StoryNotes | Transcript:
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return StoryNotes.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            if not isinstance(data, dict):
                raise TypeError()
            return Transcript.from_dict(data)

        return _parse_response_200(response.json())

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
) -> Response[Problem | StoryNotes | Transcript]:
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
    format_: str | Unset = "markdown",
    style: str | Unset = "session",
    mechanics: bool | Unset = True,
    markup: bool | Unset = False,
    emphasis: bool | Unset = False,
    time_zone: str | Unset = UNSET,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
) -> Response[Problem | StoryNotes | Transcript]:
    """Download the notes

     For RISE these are the story notes, and for the other games a transcript. They show only what the
    caller may see, and are there at any moment.

    Args:
        id (str):
        format_ (str | Unset):  Default: 'markdown'.
        style (str | Unset):  Default: 'session'.
        mechanics (bool | Unset):  Default: True.
        markup (bool | Unset):  Default: False.
        emphasis (bool | Unset):  Default: False.
        time_zone (str | Unset):
        lang (str | Unset):
        watch (str | Unset):
        member (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | StoryNotes | Transcript]
    """

    kwargs = _get_kwargs(
        id=id,
        format_=format_,
        style=style,
        mechanics=mechanics,
        markup=markup,
        emphasis=emphasis,
        time_zone=time_zone,
        lang=lang,
        watch=watch,
        member=member,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    id: str,
    *,
    client: AuthenticatedClient,
    format_: str | Unset = "markdown",
    style: str | Unset = "session",
    mechanics: bool | Unset = True,
    markup: bool | Unset = False,
    emphasis: bool | Unset = False,
    time_zone: str | Unset = UNSET,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
) -> Problem | StoryNotes | Transcript | None:
    """Download the notes

     For RISE these are the story notes, and for the other games a transcript. They show only what the
    caller may see, and are there at any moment.

    Args:
        id (str):
        format_ (str | Unset):  Default: 'markdown'.
        style (str | Unset):  Default: 'session'.
        mechanics (bool | Unset):  Default: True.
        markup (bool | Unset):  Default: False.
        emphasis (bool | Unset):  Default: False.
        time_zone (str | Unset):
        lang (str | Unset):
        watch (str | Unset):
        member (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | StoryNotes | Transcript
    """

    return sync_detailed(
        id=id,
        client=client,
        format_=format_,
        style=style,
        mechanics=mechanics,
        markup=markup,
        emphasis=emphasis,
        time_zone=time_zone,
        lang=lang,
        watch=watch,
        member=member,
    ).parsed


async def asyncio_detailed(
    id: str,
    *,
    client: AuthenticatedClient,
    format_: str | Unset = "markdown",
    style: str | Unset = "session",
    mechanics: bool | Unset = True,
    markup: bool | Unset = False,
    emphasis: bool | Unset = False,
    time_zone: str | Unset = UNSET,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
) -> Response[Problem | StoryNotes | Transcript]:
    """Download the notes

     For RISE these are the story notes, and for the other games a transcript. They show only what the
    caller may see, and are there at any moment.

    Args:
        id (str):
        format_ (str | Unset):  Default: 'markdown'.
        style (str | Unset):  Default: 'session'.
        mechanics (bool | Unset):  Default: True.
        markup (bool | Unset):  Default: False.
        emphasis (bool | Unset):  Default: False.
        time_zone (str | Unset):
        lang (str | Unset):
        watch (str | Unset):
        member (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | StoryNotes | Transcript]
    """

    kwargs = _get_kwargs(
        id=id,
        format_=format_,
        style=style,
        mechanics=mechanics,
        markup=markup,
        emphasis=emphasis,
        time_zone=time_zone,
        lang=lang,
        watch=watch,
        member=member,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    id: str,
    *,
    client: AuthenticatedClient,
    format_: str | Unset = "markdown",
    style: str | Unset = "session",
    mechanics: bool | Unset = True,
    markup: bool | Unset = False,
    emphasis: bool | Unset = False,
    time_zone: str | Unset = UNSET,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
) -> Problem | StoryNotes | Transcript | None:
    """Download the notes

     For RISE these are the story notes, and for the other games a transcript. They show only what the
    caller may see, and are there at any moment.

    Args:
        id (str):
        format_ (str | Unset):  Default: 'markdown'.
        style (str | Unset):  Default: 'session'.
        mechanics (bool | Unset):  Default: True.
        markup (bool | Unset):  Default: False.
        emphasis (bool | Unset):  Default: False.
        time_zone (str | Unset):
        lang (str | Unset):
        watch (str | Unset):
        member (str | Unset):

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | StoryNotes | Transcript
    """

    return (
        await asyncio_detailed(
            id=id,
            client=client,
            format_=format_,
            style=style,
            mechanics=mechanics,
            markup=markup,
            emphasis=emphasis,
            time_zone=time_zone,
            lang=lang,
            watch=watch,
            member=member,
        )
    ).parsed
