"""The API over plain HTTP, with nothing of our client in between."""

import json
import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Barrier

import httpx
from httpx_sse import connect_sse

from tests.domain.sitting import NAMES
from tests.waiting import SECONDS


class Api(httpx.Client):
    def __init__(self, url, **options):
        limits = httpx.Limits(max_connections=None)
        super().__init__(base_url=url, timeout=60, limits=limits, verify=False, **options)

    def open(self, game="linko", players=2, *, start=True, options=(), **settings):
        body = {"rules": {"game": game, **dict(options)}, **settings}
        table = Table(self, ok(self.post("/v1/matches", json=body), 201))
        for name in NAMES[:players]:
            table.seats.append(ok(table.join(name, table.invite_token), 201))
        if start:
            ok(table.send(table.host_token, "table.start"))
        return table


class Table:
    """`who` is a seat, a token, or None for no token."""

    def __init__(self, api, tokens):
        self.api = api
        vars(self).update(tokens)
        self.path = f"/v1/matches/{self.id}"
        self.seats = []

    def headers(self, who, key=None):
        token = self.seats[who]["token"] if isinstance(who, int) else who
        given = {"Authorization": token and f"Bearer {token}", "Idempotency-Key": key}
        return {name: value for name, value in given.items() if value}

    def get(self, who=None, route="", **query):
        return self.api.get(self.path + route, headers=self.headers(who), params=query)

    def post(self, who, route, body=None, key=None):
        return self.api.post(self.path + route, headers=self.headers(who, key), json=body)

    def view(self, who=None, **query):
        return ok(self.get(who, **query))

    def join(self, name, who=None, key=None, **fields):
        return self.post(who, "/players", {"name": name, **fields}, key)

    def send(self, who, command, /, key=None, **fields):
        command = {"type": command} if isinstance(command, str) else command
        return self.post(who, "/commands", {**command, **fields}, key)

    def move(self):
        """The first listed action of the first seat that is awaited."""
        seat = self.view(0)["waiting_for"][0]
        return ok(self.send(seat, ok(self.get(seat, "/actions"))["actions"][0]["command"]))

    def history(self, who=None):
        events = []
        while page := ok(self.get(who, "/events", after=len(events), limit=1000))["events"]:
            events += page
        return events

    @contextmanager
    def stream(self, who=None, headers=(), **query):
        """Gives an iterator of the stream's updates."""
        headers = {**self.headers(who), **dict(headers)}
        url = self.path + "/stream"
        with connect_sse(self.api, "GET", url, headers=headers, params=query) as source:
            assert source.response.status_code == 200
            yield _updates(source.iter_sse())


def _updates(messages):
    """Pings keep the connection alive, so its own timeout would never end a wait in vain."""
    asked_at = time.monotonic()
    for message in messages:
        if message.event == "message":
            yield json.loads(message.data)
            asked_at = time.monotonic()
        assert time.monotonic() < asked_at + SECONDS, "The stream neither sent an update nor ended."


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def problem(response):
    """The status and code of an error, which must be a well-formed problem."""
    assert response.headers["content-type"] == "application/problem+json", response.text
    body = response.json()
    assert body["status"] == response.status_code
    assert body["detail"]
    return response.status_code, body["code"]


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def new_key():
    return secrets.token_hex(16)


def at_once(call, arguments):
    arguments = list(arguments)
    barrier = Barrier(len(arguments))

    def together(argument):
        barrier.wait()
        return call(argument)

    with ThreadPoolExecutor(len(arguments)) as threads:
        return list(threads.map(together, arguments))


def event_types(events):
    return [event["data"]["type"] for event in events]
