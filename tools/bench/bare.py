"""The limit: Litestar on uvicorn with no rules, tokens, store or log.

It answers the Linko load with views of the same shape and size, in which only the turn moves on.
Usage: python -m tools.bench.bare PORT MOVES_A_MATCH
"""

import asyncio
import gc
import random
import sys
from itertools import count

import uvicorn
from litestar import Litestar, Request, Response, get, post
from litestar.types import ASGIApp
from msgspec import json

_SEATS = 4
_FILLING = "x" * 1480  # stands for the events and the rest of the view
_CARDS = ["1", "2", "3", "5", "8", "8", "13"]

_numbers = count()
_matches = {}


class _Match:
    def __init__(self):
        self.step = self.joined = 0
        self.length = int(int(sys.argv[2]) * (0.5 + random.random()))
        self.streams = {}

    def update(self, seat):
        to_act = self.step % _SEATS if self.step < self.length else None
        state = {"phase": "play", "step": self.step, "to_act": to_act, "hand": _CARDS}
        state |= {"row": _CARDS, "pile_size": 51}
        return json.encode({"match": {"you": seat, "rest": _FILLING, "state": state}})

    def message(self, seat):
        return b"id: %d\ndata: %s\n\n" % (self.step, self.update(seat))


@post("/v1/matches")
async def create() -> dict:
    match_id = str(next(_numbers))
    _matches[match_id] = _Match()
    return {"id": match_id, "host_token": "host"}


@post("/v1/matches/{match_id:str}/players")
async def join(match_id: str) -> dict:
    match = _matches[match_id]
    match.joined += 1
    return {"token": "player", "watch_token": match.joined - 1}


@post("/v1/matches/{match_id:str}/commands", status_code=200)
async def command(match_id: str, request: Request) -> Response:
    json.decode(await request.body())
    match = _matches[match_id]
    match.step += 1
    for queue, seat in match.streams.items():
        queue.put_nowait(match.message(seat))
    if match.step == match.length:
        del _matches[match_id]
    return Response(match.update(None), media_type="application/json")


@get("/v1/matches/{match_id:str}/stream")
async def stream(match_id: str, watch: int) -> ASGIApp:
    match = _matches[match_id]

    async def push(queue, send):
        headers = [(b"content-type", b"text/event-stream")]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        while True:
            await send({"type": "http.response.body", "body": await queue.get(), "more_body": True})

    async def follow(scope, receive, send):
        queue = asyncio.Queue()
        queue.put_nowait(match.message(watch))
        match.streams[queue] = watch
        pushing = asyncio.create_task(push(queue, send))
        while (await receive())["type"] != "http.disconnect":
            pass
        pushing.cancel()
        del match.streams[queue]

    return follow


def _tune_collector():
    gc.freeze()
    gc.set_threshold(20_000, 20, 100)


if __name__ == "__main__":
    routes = [create, join, command, stream]
    app = Litestar(routes, on_startup=[_tune_collector], openapi_config=None, logging_config=None)
    quiet = {"access_log": False, "log_level": "warning", "server_header": False}
    uvicorn.run(app, port=int(sys.argv[1]), proxy_headers=False, timeout_keep_alive=75, **quiet)
