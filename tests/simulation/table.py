"""One match's players: they play, follow their streams, and at the end check what was stored."""

import asyncio
from functools import partial

from msgspec import convert

from linkhall_domain.engine import views
from linkhall_domain.engine.dispatch import next_order
from linkhall_domain.engine.table import commands as table
from linkhall_domain.engine.table.state import Settings
from linkhall_domain.refusals import Refusal
from linkhall_service.application import commands, opening, seats
from linkhall_service.application.groups.rights import credential_of
from linkhall_service.application.reading import exports, queries, subscriptions
from linkhall_service.audit.file import entry_line, read_audit
from linkhall_service.audit.verification import ExitStatus, examine
from linkhall_service.store.aggregate import Membership
from tests.domain.links.chance import LinksChance
from tests.domain.random_play import Chance
from tests.domain.rise.chance import RiseChance
from tests.games import GAMES, AnyRules
from tests.simulation.ledger import require
from tests.simulation.nodes import ConnectionLost

_SHORT = {"hourglass_seconds": 8, "objection_seconds": 1, "vote_seconds": 3, "ready_seconds": 2}
# The rules, and the numbers of people and bots.
TABLES = [
    ({"game": "linko"}, 4, 0),
    ({"game": "linko"}, 2, 1),
    ({"game": "linko", "turn_seconds": 5}, 3, 0),
    ({"game": "rise"}, 2, 0),
    ({"game": "links-original", **_SHORT}, 2, 1),
    *(
        ({"game": f"links-{mode}", **_SHORT}, 4, 0)
        for mode in ("negative", "cruel", "speedy", "cross", "storm", "blitz")
    ),
]
_CHANCES = {"linko": Chance, "links": LinksChance, "rise": RiseChance}
_MOST_COMMANDS = 250
# Longer than any run of faults, so whatever is still missing then is lost.
PATIENCE_SECONDS = 90


class Table:
    def __init__(self, world):
        self._world = world
        self._random = world.random
        self._ask = world.balancer.ask
        self._group = world.group if self._random.random() < 0.4 else None
        # Few matches get to their end, so some of the group's are given up, to fill its standings.
        self._is_given_up = self._group is not None and self._random.random() < 0.5
        self._tokens = {}  # by seat, and None for the host
        self._acknowledged = {}  # commands, by the version of their first event
        self._cursors = {}  # of the streams

    async def play(self):
        await self._sit()
        viewers = [None, *range(len(self._tokens) - 1)]
        async with asyncio.TaskGroup() as tasks:
            # With no stream, only the timers and the sweep can meet a deadline.
            self._cursors = dict.fromkeys(
                self._random.sample(viewers, self._random.randrange(3)), 0
            )
            streams = [tasks.create_task(self._follow(seat)) for seat in self._cursors]
            await self._play_to_the_end()
            await self._world.eventually(
                lambda: all(cursor == self._match.version for cursor in self._cursors.values()),
                "streams",
                f"a stream of {self.id} never reached the end",
            )
            for stream in streams:
                stream.cancel()
        await self._check_audit()
        self._check_commands()
        self._world.finish(self._match)

    @property
    def _match(self):
        return self._history.match

    async def _sit(self):
        rules, people, bots = self._random.choice(TABLES)
        settings, key = Settings(convert(rules, AnyRules), expires_after_days=14), self._new_key()
        membership = self._group and Membership(self._group.id, counts=self._random.random() < 0.9)
        made, _ = await self._ask(key, lambda s: opening.open_match(s, settings, key, membership))
        self.id, self._tokens[None] = made.id, made.host_token
        stored = self.id in self._world.ledger.histories
        require(stored, "stored once", f"{self.id} was opened, and is not stored")
        self._history = self._world.ledger.histories[self.id]
        if membership:
            self._world.league.counts[self.id] = membership.counts
        self._chance = _CHANCES[rules["game"].partition("-")[0]](self._random.random())
        for seat in range(people):
            joined, _ = await self._ask(self.id, partial(self._join, seat, self._new_key()))
            seated = joined.seat == seat == len(self._match.table.players) - 1
            require(seated, "stored once", f"a join to {self.id} gave seat {joined.seat}")
            self._tokens[seat] = joined.token
        for _ in range(bots):
            await self._send(None, table.AddBot("easy"))
        await self._send(None, table.Start())
        if self._group and rules == {"game": "linko"} and not bots:  # so that the turn stays
            await self._world.eventually(
                partial(self._world.receiver.has_turn, self.id, self._match.version),
                "webhook",
                f"the first turn of {self.id} never arrived",
                seconds=3_600,
            )

    async def _join(self, seat, key, services):
        member = self._group and f"member {seat}"
        credential = self._group and await credential_of(services, self._group.key, None)
        return await seats.join(services, self.id, credential, f"P{seat}", None, key, member=member)

    async def _credential(self, services, seat):
        if self._group and seat is not None and seat % 2:
            return await credential_of(services, self._group.key, f"member {seat}")
        return await credential_of(services, self._tokens[seat], None)

    async def _play_to_the_end(self):
        random = self._random
        while not self._match.table.over:
            if self._world.is_done or len(self._acknowledged) >= _MOST_COMMANDS:
                await self._send(None, table.Abandon())
            elif self._match.table.paused:
                await self._send(None, table.Resume())
            elif self._is_given_up and random.random() < 0.3:
                seat = random.randrange(len(self._tokens) - 1)
                await self._send(seat, random.choice([table.Resign(), table.Leave()]))
            elif (luck := random.random()) < 0.005:
                await self._send(None, table.Pause())
            elif luck < 0.03:
                await self._read(random.choice(list(self._tokens)))
            elif luck < 0.06 and self._seconds_to_deadline() is not None:
                await self._walk_away()
            elif luck < 0.2:  # two at once, mostly through different nodes
                chat = self._send(0, table.Chat(f"Hello {self._match.version}"))
                await asyncio.gather(chat, self._move(), *([self._move()] if luck < 0.1 else []))
            else:
                await self._move()
            await asyncio.sleep(random.expovariate(3))

    async def _move(self):
        match, chance = self._match, self._chance
        for seat in self._random.sample(list(self._tokens), len(self._tokens)):
            player = None if seat is None else match.table.players[seat].id
            by_type = {}
            for action in views.actions(match, views.identify(match, player, host=seat is None)):
                by_type.setdefault(type(action.command), []).append(action)
            if kinds := list(by_type.values()):
                [same] = self._random.choices(kinds, [chance.weigh(k[0].command) for k in kinds])
                await self._send(seat, chance.fill(self._random.choice(same)))
                return
        await self._walk_away()

    async def _send(self, seat, command):
        async def send(services):
            credential = await self._credential(services, seat)
            return await commands.send(services, self.id, credential, command, key)

        key, known = self._new_key(), max(self._acknowledged, default=0)
        try:
            update, replayed = await self._ask(self.id, send)
        except Refusal:
            self._world.counts["commands refused"] += 1
            return
        versions, latest = self._world.ledger.check_update(self.id, seat, update)
        require(latest >= known, "stored once", f"{self.id} answered from before {known}")
        if versions:
            again = versions[0] in self._acknowledged
            require(not again, "stored once", f"{self.id} gave version {versions[0]} to two")
            self._acknowledged[versions[0]] = command
            self._world.counts["commands"] += 1
            self._world.counts["retries that found their command stored"] += replayed

    async def _read(self, seat):
        async def read(services):
            return await queries.view(
                services, self.id, await self._credential(services, seat), None
            )

        known = self._match.version
        update = b'{"events":[],"cursor":null,"match":%b}' % await self._ask(self.id, read)
        _, latest = self._world.ledger.check_update(self.id, seat, update)
        require(latest >= known, "stored once", f"{self.id} was read from before {known}")

    def _seconds_to_deadline(self):
        upcoming = next_order(self._match)
        seconds = upcoming and (upcoming[0] - self._match.at) / 1000
        return seconds if seconds is not None and seconds < 600 else None

    async def _walk_away(self):
        """Nobody asks any node for anything, and the deadline must come all the same."""
        if (seconds := self._seconds_to_deadline()) is not None:
            version = self._match.version
            what = f"{self.id} has stood at {version} since its deadline"
            await self._world.eventually(
                lambda: self._match.version > version, "deadlines", what, seconds
            )
            self._world.counts["deadlines awaited"] += 1

    async def _follow(self, seat):
        def take(update):
            versions, _ = self._world.ledger.check_update(self.id, seat, update)
            after = self._cursors[seat]
            in_order = versions == list(range(after + 1, after + 1 + len(versions)))
            require(in_order, "streams", f"{self.id} went from {after} to {versions}")
            self._cursors[seat] += len(versions)
            self._world.counts["updates streamed"] += 1

        def push(cursor, update):
            if keeps_up := self._random.random() < 0.9:
                self._world.guarded(take, update)
            return keeps_up

        async def stream(services):
            credential, after = await self._credential(services, seat), self._cursors[seat]
            async with subscriptions.subscribe(
                services, self.id, credential, after, presence=seat is None
            ) as subscription:
                subscription.push = push
                while not subscription.must_end:
                    if subscription.has_news:
                        take((await subscription.next_update())[1])
                    else:
                        await subscription.wait()
            raise ConnectionLost

        await self._ask(self.id, stream)

    async def _check_audit(self):
        async def download(services):
            _, chunks = await exports.audit(services, self.id, None)
            return b"".join([chunk async for chunk in chunks])

        audit = read_audit(await self._ask(self.id, download))
        found = examine(GAMES, audit, self._match.head, keys=[self._world.key.verifier])
        sound = found.status is ExitStatus.SOUND and found.trusted
        require(sound, "audits", f"{self.id} does not verify: {found.fault}")
        lines = [entry_line(entry).strip() for entry in self._history.entries[: len(audit.lines)]]
        require(audit.lines == lines, "audits", f"the audit of {self.id} is not what was stored")

    def _check_commands(self):
        stored = {
            record.version: record.command
            for record in (entry.record for entry in self._history.entries)
            if record.command and record.command.sender != "server" and record.by != "bot"
        }
        odd = [
            v for v in {*stored, *self._acknowledged} if stored.get(v) != self._acknowledged.get(v)
        ]
        require(
            not odd,
            "stored once",
            f"at the versions {sorted(odd)}, {self.id} stored other commands than it acknowledged",
        )

    def _new_key(self):
        return self._random.randbytes(16).hex()
