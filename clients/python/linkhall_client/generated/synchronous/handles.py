# Written by `make generate` from asynchronous/handles.py.
"""A match, as the holder of a token sees it."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from linkhall_client import bodies, ids, keys
from linkhall_client.bodies import Place, Sendable, answer, flag, given
from linkhall_client.generated import models
from linkhall_client.generated.api.history import get_receipt, list_events
from linkhall_client.generated.api.matches import get_match
from linkhall_client.generated.api.play import list_actions, send_command
from linkhall_client.generated.api.players import (
    get_presence,
    get_spectator_token,
    join_match,
    replace_invite,
    replace_token,
    subscribe_to_push,
    unsubscribe_from_push,
)
from linkhall_client.generated.synchronous.streams import messages

if TYPE_CHECKING:
    from linkhall_client.generated.synchronous.hall import Linkhall


class Handle:
    """A match, as the holder of one token sees it."""

    def __init__(
        self, hall: Linkhall, match_id: str, token: str | None, member: str | None = None
    ) -> None:
        self.hall = hall
        self.id = match_id
        self._id = ids.as_stored(match_id)
        self.token = token
        self.member = member  # for whom a group's key acts
        self._client = hall.client(token)
        self._http = self._client.get_httpx_client()
        if member is not None:
            self._http.params = self._http.params.set("member", member)
        self._path = f"/v1/matches/{quote(self._id, safe='')}"

    def view(
        self, at: int | None = None, *, seat: int | None = None, actions: bool = False
    ) -> models.View:
        """The match now, or right after the version `at`. After the end, as any `seat` saw it.

        With `actions`, here and in `events` and `updates`, the present view has the legal moves.
        """
        return answer(
            get_match.sync(
                self._id, client=self._client, at=given(at), seat=given(seat), actions=flag(actions)
            )
        )

    def actions(self) -> list[models.Action]:
        return answer(list_actions.sync(self._id, client=self._client)).actions

    def send(
        self,
        command: Sendable,
        /,
        *,
        idempotency_key: str | None = None,
        with_actions: bool = False,
        **fields: Any,
    ) -> models.Update:
        """Send a model, an action, a dict or a type's name, with `fields` filled in.

        `with_actions` gives the reply's view the legal moves that follow.
        """
        body, key = bodies.command_of(command, fields), keys.header(idempotency_key)
        return answer(
            send_command.sync(
                self._id,
                client=self._client,
                body=body,
                idempotency_key=key,
                actions=flag(with_actions),
            )
        )

    def start(self) -> models.Update:
        return self.send("table.start")

    def join(
        self,
        name: str,
        *,
        entropy: str | None = None,
        program: bool = False,
        member: str | None = None,
        idempotency_key: str | None = None,
    ) -> Seat:
        """Take a seat. It adds entropy, but not to a sandbox, which must stay repeatable.

        With a group's key, `member` is your own id for the person.
        """
        key = keys.header(idempotency_key)
        if entropy is None and not (self.view()).sandbox:
            seed = idempotency_key
            if seed is not None and member is not None:  # such a key need not be secret
                seed = f"{self.token} {self.id} {member} {seed}"
            entropy = keys.entropy(seed)
        body = models.NewPlayer(
            name=name, entropy=entropy, program=flag(program), member=given(member)
        )
        made = join_match.sync(self._id, client=self._client, body=body, idempotency_key=key)
        return Seat(self.hall, self.id, answer(made))

    def replace_token(self, player: str) -> Seat:
        tokens = answer(replace_token.sync(self._id, player, client=self._client))
        return Seat(self.hall, self.id, tokens)

    def replace_invite(self) -> models.InviteTokens:
        """New invite and spectator tokens. The old ones stop working."""
        return answer(replace_invite.sync(self._id, client=self._client))

    def fetch_spectator_token(self) -> str:
        """The spectator token that works now, for the host or a player still at the table."""
        found = get_spectator_token.sync(self._id, client=self._client)
        return answer(found).spectator_token

    def subscribe_to_push(self, subscription: Mapping[str, Any], lang: str | None = None) -> None:
        """Have a browser told when this player is to move. It takes a `PushSubscription`'s JSON."""
        body = models.PushSubscription.from_dict({"lang": lang, **subscription})
        subscribe_to_push.sync(self._id, client=self._client, body=body)

    def unsubscribe_from_push(self, endpoint: str) -> None:
        unsubscribe_from_push.sync(self._id, client=self._client, endpoint=endpoint)

    def presence(self) -> list[str]:
        """The ids of those who are present. Asking keeps this token's player present for 30 s."""
        return answer(get_presence.sync(self._id, client=self._client)).present

    def rematch(
        self, game: Sendable | None = None, *, rotate: bool = False, **options: Any
    ) -> Handle:
        """Open the rematch, or find the one that is open. This token works there too.

        `rotate` moves the seats on, so that the next player begins.
        """
        if game is None and options:
            game = (self.view()).rules
        rules = None if game is None else bodies.rules_of(game, options)
        # Earlier releases refuse what they do not know, so it is sent only when it is used.
        fields: dict[str, Any] = {"rotate": True} if rotate else {}
        update = self.send("table.rematch", rules=rules, **fields)
        return Handle(self.hall, str(update.match.next_match), self.token, self.member)

    def events(
        self, after: int = 0, limit: int = 200, wait: float = 0, *, actions: bool = False
    ) -> models.Update:
        """A page of the history. With `wait`, a long poll."""
        return answer(
            list_events.sync(
                self._id,
                client=self._client,
                after=after,
                limit=limit,
                wait=wait,
                actions=flag(actions),
            )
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
        actions: bool = False,
        on_presence: Callable[[list[str]], object] | None = None,
    ) -> Iterator[models.Update]:
        """The match now, then an update for each change, with no gap even across a restart.

        It stops when the match is over, unless `past_end` keeps it open for chat and a rematch.
        `on_presence` gets the ids of those who are present, at once and on each change.
        """
        query: dict[str, Any] = {} if after is None else {"after": after}
        query |= {"presence": True} if on_presence else {}
        query |= {"actions": True} if actions else {}
        stream = messages(self._http, f"{self._path}/stream", query, self.hall.retry_seconds)
        with closing(stream):
            for message in stream:
                if on_presence and message.event == "presence":
                    on_presence(json.loads(message.data)["present"])
                if message.event != "message" or not message.data:
                    continue
                update = models.Update.from_dict(json.loads(message.data))
                query["after"] = update.cursor
                yield update
                if update.match.result and update.cursor == update.match.version and not past_end:
                    return

    def save_notes(
        self,
        path: Place = ".",
        *,
        mechanics: bool = True,
        markup: bool = False,
        emphasis: bool = False,
        time_zone: str | None = None,
        style: str | None = None,
    ) -> Path:
        """Save the story or transcript: as .md, .html, .epub or .json; into a folder, as Markdown.

        With `style="manuscript"` it is the story alone.
        """
        query: dict[str, Any] = {
            "format": bodies.notes_format(path),
            "mechanics": mechanics,
            "markup": markup,
        }
        # Release 1.0.0 refuses what it does not know, so these are sent only when they are used.
        query |= {"emphasis": True} if emphasis else {}
        query |= {"time_zone": time_zone} if time_zone else {}
        query |= {"style": style} if style else {}
        return self._download("notes", query, path)

    def receipt(self, at: int | None = None) -> models.Receipt:
        """The server's signature under the history so far, or up to the version `at`."""
        return answer(get_receipt.sync(self._id, client=self._client, at=given(at)))

    def save_receipt(self, path: Place = ".", *, at: int | None = None) -> Path:
        """Save a receipt, for `linkhall verify --receipt`."""
        return self._download("receipt", {} if at is None else {"at": at}, path)

    def save_audit(self, path: Place = ".") -> Path:
        """Save the whole record of a match that is over, for `linkhall verify`."""
        return self._download("audit", {}, path)

    def save_report(self, path: Place = ".", *, time_zone: str | None = None) -> Path:
        """Save one HTML page for whoever must judge the match."""
        return self._download("report", {"time_zone": time_zone} if time_zone else {}, path)

    def _download(self, what: str, query: dict[str, Any], path: Place) -> Path:
        response = self._http.get(f"{self._path}/{what}", params=query)
        return bodies.save(response, path)


class Match(Handle):
    """A match, as its host sees it."""

    def __init__(
        self, hall: Linkhall, tokens: models.MatchTokens, group_key: str | None = None
    ) -> None:
        super().__init__(hall, tokens.id, group_key or tokens.host_token)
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
        member: str | None = None,
        idempotency_key: str | None = None,
    ) -> Seat:
        """Seat a player, who may send the host's commands only if `host` is true."""
        if host and member is not None:
            raise ValueError("a member cannot be a host, since the group is")
        token = self.host_token if host else self.invite_token
        handle = self.hall.match(self.id, token if member is None else self.token)
        return handle.join(
            name, entropy=entropy, program=program, member=member, idempotency_key=idempotency_key
        )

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
