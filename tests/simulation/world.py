"""One seed's run: the nodes, the tables, a group's reader, and the faults."""

import asyncio
import random
import sys
from collections import Counter
from dataclasses import dataclass
from traceback import format_exception

import structlog
from msgspec import convert, json

from linkhall_domain.engine.table.events import OutageCredited
from linkhall_service.application.groups import feed, webhooks
from linkhall_service.application.groups.keys import create_group
from linkhall_service.application.groups.rights import credential_of
from linkhall_service.runtime import loaders
from linkhall_service.signing.signed_notes import SigningKey
from tests.games import GAMES, AnyRules
from tests.simulation.league import League
from tests.simulation.ledger import Broken, Ledger, require
from tests.simulation.loop import VirtualLoop
from tests.simulation.nodes import Balancer, ConnectionLost, Process
from tests.simulation.receiver import Receiver
from tests.simulation.store import Cluster, Risks
from tests.simulation.table import PATIENCE_SECONDS, TABLES, Table

_NODES = 3
_TABLES = 24
_JUMPS = (-86_400, -3_600, -60, -5, 5, 60, 3_600, 86_400 * 20)  # in seconds
_EXPECTED_ERRORS = {"store_unavailable"}


@dataclass
class Outcome:
    seed: int
    counts: Counter
    faults: Counter
    seconds: float  # on the virtual clock
    trace: str
    failure: str | None = None
    check: str | None = None


def simulate(seed, commands):
    """Play until so many commands are acknowledged, or something breaks."""
    asyncio.run(_load_dictionaries())
    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        return runner.run(World(seed, commands).run())


async def _load_dictionaries():
    """Beforehand, since a process does that once, and on a real thread."""
    for options, _, bots in TABLES:
        rules = convert(options, AnyRules)
        if loader := GAMES.game_of(rules).loader(rules, bots > 0):
            await loaders.run(loader)


class World:
    def __init__(self, seed, commands):
        self.random = random.Random(seed)
        self.counts = Counter()
        self.key = SigningKey("simulated", self.random.randbytes(32))
        self.ledger = Ledger(seed, self._fail)
        self.group = None
        self.league = League(self)
        self._seed = seed
        self._commands = commands
        self._cluster = Cluster(self.random)
        self._cluster.on_commit = self._on_commit
        self.receiver = Receiver(self.random, self._cluster.faults, self.guarded)
        self._processes = [Process(self._cluster, self.key, self.receiver) for _ in range(_NODES)]
        self.balancer = Balancer(self._cluster, self._processes)
        self._failure = None
        self._feed_cursor = 0
        self._feed = {}  # each match's version, as the group's reader knows it
        self._in_group = {}  # and as it ended

    @property
    def is_done(self):
        return self.counts["commands"] >= self._commands

    async def run(self):
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(lambda _, context: self._fail(context.get("exception")))
        self._playing = asyncio.create_task(self._play())
        with structlog.testing.capture_logs(processors=[self._on_log]):
            await asyncio.wait([self._playing])
            if not self._playing.cancelled() and (error := self._playing.exception()):
                self._fail(error)
            failure = self._failure
            outcome = Outcome(
                self._seed,
                +self.counts,
                +self._cluster.faults,
                loop.time(),
                self.ledger.trace.hexdigest(),
                failure and self._describe(failure),
                failure and getattr(failure, "check", "errors"),
            )
            for process in self._processes:
                process.crash()
            await asyncio.sleep(PATIENCE_SECONDS)
        self._cluster.close()
        return outcome

    async def eventually(self, holds, check, what, seconds=0):
        loop = asyncio.get_running_loop()
        give_up_at = loop.time() + seconds + PATIENCE_SECONDS
        while not holds():
            require(loop.time() < give_up_at, check, what)
            await asyncio.sleep(0.25)

    def guarded(self, check, *arguments):
        """For a check that a node calls, and whose failure it would swallow."""
        try:
            check(*arguments)
        except Broken as broken:
            self._fail(broken)

    def finish(self, match):
        history = self.ledger.histories.pop(match.id)
        events = [entry.record.data for entry in history.entries]
        self.counts["events"] += len(events)
        self.counts["outages credited"] += sum(type(each) is OutageCredited for each in events)
        self.counts["audits verified"] += 1
        self.counts["matches played to their end"] += match.table.status == "finished"
        if match.table.settings.in_group is True:
            self._in_group[match.id] = match.version

    def _on_commit(self, writes):
        self.ledger.on_commit(writes)
        self.league.on_commit(writes)

    async def _play(self):
        for process in self._processes:
            process.start()
        key = self.random.randbytes(16).hex()
        self.group, _ = await self.balancer.ask(key, lambda s: create_group(s, "Simulated", key))
        await self.balancer.ask(key, self._set_webhook)
        async with asyncio.TaskGroup() as tasks:
            reader = tasks.create_task(self.balancer.ask(self.group.id, self._read_feed))
            faults = tasks.create_task(self._cause_faults())
            tables = [tasks.create_task(self._keep_playing()) for _ in range(_TABLES)]
            await asyncio.wait([*tables, tasks.create_task(self.league.keep_voiding())])
            what = "the feed never showed the end of every match"
            await self.eventually(lambda: self._feed == self._in_group, "feed", what)
            await self.league.check(PATIENCE_SECONDS)
            await self._check_webhook()
            extra = list(self.ledger.histories)
            require(not extra, "stored once", f"nobody was told of the matches {extra}")
            reader.cancel()
            faults.cancel()

    async def _set_webhook(self, services):
        credential = await credential_of(services, self.group.key, None)
        await webhooks.put(services, self.group.id, credential, "https://receiver.invalid/")

    async def _check_webhook(self):
        def has_all():
            return all(map(self.receiver.has_start_and_end, self._in_group))

        self.receiver.is_mended = True
        await self.eventually(has_all, "webhook", "a start or an end never arrived", seconds=3_600)
        self.counts["deliveries taken"] = self.receiver.taken

    async def _keep_playing(self):
        while not self.is_done:
            await Table(self).play()

    async def _read_feed(self, services):
        credential = await credential_of(services, self.group.read_key, None)
        limit = self.random.choice([3, feed.FEED_PAGE])
        async with feed.subscribe(
            services, self.group.id, credential, self._feed_cursor, limit
        ) as it:
            while not it.must_end:
                if it.has_news:
                    self._take_page(json.decode((await it.next_update())[1]))
                await it.wait()
        raise ConnectionLost

    def _take_page(self, page):
        """Whatever has a number up to the cursor must have been shown, as it is now."""
        require(page["cursor"] > self._feed_cursor, "feed", "its cursor went back")
        self._feed |= {match["id"]: match["version"] for match in page["matches"]}
        sql = "SELECT match_id, version FROM group_changes WHERE number > ? AND number <= ?"
        for match_id, version in self._cluster.query(sql, self._feed_cursor, page["cursor"]):
            require(self._feed.get(match_id) == version, "feed", f"it skipped {match_id}")
        self._feed_cursor = page["cursor"]
        self.counts["pages of the feed"] += 1

    async def _cause_faults(self):
        """Up to three at once, which are all over before the next.

        They stop before the end, or a restart could mend a stream that was stuck for good.
        """
        random, cluster = self.random, self._cluster
        kinds = [self._crash] * 3 + [
            self._cut_off,
            self._jump,
            self._jump,
            self._storm,
            self._blackout,
        ]
        cluster.risks = Risks(random.choice([0.0005, 0.003]), random.choice([0.01, 0.1, 0.9]))
        while not self.is_done:
            await asyncio.sleep(3 + random.expovariate(1 / 3))
            await asyncio.gather(*(fault() for fault in random.sample(kinds, random.randint(1, 3))))

    async def _crash(self, process=None):
        await asyncio.sleep(self.random.random())
        if (process := process or self.random.choice(self._processes)).services is not None:
            self._cluster.faults["node crashed"] += 1
            process.crash()
            await asyncio.sleep(self.random.random() * 6)
            process.start()

    async def _blackout(self):
        if self.random.random() < 0.5:
            await asyncio.gather(*map(self._crash, self._processes))
        else:
            self._cluster.faults["store down"] += 1
            seconds = self.random.random() * 15
            self._cluster.down_until = asyncio.get_running_loop().time() + seconds
            await asyncio.sleep(seconds)

    async def _cut_off(self):
        self._cluster.faults["node cut off"] += 1
        seconds = self.random.random() * 15
        self.random.choice(self._processes).link.cut_until = (
            asyncio.get_running_loop().time() + seconds
        )
        await asyncio.sleep(seconds)

    async def _jump(self):
        await asyncio.sleep(self.random.random() * 3)
        self._cluster.faults["clock jumped"] += 1
        self._cluster.jump_clock(self.random.choice(_JUMPS))

    async def _storm(self):
        usual, self._cluster.risks = self._cluster.risks, Risks(0.1, 0.5)
        await asyncio.sleep(self.random.random() * 3)
        self._cluster.risks = usual

    def _on_log(self, logger, level, line):
        if level in ("error", "exception") and line["event"] not in _EXPECTED_ERRORS:
            error = line.get("exc_info")
            self._fail(sys.exception() if error is True else error or Broken("errors", line))
        raise structlog.DropEvent

    def _fail(self, error):
        while isinstance(error, ExceptionGroup):
            error = error.exceptions[0]
        if self._failure is None:
            self._failure = error or Broken("errors", "a task was dropped")
            self._failed_at = asyncio.get_running_loop().time()
            self._playing.cancel()

    def _describe(self, error):
        told = str(error) if isinstance(error, Broken) else "".join(format_exception(error))
        return f"at {self._failed_at:.3f} s, {told}"
