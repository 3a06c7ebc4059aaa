"""Requests that revoke tokens in a whole chain: a match and its rematches.

Only a chain's latest match can be running. Whoever replaces a token can take that seat there, so
the request is judged there too, and its events are stored in both matches at once.
"""

from abc import abstractmethod
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from msgspec.structs import replace

from linkhall_domain.engine.dispatch import dispatch, order_from
from linkhall_domain.engine.umpire import Transition
from linkhall_domain.engine.views import You
from linkhall_domain.messages import Command
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_service.application.access import Credential, admit
from linkhall_service.application.execute import Outcome, Request, Sender, execute
from linkhall_service.application.services import Services
from linkhall_service.runtime.changes import Change
from linkhall_service.runtime.live import LiveMatch
from linkhall_service.runtime.locked_match import LockedMatch
from linkhall_service.runtime.node import Node
from linkhall_service.store import rematches
from linkhall_service.store.aggregate import CommandKey, Private, StoredMatch
from linkhall_service.store.database import NEW_RIGHTS
from linkhall_service.store.rights import Replacement, Revocation


class Revoking(Request):
    """A request for `revoke`."""

    @abstractmethod
    def replacements(self, stored: StoredMatch, transition: Transition) -> dict[str, Replacement]:
        """The new tokens, by holder."""

    @abstractmethod
    def in_latest(self, stored: StoredMatch, latest: StoredMatch) -> Command | None:
        """The command for the chain's latest match, when the request names an earlier one."""

    async def change(
        self, stored: StoredMatch, transition: Transition, key: CommandKey | None
    ) -> Change:
        revocation = Revocation(stored.rights.version + 1, self.replacements(stored, transition))
        private = Private(key=key, revocation=revocation)
        return Change(stored.match, transition.match, transition.entries, private)


async def revoke(services: Services, live: LiveMatch, request: Revoking) -> Outcome:
    """Executes the request. When this returns, the old tokens work in no match of the chain."""
    node = services.node
    with suppress(_HasRematch):
        return await _execute(services, live, _InLatest(request))
    while True:
        # A later match is always locked before an earlier one, so no two requests deadlock.
        async with locked_latest(node, live.stored) as latest:
            with suppress(_HasRematch):
                outcome = await _execute(services, live, _InEarlier(request, latest))
                if latest is not None:
                    await latest.take_in()
                return outcome


@asynccontextmanager
async def locked_latest(node: Node, stored: StoredMatch) -> AsyncIterator[LockedMatch | None]:
    """The last of the matches that follow this one; None if there is none, or it was purged."""
    if (match_id := stored.match.table.next_match) is None:
        yield None
        return
    match_id = await node.store.query(rematches.latest_match, stored.rights.chain_id) or match_id
    while match_id is not None:
        with node.cache.use(match_id) as live:
            async with node.matches.locked(live) as match:
                await match.catch_up()
                match_id = live.loaded.match.table.next_match if live.loaded else None
                if match_id is None:
                    yield match if live.loaded else None


def you_in(latest: StoredMatch, credential: Credential | None) -> You:
    """Who the caller of an earlier match is in the latest. If they have left, they are nobody."""
    with suppress(Refusal):
        return admit(latest, credential).you
    return You()


def sits_in(latest: StoredMatch, stored: StoredMatch, player_id: str) -> bool:
    """Whether a player of an earlier match is in the latest, where another may have their id."""
    there, here = latest.match.table.player(player_id), stored.match.table.player(player_id)
    if there is None or here is None or there.name != here.name:
        return False
    return latest.rights.holders().get(player_id) == stored.rights.holders().get(player_id)


class _HasRematch(Exception):
    """The match that seemed to be its chain's latest has a rematch."""


@dataclass
class _Wrapped(Request):
    request: Revoking

    def __post_init__(self) -> None:
        self.credential = self.request.credential

    def authorise(self, stored: StoredMatch) -> Sender:
        return self.request.authorise(stored)


async def _execute(services: Services, live: LiveMatch, request: _Wrapped) -> Outcome:
    """Afterwards the chain's other matches on this node look at the store, if they need to."""
    may_be_stored = True
    try:
        return await execute(services, live, request)
    except (Refusal, _HasRematch):
        may_be_stored = False
        raise
    finally:
        if may_be_stored and (stored := live.loaded) and stored.shares_rights:
            services.node.matches.mark_changed([NEW_RIGHTS + stored.rights.chain_id])


class _InLatest(_Wrapped):
    async def change(
        self, stored: StoredMatch, transition: Transition, key: CommandKey | None
    ) -> Change:
        if stored.match.table.next_match is not None:
            raise _HasRematch
        return await self.request.change(stored, transition, key)


@dataclass
class _InEarlier(_Wrapped):
    latest: LockedMatch | None

    async def change(
        self, stored: StoredMatch, transition: Transition, key: CommandKey | None
    ) -> Change:
        change = await self.request.change(stored, transition, key)
        if self.latest is None or change.private is None:
            return change
        await self.latest.catch_up()  # this may be another try, after another node was first there
        now, latest = await self.latest.bring_up_to_date(), self.latest.stored
        if latest.match.table.next_match is not None:
            raise _HasRematch
        if not (you := you_in(latest, self.credential)).host:
            detail = say("Only a host of the latest rematch can do that.")
            raise Refusal("forbidden", detail, reason="not_host_of_latest")
        if (command := self.request.in_latest(stored, latest)) is None:
            return change
        there = dispatch(latest.match, order_from(command, you.player, host=True), now)
        private = Private(revocation=change.private.revocation)
        write = self.latest.write_for(Change(latest.match, there.match, there.entries, private))
        return replace(change, in_latest=write)
