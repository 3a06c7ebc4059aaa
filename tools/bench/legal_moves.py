"""Tables whose awaited seat picks one of its legal moves, as a front end does."""

from msgspec import Raw, Struct, json

from tools.bench.linko import LinkoTable
from tools.bench.wire import request


class _Action(Struct, gc=False):
    command: Raw


class _ActionList(Struct, gc=False):
    actions: list[_Action]


class _View(_ActionList, gc=False):
    waiting_for: list[int]


class _Update(Struct, gc=False):
    match: _View


_decode_list = json.Decoder(_ActionList).decode
_decode_update = json.Decoder(_Update).decode


class AskingTable(LinkoTable):
    """The seat asks `/actions` before each move, as it must with release 1.1.0."""

    _asking = None

    def send(self, seat, _state):
        self._asking = seat
        path, token = f"{self.match.path}/actions", self.match.seats[seat]["token"]
        self._senders[seat].transport.write(request("GET", path, token=token))

    def answered(self, reply=None):
        if self._asking is None:
            super().answered()
            return
        seat, self._asking = self._asking, None
        self._post(seat, self.random.choice(_decode_list(reply).actions).command, self._path)


class ToldTable(LinkoTable):
    """Every update and reply brings the legal moves along."""

    def _stream_of(self, seat):
        return f"{self.match.stream(seat)}&actions=true"

    def read(self, update):
        view = _decode_update(update).match
        return next(iter(view.waiting_for), None), view.actions

    def send(self, seat, actions):
        self._post(seat, self.random.choice(actions).command, f"{self._path}?actions=true")
