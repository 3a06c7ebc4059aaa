"""What the worst inputs are made of. Each large thing is made once for a server."""

import asyncio
from dataclasses import replace
from functools import wraps

from msgspec import json

from tools.bench.matches import open_match

WIDE = "\U0001f916"  # four bytes in UTF-8
_ENDLESS = {"game": "links-cruel", "hourglass_seconds": 1, "ready_seconds": 1}
_EVENTS_A_SECOND = 4
_LEAVES_MEMORY_SECONDS = 3.1


def _once(make):
    @wraps(make)
    async def made(self):
        if make not in self.made:
            self.made[make] = await make(self)
        return self.made[make]

    return made


class Stock:
    """`size` is 1 or 10. At 10, a long match has `events`, and an upload is near its limit."""

    def __init__(self, http, size, events):
        self.http = http
        self.size = size
        self.events = events * size // 10
        self.clients = 3 * size
        self.made = {}

    def advance(self):
        return {"type": "table.advance_clock", "seconds": self.events // _EVENTS_A_SECOND}

    async def sandbox(self):
        match = await open_match(self.http, _ENDLESS, 4, sandbox={"manual_clock": True})
        await match.start(self.http)
        return match

    @_once
    async def long_matches(self):
        """Four that are over, and have left the server's memory."""
        matches = [await self.sandbox() for _ in range(4)]
        for match in matches:
            await match.send(self.http, self.advance())
            await match.send(self.http, {"type": "table.abandon"})
        await asyncio.sleep(_LEAVES_MEMORY_SECONDS)
        return matches

    @_once
    async def long_chain(self):
        """A match with a rematch for each 50 events of a long match. Only the last one runs."""
        chain = [await open_match(self.http, {"game": "linko"}, 4)]
        for _ in range(self.events // 50):
            await chain[-1].send(self.http, {"type": "table.abandon"})
            view = (await chain[-1].send(self.http, {"type": "table.rematch"}))["match"]
            chain.append(replace(chain[-1], path=f"/v1/matches/{view['next_match']}"))
        await chain[-1].start(self.http)
        return chain

    @_once
    async def story(self):
        """RISE, with a passage of 40 KB for each 50 events of a long match."""
        return await self.new_story(self.events // 50, WIDE * 10_000)

    async def new_story(self, passages, text):
        match = await open_match(self.http, {"game": "rise"}, 2)
        view = (await match.start(self.http))["match"]
        for _ in range(2):
            [seat] = view["waiting_for"]
            listed = await self.http.get(f"{match.path}/actions", match.seats[seat]["token"])
            play = json.decode(listed)["actions"][0]["command"]
            view = (await match.send(self.http, play, seat))["match"]
        passage = {"type": "rise.narrate", "text": text}
        for _ in range(passages):
            await match.send(self.http, passage, view["state"]["first_say"] or 0)
        return match

    def deck(self):
        cards = (
            {"front": f"{n} a{WIDE * 110}", "back": f"{n} b{WIDE * 110}", "colour": "green"}
            for n in range(100 * self.size)
        )
        return {"cards": list(cards)}

    @_once
    async def default_playset(self):
        return json.decode(await self.http.get("/v1/playsets/default"))

    async def playset(self):
        playset = json.decode(await self.http.get("/v1/playsets/default"))
        for combination in playset["combinations"][:2]:
            combination["prompts"] = [f"{n} {'x' * 1990}" for n in range(20 * self.size)]
        return playset

    @_once
    async def deck_id(self):
        return (await self.http.post("/v1/decks", self.deck()))["id"]

    @_once
    async def playset_id(self):
        return (await self.http.post("/v1/playsets", await self.playset()))["id"]

    async def new_group(self):
        return await self.http.post("/v1/groups", {"name": WIDE * 120})

    @staticmethod
    def metadata():
        return {f"{n}{WIDE * 60}": WIDE * 500 for n in range(16)}

    @_once
    async def group(self):
        """Its matches are finished, and have all the metadata that fits."""
        group = await self.new_group()
        for _ in range(10 * self.size):
            rules = {"game": "linko"}
            match = await open_match(self.http, rules, 2, group, metadata=self.metadata())
            await match.start(self.http)
            await match.send(self.http, {"type": "table.resign"}, 0)
        return group | {"last_match": match.path.rpartition("/")[2]}
