"""boardgame.io: its server, and a table that plays the game in `peer/server.js`."""

import shutil
import subprocess
from contextlib import closing
from pathlib import Path

from msgspec import Raw, Struct, json

from tools.bench.linko import MOVES_A_MATCH
from tools.bench.load import SEATS, Table
from tools.bench.matches import NAMES
from tools.bench.servers import other_server
from tools.bench.wire import Failed, Http, SocketIo

_PEER = Path(__file__).parent / "peer"
_GAME = "shed"


def install():
    if not (shutil.which("node") and shutil.which("npm")):
        raise Failed("The comparison with boardgame.io needs Node.js and npm.")
    wanted = _package(_PEER)["dependencies"]
    if any(_package(_PEER / "node_modules" / n).get("version") != v for n, v in wanted.items()):
        flags = ["--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund"]
        npm = subprocess.run(
            ["npm", "install", *flags], cwd=_PEER, capture_output=True, text=True, timeout=600
        )
        if npm.returncode:
            raise Failed(f"npm could not install boardgame.io:\n{npm.stderr[-2000:]}")


def versions():
    node = subprocess.check_output(["node", "--version"], text=True).strip().removeprefix("v")
    return f"boardgame.io {_package(_PEER)['dependencies']['boardgame.io']} on Node.js {node}"


def _package(folder):
    file = folder / "package.json"
    return json.decode(file.read_bytes()) if file.exists() else {}


def server(folder, *, flat_file):
    store = [str(folder / "flat-file")] if flat_file else []
    program = ["node", str(_PEER / "server.js")]
    return other_server(folder, program, str(MOVES_A_MATCH), *store, NODE_ENV="production")


class _Game(Struct, gc=False):
    hand: list[str]


class _Context(Struct, gc=False, rename="camel"):
    current_player: str
    gameover: dict | None = None


class _State(Struct, gc=False):
    G: _Game
    ctx: _Context


class _Sync(Struct):
    state: Raw


_decode_update = json.Decoder(tuple[str, str, _State, Raw]).decode
_decode_sync = json.Decoder(tuple[str, str, _Sync]).decode


class BoardgameTable(Table):
    """Each seat has a socket, and moves with the credentials that the lobby gave it."""

    def __init__(self, url, load, number):
        super().__init__(load, number)
        self._url = url

    async def sit(self):
        # Node.js closes an idle connection after 5 s, which a match may outlast.
        with closing(await Http().connect(self._url)) as lobby:
            opened = await lobby.post(f"/games/{_GAME}/create", {"numPlayers": SEATS}, keyed=False)
            self._id, self._credentials = opened["matchID"], []
            for seat, name in enumerate(NAMES):
                player = {"playerID": str(seat), "playerName": name}
                joined = await lobby.post(f"/games/{_GAME}/{self._id}/join", player, keyed=False)
                self._credentials.append(joined["playerCredentials"])
        updates = []
        for seat, credentials in enumerate(self._credentials):
            socket = SocketIo(_GAME, self.listener(seat), self.fail)
            number, sync = await socket.open(self._url, self._id, str(seat), credentials, SEATS)
            self.streams.append(socket)
            state = _decode_sync(sync)[2].state
            updates.append((number, json.encode(("update", self._id, state, []))))
        return updates

    def read(self, update):
        state = _decode_update(update)[2]
        return None if state.ctx.gameover else int(state.ctx.current_player), state

    def send(self, seat, state):
        player = str(seat)
        move = {
            "type": "lay",
            "args": [self.random.choice(state.G.hand)],
            "playerID": player,
            "credentials": self._credentials[seat],
        }
        action = {"type": "MAKE_MOVE", "payload": move}
        self.streams[seat].emit("update", action, self.version, self._id, player)
