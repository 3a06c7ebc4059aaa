"""The group's organiser: voids matches, and holds the standings to a plain recount."""

import asyncio

from msgspec import json, to_builtins

from linkhall_service.application.groups import lists
from linkhall_service.application.groups.rights import credential_of
from linkhall_service.application.groups.standings import standings
from linkhall_service.store.groups import ratings
from linkhall_service.store.groups.outcomes import outcome_of
from tests.simulation.ledger import require

_EVER_SINCE = "1970-01-01T00:00:00Z"


class League:
    def __init__(self, world):
        self._world = world
        self._outcomes = {}  # by match, in the order in which their ends were committed
        self.counts = {}  # by match, as it was last acknowledged

    def on_commit(self, writes):
        for change in (change for write in writes for change in write.in_groups):
            if change.match.table.over:
                outcome = outcome_of(change.match, change.membership)
                self._outcomes.setdefault(change.match.id, outcome)

    async def keep_voiding(self):
        """Matches in play and matches that are over, and it puts some back."""
        world, random = self._world, self._world.random
        while not world.is_done:
            await asyncio.sleep(random.expovariate(1 / 2))
            rated = [each for each in self.counts if self._outcomes.get(each)]
            if among := rated if rated and random.random() < 0.7 else list(self.counts):
                await self._turn_over(random.choice(among), random.randbytes(4).hex())

    async def check(self, seconds):
        lines = {}
        outcomes = [each for match, each in self._outcomes.items() if each and self.counts[match]]
        for outcome in outcomes:
            ratings.count_in(lines, ratings.ALL_GAMES, outcome)
        right = to_builtins(ratings.ranked(lines))
        require(await self._read(_EVER_SINCE) == right, "standings", "a season is counted wrongly")
        give_up_at = asyncio.get_running_loop().time() + seconds
        while await self._read(None) != right:
            in_time = asyncio.get_running_loop().time() < give_up_at
            require(in_time, "standings", "they never agreed with a plain recount")
            await asyncio.sleep(1)
        self._world.counts["matches in the standings"] += len(outcomes)

    async def _turn_over(self, match_id, key):
        async def send(services):
            credential = await credential_of(services, group.key, None)
            return await lists.set_counts(
                services, group.id, credential, match_id, key, counts=counts
            )

        group, counts = self._world.group, not self.counts[match_id]
        listed, _ = await self._world.balancer.ask(match_id, send)
        require(json.decode(listed)["counts"] == counts, "standings", f"{match_id} is as it was")
        self.counts[match_id] = counts
        self._world.counts["matches voided or put back"] += 1

    async def _read(self, since):
        async def read(services):
            credential = await credential_of(services, group.read_key, None)
            return await standings(services, group.id, credential, None, since, None)

        group = self._world.group
        return json.decode(await self._world.balancer.ask(group.id, read))["standings"]
