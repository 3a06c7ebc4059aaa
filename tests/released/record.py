"""Records what a release promises, into a new folder: `python -m tests.released.record FOLDER`."""

import json
import lzma
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from linkhall_client import Linkhall
from tests.api import Api, new_key, ok
from tests.contract.playing import open_sandbox, play_to_the_end
from tests.earlier import install
from tests.released import python_names, surface
from tests.server import Server, eventually


def record(folder):
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        with Server(Path(scratch), program=install().program) as first, Api(first.url) as api:
            spanning = api.open()
            spanning.move()
        with Server(Path(scratch), None, "--no-rate-limit") as server:
            with Linkhall(server.url) as hall, Api(server.url) as api:
                reads = [*play_each_game(hall, folder), *upload(hall), *run_a_group(hall)]
                spanning.api = api
                signed = finish_and_sign(spanning, hall, folder)
                unfinished = leave_in_play(api)
                reads.append(("/v1/matches", None))
                answers = [(path, token, ok(get(api, path, token))) for path, token in reads]
            server.stop()
        with closing(sqlite3.connect(server.database)) as connection:
            connection.execute("VACUUM")
        squeeze(folder / "linkhall.db", Path(server.database).read_bytes())
    expected = {"answers": answers, "unfinished": unfinished, "signed": signed}
    squeeze(folder / "expected.json", json.dumps(expected).encode())
    squeeze(folder / "openapi.json", Path("openapi/openapi.json").read_bytes())
    names = {"client": surface.client_methods(), "flags": surface.flags()}
    (folder / "surface.json").write_text(json.dumps(names, indent=1) + "\n")
    (folder / "python_names.json").write_text(json.dumps(python_names.listed(), indent=1) + "\n")
    shutil.make_archive(str(folder / "example"), "xztar", "examples/dare")


def get(api, path, token):
    return api.get(path, headers={"Authorization": f"Bearer {token}"} if token else {})


def play_each_game(hall, folder):
    """Yields the requests whose answers must stay the same."""
    for game in hall.games():
        match, seats = open_sandbox(hall, game)
        end = play_to_the_end(match, seats).version
        with tempfile.TemporaryDirectory() as scratch:
            squeeze(folder / f"{game.id}.ndjson", match.save_audit(scratch).read_bytes())
        for token in (None, seats[0].token):
            for at in (end // 3, end // 2, end):
                yield f"/v1/matches/{match.id}?at={at}", token
        for after in range(0, end, 1000):
            yield f"/v1/matches/{match.id}/events?after={after}&limit=1000", seats[1].watch_token


def upload(hall):
    deck = files("linkhall_domain.games.links") / "decks/it.csv"
    yield f"/v1/decks/{hall.upload_deck(deck).id}", None
    yield f"/v1/playsets/{hall.upload_playset(hall.playset()).id}", None


def run_a_group(hall):
    """One match that counts for its standings, and one in play."""
    group = hall.create_group("Il circolo 🦊")
    for resigns in (True, False):
        match = group.create_match("linko", metadata={"channel": "cards"}, expires_after_days=None)
        match.join("Ada", member="ada")
        match.join("Bo", member="bo")
        version = match.start().match.version
        if resigns:
            group.match(match.id, "bo").send("table.resign")
        yield f"/v1/matches/{match.id}?at={version}&member=ada", group.key
    eventually(group.standings)
    for route in ("changes", "standings", "matches?member=ada&waiting=true"):
        yield f"/v1/groups/{group.id}/{route}", group.read_key


def finish_and_sign(table, hall, folder):
    """A real match that the first release began. Returns what a player would have kept."""
    receipt = ok(table.get(None, "/receipt"))
    while table.view()["result"] is None:
        table.move()
    squeeze(folder / "spanning.ndjson", table.get(None, "/audit").content)
    return {"key": hall.server().keys[0], "receipt": receipt}


def leave_in_play(api):
    """A real match, with entropy, a bot, a replaced token and a remembered key."""
    table = api.open(players=1, start=False, visibility="public", expires_after_days=None)
    table.seats.append(ok(table.join("Bo", entropy="più 🦊"), 201))
    ok(table.send(table.host_token, "table.add_bot", level="easy"))
    ok(table.send(table.host_token, "table.start"))
    table.move()
    old_token, key = table.seats[1]["token"], new_key()
    table.seats[1] = ok(table.post(table.host_token, "/players/p2/token"), 201)
    chat = ok(table.send(0, "table.chat", key=key, text="Back in a year"))["events"]
    tokens = {"id": table.id, "host_token": table.host_token}
    return {"tokens": tokens, "seats": table.seats, "old": old_token, "key": key, "chat": chat}


def squeeze(path, content):
    path.with_name(f"{path.name}.xz").write_bytes(lzma.compress(content))


if __name__ == "__main__":
    record(Path(sys.argv[1]))
