"""Corners of HTTP, on the route that takes our shortcut."""

import socket
from contextlib import suppress

import pytest

from tests.api import Api


@pytest.fixture
def table(sqlite_server):
    with Api(sqlite_server.url) as api:
        yield api.open()


def chat(table, text, *headers, version="1.1"):
    body = f'{{"type":"table.chat","text":"{text}"}}'
    lines = [f"POST {table.path}/commands HTTP/{version}", "Host: x", *headers]
    lines += [f"Authorization: Bearer {table.seats[0]['token']}", f"Content-Length: {len(body)}"]
    return "\r\n".join([*lines, "", body]).encode()


def exchange(server, sent):
    """All that the server says until it closes the connection."""
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection:
        with suppress(ConnectionError):
            connection.sendall(sent)
            return connection.makefile("rb").read()
        return b""


def chunked(request, trailers=b"", size=1_000):
    head, _, body = request.partition(b"\r\nContent-Length: ")
    body = body.partition(b"\r\n\r\n")[2]
    pieces = (body[start : start + size] for start in range(0, len(body), size))
    chunks = b"".join(b"%x\r\n%b\r\n" % (len(piece), piece) for piece in pieces)
    return b"%b\r\nTransfer-Encoding: chunked\r\n\r\n%b0\r\n%b\r\n" % (head, chunks, trailers)


def exchange_in_two(table, server, sent, cut):
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as connection:
        connection.sendall(sent[:cut])
        table.view()  # by its answer, the server has read the first part
        connection.sendall(sent[cut:])
        return connection.makefile("rb").read()


def said(table):
    return [event["data"]["text"] for event in table.history()[6:]]


def test_pipelined_commands_are_answered_in_order(sqlite_server, table):
    sent = chat(table, "one") + chat(table, "two") + chat(table, "three", "Connection: close")
    replies = exchange(sqlite_server, sent).split(b"HTTP/1.1 200 OK")[1:]
    assert [text.encode() in reply for text, reply in zip(said(table), replies, strict=True)] == [
        True
    ] * 3
    assert said(table) == ["one", "two", "three"]


def test_http_1_0_is_answered_and_closed(sqlite_server, table):
    assert exchange(sqlite_server, chat(table, "old", version="1.0")).startswith(b"HTTP/1.1 200")


@pytest.mark.parametrize("offer", ["Upgrade: h2c", "UPGRADE: websocket"])
@pytest.mark.parametrize("framed", [bytes, chunked])
def test_an_offer_to_upgrade_is_declined_and_the_body_kept(sqlite_server, table, offer, framed):
    sent = framed(chat(table, "Upgrade: yes", "Connection: Upgrade, close", offer))
    cuts = range(0, len(sent), 7)
    for cut in cuts:
        assert exchange_in_two(table, sqlite_server, sent, cut).count(b"HTTP/1.1 200") == 1
    assert said(table) == ["Upgrade: yes"] * len(cuts)


def test_offers_to_upgrade_may_be_pipelined(sqlite_server, table):
    offers = (chat(table, text, "Connection: Upgrade", "Upgrade: h2c") for text in ("one", "two"))
    exchange(sqlite_server, b"".join(offers) + chat(table, "three", "Connection: close"))
    assert said(table) == ["one", "two", "three"]


def test_connect_is_refused_and_closed(sqlite_server):
    sent = b"CONNECT /health HTTP/1.1\r\nHost: x\r\n\r\n"
    assert exchange(sqlite_server, sent).startswith(b"HTTP/1.1 405")


def test_a_long_pipeline_that_is_cut_inside_a_head_is_not_taken_for_one_head(sqlite_server, table):
    last = chat(table, "last", "Connection: close")
    sent = chat(table, "padded", "X-Pad: " + "x" * 10_000) * 8 + last
    exchange_in_two(table, sqlite_server, sent, -len(last) + 20)
    assert said(table) == ["padded"] * 8 + ["last"]


@pytest.mark.parametrize(
    "tail",
    [b"0\r\n" + b"x: y\r\n" * 20_000, b"0\r\nx: " + b"y" * 120_000, b"0;x=" + b"y" * 120_000],
    ids=["trailers", "one trailer", "extension"],
)
def test_endless_framing_of_a_chunked_body_is_cut_off(sqlite_server, table, tail):
    sent = chunked(chat(table, "big", "Connection: close")).removesuffix(b"0\r\n\r\n") + tail
    assert exchange(sqlite_server, sent + b"\r\n\r\n") == b""
    assert said(table) == []


def test_a_body_may_come_in_very_many_chunks(sqlite_server, table):
    padded = chat(table, "slow", "Connection: close") + b" " * 30_000
    exchange(sqlite_server, chunked(padded, size=1))
    assert said(table) == ["slow"]


def test_a_trailer_is_no_header(sqlite_server, table):
    trailer = b"Authorization: Bearer wrong\r\n"
    exchange(sqlite_server, chunked(chat(table, "mine", "Connection: close"), trailer))
    assert said(table) == ["mine"]


def test_http_1_0_is_never_told_to_continue(sqlite_server, table):
    sent = chat(table, "old", "Expect: 100-continue", version="1.0")
    assert exchange(sqlite_server, sent).startswith(b"HTTP/1.1 200")


def test_endless_headers_are_cut_off(sqlite_server, table):
    assert exchange(sqlite_server, chat(table, "big", "X-Big: " + "x" * 2_000_000)) == b""
    assert said(table) == []


def test_a_refusal_before_an_expected_body_closes_the_connection(sqlite_server, table):
    head = f"POST {table.path}/commands?x=1 HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 9"
    assert exchange(sqlite_server, f"{head}\r\n\r\n".encode()).startswith(b"HTTP/1.1 400")
