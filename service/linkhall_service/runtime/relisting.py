"""Brings the groups' listings that an older release wrote up to date, while the node serves."""

import structlog

from linkhall_service.store.errors import UnreadableData
from linkhall_service.store.groups import outdated
from linkhall_service.store.store import Store

_AT_ONCE = 100

log = structlog.get_logger()


class Relisting:
    """Every node may do this at once, and passes over what another has done."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._is_done = False

    async def go_on(self) -> None:
        if self._is_done:
            return
        for group_id in await self._store.look_up(outdated.group_ids):
            try:
                await self._relist_group(group_id)
            except UnreadableData as error:
                log.warning("group_not_relisted", group=group_id, cause=str(error))
        self._is_done = True

    async def _relist_group(self, group_id: str) -> None:
        store, before = self._store, None
        while True:
            match_ids, before = await store.look_up(outdated.page, group_id, before, _AT_ONCE)
            for match_id in match_ids:
                await self._relist(match_id)
            if before is None:
                return await store.transact(outdated.finish, store.groups, group_id)

    async def _relist(self, match_id: str) -> None:
        try:
            stored = await self._store.load(match_id)
        except UnreadableData as error:
            log.warning("match_not_relisted", match=match_id, cause=str(error))
            return
        if stored is not None:
            await self._store.transact(outdated.relist, stored)
