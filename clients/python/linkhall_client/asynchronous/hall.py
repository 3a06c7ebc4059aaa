"""A server, and the calls that concern no one match."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from pathlib import Path
from typing import Any, Literal, Self
from urllib.parse import quote

import httpx

from linkhall_client import bodies, keys
from linkhall_client.asynchronous.groups import AsyncGroup
from linkhall_client.asynchronous.handles import AsyncHandle, AsyncMatch
from linkhall_client.asynchronous.transport import AsyncRetrying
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

# Longer than a long poll, and than two of a stream's pings.
_TIMEOUT = httpx.Timeout(35, connect=5)


class AsyncLinkhall:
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
        transport: httpx.AsyncBaseTransport | None = None,
        operator_key: str | None = None,
    ) -> None:
        if not url.startswith(("http://", "https://")):
            raise ValueError(f"the URL must begin with http:// or https://, unlike {url!r}")
        self.url = url
        self.lang = lang
        self.retry_seconds = retry_seconds
        # No limit on connections, since each stream holds one.
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=20)
        inner = transport or httpx.AsyncHTTPTransport(limits=limits)
        self._transport = AsyncRetrying(inner, retry_seconds, lang)
        self._client = self.client()
        self._creator = self._client if operator_key is None else self.client(operator_key)

    def client(self, token: str | None = None) -> AuthenticatedClient:
        """For the generated calls, with this server's connections and retries."""
        headers = {} if token is None else {"Authorization": f"Bearer {token}"}
        http = httpx.AsyncClient(
            base_url=self.url, headers=headers, transport=self._transport, timeout=_TIMEOUT
        )
        return AuthenticatedClient(self.url, token or "").set_async_httpx_client(http)

    async def server(self) -> models.ServerInfo:
        return answer(await get_server.asyncio(client=self._client))

    async def games(
        self, players: int | None = None, tag: str | None = None
    ) -> list[models.GameInfo]:
        found = await list_games.asyncio(
            client=self._client, players=given(players), tag=given(tag)
        )
        return answer(found).games

    async def matches(
        self, game: str | None = None, status: str | None = None
    ) -> AsyncIterator[models.MatchSummary]:
        """The public matches, newest first."""
        cursor = None
        while True:
            page: models.MatchList = answer(
                await list_matches.asyncio(
                    client=self._client,
                    game=given(game),
                    status=given(status),
                    cursor=given(cursor),
                )
            )
            for summary in page.matches:
                yield summary
            if (cursor := page.next_) is None:
                return

    async def create_match(
        self, game: Sendable, *, idempotency_key: str | None = None, **options: Any
    ) -> AsyncMatch:
        """Open a match as its host. `game` is an id, or a model such as `models.LinkoRules()`.

        `options` are the game's, and `title`, `sandbox` and so on.
        """
        body = models.NewMatch.from_dict(bodies.new_match(game, options))
        key = keys.header(idempotency_key)
        made = await create_match.asyncio(client=self._creator, body=body, idempotency_key=key)
        return AsyncMatch(self, answer(made))

    def match(self, match_id: str, token: str | None = None) -> AsyncHandle:
        """A match that exists, with any of its tokens or none."""
        return AsyncHandle(self, match_id, token)

    async def create_group(self, name: str, *, idempotency_key: str | None = None) -> AsyncGroup:
        """Keep its `id`, `key` and `read_key`: the server cannot show the keys again."""
        body, key = models.NewGroup(name=name), keys.header(idempotency_key)
        made: models.GroupKeys = answer(
            await create_group.asyncio(client=self._creator, body=body, idempotency_key=key)
        )
        return AsyncGroup(self, made.id, made.key, made.read_key)

    def group(self, group_id: str, key: str) -> AsyncGroup:
        """A group that exists, with its key or its read key."""
        return AsyncGroup(self, group_id, key)

    async def upload_deck(
        self, deck: Upload, *, language: str | None = None, charset: str | None = None
    ) -> models.UploadedDeck:
        """Takes the path of a deck file, or the JSON as a dict. Read the reply's `warnings`."""
        route = "/v1/decks" if language is None else f"/v1/decks?language={quote(language)}"
        return models.UploadedDeck.from_dict(await self._upload(route, deck, charset))

    async def upload_playset(self, playset: Upload) -> models.UploadedPlayset:
        """Takes the path of a TOML or JSON file, or the JSON as a dict."""
        return models.UploadedPlayset.from_dict(await self._upload("/v1/playsets", playset))

    async def deck(self, deck_id: str = "en") -> models.DeckView:
        return answer(await get_deck.asyncio(deck_id, client=self._client))

    async def save_deck_template(self, path: Place = ".", deck_id: str = "en") -> Path:
        """Save a built-in deck as a CSV file, to change in a spreadsheet and upload."""
        http = self._client.get_async_httpx_client()
        response = await http.get(f"/v1/decks/{quote(deck_id, safe='')}/template")
        return await asyncio.to_thread(bodies.save, response, path)

    async def playset(self, playset_id: str = "default") -> models.PlaysetFileView:
        return answer(await get_playset.asyncio(playset_id, client=self._client))

    async def playset_guide(self, playset_id: str = "default") -> models.PlaysetGuide:
        """Which cards make which combination, and what risks and endings mean, as sentences."""
        return answer(await get_playset_guide.asyncio(playset_id, client=self._client))

    async def playset_toml(self, playset_id: str = "default") -> str:
        """A built-in playset as TOML, from which to start one's own."""
        return answer(await get_playset_toml.asyncio(playset_id, client=self._client))

    async def referee(
        self, word: str, faces: Iterable[str], deck: Literal["en", "it"] | None = None
    ) -> list[models.RefereeVerdict]:
        return (await self._advice(word, faces, deck)).verdicts

    async def is_word(self, word: str, deck: Literal["en", "it"] | None = None) -> bool:
        """Whether the referee's dictionary has the word, or each of its parts."""
        return (await self._advice(word, (), deck)).is_word

    async def is_noun(self, word: str, deck: Literal["en", "it"] | None = None) -> bool | None:
        """Whether the word is a noun, or a phrase around one. None if the referee cannot tell."""
        answered = (await self._advice(word, (), deck)).is_noun
        return answered if isinstance(answered, bool) else None

    async def _advice(
        self, word: str, faces: Iterable[str], deck: Literal["en", "it"] | None
    ) -> models.RefereeAdvice:
        body = models.RefereeQuestion(word=word, faces=list(faces), deck=given(deck))
        return answer(await ask_referee.asyncio(client=self._client, body=body))

    async def _upload(self, route: str, upload: Upload, charset: str | None = None) -> Any:
        # As bytes, since the generated call's open file could not be sent a second time.
        content, media_type = await asyncio.to_thread(bodies.upload_of, upload)
        if charset is not None:
            media_type += f"; charset={charset}"
        http = self._client.get_async_httpx_client()
        response = await http.post(route, content=content, headers={"Content-Type": media_type})
        return response.json()

    async def aclose(self) -> None:
        await self._transport.inner.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()
