"""Tells a player who is away that it is their move, or that their match is over."""

import asyncio
from contextlib import aclosing

import structlog
from msgspec import json
from msgspec.structs import replace

from linkhall_domain.engine.match import Match
from linkhall_domain.sentences import Language, in_language, say
from linkhall_service.callbacks.sender import Call, Reply, Sender
from linkhall_service.languages import Languages
from linkhall_service.runtime import loaders
from linkhall_service.runtime.node import Node
from linkhall_service.store.aggregate import StoredMatch
from linkhall_service.store.callbacks import subscriptions
from linkhall_service.store.callbacks.subscriptions import Subscription
from linkhall_service.store.errors import UnreadableData

_POLL_SECONDS = 0.5
_AT_ONCE = 100
_LEASE_MS = 15_000
_FIRST_WAIT_MS = 10_000
_MOST_FAILURES = 12  # the waits double, and so add up to half a day
_UNREADABLE_WAIT_MS = 3_600_000

log = structlog.get_logger()


class Pusher:
    def __init__(self, node: Node, sender: Sender, languages: Languages, seed: bytes) -> None:
        self._seed = seed
        self._node = node
        self._sender = sender
        self._languages = languages
        # The messages that are under way. A lease alone ends too early if the clock jumps.
        self._telling: set[tuple[str, str]] = set()
        self._job = node.scheduler.every(_POLL_SECONDS, "push", self._look_at_due)
        self._set_in_use(True)

    def wake(self) -> None:
        self._job.run_soon()

    async def public_key(self) -> str:
        return await loaders.run(_public_key, self._seed)

    def _set_in_use(self, in_use: bool) -> None:
        """While nobody subscribes, neither a move nor a request does anything for Web Push."""
        self._node.store.writer.marks_subscriptions = in_use
        self._node.presence.keeps_arrivals = in_use

    async def _look_at_due(self) -> None:
        node, self._job.seconds = self._node, _POLL_SECONDS
        await self._note_arrivals()
        await node.timeline.sync_once()
        due = await node.store.query(subscriptions.due, node.timeline.now(), _AT_ONCE)
        self._set_in_use(due is not None)
        if due is None:
            self._job.seconds = node.idle_seconds
        elif node.presence.knows_who_is_away:
            for subscription in due:
                if (subscription.token, subscription.endpoint) not in self._telling:
                    await self._look_at(subscription)
            if len(due) == _AT_ONCE:
                self.wake()

    async def _note_arrivals(self) -> None:
        store, arrivals = self._node.store, self._node.presence.arrivals
        while some := list(arrivals)[:_AT_ONCE]:
            for seen in await store.look_up(subscriptions.unseen_by, some):
                await store.transact(subscriptions.mark_seen, seen, self._node.timeline.now())
            arrivals.difference_update(some)

    async def _look_at(self, old: Subscription) -> None:
        node = self._node
        try:
            with node.cache.use(old.match_id) as live:
                async with node.matches.locked(live) as match:
                    await match.catch_up()
                stored = live.loaded
        except UnreadableData as error:
            log.warning("match_unreadable", match=old.match_id, cause=str(error))
            later = replace(old, due_at=node.timeline.now() + _UNREADABLE_WAIT_MS)
            await node.store.transact(subscriptions.update, old, later, 0)
            return
        if stored is None or (player := _player_of(stored, old)) is None:
            await node.store.transact(subscriptions.remove, old.token, old.endpoint)
            return
        await node.presence.learn([stored.id])
        new, news = self._judge(stored, replace(old, player=player))
        if await node.store.transact(subscriptions.update, old, new, stored.version) and news:
            self._telling.add(key := (new.token, new.endpoint))
            telling = node.scheduler.spawn("push", self._tell(stored.match, new, news))
            telling.add_done_callback(lambda _: self._telling.remove(key))

    def _judge(self, stored: StoredMatch, old: Subscription) -> tuple[Subscription, str | None]:
        """The subscription as it must be now, and the turn or end to tell its player of, if any."""
        match, now = stored.match, self._node.timeline.now()
        seen_at, away_at = self._node.presence.last_sighting(match.id, old.player) or (0, None)
        # It is also due halfway, so that each sighting is read before the tracker forgets it.
        halfway = away_at and (seen_at + away_at) // 2
        due_at = halfway if halfway and halfway > now else away_at
        new = replace(old, due_at=due_at, unseen=old.unseen and away_at is None)
        if (ended_at := match.table.ended_at) is not None:
            news = f"{match.id} ended"
            if news == old.told or max(seen_at, old.added_at) > ended_at + stored.lag:
                if (rematch := match.table.next_match) is None:
                    return replace(new, told=news, due_at=None), None
                return replace(new, match_id=rematch, due_at=away_at or now, unseen=False), None
        else:
            news = f"{match.id} {match.waiting.since}"
            seat = match.table.seat_of(old.player)
            if news == old.told or new.unseen or seat not in match.to_move:
                return new, None
        # Whoever is present may yet see it by themselves. Otherwise this node takes it on.
        return (new, None) if away_at else (replace(new, due_at=now + _LEASE_MS), news)

    async def _tell(self, match: Match, held: Subscription, news: str) -> None:
        node = self._node
        if (reply := await self._send(match, held)) is None:
            return  # it is due again when the lease ends
        if reply.status in (404, 410):
            await node.store.transact(subscriptions.remove, held.token, held.endpoint)
            return
        now = node.timeline.now()
        # It is looked at once more, since its player may have come back, or gone on to a rematch.
        new = replace(held, told=news, unseen=reply.error is None, failures=0, due_at=now)
        if reply.error is not None:
            log.info("push_failed", match=match.id, cause=reply.error)
            if held.failures < _MOST_FAILURES:
                due_at = now + (_FIRST_WAIT_MS << held.failures)
                new = replace(held, failures=held.failures + 1, due_at=due_at)
        await node.store.transact(subscriptions.update, held, new, match.version)

    async def _send(self, match: Match, subscription: Subscription) -> Reply | None:
        browser = subscription.browser
        if not await self._sender.may_call(browser.address):
            return None
        languages = self._languages
        code = browser.lang if browser.lang in languages.codes else "en"
        language = languages.if_loaded(code) or await loaders.run(languages.load, code)
        message = _message(match, language)
        call = await asyncio.to_thread(
            _sealed, subscription, message, self._seed, self._node.clock.now()
        )
        async with aclosing(await self._sender.connections()) as connections:
            return await self._sender.send(connections, call)


# These two run on a thread, since the first call imports the libraries.
def _public_key(seed: bytes) -> str:
    from linkhall_service.callbacks import push_messages

    return push_messages.public_key(seed)


def _sealed(subscription: Subscription, message: bytes, seed: bytes, now: int) -> Call:
    from linkhall_service.callbacks import push_messages

    return push_messages.call_for(subscription, message, seed, now)


def _player_of(stored: StoredMatch, subscription: Subscription) -> str | None:
    """The subscriber's player. None once the token has ended, or the player has left the table."""
    grant, table = stored.grants.get(bytes.fromhex(subscription.token)), stored.match.table
    player = table.player(grant.player) if grant else None
    return None if player is None or table.has_gone(player) else player.id


def _message(match: Match, language: Language) -> bytes:
    text = say("The match is over.") if match.table.over else say("It is your move.")
    title = match.table.settings.title or in_language(match.game.about.name, language)
    return json.encode({"match": match.id, "title": title, "text": in_language(text, language)})
