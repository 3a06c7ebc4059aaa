"""Imitates what those systems are documented to do. Nothing here runs on them."""

import asyncio
import errno
import os
import resource
import socket

import psutil
import pytest
from structlog.testing import capture_logs

from linkhall_service.http.transport.server import CannotListen, allow_many_open_files, listen
from linkhall_service.store.sqlite.database import SQLite
from tests.databases import query
from tests.operations.migrations.later import released_file
from tests.operations.nodes import linkhall, refusal
from tests.waiting import awaited


def unsupported(*_):
    raise OSError(errno.EPERM, "Not on this file system")


def unless_open(call):
    def as_on_windows(path, *others, **options):
        if str(path) in [file.path for file in psutil.Process().open_files()]:
            raise PermissionError(errno.EACCES, "The file is in use")
        return call(path, *others, **options)

    return as_on_windows


@pytest.fixture(params=["links", "no links"])
def target(request, tmp_path, monkeypatch):
    for name in ("rename", "replace", "unlink"):
        monkeypatch.setattr(os, name, unless_open(getattr(os, name)))
    if request.param == "no links":
        monkeypatch.setattr(os, "link", unsupported)
    (tmp_path / "saved").mkdir()
    return tmp_path / "saved/monday.db"


def test_a_backup_moves_no_open_file(target, tmp_path):
    source = released_file(tmp_path)
    assert linkhall("backup", target, "--database", source).exit_code == 0
    assert list(target.parent.iterdir()) == [target]
    assert query(str(target), "SELECT * FROM matches") == query(source, "SELECT * FROM matches")


def test_a_backup_that_cannot_be_named_leaves_nothing(target, tmp_path, monkeypatch):
    for name in ("link", "rename", "replace"):
        monkeypatch.setattr(os, name, unsupported)
    assert "Cannot write" in refusal("backup", target, "--database", released_file(tmp_path))
    assert not list(target.parent.iterdir())


def test_a_name_that_is_taken_during_the_backup_is_left_alone(target, tmp_path, monkeypatch):
    monkeypatch.setattr(SQLite, "write_to", lambda *_: target.write_text("Precious"))
    assert "overwrites nothing" in refusal("backup", target, "--database", released_file(tmp_path))
    assert [file.read_text() for file in target.parent.iterdir()] == ["Precious"]


def test_small_replies_are_not_held_back_without_uvloop():
    async def accepted_with_nodelay():
        writers, listener = asyncio.Queue(), listen("127.0.0.1", 0)
        async with await asyncio.start_server(lambda _, w: writers.put_nowait(w), sock=listener):
            with socket.create_connection(listener.getsockname()):
                writer = await awaited("the connection is accepted", writers.get())
                accepted = writer.get_extra_info("socket")
                nodelay = accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
                writer.close()
                return nodelay

    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        assert runner.run(accepted_with_nodelay())


def test_a_taken_port_is_explained_in_the_systems_words(monkeypatch):
    def taken(*_):
        raise OSError(10048, "The address is taken")

    monkeypatch.setattr(socket.socket, "bind", taken)
    with pytest.raises(CannotListen, match=r"port 0: The address is taken\. Pick"):
        listen("127.0.0.1", 0)


@pytest.mark.parametrize(
    ("hard", "most", "warns"),
    [
        (resource.RLIM_INFINITY, 10_240, False),
        (2**63 - 1, 24_576, False),
        (524_288, 524_288, False),
        (1_024, 1_024, True),
        (resource.RLIM_INFINITY, 256, True),
    ],
)
def test_a_node_takes_the_open_files_that_it_can_get(monkeypatch, hard, most, warns):
    limits = [256, hard]

    def setrlimit(_, wanted):
        if not 0 <= wanted[0] <= most:
            raise ValueError("current limit exceeds maximum limit")
        limits[:] = wanted

    monkeypatch.setattr(resource, "getrlimit", lambda _: tuple(limits))
    monkeypatch.setattr(resource, "setrlimit", setrlimit)
    with capture_logs() as log:
        allow_many_open_files()
    assert limits == [most, hard]
    assert [line["limit"] for line in log] == ([most] if warns else [])
