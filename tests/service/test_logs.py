"""The log goes to a terminal as readable text, and a log that fails stops no game."""

import os
import pty

from tests.api import Api, ok
from tests.server import Server, patched


def logging_to(path):
    return patched("import os", f"os.dup2(os.open({path!r}, os.O_WRONLY | os.O_NOCTTY), 2)")


def test_a_full_disk_under_the_log_stops_no_game(tmp_path):
    with Server(tmp_path, program=logging_to("/dev/full")) as server, Api(server.url) as api:
        assert api.open().move()["events"]


def test_a_terminal_gets_text_and_closing_it_stops_no_game(tmp_path):
    screen, terminal = pty.openpty()
    program = logging_to(os.ttyname(terminal))
    with Server(tmp_path, program=program) as server, Api(server.url) as api:
        ok(api.get("/health"))
        shown = b""
        while b"/health" not in shown:
            shown += os.read(screen, 4096)
        assert b'"route"' not in shown
        os.close(screen)
        os.close(terminal)
        assert api.open().move()["events"]
