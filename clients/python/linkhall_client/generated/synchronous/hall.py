# Written by `make generate` from asynchronous/hall.py.
"""A server, and the calls that concern no one match."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Literal, Self
from urllib.parse import quote

import httpx

from linkhall_client import bodies, keys
from linkhall_client.bodies import Place, Sendable, Upload, answer, given
from linkhall_client.generated import AuthenticatedClient, models
from linkhall_client.generated.api.games import ask_referee, list_games
from linkhall_client.generated.api.groups import create_group
from linkhall_client.generated.api.matches import create_match, list_matches
from linkhall_client.generated.api.materials import (
    get_deck,
    get_playset,
    get_playset_guide,
    get_playset_toml,
)
from linkhall_client.generated.api.server import get_server
from linkhall_client.generated.synchronous.groups import Group
from linkhall_client.generated.synchronous.handles import Handle, Match
from linkhall_client.generated.synchronous.transport import Retrying

# Longer than a long poll, and than two of a stream's pings.
_TIMEOUT = httpx.Timeout(35, connect=5)


class Linkhall:
    """A server. A request that gets no clear answer is retried for `retry_seconds`.

    With `lang`, its sentences are in that language, and each event has a `text`. A private server
    creates matches and groups only with its `operator_key`.
    """

    def __init__(
        self,
        url: str = "http://localhost:8000",
        *,
        lang: str | None = None,
        retry_seconds: float = 30,
        transport: httpx.BaseTransport | None = None,
        operator_key: str | None = None,
    ) -> None:
        if not url.startswith(("http://", "https://")):
            raise ValueError(f"the URL must begin with http:// or https://, unlike {url!r}")
        self.url = url
        self.lang = lang
        self.retry_seconds = retry_seconds
        # No limit on connections, since each stream holds one.
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=20)
        inner = transport or httpx.HTTPTransport(limits=limits)
        self._transport = Retrying(inner, retry_seconds, lang)
        self._client = self.client()
        self._creator = self._client if operator_key is None else self.client(operator_key)

    def client(self, token: str | None = None) -> AuthenticatedClient:
        """For the generated calls, with this server's connections and retries."""
        headers = {} if token is None else {"Authorization": f"Bearer {token}"}
        http = httpx.Client(
            base_url=self.url, headers=headers, transport=self._transport, timeout=_TIMEOUT
        )
        return AuthenticatedClient(self.url, token or "").set_httpx_client(http)

    def server(self) -> models.ServerInfo:
        return answer(get_server.sync(client=self._client))

    def games(self, players: int | None = None, tag: str | None = None) -> list[models.GameInfo]:
        found = list_games.sync(client=self._client, players=given(players), tag=given(tag))
        return answer(found).games

    def matches(
        self, game: str | None = None, status: str | None = None
    ) -> Iterator[models.MatchSummary]:
        """The public matches, newest first."""
        cursor = None
        while True:
            page: models.MatchList = answer(
                list_matches.sync(
                    client=self._client,
                    game=given(game),
                    status=given(status),
                    cursor=given(cursor),
                )
            )
            yield from page.matches
            if (cursor := page.next_) is None:
                return

    def create_match(
        self, game: Sendable, *, idempotency_key: str | None = None, **options: Any
    ) -> Match:
        """Open a match as its host. `game` is an id, or a model such as `models.LinkoRules()`.

        `options` are the game's, and `title`, `sandbox` and so on.
        """
        body = models.NewMatch.from_dict(bodies.new_match(game, options))
        key = keys.header(idempotency_key)
        made = create_match.sync(client=self._creator, body=body, idempotency_key=key)
        return Match(self, answer(made))

    def match(self, match_id: str, token: str | None = None) -> Handle:
        """A match that exists, with any of its tokens or none."""
        return Handle(self, match_id, token)

    def create_group(self, name: str, *, idempotency_key: str | None = None) -> Group:
        """Keep its `id`, `key` and `read_key`: the server cannot show the keys again."""
        body, key = models.NewGroup(name=name), keys.header(idempotency_key)
        made: models.GroupKeys = answer(
            create_group.sync(client=self._creator, body=body, idempotency_key=key)
        )
        return Group(self, made.id, made.key, made.read_key)

    def group(self, group_id: str, key: str) -> Group:
        """A group that exists, with its key or its read key."""
        return Group(self, group_id, key)

    def upload_deck(
        self, deck: Upload, *, language: str | None = None, charset: str | None = None
    ) -> models.UploadedDeck:
        """Takes the path of a deck file, or the JSON as a dict. Read the reply's `warnings`."""
        route = "/v1/decks" if language is None else f"/v1/decks?language={quote(language)}"
        return models.UploadedDeck.from_dict(self._upload(route, deck, charset))

    def upload_playset(self, playset: Upload) -> models.UploadedPlayset:
        """Takes the path of a TOML or JSON file, or the JSON as a dict."""
        return models.UploadedPlayset.from_dict(self._upload("/v1/playsets", playset))

    def deck(self, deck_id: str = "en") -> models.DeckView:
        return answer(get_deck.sync(deck_id, client=self._client))

    def save_deck_template(self, path: Place = ".", deck_id: str = "en") -> Path:
        """Save a built-in deck as a CSV file, to change in a spreadsheet and upload."""
        http = self._client.get_httpx_client()
        response = http.get(f"/v1/decks/{quote(deck_id, safe='')}/template")
        return bodies.save(response, path)

    def playset(self, playset_id: str = "default") -> models.PlaysetFileView:
        return answer(get_playset.sync(playset_id, client=self._client))

    def playset_guide(self, playset_id: str = "default") -> models.PlaysetGuide:
        """Which cards make which combination, and what risks and endings mean, as sentences."""
        return answer(get_playset_guide.sync(playset_id, client=self._client))

    def playset_toml(self, playset_id: str = "default") -> str:
        """A built-in playset as TOML, from which to start one's own."""
        return answer(get_playset_toml.sync(playset_id, client=self._client))

    def referee(
        self, word: str, faces: Iterable[str], deck: Literal["en", "it"] | None = None
    ) -> list[models.RefereeVerdict]:
        return (self._advice(word, faces, deck)).verdicts

    def is_word(self, word: str, deck: Literal["en", "it"] | None = None) -> bool:
        """Whether the referee's dictionary has the word, or each of its parts."""
        return (self._advice(word, (), deck)).is_word

    def is_noun(self, word: str, deck: Literal["en", "it"] | None = None) -> bool | None:
        """Whether the word is a noun, or a phrase around one. None if the referee cannot tell."""
        answered = (self._advice(word, (), deck)).is_noun
        return answered if isinstance(answered, bool) else None

    def _advice(
        self, word: str, faces: Iterable[str], deck: Literal["en", "it"] | None
    ) -> models.RefereeAdvice:
        body = models.RefereeQuestion(word=word, faces=list(faces), deck=given(deck))
        return answer(ask_referee.sync(client=self._client, body=body))

    def _upload(self, route: str, upload: Upload, charset: str | None = None) -> Any:
        # As bytes, since the generated call's open file could not be sent a second time.
        content, media_type = bodies.upload_of(upload)
        if charset is not None:
            media_type += f"; charset={charset}"
        http = self._client.get_httpx_client()
        response = http.post(route, content=content, headers={"Content-Type": media_type})
        return response.json()

    def close(self) -> None:
        self._transport.inner.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
