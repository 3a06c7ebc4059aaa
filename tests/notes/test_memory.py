"""Writing notes takes little memory, however much the players wrote."""

import tracemalloc
from pickle import dumps, loads

import pytest

from linkhall_service.notes import spool, write_notes
from tests.domain.rise.cockpit import Cockpit
from tests.domain.sitting import Sitting
from tests.notes.example import example_session
from tests.notes.readers import FORMATS, document


def story(passages):
    rise, text = Cockpit(), "\U0001f98a" + '"' * 9_999
    rise.turn_up()
    seat = rise.state.scene.first_say or 0
    for number in range(1, passages + 1):
        rise.send(seat, "rise.narrate", text=text)
        rise.send(seat, "rise.revise", passage=number, text=text[::-1])
    return rise


def chat(lines):
    linko = Sitting("linko")
    for _ in range(lines):
        linko.send(0, "table.chat", text="\U0001f98a" * 500)
    return linko


def peak_and_size(sitting, format):
    tracemalloc.start()
    try:
        # Each record is made anew, as the store would, so that keeping its text costs memory.
        records = (loads(dumps(entry.record)) for entry in sitting.entries)
        size = sum(map(len, write_notes(sitting.match, records, None, format=format)))
        return tracemalloc.get_traced_memory()[1], size
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(("play", "few"), [(story, 10), (chat, 100)])
def test_memory_grows_far_less_than_the_notes(play, few, format, monkeypatch):
    monkeypatch.setattr(spool, "_MOST_IN_MEMORY", 1)
    short, long = play(few), play(4 * few)
    document(short, format)  # compiles the templates
    (low, small), (high, large) = peak_and_size(short, format), peak_and_size(long, format)
    assert high - low < (large - small) / 2


@pytest.mark.parametrize("format", FORMATS)
def test_notes_read_the_same_from_the_temporary_file(format, monkeypatch):
    rise = example_session()
    rise.send(0, "rise.revise", passage=1, text='\U0001f98a "<\\\n\n*it*')
    from_memory = document(rise, format).body
    monkeypatch.setattr(spool, "_MOST_IN_MEMORY", 1)
    assert document(rise, format).body == from_memory
    assert "\U0001f98a".encode() in from_memory
