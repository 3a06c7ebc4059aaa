"""The simulated store: the real one's SQL, in memory, reached by way of a seeded network.

A transaction is one step, so this has no locks and no interleaving within a transaction.
"""

import asyncio
import contextvars
import json
import sqlite3
from collections import Counter, defaultdict, deque
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from eventsourcing.sqlite import SQLiteConnection, SQLiteDatastore

from linkhall_service.store.database import NEW_KEYS, NEW_RIGHTS, TIMEOUT_SECONDS
from linkhall_service.store.errors import TimedOut, Unavailable
from linkhall_service.store.sqlite.database import Recorder, SQLite
from linkhall_service.store.store import Store
from linkhall_service.store.threads import Threads
from tests.games import GAMES

_FIRST_DATE = 1_800_000_000_000
_VERSIONS = f"""SELECT id, version FROM matches WHERE id IN (SELECT value FROM json_each(?1))
    UNION ALL SELECT id, number FROM groups
    UNION ALL SELECT '{NEW_KEYS}' || id, keys_version FROM groups
    UNION ALL SELECT '{NEW_RIGHTS}' || id, version FROM chains"""
_FAULTS = ("slow", "refused", "silent", "unanswered", "unanswered in silence", "late")


@dataclass
class Risks:
    call: float = 0  # that a call meets one of the faults
    notice: float = 0  # that a notice is lost


class _InMemory(SQLiteDatastore):
    def __init__(self):
        super().__init__(":memory:", originator_id_type="text")
        self.sqlite = sqlite3.connect(":memory:", isolation_level=None)
        self.sqlite.row_factory = sqlite3.Row
        self.connection = SQLiteConnection(self.sqlite, None)

    @contextmanager
    def get_connection(self, *, commit):
        yield self.connection


class Cluster:
    """What the nodes share: the data, the clock, and the way from one to another."""

    def __init__(self, random):
        self.random = random
        self.risks = Risks()
        self.faults = Counter()
        self.datastore = _InMemory()
        self.links = []
        self.sightings = {}
        self.date_at_zero = _FIRST_DATE
        self.down_until = 0.0
        self.on_commit = lambda writes: None

    def connect(self):
        link = _Link(self)
        return Store(GAMES, link, _Network(link)), link

    def jump_clock(self, seconds):
        """As on PostgreSQL, each node learns of it within a second."""
        self.date_at_zero += round(seconds * 1000)
        for link in self.links:
            asyncio.get_running_loop().call_later(self.random.random(), link.read_clock)

    def query(self, sql, *parameters):
        return self.datastore.sqlite.execute(sql, parameters).fetchall()

    def tell(self, sender, ids):
        for link in self.links:
            if link is not sender and (news := [each for each in ids if each in link.followed]):
                if self.random.random() < self.risks.notice or not link.is_reachable():
                    self.faults["notice lost"] += 1
                else:
                    link.notify(news, self.random.expovariate(1_000))

    def close(self):
        self.datastore.sqlite.close()


class _Link(SQLite):
    """One node's `Database`, which is its `Peers` too."""

    def __init__(self, cluster):
        self.name = "simulated"
        self.peers = self
        self.cluster = cluster
        self.followed = set()
        self.cut_until = 0.0
        self._datastore = cluster.datastore
        self._loop = asyncio.get_running_loop()
        self._on_change = None
        self._news = []
        self.recorder = Recorder(cluster.datastore)
        self.read_clock()
        self.migrate()
        cluster.links.append(self)

    def is_reachable(self):
        return self._loop.time() >= max(self.cut_until, self.cluster.down_until)

    def read_clock(self):
        self._date_at_zero = self.cluster.date_at_zero

    def now(self):
        return self._date_at_zero + int(self._loop.time() * 1000)

    @contextmanager
    def transaction(self, *, write):
        self._news, self._writes = [], []
        with super().transaction(write=write) as cursor:
            yield cursor
        if self._news:
            self.cluster.tell(self, sorted(set(self._news)))
        self.cluster.on_commit(self._writes)

    def put_rows(self, cursor, writes):
        self._writes = writes
        super().put_rows(cursor, writes)

    def announce(self, cursor, ids):
        self._news += ids

    def listen(self, on_change):
        self._on_change = partial(contextvars.copy_context().run, on_change)
        self.notify(None, 0)

    def notify(self, ids, delay):
        self._loop.call_later(delay, lambda: self._on_change and self._on_change(ids))

    def follow(self, cursor, ids):
        self.followed.update(ids)
        return {
            row[0]: row[1]
            for row in self.cluster.query(_VERSIONS, json.dumps(ids))
            if row[0] in ids
        }

    def unfollow_all_but(self, cursor, ids):
        self.followed.intersection_update(ids)

    def save_sightings(self, cursor, sightings, oldest):
        saved = self.cluster.sightings
        for each in sightings:
            saved[each[:2]] = max(each, saved.get(each[:2], each))
        for old in [each for each in saved.values() if each.at <= oldest]:
            del saved[old[:2]]

    def sightings(self, cursor, match_ids, oldest):
        saved = self.cluster.sightings.values()
        return [each for each in saved if each.match in match_ids and each.at > oldest]

    def close(self):
        self._on_change = None
        self.cluster.links.remove(self)


class _Network(Threads):
    """In place of threads, it runs each job on the loop after a delay, and may fail it."""

    def __init__(self, link):
        super().__init__()
        self._link = link
        self._loop = asyncio.get_running_loop()
        self._waiting = defaultdict(deque)
        self._busy = Counter()

    def write_and_wait(self, work):
        return work()

    def _submit(self, threads, work):
        if self._stopped:
            raise Unavailable("the server is stopping")
        done = self._loop.create_future()
        self._waiting[threads].append((work, self.timeouts, done))
        self._start_next(threads)
        return done

    def _start_next(self, threads):
        waiting = self._waiting[threads]
        while waiting and self._busy[threads] < threads._max_workers and not self._stopped:
            work, timeouts, done = waiting.popleft()
            if done.cancelled():
                continue
            if timeouts != self.timeouts:
                done.set_exception(TimedOut("the database did not answer those who came before"))
            else:
                self._busy[threads] += 1
                self._send(work, partial(self._finish, threads, done))

    def _send(self, work, finish):
        cluster, later = self._link.cluster, self._loop.call_later
        random, fault = cluster.random, None
        if not self._link.is_reachable():
            fault = "silent"
        elif random.random() < cluster.risks.call:
            fault = random.choice(_FAULTS)
            cluster.faults[f"call {fault}"] += 1
        there, back = random.expovariate(1_000), random.expovariate(1_000)
        if fault == "slow":
            there, back = random.random() * 1.4, random.random() * 1.4
        elif fault == "late":
            there = TIMEOUT_SECONDS + random.random() * 2

        def arrive():
            try:
                outcome = work(), None
            except Exception as error:
                outcome = None, error
            if fault in (None, "slow"):
                later(back, finish, *outcome)

        if fault not in ("refused", "silent"):
            later(there, arrive)  # also after a crash: what was sent is on its way
        if fault in ("refused", "unanswered"):
            later(there + back, finish, None, Unavailable("the connection broke"))
        elif fault not in (None, "slow"):
            later(TIMEOUT_SECONDS, finish, None, TimedOut("no answer"))

    def _finish(self, threads, done, result, error):
        self._busy[threads] -= 1
        self.timeouts += isinstance(error, TimedOut)
        if not (done.done() or self._stopped):
            done.set_result(result) if error is None else done.set_exception(error)
        self._start_next(threads)
