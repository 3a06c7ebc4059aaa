from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import httpx

from ... import errors
from ...client import AuthenticatedClient, Client
from ...models.blitz_call import BlitzCall
from ...models.blitz_shout import BlitzShout
from ...models.cross_discard import CrossDiscard
from ...models.cross_shout import CrossShout
from ...models.cruel_deal import CruelDeal
from ...models.cruel_shout import CruelShout
from ...models.grid_shout import GridShout
from ...models.linko_draw import LinkoDraw
from ...models.linko_play import LinkoPlay
from ...models.linko_reclaim import LinkoReclaim
from ...models.linko_snatch import LinkoSnatch
from ...models.links_accept import LinksAccept
from ...models.links_challenge import LinksChallenge
from ...models.links_choose_side import LinksChooseSide
from ...models.links_judge import LinksJudge
from ...models.links_pass import LinksPass
from ...models.links_ready import LinksReady
from ...models.links_turn_hourglass import LinksTurnHourglass
from ...models.links_vote import LinksVote
from ...models.problem import Problem
from ...models.rise_agree import RiseAgree
from ...models.rise_close import RiseClose
from ...models.rise_describe import RiseDescribe
from ...models.rise_end_story import RiseEndStory
from ...models.rise_name import RiseName
from ...models.rise_narrate import RiseNarrate
from ...models.rise_offer import RiseOffer
from ...models.rise_play import RisePlay
from ...models.rise_propose import RisePropose
from ...models.rise_recast import RiseRecast
from ...models.rise_revise import RiseRevise
from ...models.rise_revise_note import RiseReviseNote
from ...models.rise_withdraw_wish import RiseWithdrawWish
from ...models.speedy_shout import SpeedyShout
from ...models.storm_flip import StormFlip
from ...models.storm_heap import StormHeap
from ...models.storm_shout import StormShout
from ...models.storm_skip import StormSkip
from ...models.table_abandon import TableAbandon
from ...models.table_add_bot import TableAddBot
from ...models.table_advance_clock import TableAdvanceClock
from ...models.table_arrange import TableArrange
from ...models.table_back import TableBack
from ...models.table_chat import TableChat
from ...models.table_claim_host import TableClaimHost
from ...models.table_entropy import TableEntropy
from ...models.table_kick import TableKick
from ...models.table_leave import TableLeave
from ...models.table_lock import TableLock
from ...models.table_pause import TablePause
from ...models.table_refuse_claim import TableRefuseClaim
from ...models.table_rematch import TableRematch
from ...models.table_resign import TableResign
from ...models.table_resume import TableResume
from ...models.table_stand_in import TableStandIn
from ...models.table_start import TableStart
from ...models.unknown_command import UnknownCommand
from ...models.update import Update
from ...types import UNSET, Response, Unset


def _get_kwargs(
    id: str,
    *,
    body: BlitzCall
    | BlitzShout
    | CrossDiscard
    | CrossShout
    | CruelDeal
    | CruelShout
    | GridShout
    | LinkoDraw
    | LinkoPlay
    | LinkoReclaim
    | LinkoSnatch
    | LinksAccept
    | LinksChallenge
    | LinksChooseSide
    | LinksJudge
    | LinksPass
    | LinksReady
    | LinksTurnHourglass
    | LinksVote
    | RiseAgree
    | RiseClose
    | RiseDescribe
    | RiseEndStory
    | RiseName
    | RiseNarrate
    | RiseOffer
    | RisePlay
    | RisePropose
    | RiseRecast
    | RiseRevise
    | RiseReviseNote
    | RiseWithdrawWish
    | SpeedyShout
    | StormFlip
    | StormHeap
    | StormShout
    | StormSkip
    | TableAbandon
    | TableAddBot
    | TableAdvanceClock
    | TableArrange
    | TableBack
    | TableChat
    | TableClaimHost
    | TableEntropy
    | TableKick
    | TableLeave
    | TableLock
    | TablePause
    | TableRefuseClaim
    | TableRematch
    | TableResign
    | TableResume
    | TableStandIn
    | TableStart
    | UnknownCommand,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
    actions: bool | Unset = False,
    idempotency_key: str | Unset = UNSET,
) -> dict[str, Any]:
    headers: dict[str, Any] = {}
    if not isinstance(idempotency_key, Unset):
        headers["Idempotency-Key"] = idempotency_key

    params: dict[str, Any] = {}

    params["lang"] = lang

    params["watch"] = watch

    params["member"] = member

    params["actions"] = actions

    params = {k: v for k, v in params.items() if v is not UNSET and v is not None}

    _kwargs: dict[str, Any] = {
        "method": "post",
        "url": "/v1/matches/{id}/commands".format(
            id=quote(str(id), safe=""),
        ),
        "params": params,
    }

    if isinstance(
        body,
        (
            TableStart,
            TableArrange,
            TableAddBot,
            TableEntropy,
            TableLeave,
            TableKick,
            TableChat,
            TablePause,
            TableResume,
            TableAbandon,
            TableRematch,
            TableAdvanceClock,
            TableClaimHost,
            TableRefuseClaim,
            TableResign,
            TableStandIn,
            TableLock,
            TableBack,
            GridShout,
            LinksTurnHourglass,
            LinksAccept,
            LinksChallenge,
            LinksVote,
            LinksJudge,
            CruelDeal,
            CruelShout,
            LinksReady,
            SpeedyShout,
            LinksPass,
            CrossShout,
            CrossDiscard,
            LinksChooseSide,
            StormShout,
            StormFlip,
            StormSkip,
            StormHeap,
            BlitzCall,
            BlitzShout,
            LinkoPlay,
            LinkoSnatch,
            LinkoReclaim,
            LinkoDraw,
            RiseDescribe,
            RisePlay,
            RiseNarrate,
            RiseRevise,
            RiseReviseNote,
            RiseName,
            RiseOffer,
            RiseRecast,
            RisePropose,
            RiseAgree,
            RiseEndStory,
            RiseWithdrawWish,
            RiseClose,
        ),
    ):
        _kwargs["json"] = body.to_dict()
    else:
        _kwargs["json"] = body.to_dict()

    headers["Content-Type"] = "application/json"

    _kwargs["headers"] = headers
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

    if response.status_code == 409:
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
    body: BlitzCall
    | BlitzShout
    | CrossDiscard
    | CrossShout
    | CruelDeal
    | CruelShout
    | GridShout
    | LinkoDraw
    | LinkoPlay
    | LinkoReclaim
    | LinkoSnatch
    | LinksAccept
    | LinksChallenge
    | LinksChooseSide
    | LinksJudge
    | LinksPass
    | LinksReady
    | LinksTurnHourglass
    | LinksVote
    | RiseAgree
    | RiseClose
    | RiseDescribe
    | RiseEndStory
    | RiseName
    | RiseNarrate
    | RiseOffer
    | RisePlay
    | RisePropose
    | RiseRecast
    | RiseRevise
    | RiseReviseNote
    | RiseWithdrawWish
    | SpeedyShout
    | StormFlip
    | StormHeap
    | StormShout
    | StormSkip
    | TableAbandon
    | TableAddBot
    | TableAdvanceClock
    | TableArrange
    | TableBack
    | TableChat
    | TableClaimHost
    | TableEntropy
    | TableKick
    | TableLeave
    | TableLock
    | TablePause
    | TableRefuseClaim
    | TableRematch
    | TableResign
    | TableResume
    | TableStandIn
    | TableStart
    | UnknownCommand,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
    actions: bool | Unset = False,
    idempotency_key: str | Unset = UNSET,
) -> Response[Problem | Update]:
    """Send a command

     The reply holds the command's own events, and means that they are on disk.

    Args:
        id (str):
        lang (str | Unset):
        watch (str | Unset):
        member (str | Unset):
        actions (bool | Unset):  Default: False.
        idempotency_key (str | Unset):
        body (BlitzCall | BlitzShout | CrossDiscard | CrossShout | CruelDeal | CruelShout |
            GridShout | LinkoDraw | LinkoPlay | LinkoReclaim | LinkoSnatch | LinksAccept |
            LinksChallenge | LinksChooseSide | LinksJudge | LinksPass | LinksReady |
            LinksTurnHourglass | LinksVote | RiseAgree | RiseClose | RiseDescribe | RiseEndStory |
            RiseName | RiseNarrate | RiseOffer | RisePlay | RisePropose | RiseRecast | RiseRevise |
            RiseReviseNote | RiseWithdrawWish | SpeedyShout | StormFlip | StormHeap | StormShout |
            StormSkip | TableAbandon | TableAddBot | TableAdvanceClock | TableArrange | TableBack |
            TableChat | TableClaimHost | TableEntropy | TableKick | TableLeave | TableLock |
            TablePause | TableRefuseClaim | TableRematch | TableResign | TableResume | TableStandIn |
            TableStart | UnknownCommand): A command, told apart by `type`.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | Update]
    """

    kwargs = _get_kwargs(
        id=id,
        body=body,
        lang=lang,
        watch=watch,
        member=member,
        actions=actions,
        idempotency_key=idempotency_key,
    )

    response = client.get_httpx_client().request(
        **kwargs,
    )

    return _build_response(client=client, response=response)


def sync(
    id: str,
    *,
    client: AuthenticatedClient,
    body: BlitzCall
    | BlitzShout
    | CrossDiscard
    | CrossShout
    | CruelDeal
    | CruelShout
    | GridShout
    | LinkoDraw
    | LinkoPlay
    | LinkoReclaim
    | LinkoSnatch
    | LinksAccept
    | LinksChallenge
    | LinksChooseSide
    | LinksJudge
    | LinksPass
    | LinksReady
    | LinksTurnHourglass
    | LinksVote
    | RiseAgree
    | RiseClose
    | RiseDescribe
    | RiseEndStory
    | RiseName
    | RiseNarrate
    | RiseOffer
    | RisePlay
    | RisePropose
    | RiseRecast
    | RiseRevise
    | RiseReviseNote
    | RiseWithdrawWish
    | SpeedyShout
    | StormFlip
    | StormHeap
    | StormShout
    | StormSkip
    | TableAbandon
    | TableAddBot
    | TableAdvanceClock
    | TableArrange
    | TableBack
    | TableChat
    | TableClaimHost
    | TableEntropy
    | TableKick
    | TableLeave
    | TableLock
    | TablePause
    | TableRefuseClaim
    | TableRematch
    | TableResign
    | TableResume
    | TableStandIn
    | TableStart
    | UnknownCommand,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
    actions: bool | Unset = False,
    idempotency_key: str | Unset = UNSET,
) -> Problem | Update | None:
    """Send a command

     The reply holds the command's own events, and means that they are on disk.

    Args:
        id (str):
        lang (str | Unset):
        watch (str | Unset):
        member (str | Unset):
        actions (bool | Unset):  Default: False.
        idempotency_key (str | Unset):
        body (BlitzCall | BlitzShout | CrossDiscard | CrossShout | CruelDeal | CruelShout |
            GridShout | LinkoDraw | LinkoPlay | LinkoReclaim | LinkoSnatch | LinksAccept |
            LinksChallenge | LinksChooseSide | LinksJudge | LinksPass | LinksReady |
            LinksTurnHourglass | LinksVote | RiseAgree | RiseClose | RiseDescribe | RiseEndStory |
            RiseName | RiseNarrate | RiseOffer | RisePlay | RisePropose | RiseRecast | RiseRevise |
            RiseReviseNote | RiseWithdrawWish | SpeedyShout | StormFlip | StormHeap | StormShout |
            StormSkip | TableAbandon | TableAddBot | TableAdvanceClock | TableArrange | TableBack |
            TableChat | TableClaimHost | TableEntropy | TableKick | TableLeave | TableLock |
            TablePause | TableRefuseClaim | TableRematch | TableResign | TableResume | TableStandIn |
            TableStart | UnknownCommand): A command, told apart by `type`.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Problem | Update
    """

    return sync_detailed(
        id=id,
        client=client,
        body=body,
        lang=lang,
        watch=watch,
        member=member,
        actions=actions,
        idempotency_key=idempotency_key,
    ).parsed


async def asyncio_detailed(
    id: str,
    *,
    client: AuthenticatedClient,
    body: BlitzCall
    | BlitzShout
    | CrossDiscard
    | CrossShout
    | CruelDeal
    | CruelShout
    | GridShout
    | LinkoDraw
    | LinkoPlay
    | LinkoReclaim
    | LinkoSnatch
    | LinksAccept
    | LinksChallenge
    | LinksChooseSide
    | LinksJudge
    | LinksPass
    | LinksReady
    | LinksTurnHourglass
    | LinksVote
    | RiseAgree
    | RiseClose
    | RiseDescribe
    | RiseEndStory
    | RiseName
    | RiseNarrate
    | RiseOffer
    | RisePlay
    | RisePropose
    | RiseRecast
    | RiseRevise
    | RiseReviseNote
    | RiseWithdrawWish
    | SpeedyShout
    | StormFlip
    | StormHeap
    | StormShout
    | StormSkip
    | TableAbandon
    | TableAddBot
    | TableAdvanceClock
    | TableArrange
    | TableBack
    | TableChat
    | TableClaimHost
    | TableEntropy
    | TableKick
    | TableLeave
    | TableLock
    | TablePause
    | TableRefuseClaim
    | TableRematch
    | TableResign
    | TableResume
    | TableStandIn
    | TableStart
    | UnknownCommand,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
    actions: bool | Unset = False,
    idempotency_key: str | Unset = UNSET,
) -> Response[Problem | Update]:
    """Send a command

     The reply holds the command's own events, and means that they are on disk.

    Args:
        id (str):
        lang (str | Unset):
        watch (str | Unset):
        member (str | Unset):
        actions (bool | Unset):  Default: False.
        idempotency_key (str | Unset):
        body (BlitzCall | BlitzShout | CrossDiscard | CrossShout | CruelDeal | CruelShout |
            GridShout | LinkoDraw | LinkoPlay | LinkoReclaim | LinkoSnatch | LinksAccept |
            LinksChallenge | LinksChooseSide | LinksJudge | LinksPass | LinksReady |
            LinksTurnHourglass | LinksVote | RiseAgree | RiseClose | RiseDescribe | RiseEndStory |
            RiseName | RiseNarrate | RiseOffer | RisePlay | RisePropose | RiseRecast | RiseRevise |
            RiseReviseNote | RiseWithdrawWish | SpeedyShout | StormFlip | StormHeap | StormShout |
            StormSkip | TableAbandon | TableAddBot | TableAdvanceClock | TableArrange | TableBack |
            TableChat | TableClaimHost | TableEntropy | TableKick | TableLeave | TableLock |
            TablePause | TableRefuseClaim | TableRematch | TableResign | TableResume | TableStandIn |
            TableStart | UnknownCommand): A command, told apart by `type`.

    Raises:
        errors.UnexpectedStatus: If the server returns an undocumented status code and Client.raise_on_unexpected_status is True.
        httpx.TimeoutException: If the request takes longer than Client.timeout.

    Returns:
        Response[Problem | Update]
    """

    kwargs = _get_kwargs(
        id=id,
        body=body,
        lang=lang,
        watch=watch,
        member=member,
        actions=actions,
        idempotency_key=idempotency_key,
    )

    response = await client.get_async_httpx_client().request(**kwargs)

    return _build_response(client=client, response=response)


async def asyncio(
    id: str,
    *,
    client: AuthenticatedClient,
    body: BlitzCall
    | BlitzShout
    | CrossDiscard
    | CrossShout
    | CruelDeal
    | CruelShout
    | GridShout
    | LinkoDraw
    | LinkoPlay
    | LinkoReclaim
    | LinkoSnatch
    | LinksAccept
    | LinksChallenge
    | LinksChooseSide
    | LinksJudge
    | LinksPass
    | LinksReady
    | LinksTurnHourglass
    | LinksVote
    | RiseAgree
    | RiseClose
    | RiseDescribe
    | RiseEndStory
    | RiseName
    | RiseNarrate
    | RiseOffer
    | RisePlay
    | RisePropose
    | RiseRecast
    | RiseRevise
    | RiseReviseNote
    | RiseWithdrawWish
    | SpeedyShout
    | StormFlip
    | StormHeap
    | StormShout
    | StormSkip
    | TableAbandon
    | TableAddBot
    | TableAdvanceClock
    | TableArrange
    | TableBack
    | TableChat
    | TableClaimHost
    | TableEntropy
    | TableKick
    | TableLeave
    | TableLock
    | TablePause
    | TableRefuseClaim
    | TableRematch
    | TableResign
    | TableResume
    | TableStandIn
    | TableStart
    | UnknownCommand,
    lang: str | Unset = UNSET,
    watch: str | Unset = UNSET,
    member: str | Unset = UNSET,
    actions: bool | Unset = False,
    idempotency_key: str | Unset = UNSET,
) -> Problem | Update | None:
    """Send a command

     The reply holds the command's own events, and means that they are on disk.

    Args:
        id (str):
        lang (str | Unset):
        watch (str | Unset):
        member (str | Unset):
        actions (bool | Unset):  Default: False.
        idempotency_key (str | Unset):
        body (BlitzCall | BlitzShout | CrossDiscard | CrossShout | CruelDeal | CruelShout |
            GridShout | LinkoDraw | LinkoPlay | LinkoReclaim | LinkoSnatch | LinksAccept |
            LinksChallenge | LinksChooseSide | LinksJudge | LinksPass | LinksReady |
            LinksTurnHourglass | LinksVote | RiseAgree | RiseClose | RiseDescribe | RiseEndStory |
            RiseName | RiseNarrate | RiseOffer | RisePlay | RisePropose | RiseRecast | RiseRevise |
            RiseReviseNote | RiseWithdrawWish | SpeedyShout | StormFlip | StormHeap | StormShout |
            StormSkip | TableAbandon | TableAddBot | TableAdvanceClock | TableArrange | TableBack |
            TableChat | TableClaimHost | TableEntropy | TableKick | TableLeave | TableLock |
            TablePause | TableRefuseClaim | TableRematch | TableResign | TableResume | TableStandIn |
            TableStart | UnknownCommand): A command, told apart by `type`.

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
            body=body,
            lang=lang,
            watch=watch,
            member=member,
            actions=actions,
            idempotency_key=idempotency_key,
        )
    ).parsed
