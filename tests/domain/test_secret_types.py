"""mypy refuses a stored event that may hold a secret wherever a viewer would get it."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
PROGRAM = """
from linkhall_domain.engine.views import EventView
from linkhall_domain.messages import Event, PublicEvent, Shown, StateView

class Passed(PublicEvent, frozen=True): ...

class Dealt(Event, frozen=True):
    def show(self, seat: int | None) -> Shown:
        return self  # return-value

class Drawn(Event, frozen=True):
    def show(self, seat: int | None) -> "Drawn":  # override
        return self

class Skipped(Event, frozen=True):
    def show(self, seat: int | None) -> Shown:
        return Passed()

class Seen(StateView, frozen=True):
    last: Shown

Seen(Dealt())  # arg-type
Seen(Dealt().show(0))
Seen(Passed())
EventView(1, "", None, "timer", Dealt())  # arg-type
EventView(1, "", None, "timer", Dealt().show(0))
EventView(1, "", None, "timer", Passed())
"""


def test_mypy_refuses_a_stored_event_as_shown_unless_it_is_public(tmp_path):
    program = tmp_path / "program.py"
    program.write_text(PROGRAM)
    # From the root, it shares the settings and the cache of `make lint`.
    mypy = [sys.executable, "-m", "mypy", program]
    checked = subprocess.run(mypy, cwd=ROOT, capture_output=True, text=True)
    found = re.findall(r"program\.py:(\d+): error: .*\[([a-z-]+)\]$", checked.stdout, re.MULTILINE)
    lines = enumerate(PROGRAM.splitlines(), 1)
    marked = [(str(number), line.partition("  # ")[2]) for number, line in lines if "  # " in line]
    assert found == marked, checked.stdout + checked.stderr
