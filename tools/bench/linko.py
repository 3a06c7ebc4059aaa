"""A table that plays Linko over HTTP and Server-Sent Events."""

from msgspec import Struct, json

from tools.bench.load import SEATS, Table
from tools.bench.matches import NAMES, open_match
from tools.bench.wire import EventStream, Http, request

# About how long the players below take over a match. The other servers' games are cut to it.
MOVES_A_MATCH = 115


class _State(Struct, gc=False):
    phase: str
    step: int
    to_act: int | None
    hand: list[str]
    row: list[str]
    pile_size: int


class _View(Struct, gc=False):
    state: _State


class _Update(Struct, gc=False):
    match: _View


_decode = json.Decoder(_Update).decode


class LinkoTable(Table):
    """Each seat has a stream, and a connection for its commands. Seats take the nodes in turn."""

    replies = 1
    group = None

    def __init__(self, urls, load, number):
        super().__init__(load, number)
        self._urls = [urls[(number + seat) % len(urls)] for seat in range(SEATS)]
        self._senders = []

    async def sit(self):
        for url in self._urls[len(self._senders) :]:
            self._senders.append(await Http(self.answered, self.fail).connect(url))
        self.match = await open_match(self._senders[0], {"game": "linko"}, SEATS, self.group)
        await self.match.start(self._senders[0])
        self._path = f"{self.match.path}/commands"
        updates = []
        for seat, url in enumerate(self._urls):
            stream = EventStream(self.listener(seat), self.fail)
            updates.append(await stream.open(url, self._stream_of(seat)))
            self.streams.append(stream)
        return updates

    def _stream_of(self, seat):
        return self.match.stream(seat)

    def close(self):
        while self._senders:
            self._senders.pop().close()

    def read(self, update):
        state = _decode(update).match.state
        return state.to_act, state

    def send(self, seat, state):
        command = _choose(state, self.random)
        command["step"] = state.step
        self._post(seat, command, self._path)

    def _post(self, seat, command, path):
        token = self.match.seats[seat]["token"]
        if self.group:
            path, token = f"{path}?member={NAMES[seat]}", self.group["key"]
        self._senders[seat].transport.write(request("POST", path, command, token))


def _choose(state, random):
    """Lay all cards of some value, and toss a coin for every other decision."""
    if state.phase == "play":
        card = random.choice(state.hand)
        return {"type": "linko.play", "cards": [card] * state.hand.count(card)}
    heads = random.random() < 0.5
    if state.phase == "snatch":
        return {"type": "linko.snatch", "take": heads}
    if state.phase == "reclaim":
        return {"type": "linko.reclaim", "take_back": heads}
    from_row = state.row and (heads or not state.pile_size)
    return {"type": "linko.draw", "card": state.row[0] if from_row else None}
