"""Records what this release promises: `python -m tests.released.record tests/released/VERSION`.

It replaces that folder, and refuses one that is named for any other release.
"""

import json
import lzma
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from linkhall_client import Linkhall
from tests.api import Api, Table, new_key, ok
from tests.callbacks.receiver import CALLING, LOOPBACK, Receiver
from tests.contract.playing import open_sandbox, play_to_the_end
from tests.databases import query
from tests.earlier import RELEASE, RELEASE_1_1, ROOT, install
from tests.groups.playing import won
from tests.released import python_names, surface
from tests.server import Server, eventually

OPENAPI = ROOT / "openapi/openapi.json"


def main(folder):
    version = json.loads(OPENAPI.read_bytes())["info"]["version"]
    if folder.name != version:
        sys.exit(f"This checkout is release {version}, so it cannot record {folder.name}.")
    with tempfile.TemporaryDirectory() as scratch:
        (made := Path(scratch, version)).mkdir()
        record_data(made, Path(scratch))
        record_surface(made)
        shutil.rmtree(folder, ignore_errors=True)
        shutil.move(made, folder)


def record_data(folder, scratch):
    spanning, receipt = begin_on_earlier_releases(scratch)
    with (
        Receiver() as receiver,
        Server(scratch, None, "--no-rate-limit", LOOPBACK, program=CALLING) as server,
    ):
        with Linkhall(server.url) as hall, Api(server.url) as api:
            reads = [*play_each_game(hall, folder), *upload(hall), *run_a_group(hall)]
            spanning.api = api
            finish(spanning, folder)
            expected = {
                "signed": {"key": receipt["key"], "receipt": receipt},
                "unfinished": leave_in_play(api),
                "voided": void_a_match(hall),
                "chain": play_a_chain(api),
                "webhook": leave_a_delivery_waiting(hall, server, receiver),
            }
            reads.append(("/v1/matches", None))
            expected["answers"] = [(path, who, ok(get(api, path, who))) for path, who in reads]
        server.stop()
    with closing(sqlite3.connect(server.database)) as connection:
        connection.execute("VACUUM")
    squeeze(folder / "linkhall.db", Path(server.database).read_bytes())
    squeeze(folder / "expected.json", json.dumps(expected).encode())


def record_surface(folder):
    squeeze(folder / "openapi.json", OPENAPI.read_bytes())
    names = {"client": surface.client_methods(), "flags": surface.flags()}
    (folder / "surface.json").write_text(json.dumps(names, indent=1) + "\n")
    (folder / "python_names.json").write_text(json.dumps(python_names.listed(), indent=1) + "\n")
    # From git, since the folder also holds what builds leave, with this machine's paths.
    example = subprocess.check_output(["git", "archive", "HEAD:examples/dare"], cwd=ROOT)
    squeeze(folder / "example.tar", example)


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


def begin_on_earlier_releases(scratch):
    """A real match with a move on each. Also returns the receipt that a player would have kept."""
    with Server(scratch, program=install(RELEASE).program) as server, Api(server.url) as api:
        table = api.open()
        table.move()
    with Server(scratch, program=install(RELEASE_1_1).program) as server, Api(server.url) as api:
        table.api = api
        table.move()
        return table, ok(table.get(None, "/receipt"))


def finish(table, folder):
    while table.view()["result"] is None:
        table.move()
    squeeze(folder / "spanning.ndjson", table.get(None, "/audit").content)


def void_a_match(hall):
    """Ada wins one that counts, and Bo one that is then voided."""
    group = hall.create_group("League")
    won(group, "ada", "bo")
    voided = won(group, "bo", "ada")
    eventually(lambda: [line.played for line in group.standings()] == [2, 2])
    group.set_counts(voided.id, False)
    eventually(lambda: [line.played for line in group.standings()] == [1, 1])
    return {"group": group.id, "key": group.key, "match": voided.id}


def play_a_chain(api):
    """Three private matches. Bo's tokens are replaced in the second, and the third is in play."""
    table = api.open(visibility="private", expires_after_days=None)
    host, ids = table.host_token, [table.id]
    for _ in range(2):
        ok(table.send(host, "table.abandon"))
        ids.append(ok(table.send(host, "table.rematch"))["match"]["next_match"])
        table, seats = Table(api, {"id": ids[-1]}), table.seats
        table.seats = seats
        if len(ids) == 2:
            old, seats[1] = seats[1], ok(table.post(host, "/players/p2/token"), 201)
    ok(table.send(host, "table.start"))
    table.move()
    return {"ids": ids, "host": host, "seats": seats, "old": [old["token"], old["watch_token"]]}


def leave_a_delivery_waiting(hall, server, receiver):
    """The receiver takes all about one match, and fails for the end of another."""
    group = hall.create_group("Chat")
    secret = group.set_webhook(receiver.url).secret
    won(group, "ada", "bo")
    eventually(lambda: not query(server.database, "SELECT 1 FROM webhook_outbox"))
    receiver.answer = lambda _: 500
    waiting = group.create_match("linko")
    end = waiting.send("table.abandon").match.version
    eventually(lambda: group.webhook().last_error)
    return {"group": group.id, "key": group.key, "secret": secret, "match": waiting.id, "end": end}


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
    main(Path(sys.argv[1]))
