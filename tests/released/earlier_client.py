"""Plays on the server at a URL. A release runs this file, with its own client and its own tests."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version

from linkhall_client import Linkhall, LinkhallError
from tests.contract.playing import open_sandbox, play_to_the_end


def play_a_little(match, seats):
    match.start()
    for turn in range(12):
        seat = seats[turn % len(seats)]
        if actions := seat.actions():
            seat.send(actions[0], **dict.fromkeys(actions[0].fill, "lemon" + "s" * turn))
        else:
            match.send("table.advance_clock", seconds=5)
    return match.send("table.abandon").match


def play(hall, game):
    """Linko to its end, and the opening of each other game. Returns what the client saw."""
    match, seats = open_sandbox(hall, game)
    with ThreadPoolExecutor() as threads:
        streamed = threads.submit(list, seats[0].updates(after=0))
        try:
            end = (play_to_the_end if game.id == "linko" else play_a_little)(match, seats)
        except BaseException:
            match.send("table.abandon")  # which ends the stream
            raise
    history = list(seats[0].history())
    assert [event for update in streamed.result() for event in update.events] == history
    try:
        seats[0].send("table.pause")
    except LinkhallError as error:
        refusal = error.code
    return {
        "status": end.status,
        "moves": sum(e.by == "player" and not e.data.type_.startswith("table.") for e in history),
        "refusal": refusal,
        "notes": str(seats[0].save_notes(f"{game.id}.md")),
        "audit": str(match.save_audit(f"{game.id}.ndjson")),
        "rematch": seats[0].rematch().view().status,
    }


if __name__ == "__main__":
    with Linkhall(sys.argv[1]) as hall:
        played = {game.id: play(hall, game) for game in hall.games()}
    print(json.dumps([version("linkhall-client"), played]))
