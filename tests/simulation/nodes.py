"""The real application and runtime, as processes that can crash."""

import asyncio
import contextvars
import zlib

from linkhall_service.application.rates import CommandRates
from linkhall_service.application.services import Services
from linkhall_service.budget.budget import Budgets
from linkhall_service.callbacks import Callbacks
from linkhall_service.callbacks.destinations import Destinations
from linkhall_service.callbacks.sender import Sender
from linkhall_service.languages import Languages
from linkhall_service.runtime.node import Node
from linkhall_service.runtime.timing.timeline import Clock
from linkhall_service.store.errors import Unavailable, UnreadableData
from tests.games import GAMES
from tests.simulation.ledger import Broken
from tests.simulation.loop import TASKS

_MOST_TRIES = 200
_LANGUAGES = Languages(GAMES)


class ConnectionLost(Exception):
    pass


class Process:
    def __init__(self, cluster, key, receivers):
        self._cluster = cluster
        self._key = key
        self._receivers = receivers
        self.services = self.link = None

    def start(self):
        self._tasks = {}
        self._context = contextvars.Context()
        self._context.run(self._start)

    def _start(self):
        TASKS.set(self._tasks)
        random = self._cluster.random
        store, self.link = self._cluster.connect()
        clock = Clock(self.link.now, asyncio.get_running_loop().time)
        [cache_seconds] = random.choices([0, 2, 60], [1, 10, 20])
        node = Node(store, clock, random.randbytes, cache_seconds)
        budgets, rates = Budgets(1, clock.steady), CommandRates(clock.steady)
        sender = Sender(Destinations(), budgets, lambda: self._receivers)
        callbacks = Callbacks(node, sender, _LANGUAGES, b"\1")
        self.services = Services(GAMES, node, budgets, rates, self._key, _LANGUAGES, callbacks)
        node.start()

    def crash(self):
        if self.services is not None:
            self.services.node.stop()
            self.services = None
            for task in self._tasks:
                task.cancel()

    async def ask(self, request):
        if self.services is None:
            raise ConnectionLost
        task = asyncio.create_task(request(self.services), context=self._context)
        try:
            await asyncio.wait([task])
        finally:
            task.cancel()
        if task.cancelled():
            raise ConnectionLost
        return task.result()


class Balancer:
    """With a client's retries. Half of the matches mostly keep to one node, and half to none."""

    def __init__(self, cluster, processes):
        self._cluster = cluster
        self._processes = processes

    async def ask(self, route, request):
        cluster, random = self._cluster, self._cluster.random
        home = zlib.crc32(route.encode()) % (2 * len(self._processes))
        for tries in range(_MOST_TRIES):
            sticks = not tries and home < len(self._processes) and random.random() < 0.9
            process = self._processes[home] if sticks else random.choice(self._processes)
            try:
                answer = await process.ask(request)
            except UnreadableData:
                raise
            except (Unavailable, ConnectionLost):
                cluster.faults["request failed"] += 1
            else:
                if random.random() >= cluster.risks.call:
                    return answer
                cluster.faults["reply lost"] += 1
            await asyncio.sleep(random.random())
        raise Broken("answers", f"no node answers for {route}")
