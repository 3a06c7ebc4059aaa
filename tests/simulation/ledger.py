"""What was really committed, kept apart from every node, and the checks against it."""

import asyncio
import hashlib
import random

from msgspec import Raw, Struct, json
from msgspec.structs import replace

from linkhall_domain.engine.match import evolve, open_match
from linkhall_domain.engine.table_rules.clock import game_deadline
from linkhall_domain.engine.views import show
from linkhall_domain.game import Viewer
from linkhall_domain.times import read_time
from linkhall_service.runtime.rendering import encoder_in
from tests.domain.linko.test_random_play import TestLinko
from tests.domain.links.test_random_play import TestLinks
from tests.domain.rise.test_random_play import TestRise
from tests.games import GAMES

_SECRETS = {"linko": TestLinko(), "links": TestLinks(), "rise": TestRise()}
_DISGUISED = 0.1  # the share of updates that are also held to a match with other secrets
# A command's time is read before its commit, which may be slow, and then land late.
_LONGEST_COMMIT_MS = 15_000

_encode = encoder_in(None)


class Broken(Exception):
    def __init__(self, check, what):
        super().__init__(f"{check}: {what}")
        self.check = check


def require(holds, check, what):
    if not holds:
        raise Broken(check, what)


class _View(Struct):
    version: int
    head: str
    now: str
    state: Raw


class _Event(Struct):
    version: int


class _Update(Struct):
    events: list[Raw]
    cursor: int | None
    match: _View


_read_update, _read_event = json.Decoder(_Update).decode, json.Decoder(_Event).decode


class History:
    """One match. Both lists are indexed by version less one."""

    def __init__(self):
        self.entries = []
        self.states = []
        self.committed_at = 0.0

    @property
    def match(self):
        return self.states[-1]


class Ledger:
    def __init__(self, seed, fail):
        self.histories = {}
        self.trace = hashlib.sha256()  # two runs that agree in this did the same at the same times
        self._random = random.Random(seed)
        self._fail = fail

    def on_commit(self, writes):
        try:
            for write in writes:
                self._take(write)
        except Broken as broken:  # or the node would take it for a fault of its own
            self._fail(broken)

    def _take(self, write):
        now, first = asyncio.get_running_loop().time(), write.events[0]
        history = self.histories.setdefault(first.originator_id, History())
        if history.states and game_deadline(before := history.match) is not None:
            charged = first.entry.record.played - before.played
            passed = 1000 * (now - history.committed_at)
            what = f"{before.id} was charged {charged} ms, of {passed:.0f} that passed"
            require(charged <= passed + _LONGEST_COMMIT_MS, "deadlines", what)
        history.committed_at = now
        for event in write.events:
            entry = event.entry
            if history.states:
                history.states.append(evolve(history.match, entry.record, entry.head))
            else:
                secret = event.private.secret
                history.states.append(open_match(GAMES, secret, entry.record, entry.head))
            history.entries.append(entry)
        self.trace.update(b"%r%b" % (now, entry.json))

    def check_update(self, match_id, seat, sent):
        """It is of what was committed, as that seat may see it. Returns its events' versions."""
        self.trace.update(sent)
        history, update = self.histories[match_id], _read_update(sent)
        view, versions = update.match, [_read_event(event).version for event in update.events]
        stored = max([view.version, *versions]) <= len(history.states)
        require(stored, "stored once", f"{match_id} showed {view.version} before its commit")
        match, where = history.states[view.version - 1], f"{match_id} at {view.version}"
        require(view.head == match.head.hex(), "stored once", f"{where} has another head")
        secrets = _SECRETS[match.game.id.partition("-")[0]]
        disguised = self._random.random() < _DISGUISED
        for version, event in zip(versions, update.events, strict=True):
            record = history.entries[version - 1].record
            if disguised:
                record = replace(
                    record, data=secrets.disguise_event(record.data, seat, self._random)
                )
            same = bytes(event) == _encode(show(record, seat))
            require(same, "secrets", f"event {version} of {match_id} is not seat {seat}'s")
        if (state := match.state) is not None:
            if disguised and not match.table.over:
                state = secrets.disguise(state, seat, self._random)
            now = read_time(view.now)
            viewer = Viewer(seat, match.played_by(now), now if match.table.running else None)
            same = bytes(view.state) == _encode(match.game.view(state, viewer))
            require(same, "secrets", f"the view of {where} is not seat {seat}'s")
        return versions, view.version
