"""Where the server may call. Only loopback is ever connected to: the rest is asked of the check."""

import asyncio
import ssl
import subprocess
from contextlib import aclosing
from ipaddress import ip_address
from math import inf
from time import monotonic

import pytest

from linkhall_domain.refusals import Refusal
from linkhall_service.budget.budget import Budgets, Counted
from linkhall_service.callbacks import https, sender
from linkhall_service.callbacks.destinations import Destinations
from linkhall_service.callbacks.sender import Call, Reply, Sender
from tests.api import Api, ok, problem
from tests.callbacks.receiver import Device, Receiver

PUBLIC = "1.1.1.1 93.184.216.34 2606:4700::1111 ::ffff:1.1.1.1 64:ff9b::101:101".split()
INNER = """127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.169.254 100.64.0.1 192.0.0.192
    168.63.129.16 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 fe80::1 fd00:ec2::254
    fec0::1 ff0e::1 ::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::a00:1 64:ff9b:1::1 2002:a00:1::1 2001::1
    2001:db8::1""".split()
NO_ADDRESS = "Its name has no address that this server may call."


def test_only_public_addresses_are_allowed_and_only_over_https():
    def allowed(destinations, scheme):
        return [each for each in PUBLIC + INNER if destinations.allows(ip_address(each), scheme)]

    assert allowed(Destinations(), "https") == PUBLIC
    assert allowed(Destinations(), "http") == []
    own = ["10.1.2.3", "::ffff:10.0.0.1"]
    assert allowed(Destinations(["10.0.0.0/8"]), "https") == PUBLIC + own
    assert allowed(Destinations(["10.0.0.0/8"]), "http") == own


@pytest.mark.parametrize(
    ("reason", "urls"),
    {
        None: ["https://bot.example", "HTTPS://Bot.Example.:8443/a;b?c=d#e", "https://1.1.1.1/"],
        "url_not_https": ["http://bot.example/", "ftp://bot.example/", "//bot.example/"],
        "url_not_public": [
            f"https://{host}/"
            for host in "localhost a.localhost. 10.0.0.1 [::1] 2130706433 0x7f.1 127.1".split()
        ],
        "malformed_url": [
            *("bot.example", "https://", "https://a:b@bot.example/", "https://bot.example:0/"),
            *("https://bot.example:99999/", "https://[::1/", "https://bót.example/"),
            *("https://bot.example/a b", "https://bot.example/\r\nHost: x", "https://a\\@b/"),
        ],
    }.items(),
)
def test_a_url_that_is_plainly_of_no_use_is_refused(reason, urls):
    def reason_for(url):
        try:
            Destinations().check(url)
        except Refusal as refusal:
            return refusal.reason
        return None

    assert {url: reason_for(url) for url in urls} == dict.fromkeys(urls, reason)


@pytest.fixture(autouse=True)
def names(monkeypatch):
    """What each name resolves to, time after time."""
    answers = {}

    async def resolve(host):
        return answers[host].pop(0) if host in answers else ["127.0.0.1"]

    monkeypatch.setattr(https, "resolve", resolve)
    return answers


def send(*urls, networks=("127.0.0.1",)):
    async def each():
        calling = Sender(Destinations(networks), Budgets(inf, monotonic))
        for url in urls:
            async with aclosing(await calling.connections()) as connections:
                yield await calling.send(connections, Call("webhook", "", url, {}, b"{}"))

    async def run():
        return [reply async for reply in each()]

    return asyncio.run(run())


def test_a_name_is_judged_by_its_address_at_each_connection(receiver, names):
    url = f"http://bot.test:{receiver.server_port}/a;b?c=d"
    names["bot.test"] = [["127.0.0.2", "127.0.0.1"], ["127.0.0.2"], []]
    assert send(url, url, url) == [Reply(204, None), *[Reply(None, NO_ADDRESS)] * 2]
    assert send(url.replace("http://bot", "https://b"), networks=()) == [Reply(None, NO_ADDRESS)]
    [call] = receiver.received
    assert (call.path, call.headers["host"]) == ("/a;b?c=d", f"bot.test:{receiver.server_port}")


def test_no_redirect_is_followed(receiver):
    moved = f"HTTP/1.1 307 X\r\nLocation: {receiver.url}\r\nContent-Length: 0\r\n\r\n".encode()
    with Receiver(lambda _: moved) as first:
        assert send(first.url) == [Reply(307, "It answered 307.")]
    assert receiver.received == []


def test_a_reply_is_limited_in_size_and_time(receiver, monkeypatch):
    broke = Reply(None, "The connection broke, or the answer was no HTTP.")
    for answer, expected in (
        (b"HTTP/1.1 200 OK\r\n\r\n" + bytes(10_000_000), Reply(200, None)),
        (b"HTTP/1.1 200 OK\r\n" + b"A: b\r\n" * 5_000 + b"\r\n", broke),
        (b"HTTP/1.1 100 Continue\r\n\r\n" * 1_000 + b"HTTP/1.1 200 OK\r\n\r\n", broke),
        (b"220 mail ready\r\n\r\n", broke),
        (b"", broke),
    ):
        receiver.answer = lambda _, answer=answer: answer
        assert send(receiver.url) == [expected]
    receiver.answer = receiver.hang
    monkeypatch.setattr(sender, "TIMEOUT_SECONDS", 0.05)
    assert send(receiver.url) == [Reply(None, "It did not answer within 0.05 s.")]


def test_a_certificate_must_be_trusted_and_for_that_name(tmp_path, monkeypatch):
    file = tmp_path / "bot.pem"
    made = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=bot.test"
    flags = ["-addext", "subjectAltName=DNS:bot.test", "-keyout", file, "-out", file]
    subprocess.run(["openssl", *made.split(), *flags], check=True, capture_output=True)
    (tls := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)).load_cert_chain(file)
    failed = Reply(None, "TLS failed. Its certificate may be wrong.")
    with Receiver(tls=tls) as receiver:
        right, wrong = (f"https://{name}.test:{receiver.server_port}/" for name in ("bot", "b"))
        assert send(right) == [failed]
        monkeypatch.setattr(https, "_TLS", ssl.create_default_context(cafile=file))
        assert send(right, wrong) == [Reply(204, None), failed]


def test_an_address_causes_only_so_many_calls(monkeypatch):
    async def run():
        calling = Sender(Destinations(), Budgets(1, lambda: 0))
        burst = [await calling.may_call("192.0.2.1") for _ in range(Counted.CALLS.value[1])]
        monkeypatch.setattr(sender, "_BUDGET_WAIT_SECONDS", 0.01)
        return all(burst), await calling.may_call("192.0.2.1"), await calling.may_call("192.0.2.2")

    assert asyncio.run(run()) == (True, False, True)


def test_a_server_with_no_callbacks_says_so(sqlite_server, receiver):
    with Api(sqlite_server.url) as api:
        group, table = ok(api.post("/v1/groups", json={"name": "Club"}), 201), api.open()
        for path, who, body in (
            (f"/v1/groups/{group['id']}/webhook", group["key"], {"url": receiver.url}),
            (f"{table.path}/push", 0, Device(receiver).subscription),
        ):
            refused = api.put(path, headers=table.headers(who), json=body)
            assert problem(refused) == (422, "invalid_url")
            assert refused.json()["reason"] == "callbacks_off"
        assert ok(api.get("/v1/server"))["push_key"] is None
