"""Players who use our client through anything, and the books that show that nothing was lost."""

import asyncio
import json
import random
from collections import Counter
from contextlib import contextmanager
from functools import partial
from itertools import count, cycle
from threading import Event, Thread

from linkhall_client import AsyncLinkhall, LinkhallError
from linkhall_service.audit.file import read_audit
from linkhall_service.audit.verification import ExitStatus, examine
from tests.domain.links.chance import WEIGHTS as LINKS_WEIGHTS
from tests.domain.rise.chance import WEIGHTS as RISE_WEIGHTS
from tests.domain.sitting import NAMES
from tests.games import GAMES
from tests.server import eventually
from tests.waiting import in_time

SHORT = {"hourglass_seconds": 2, "objection_seconds": 1, "vote_seconds": 1, "ready_seconds": 1}
TABLES = [
    ("linko", 3, {"turn_seconds": 2}),
    ("links-original", 3, SHORT),
    ("rise", 2, {"short_clocks": True}),
    ("links-speedy", 3, {"objection_seconds": 1, "vote_seconds": 1, "ready_seconds": 1}),
]
WEIGHTS = LINKS_WEIGHTS | RISE_WEIGHTS


class FeedChecker:
    """Reads a group's feed both ways. It never goes back, so a change that it missed stays so."""

    def __init__(self, group):
        self.group = group
        self._polled, self._streamed = {}, {}
        self._cursor = 0
        self._lock = asyncio.Lock()

    async def follow(self):
        async for page in self.group.updates():
            _take(self._streamed, page)

    async def expect(self, view):
        """The feed knows of every command that was acknowledged."""
        async with self._lock:
            while self._polled.get(view.id, 0) < view.version:
                page = await self.group.changes(self._cursor)
                assert page.matches, f"the feed missed version {view.version} of {view.id}"
                _take(self._polled, page)
                self._cursor = page.cursor

    async def expect_in_stream(self, view):
        await asyncio.to_thread(eventually, lambda: self._streamed.get(view.id, 0) >= view.version)


def _take(versions, page):
    for match in page.matches:
        assert match.version > versions.get(match.id, 0), f"the feed repeated {match.id}"
        versions[match.id] = match.version


class Sitting:
    """One match, in which every seat moves whenever it can."""

    def __init__(self, crowd, seed, feed):
        self.crowd = crowd
        self.feed = feed  # None for a match in no group
        self.random = random.Random(seed)
        self.replies = []

    async def play(self, hall, game, players, options):
        self.match = await (self.feed.group if self.feed else hall).create_match(game, **options)
        self.seats = [await self.match.join(name) for name in NAMES[:players]]
        await self._send(self.match, {"type": "table.start"})
        following = [asyncio.create_task(self._follow(seat)) for seat in self.seats]
        await asyncio.gather(*map(self._move, self.seats, following))
        await self._send(self.match, {"type": "table.abandon"})
        self.streams = await asyncio.wait_for(asyncio.gather(*following), 60)
        if self.feed:
            await self.feed.expect_in_stream(await self.match.view())
        http = hall.client().get_async_httpx_client()
        self.audit = (await http.get(f"/v1/matches/{self.match.id}/audit")).content
        self.histories = [[e.to_dict() async for e in seat.history()] for seat in self.seats]

    async def _follow(self, seat):
        return [event.to_dict() async for up in seat.updates(after=0) for event in up.events]

    async def _move(self, seat, following):
        while not following.done() and not self.crowd.closing.is_set():
            await asyncio.sleep(self.random.uniform(0, 0.1))
            if self.random.random() < 0.1:
                await self._send(seat, {"type": "table.chat", "text": self._word()})
            elif actions := [action.to_dict() for action in await seat.actions()]:
                weights = [WEIGHTS.get(action["command"]["type"], 1) for action in actions]
                [action] = self.random.choices(actions, weights)
                words = {field: self._word() for field in action["fill"]}
                await self._send(seat, action["command"] | words)

    def _word(self):
        return "".join(self.random.choices("abceimoprstz", k=self.random.randint(2, 9)))

    async def _send(self, sender, command):
        try:
            reply = await sender.send(command)
        except LinkhallError as error:
            if error.status != 409:  # another seat, or a timer, may have been first
                raise
            self.crowd.counts["refused"] += 1
        else:
            self.crowd.counts["acknowledged"] += 1
            if reply.events:
                self.replies.append((command["type"], reply))
            if self.feed:
                await self.feed.expect(reply.match)

    def check(self):
        records = [json.loads(line) for line in self.audit.splitlines()[1:]]
        heads = {line["event"]["version"]: line["head"] for line in records}
        end = len(records)
        stored = [
            (event["version"], event["command"]["type"])
            for event in (line["event"] for line in records)
            if event.get("command") and event["by"] in ("player", "host")
        ][1 + len(self.seats) :]  # after the creation and the joins
        firsts = [(reply.events[0].version, kind) for kind, reply in self.replies]
        acknowledged = sorted((first, kind if first <= end else "late") for first, kind in firsts)
        # The audit stops at the end. The history has what came after it, one event a command.
        stored += [(event["version"], "late") for event in self.histories[0][end:]]
        unlike = set(stored) ^ set(acknowledged)
        assert stored == acknowledged, f"match {self.match.id} lost or repeated {unlike}"
        for _, reply in self.replies:
            assert reply.match.head == heads[min(reply.match.version, end)]
        for stream, history in zip(self.streams, self.histories, strict=True):
            assert [event["version"] for event in history] == list(range(1, len(history) + 1))
            assert len(stream) >= end
            assert stream == history[: len(stream)], f"a stream of {self.match.id} went wrong"
        kinds = Counter(event["data"]["type"] for event in self.histories[0])
        assert kinds["table.joined"] == len(self.seats)
        assert examine(GAMES, read_audit(self.audit)).status == ExitStatus.SOUND
        return {
            "matches": 1,
            "played to the end": kinds["table.finished"],
            "events": len(self.histories[0]),
            "streams": len(self.streams),
            "outages credited": kinds["table.outage_credited"],
        }


class Crowd:
    """It plays on a thread of its own, one table for each of `TABLES`."""

    def __init__(self, url, transport, seed, receiver=None):
        self._receiver = receiver  # of the group's webhook
        self.counts = Counter()
        self.closing = Event()
        self._hall = AsyncLinkhall(url, transport=transport, retry_seconds=120)
        self._seeds = count(seed * 1_000_000)
        self._sittings = []
        self._failure = None

    @contextmanager
    def playing(self):
        """Any error that a player meets fails the test. Afterwards the books are checked."""
        thread = Thread(target=asyncio.run, args=[self._play()], daemon=True)
        thread.start()
        try:
            self.wait_for_moves(10)
            yield self
        finally:
            self.closing.set()
        in_time("every player stops", thread.join)
        if self._failure:
            raise self._failure
        for sitting in self._sittings:
            self.counts.update(sitting.check())

    def wait_for_moves(self, moves):
        wanted = self.counts["acknowledged"] + moves
        eventually(lambda: self._failure or self.counts["acknowledged"] >= wanted)
        if self._failure:
            raise self._failure

    async def _play(self):
        try:
            async with self._hall:
                self._feed = FeedChecker(await self._hall.create_group("The crowd"))
                if self._receiver:
                    await self._feed.group.set_webhook(self._receiver.url)
                following = asyncio.create_task(self._feed.follow())
                await asyncio.gather(*map(self._keep_table, range(len(TABLES))))
                following.cancel()
                if self._receiver:
                    await asyncio.to_thread(self._check_deliveries)
                    await self._feed.group.delete_webhook()
        except Exception as error:
            self._failure = error

    def _check_deliveries(self):
        self._receiver.answer = lambda _: 204
        for match_id in (sitting.match.id for sitting in self._sittings if sitting.feed):
            taken = partial(self._receiver.taken, match_id)
            eventually(lambda taken=taken: "ended" in dict(taken()), 120)
            kinds, versions = zip(*dict.fromkeys(taken()), strict=True)
            assert kinds == ("started", *["turn"] * (len(kinds) - 2), "ended"), taken()
            self.counts["deliveries"] += len(versions)

    async def _keep_table(self, first):
        for game in cycle(TABLES[first:] + TABLES[:first]):
            if self.closing.is_set():
                return
            sitting = Sitting(self, next(self._seeds), self._feed if first else None)
            self._sittings.append(sitting)
            await sitting.play(self._hall, *game)
