import asyncio
from threading import Event

import pytest

from tests import waiting

WAITS = {
    "the door opens": lambda door: waiting.in_time("the door opens", door.wait),
    "a knock": lambda door: list(waiting.each_in_time("a knock", iter(door.wait, True))),
    "a reply": lambda _: asyncio.run(waiting.awaited("a reply", asyncio.Event().wait())),
    "door.is_set": lambda door: asyncio.run(waiting.until(lambda: door.is_set())),
    "the end": lambda _: list(waiting.rounds("the end")),
}


@pytest.mark.parametrize("what", WAITS)
def test_a_wait_in_vain_says_what_did_not_happen(what, monkeypatch):
    monkeypatch.setattr(waiting, "SECONDS", 0)
    door = Event()
    with pytest.raises(AssertionError, match=what):
        WAITS[what](door)
    door.set()
