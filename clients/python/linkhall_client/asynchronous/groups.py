"""A group, as the holder of one of its keys sees it."""

from __future__ import annotations

import asyncio
import json
from collections.abc import AsyncIterator, Mapping
from contextlib import aclosing
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from linkhall_client import bodies, exports, keys
from linkhall_client.asynchronous.handles import AsyncHandle, AsyncMatch
from linkhall_client.asynchronous.streams import messages
from linkhall_client.bodies import Place, Sendable, answer, flag, given
from linkhall_client.errors import LinkhallError
from linkhall_client.generated import models
from linkhall_client.generated.api.groups import (
    change_group_match,
    delete_webhook,
    get_group_match,
    get_standings,
    get_webhook,
    list_changes,
    list_group_matches,
    replace_group_keys,
    set_webhook,
)
from linkhall_client.generated.api.matches import create_match

if TYPE_CHECKING:
    from linkhall_client.asynchronous.hall import AsyncLinkhall


class AsyncGroup:
    """A community's matches. `read_key` is known only where the keys were made."""

    def __init__(
        self, hall: AsyncLinkhall, group_id: str, key: str, read_key: str | None = None
    ) -> None:
        self.hall = hall
        self.id = group_id
        self.key = key
        self.read_key = read_key
        self._client = hall.client(key)

    async def create_match(
        self, game: Sendable, *, idempotency_key: str | None = None, **options: Any
    ) -> AsyncMatch:
        """Open a match in the group. Its `options` may also be `metadata` and `counts`."""
        body = models.NewMatch.from_dict(bodies.new_match(game, {**options, "group": self.id}))
        key = keys.header(idempotency_key)
        made = await create_match.asyncio(client=self._client, body=body, idempotency_key=key)
        return AsyncMatch(self.hall, answer(made), self.key)

    def match(self, match_id: str, member: str | None = None) -> AsyncHandle:
        """One of its matches, as the host or as that member's player."""
        return AsyncHandle(self.hall, match_id, self.key, member)

    async def listing(self, match_id: str) -> models.GroupMatch:
        """One match as the group lists it, with its members and who is to move."""
        return answer(await get_group_match.asyncio(self.id, match_id, client=self._client))

    async def set_counts(
        self, match_id: str, counts: bool, *, idempotency_key: str | None = None
    ) -> models.GroupMatch:
        """False takes a match out of the standings, and true puts it back."""
        key, body = keys.header(idempotency_key), models.MatchChange(counts)
        return answer(
            await change_group_match.asyncio(
                self.id, match_id, client=self._client, body=body, idempotency_key=key
            )
        )

    async def matches(
        self,
        member: str | None = None,
        *,
        status: str | None = None,
        game: str | None = None,
        waiting: bool = False,
        metadata: str | Mapping[str, str] | None = None,
    ) -> AsyncIterator[models.GroupMatch]:
        """The group's matches, newest first. `waiting` keeps those that await the member.

        `metadata` is one pair, as `"channel:cards"` or `{"channel": "cards"}`.
        """
        cursor = None
        while True:
            page: models.GroupMatchList = answer(
                await list_group_matches.asyncio(
                    self.id,
                    client=self._client,
                    member=given(member),
                    status=given(status),
                    game=given(game),
                    waiting=waiting,
                    metadata=bodies.pair_of(metadata),
                    cursor=given(cursor),
                )
            )
            for match in page.matches:
                yield match
            if (cursor := page.next_) is None:
                return

    async def changes(self, after: int = 0, limit: int = 200, wait: float = 0) -> models.Changes:
        """A page of the matches that changed after a cursor. With `wait`, a long poll."""
        return answer(
            await list_changes.asyncio(
                self.id, client=self._client, after=after, limit=limit, wait=wait
            )
        )

    async def updates(self, after: int = 0) -> AsyncIterator[models.Changes]:
        """The feed's pages as they come, for ever, with no change missed even across a restart."""
        query, path = {"after": after}, f"/v1/groups/{quote(self.id, safe='')}/stream"
        http = self._client.get_async_httpx_client()
        async with aclosing(messages(http, path, query, self.hall.retry_seconds)) as stream:
            async for message in stream:
                if message.event == "message" and message.data:
                    changes = models.Changes.from_dict(json.loads(message.data))
                    query["after"] = changes.cursor
                    yield changes

    async def standings(
        self,
        game: str | None = None,
        *,
        since: datetime | str | None = None,
        until: datetime | str | None = None,
    ) -> list[models.Standing]:
        """The standings in one game or all, best first. `since` and `until` need a time zone."""
        found = await get_standings.asyncio(
            self.id,
            client=self._client,
            game=given(game),
            since=bodies.time_of(since),
            until=bodies.time_of(until),
        )
        return answer(found).standings

    async def set_webhook(self, url: str) -> models.WebhookSecret:
        """Have starts, turns and ends posted to that URL. Each call gives a new `secret`."""
        body = models.NewWebhook(url)
        return answer(await set_webhook.asyncio(self.id, client=self._client, body=body))

    async def webhook(self) -> models.Webhook:
        """How the webhook is doing. With none, it raises `not_found`."""
        return answer(await get_webhook.asyncio(self.id, client=self._client))

    async def delete_webhook(self) -> None:
        await delete_webhook.asyncio(self.id, client=self._client)

    async def replace_keys(
        self, *, revoke_tokens: bool = False, idempotency_key: str | None = None
    ) -> models.GroupKeys:
        """This handle uses the new keys from now on. Earlier match handles stop working.

        `revoke_tokens` also ends every token of the group's matches so far.
        """
        key, body = keys.header(idempotency_key), models.KeyChange(flag(revoke_tokens))
        made: models.GroupKeys = answer(
            await replace_group_keys.asyncio(
                self.id, client=self._client, body=body, idempotency_key=key
            )
        )
        self.key, self.read_key, self._client = made.key, made.read_key, self.hall.client(made.key)
        return made

    async def export(self, folder: Place) -> Path:
        """Save each match's notes, the audit of each that is over, and `matches.csv`."""
        folder, rows = Path(folder), []
        await asyncio.to_thread(exports.prepare, folder)
        async for match in self.matches():
            handle = self.match(match.id)
            try:
                notes = await handle.save_notes(folder)
                audit = await handle.save_audit(folder) if match.result else None
            except LinkhallError as error:
                if error.code != "not_found":  # which means that it was purged meanwhile
                    raise
            else:
                rows.append(exports.row_of(match, notes, audit))
        return await asyncio.to_thread(exports.save, folder, rows)
