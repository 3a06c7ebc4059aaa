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

from linkhall_service.store.database import NEW_KEYS, PATIENCE_SECONDS
from linkhall_service.store.errors import Silent, Unavailable
from linkhall_service.store.sql_store import SqlStore
from linkhall_service.store.sqlite.database import SQLite
from linkhall_service.store.sqlite.recorder import Recorder
from linkhall_service.store.threads import Threads
from tests.games import GAMES

_FIRST_DATE = 1_800_000_000_000
_VERSIONS = f"""SELECT id, version FROM matches WHERE id IN (SELECT value FROM json_each(?1))
    UNION ALL SELECT id, number FROM groups
    UNION ALL SELECT '{NEW_KEYS}' || id, keys_version FROM groups"""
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
        return SimulatedStore(GAMES, link, _Network(link)), link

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


class _Recorder(Recorder):
    def __init__(self, link):
        super().__init__(link.cluster.datastore)
        self._link = link

    def insert_events(self, stored_events, **kwargs):
        with self._link.announcing():
            super().insert_events(stored_events, **kwargs)
            self._link.announce(None, [event.originator_id for event in stored_events])
        self._link.cluster.on_commit(kwargs["writes"])


class _Link(SQLite):
    """One node's `Database`."""

    shared = True

    def __init__(self, cluster):
        self.name = "simulated"
        self.cluster = cluster
        self.followed = set()
        self.cut_until = 0.0
        self._datastore = cluster.datastore
        self._loop = asyncio.get_running_loop()
        self._on_change = None
        self._news = []
        self.recorder = _Recorder(self)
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
        with self.announcing(), super().transaction(write=write) as cursor:
            yield cursor

    @contextmanager
    def announcing(self):
        self._news = []
        yield
        if self._news:
            self.cluster.tell(self, sorted(set(self._news)))

    def announce(self, cursor, ids):
        self._news += ids

    def listen(self, on_change):
        self._on_change = partial(contextvars.copy_context().run, on_change)
        self.notify(None, 0)

    def notify(self, ids, delay):
        self._loop.call_later(delay, lambda: self._on_change and self._on_change(ids))

    def follow(self, ids):
        self.followed.update(ids)
        return {
            row[0]: row[1]
            for row in self.cluster.query(_VERSIONS, json.dumps(ids))
            if row[0] in ids
        }

    def unfollow_all_but(self, ids):
        self.followed.intersection_update(ids)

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

    def read_for_export(self, work):
        return work()

    def paced(self, pieces):
        return iter(pieces)

    async def export(self, work):
        return await self._submit(self._exporters, work, self.timeouts)

    def _submit(self, threads, work, timeouts):
        if self._stopped:
            raise Unavailable("the server is stopping")
        done = self._loop.create_future()
        self._waiting[threads].append((work, timeouts, done))
        self._start_next(threads)
        return done

    def _start_next(self, threads):
        waiting = self._waiting[threads]
        while waiting and self._busy[threads] < threads._max_workers and not self._stopped:
            work, timeouts, done = waiting.popleft()
            if done.cancelled():
                continue
            if timeouts != self.timeouts:
                done.set_exception(Silent("the database did not answer those who came before"))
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
            there = PATIENCE_SECONDS + random.random() * 2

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
            later(PATIENCE_SECONDS, finish, None, Silent("no answer"))

    def _finish(self, threads, done, result, error):
        self._busy[threads] -= 1
        self.timeouts += isinstance(error, Silent)
        if not (done.done() or self._stopped):
            done.set_result(result) if error is None else done.set_exception(error)
        self._start_next(threads)


class SimulatedStore(SqlStore):
    """Only presence is its own, since that table's SQL is PostgreSQL's."""

    async def save_sightings(self, sightings, oldest):
        def save():
            saved = self._database.cluster.sightings
            for each in sightings:
                saved[each[:2]] = max(each, saved.get(each[:2], each))
            for old in [each for each in saved.values() if each.at <= oldest]:
                del saved[old[:2]]

        await self._threads.in_turn("presence", save)

    async def sightings(self, match_ids, oldest):
        def read():
            saved = self._database.cluster.sightings.values()
            return [each for each in saved if each.match in match_ids and each.at > oldest]

        return await self._threads.in_turn("look-up", read)
