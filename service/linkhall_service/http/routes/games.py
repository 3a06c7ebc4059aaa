"""The catalogue."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from litestar import Controller, get
from msgspec import Meta, Struct

from linkhall_domain.bot import LEVELS
from linkhall_domain.fields import Identifier
from linkhall_domain.game import DeckSize, Game
from linkhall_domain.sentences import ENGLISH, Language, in_language
from linkhall_service.application.services import Services
from linkhall_service.http.dependencies import Injected
from linkhall_service.http.dependencies.inputs import Query


class Minutes(Struct, frozen=True):
    """How long a match usually takes."""

    min: int  #: At least, in minutes.
    max: int  #: At most, in minutes.


class GameInfo(Struct, frozen=True):
    """A game that this server offers."""

    id: str  #: What `rules.game` names.
    name: str  #: Its name.
    summary: str  #: What it is, in a sentence.
    player_counts: tuple[int, ...]  #: How many can play, each for themselves.
    team_player_counts: tuple[int, ...]  #: How many can play with the option `teams`.
    minutes: Minutes  #: How long it takes.
    tags: tuple[str, ...]  #: Its moods, such as `quick`, `teams`, `outdoors` and `family`.
    judging: str | None  #: What makes a word right; null in games with no words.
    #: The levels that `table.add_bot` takes. In Links, bots need a built-in deck and typed words.
    bot_levels: tuple[str, ...]
    deck_size: DeckSize | None = None  #: In Links, how many cards it needs; otherwise null.


class GameList(Struct, frozen=True):
    """The games that fit a request."""

    games: list[GameInfo]  #: In the catalogue's order.


class GameFilter(Query, frozen=True):
    #: Only games for so many players, alone or in teams.
    players: Annotated[int, Meta(ge=1, le=1000)] | None = None
    tag: Identifier | None = None  #: Only games with this tag.


class GameController(Controller):
    path = "/v1/games"
    tags = ("games",)

    @get()
    async def list_games(
        self,
        params: Injected[GameFilter],
        language: Injected[Language | None],
        services: Injected[Services],
    ) -> GameList:
        """List the games.

        The filters answer "which game today?".
        """
        translate = partial(in_language, language=language or ENGLISH)
        games = (_info(game, translate) for game in services.games.values())
        return GameList([game for game in games if _fits(game, params)])


def _fits(game: GameInfo, wanted: GameFilter) -> bool:
    counts = game.team_player_counts + (() if wanted.tag == "teams" else game.player_counts)
    return wanted.tag in (None, *game.tags) and wanted.players in (None, *counts)


def _info(game: Game[Any], translate: Callable[[str], str]) -> GameInfo:
    about = game.about
    return GameInfo(
        id=game.id,
        name=translate(about.name),
        summary=translate(about.summary),
        player_counts=tuple(about.player_counts),
        team_player_counts=tuple(about.team_player_counts),
        minutes=Minutes(*about.minutes),
        tags=about.tags,
        judging=about.judging and translate(about.judging),
        bot_levels=LEVELS if game.bot else (),
        deck_size=about.deck_size,
    )
