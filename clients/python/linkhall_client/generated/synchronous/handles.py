# Written by `make generate` from asynchronous/handles.py.
"""A match, as the holder of a token sees it."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

import httpx
from httpx_sse import SSEError, connect_sse

from linkhall_client import bodies, keys
from linkhall_client.bodies import Place, Sendable, answer, given
from linkhall_client.generated import models
from linkhall_client.generated.api.history import get_receipt, list_events
from linkhall_client.generated.api.matches import get_match
from linkhall_client.generated.api.play import list_actions, send_command
from linkhall_client.generated.api.players import (
    get_presence,
    join_match,
    replace_invite,
    replace_token,
)
from linkhall_client.retries import Patience

if TYPE_CHECKING:
    from linkhall_client.generated.synchronous.hall import Linkhall


class Handle:
    """A match, as the holder of one token sees it."""

    def __init__(self, hall: Linkhall, match_id: str, token: str | None) -> None:
        self.hall = hall
        self.id = match_id
        self.token = token
        self._client = hall.client(token)
        self._http = self._client.get_httpx_client()
        self._path = f"/v1/matches/{quote(match_id, safe='')}"

    def view(self, at: int | None = None, *, seat: int | None = None) -> models.View:
        """The match now, or right after the version `at`. After the end, as any `seat` saw it."""
        return answer(get_match.sync(self.id, client=self._client, at=given(at), seat=given(seat)))

    def actions(self) -> list[models.Action]:
        return answer(list_actions.sync(self.id, client=self._client)).actions

    def send(
        self, command: Sendable, /, *, idempotency_key: str | None = None, **fields: Any
    ) -> models.Update:
        """Send a model, an action, a dict or a type's name, with `fields` filled in."""
        body, key = bodies.command_of(command, fields), keys.header(idempotency_key)
        return answer(
            send_command.sync(self.id, client=self._client, body=body, idempotency_key=key)
        )

    def start(self) -> models.Update:
        return self.send("table.start")

    def join(
        self,
        name: str,
        *,
        entropy: str | None = None,
        program: bool = False,
        idempotency_key: str | None = None,
    ) -> Seat:
        """Take a seat. It adds entropy, but not to a sandbox, which must stay repeatable."""
        key = keys.header(idempotency_key)
        if entropy is None and not (self.view()).sandbox:
            entropy = keys.entropy(idempotency_key)
        body = models.NewPlayer(name=name, entropy=entropy, program=given(program or None))
        made = join_match.sync(self.id, client=self._client, body=body, idempotency_key=key)
        return Seat(self.hall, self.id, answer(made))

    def replace_token(self, player: str) -> Seat:
        tokens = answer(replace_token.sync(self.id, player, client=self._client))
        return Seat(self.hall, self.id, tokens)

    def replace_invite(self) -> models.InviteTokens:
        """New invite and spectator tokens. The old ones stop working."""
        return answer(replace_invite.sync(self.id, client=self._client))

    def presence(self) -> list[str]:
        """The ids of those who are present. Asking keeps this token's player present for 30 s."""
        return answer(get_presence.sync(self.id, client=self._client)).present

    def rematch(self, game: Sendable | None = None, **options: Any) -> Handle:
        """Open the rematch, or find the one that is open. This token works there too."""
        if game is None and options:
            game = (self.view()).rules
        rules = None if game is None else bodies.rules_of(game, options)
        update = self.send("table.rematch", rules=rules)
        return Handle(self.hall, str(update.match.next_match), self.token)

    def events(self, after: int = 0, limit: int = 200, wait: float = 0) -> models.Update:
        """A page of the history. With `wait`, a long poll."""
        return answer(
            list_events.sync(self.id, client=self._client, after=after, limit=limit, wait=wait)
        )

    def history(self, after: int = 0) -> Iterator[models.Event]:
        """Every event so far."""
        while True:
            page = self.events(after, limit=1000)
            yield from page.events
            after += len(page.events)
            if after >= page.match.version:
                return

    def updates(
        self,
        after: int | None = None,
        *,
        past_end: bool = False,
        on_presence: Callable[[list[str]], object] | None = None,
    ) -> Iterator[models.Update]:
        """The match now, then an update for each change, with no gap even across a restart.

        It stops when the match is over, unless `past_end` keeps it open for chat and a rematch.
        `on_presence` gets the ids of those who are present, at once and on each change.
        """
        patience = Patience(self.hall.retry_seconds)
        while True:
            failure: Exception = ConnectionError("the stream ended")
            query = {} if after is None else {"after": after}
            query |= {"presence": True} if on_presence else {}
            try:
                with connect_sse(self._http, "GET", f"{self._path}/stream", params=query) as source:
                    for message in source.iter_sse():
                        patience = Patience(self.hall.retry_seconds)
                        if on_presence and message.event == "presence":
                            on_presence(json.loads(message.data)["present"])
                        if message.event != "message" or not message.data:
                            continue
                        update = models.Update.from_dict(json.loads(message.data))
                        after = update.cursor
                        yield update
                        if update.match.result and after == update.match.version and not past_end:
                            return
            except (httpx.TransportError, SSEError) as error:
                failure = error
            time.sleep(patience.pause_after(failure))

    def save_notes(
        self,
        path: Place = ".",
        *,
        mechanics: bool = True,
        markup: bool = False,
        emphasis: bool = False,
        time_zone: str | None = None,
    ) -> Path:
        """Save the story or transcript: as .md, .html or .json; into a folder, as Markdown."""
        query: dict[str, Any] = {
            "format": bodies.notes_format(path),
            "mechanics": mechanics,
            "markup": markup,
        }
        # Release 1.0.0 refuses what it does not know, so these are sent only when they are used.
        query |= {"emphasis": True} if emphasis else {}
        query |= {"time_zone": time_zone} if time_zone else {}
        return self._download("notes", query, path)

    def receipt(self, at: int | None = None) -> models.Receipt:
        """The server's signature under the history so far, or up to the version `at`."""
        return answer(get_receipt.sync(self.id, client=self._client, at=given(at)))

    def save_receipt(self, path: Place = ".", *, at: int | None = None) -> Path:
        """Save a receipt, for `linkhall verify --receipt`."""
        return self._download("receipt", {} if at is None else {"at": at}, path)

    def save_audit(self, path: Place = ".") -> Path:
        """Save the whole record of a match that is over, for `linkhall verify`."""
        return self._download("audit", {}, path)

    def _download(self, what: str, query: dict[str, Any], path: Place) -> Path:
        response = self._http.get(f"{self._path}/{what}", params=query)
        return bodies.save(response, path)


class Match(Handle):
    """A match, as its host sees it."""

    def __init__(self, hall: Linkhall, tokens: models.MatchTokens) -> None:
        super().__init__(hall, tokens.id, tokens.host_token)
        self.commitment = tokens.commitment
        self.host_token = tokens.host_token
        self.invite_token = tokens.invite_token
        self.spectator_token = tokens.spectator_token

    def join(
        self,
        name: str,
        *,
        entropy: str | None = None,
        host: bool = False,
        program: bool = False,
        idempotency_key: str | None = None,
    ) -> Seat:
        """Seat a player, who may send the host's commands only if `host` is true."""
        handle = self.hall.match(self.id, self.host_token if host else self.invite_token)
        return handle.join(name, entropy=entropy, program=program, idempotency_key=idempotency_key)

    def replace_invite(self) -> models.InviteTokens:
        """New invite and spectator tokens, which this handle uses from now on."""
        tokens = super().replace_invite()
        self.invite_token, self.spectator_token = tokens.invite_token, tokens.spectator_token
        return tokens


class Seat(Handle):
    """A match, as one player sees it."""

    def __init__(self, hall: Linkhall, match_id: str, tokens: models.PlayerTokens) -> None:
        super().__init__(hall, match_id, tokens.token)
        self.player = tokens.player
        self.seat = tokens.seat  # on joining; seats can move until the start
        self.watch_token = tokens.watch_token
        self.spectator_token = tokens.spectator_token
