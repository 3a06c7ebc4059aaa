"""The receiver of the group's webhook. It is slow, fails and hangs, and checks what it takes."""

import asyncio
from collections import defaultdict

from linkhall_service.callbacks.sender import NoReply
from tests.simulation.ledger import require

_WAYS = {"well": 30, "slow": 3, "fails": 3, "breaks off": 1, "hangs": 0.5}


class Receiver:
    """It stands in for the nodes' connections."""

    def __init__(self, random, faults, guarded):
        self.is_mended = False
        self.taken = 0
        self._random = random
        self._faults = faults
        self._guarded = guarded
        self._by_match = defaultdict(dict)  # each delivery's kind and version, as they first came

    async def post(self, call):
        [way] = ["well"] if self.is_mended else self._random.choices([*_WAYS], _WAYS.values())
        self._faults[f"receiver {way}"] += way != "well"
        if way == "fails":
            return 500
        if way != "hangs":
            self._guarded(self._take, *call.headers["webhook-id"].split("_"))
        await asyncio.sleep({"slow": 2 * self._random.random(), "hangs": 60}.get(way, 0.01))
        if way == "breaks off":  # after it has taken the delivery, which then comes again
            raise NoReply(way)
        return 204

    async def aclose(self):
        pass

    def has_start_and_end(self, match_id):
        return {"started", "ended"} <= {kind for kind, _ in self._by_match[match_id]}

    def has_turn(self, match_id, version):
        return ("turn", version) in self._by_match[match_id]

    def _take(self, match_id, kind, version):
        earlier, new = self._by_match[match_id], (kind, int(version))
        self.taken += 1
        if new not in earlier:
            what = f"{match_id} got {new} after {list(earlier)[-3:]}"
            is_latest = all(other != "ended" and at <= new[1] for other, at in earlier)
            require(is_latest and (kind == "started") == (not earlier), "webhook", what)
            earlier[new] = None
