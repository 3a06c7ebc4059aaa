"""Brings the groups' listings that an older release wrote up to date, while the node serves."""

import structlog

from linkhall_service.store.errors import UnreadableData
from linkhall_service.store.groups import feed
from linkhall_service.store.store import Store

_AT_ONCE = 100

log = structlog.get_logger()


class Relisting:
    """Every node may do this at once. Each goes through the matches one time."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._after: str | None = ""  # the last match that it dealt with; None once it is done

    async def go_on(self) -> None:
        while self._after is not None:
            match_ids = await self._store.look_up(feed.outdated, self._after, _AT_ONCE)
            for match_id in match_ids:
                await self._relist(match_id)
                self._after = match_id
            if not match_ids:
                self._after = None

    async def _relist(self, match_id: str) -> None:
        try:
            stored = await self._store.load(match_id)
        except UnreadableData as error:
            log.warning("match_not_relisted", match=match_id, cause=str(error))
            return
        if stored is not None:
            await self._store.transact(feed.bring_up_to_date, stored.match)
