"""A match that lasts. Linko runs out of cards, but Links Cruel goes on while nobody is out."""

import random
import string

from tools.bench.matches import open_match

_RULES = {"game": "links-cruel", "objection_seconds": 0, "check_words": False}
_PLAYERS = 4
COMMANDS_A_CYCLE = _PLAYERS + 3


class EndlessMatch:
    """In one round every player finds a new word, and in the next the sand runs out on all.

    So the cards on the table stay few, while the history and the used words grow.
    """

    @classmethod
    async def start(cls, http):
        match = await open_match(http, _RULES, _PLAYERS, sandbox={"manual_clock": True})
        return cls(match, (await match.start(http))["match"])

    def __init__(self, match, view):
        self.match = match
        self._view = view
        self._random = random.Random(0)
        self._commands = self._cycle()

    @property
    def version(self):
        return self._view["version"]

    async def move(self, http):
        self._view = (await self.match.send(http, *next(self._commands)))["match"]

    async def play_until(self, http, version):
        while self.version < version:
            await self.move(http)

    def _cycle(self):
        while True:
            yield self._by_awaited_seat("cruel.deal")
            for _ in range(_PLAYERS):
                word = "".join(self._random.choices(string.ascii_lowercase, k=8))
                yield self._by_awaited_seat("cruel.shout", word=word)
            yield self._by_awaited_seat("cruel.deal")
            seconds = self._view["rules"]["hourglass_seconds"]
            yield {"type": "table.advance_clock", "seconds": seconds}, None

    def _by_awaited_seat(self, kind, **fields):
        command = {"type": kind, "round": self._view["state"]["round"], **fields}
        return command, self._view["waiting_for"][0]
