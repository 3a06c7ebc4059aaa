"""A sound request for each operation of an OpenAPI document, and a quick way to send it."""

import json
from dataclasses import dataclass, field, replace
from http.client import HTTPConnection
from urllib.parse import urlencode

from tests.api import Api, bearer, new_key, ok

# A server with `--no-callbacks` refuses these, however sound.
NEED_CALLBACKS = {"set_webhook", "get_webhook", "subscribe_to_push"}


@dataclass(frozen=True)
class Request:
    method: str
    route: str
    id: str | None = None
    query: dict = field(default_factory=dict)
    headers: dict = field(default_factory=dict)  # None leaves one out, and a list repeats it
    body: str | None = None

    def but(self, query=(), headers=(), **others):
        query, headers = self.query | dict(query), self.headers | dict(headers)
        return replace(self, query=query, headers=headers, **others)


@dataclass(frozen=True)
class Reply:
    status: int
    headers: dict
    body: bytes  # empty for a stream


def operations_in(document):
    return {
        operation["operationId"]: (method.upper(), route, operation)
        for route, methods in document["paths"].items()
        for method, operation in methods.items()
    }


class Hall:
    """A server with a group, and a lobby of that group in which Ada and Bo sit."""

    def __init__(self, server, operator_key=None):
        self._api = Api(server.url)
        self._connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
        self._operator = bearer(operator_key) if operator_key else {}
        self.renew()

    def renew(self):
        def create(path, headers, **body):
            return ok(self._api.post(path, headers=headers, json=body), 201)

        self.group = create("/v1/groups", self._operator, name="Club")
        key = bearer(self.group["key"])
        self.match = create("/v1/matches", key, rules={"game": "linko"})
        players = f"/v1/matches/{self.match['id']}/players"
        self.ada = create(players, key, name="Ada", member="ada")
        create(players, key, name="Bo", member="bo")

    def sound_request(self, method, route, operation):
        request = Request(method, route, id="en" if "decks" in route else "default")
        if route.startswith("/v1/matches/"):
            request = request.but(id=self.match["id"], headers=bearer(self.match["host_token"]))
        elif route.startswith("/v1/groups/"):
            request = request.but(id=self.group["id"], headers=bearer(self.group["key"]))
        else:
            request = request.but(headers=self._operator)
        if method == "POST":
            request = request.but(headers={"Idempotency-Key": new_key()})
        if route.endswith("/push"):
            query = {"endpoint": "https://push.example/"} if method == "DELETE" else {}
            request = request.but(query, bearer(self.ada["token"]))
        if route.endswith("/commands"):
            return request.but(body='{"type": "table.start"}')
        if route.endswith("/players"):
            return request.but(body='{"name": "Cy"}')
        if "requestBody" in operation:
            example, *_ = operation["requestBody"]["content"]["application/json"][
                "examples"
            ].values()
            return request.but(body=json.dumps(example["value"]))
        return request

    def send(self, request):
        target = request.route.format(id=request.id, player="p2", match=self.match["id"])
        if request.query:
            target += "?" + urlencode(request.query)
        body = (request.body or "").encode()
        self._connection.putrequest(request.method, target)
        for name, values in {"Content-Length": len(body), **request.headers}.items():
            for value in values if isinstance(values, list) else [values]:
                if value is not None:
                    self._connection.putheader(name, value)
        self._connection.endheaders(body)
        response = self._connection.getresponse()
        if response.headers["content-type"] == "text/event-stream":
            body = b""
            self._connection.close()
        else:
            body = response.read()
        return Reply(response.status, dict(response.headers), body)

    def close(self):
        self._api.close()
        self._connection.close()
