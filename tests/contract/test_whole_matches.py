"""One whole match of each game, through the client against a real server."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from linkhall_client import Linkhall, LinkhallError
from tests.contract.playing import open_sandbox, play_to_the_end
from tests.games import GAMES
from tests.operations.nodes import linkhall
from tests.waiting import each_in_time

pytestmark = pytest.mark.slow


@pytest.fixture
def hall(either_server):
    with Linkhall(either_server.url) as client:
        yield client


def timeless(state):
    """A push may come after the clock has moved on from its last event."""
    return state and {**state.to_dict(), "hourglass": None}


def verify(*arguments):
    return linkhall("verify", *arguments).exit_code


# The ASGI server knows nothing of a game, so two games are enough under the stock one.
@pytest.mark.parametrize(
    ("either_server", "game"),
    [("sqlite_server", game) for game in GAMES]
    + [("stock_server", game) for game in ("linko", "links-blitz")],
    indirect=["either_server"],
)
def test_a_whole_match_with_its_notes_and_audit(hall, game, tmp_path):
    match, seats = open_sandbox(hall, next(info for info in hall.games() if info.id == game))
    readers = [seats[0], seats[1], hall.match(match.id)]
    with ThreadPoolExecutor(len(readers)) as threads:
        streams = [each_in_time("an update, or the end", r.updates(after=0)) for r in readers]
        following = [threads.submit(list, stream) for stream in streams]
        try:
            view = play_to_the_end(match, seats)
        except BaseException:
            match.send("table.abandon")  # which ends the streams
            raise
    assert view.status == "finished"

    # Pushes share their bytes. Each reader must still get just what the store has for them.
    for reader, updates in zip(readers, (each.result() for each in following), strict=True):
        assert [event for update in updates for event in update.events] == list(reader.history())
        for pushed in (update.match for update in updates[:: len(updates) // 4]):
            stored = reader.view(at=pushed.version)
            assert (pushed.you, pushed.allowed) == (stored.you, stored.allowed)
            assert timeless(pushed.state) == timeless(stored.state)

    history = list(seats[0].history())
    assert [event.version for event in history] == list(range(1, view.version + 1))
    models = [view.state, view.rules, *(event.data for event in history)]
    assert [model for model in models if "Unknown" in type(model).__name__] == []
    assert [model for model in models if model.additional_properties] == []

    notes = seats[0].save_notes(tmp_path)
    assert notes.name == f"{game}-{match.id}.md"
    assert "Ada" in notes.read_text()
    assert seats[0].save_notes(tmp_path / "a.html").read_text().lower().startswith("<!doctype html")
    assert json.loads(seats[0].save_notes(tmp_path / "a.json").read_text())["match"] == match.id
    sound_but_a_sandbox = 4
    assert verify(match.save_audit(tmp_path), "--head", view.head) == sound_but_a_sandbox


def test_the_audit_of_a_real_match_comes_after_its_end_and_stops_there(hall, tmp_path):
    match = hall.create_match("linko")
    ada, _ = match.join("Ada"), match.join("Bo")
    match.start()
    kept = ada.send(ada.actions()[0]).match.head
    with pytest.raises(LinkhallError) as refusal:
        ada.save_audit(tmp_path)
    assert (refusal.value.status, refusal.value.code) == (409, "not_finished")
    for number in range(1_100):
        ada.send("table.chat", text=str(number))
    end = match.send("table.abandon").match
    ada.send("table.chat", text="Afterwards")

    file = ada.save_audit(tmp_path)
    header, *lines = map(json.loads, file.read_bytes().splitlines())
    assert list(header) == ["format", "match", "commitment", "secret", "key", "receipt"]
    assert header["commitment"] == match.commitment
    assert (len(lines), lines[-1]["head"]) == (end.version, end.head)
    assert verify(file, "--head", kept) == 0
    assert verify(file, "--head", "0" * 64) == 1
