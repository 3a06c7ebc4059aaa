"""Play goes on through two nodes while everything under it fails.

By default each fault comes once. For a long run, with its counts:
FAULT_SECONDS=240 FAULT_SEED=7 pytest -s --timeout=0 tests/operations/test_faults.py
"""

import os
import random
import signal
import time
from collections import Counter
from itertools import chain, cycle

import httpx
import pytest

from tests.callbacks.receiver import Receiver
from tests.operations.crowd import Crowd
from tests.server import eventually

pytestmark = pytest.mark.slow

SEED = int(os.environ.get("FAULT_SEED", "1"))
SECONDS = float(os.environ.get("FAULT_SECONDS", "0"))


class Balancer(httpx.AsyncHTTPTransport):
    """Sends each request, and each retry, to any node."""

    def __init__(self, nodes):
        super().__init__(limits=httpx.Limits(max_connections=None))
        self.counts = Counter()
        self._ports = [node.port for node in nodes]
        self._random = random.Random(SEED)

    async def handle_async_request(self, request):
        request.url = request.url.copy_with(port=self._random.choice(self._ports))
        response = await super().handle_async_request(request)
        self.counts["answered 503"] += response.status_code == 503
        self.counts["retries found stored"] += "idempotent-replayed" in response.headers
        return response


class Faults:
    def __init__(self, nodes, postgres, relay):
        self.random = random.Random(SEED)
        self._nodes, self._postgres, self._relay = nodes, postgres, relay
        self.all = [self.kill_node, self.freeze_node, self.crash_database, self.cut_commits]
        if SECONDS:  # these take long, and have tests of their own
            self.all += [self.freeze_database, self.swallow_connections]

    def kill_node(self):
        node = self.random.choice(self._nodes)
        node.kill()
        node.start()

    def freeze_node(self):
        node = self.random.choice(self._nodes)
        node.process.send_signal(signal.SIGSTOP)
        time.sleep(self.random.uniform(0.5, 4) if SECONDS else 1)
        node.process.send_signal(signal.SIGCONT)

    def crash_database(self):
        self._postgres.crash()
        self._postgres.start()

    def freeze_database(self):
        with self._postgres.frozen():
            time.sleep(self.random.uniform(0.5, 4))

    def swallow_connections(self):
        self._relay.swallow()

    def cut_commits(self):
        self._relay.let_go.clear()
        self._relay.cuts.extend(self.random.sample(["before", "after", "late"] * 3, 9))
        eventually(lambda: not self._relay.cuts)
        self._relay.let_go.set()


def unreliable():
    """A receiver that hangs once, and is then by turns slow, failing and well."""
    turns = chain(["hang"], cycle(["slow", "fail", "well", "well"]))

    def answer(call):
        turn = next(turns)
        if turn == "hang":
            receiver.hang(call)
        time.sleep(0.3 if turn == "slow" else 0)
        return 204 if turn in ("slow", "well") else 500

    return (receiver := Receiver(answer))


def test_nothing_is_lost_or_repeated_whatever_fails(postgres, relay, pair):
    faults, balancer, done = Faults(pair, postgres, relay), Balancer(pair), Counter()
    cut_before, end = relay.done.total(), time.monotonic() + SECONDS
    with unreliable() as receiver, Crowd(pair[0].url, balancer, SEED, receiver).playing() as crowd:
        while not done or time.monotonic() < end:
            for fault in faults.random.sample(faults.all, len(faults.all)):
                fault()
                done[fault.__name__] += 1
                crowd.wait_for_moves(60 if SECONDS else 15)
    done["commits cut"] = relay.done.total() - cut_before
    print(dict(done), dict(balancer.counts), dict(crowd.counts), sep="\n")
    assert balancer.counts["answered 503"] > 0
    assert balancer.counts["retries found stored"] > 0
