"""Finds the games that this installation has, through the entry point group `linkhall.games`."""

import re
from collections.abc import Callable, Iterator
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from linkhall_domain.engine.registry import Registry
from linkhall_domain.game import Game, nothing
from linkhall_domain.messages import Command, Event, Material, Rules, StateView, tag_of
from linkhall_domain.notes import Notes

GROUP = "linkhall.games"
_OWN = EntryPoint("built-in", "linkhall_domain.games:BUILT_IN", GROUP)  # as in pyproject.toml
_GAME_ID = re.compile("[a-z][a-z0-9_-]{0,63}")  # it goes into addresses and the names of files


class BadPackage(Exception):
    """A package's games cannot be used. The message is one line, which names the package."""

    def __init__(self, point: EntryPoint, cause: BaseException) -> None:
        package = f"{point.dist.name} {point.dist.version}" if point.dist else point.module
        why = str(cause) if type(cause) is ValueError else f"{type(cause).__name__}: {cause}"
        line = f"Cannot use the game package {package} ({point.name} = {point.value}): {why}"
        super().__init__(" ".join(line.split()).rstrip(".") + ". Mend it, or uninstall it.")


def find_games(check: Callable[[Registry], object] = nothing) -> Registry:
    """Linkhall's own games, then those of other packages. Raises BadPackage.

    `check` is called each time that another package's games are added, and raises to refuse them.
    """
    # Ours are not looked up: a clone that was installed before it declared them must not lose them.
    games = Registry(_load(_OWN))
    others = (point for point in entry_points(group=GROUP) if point.value != _OWN.value)
    for point in sorted(others, key=lambda point: (point.name, point.value)):
        try:
            added = _load(point)
            for game in added:
                _check_parts(game)
            games = Registry([*games.values(), *added])
            check(games)
        except (Exception, SystemExit) as error:  # importing a package may raise anything
            raise BadPackage(point, error) from error
    return games


def _load(point: EntryPoint) -> tuple[Game[Any], ...]:
    """An entry point names a game, or a tuple of games in the order in which they are offered."""
    named = point.load()
    games = named if isinstance(named, tuple) else (named,)
    for game in games:
        if not isinstance(game, Game):
            raise ValueError(f"it names a {type(game).__name__}, not a Game")
    return games


def _check_parts(game: Game[Any]) -> None:
    """Mistakes that would otherwise show only in the middle of a match."""
    for kind, base in _parts(game):
        if not (isinstance(kind, type) and issubclass(kind, base)):
            raise ValueError(f"{kind!r} is not a subclass of {base.__name__}")
    if not _GAME_ID.fullmatch(game.id):
        raise ValueError(f"the tag of the rules is the game's id, so {game.id!r} must be a-z0-9_-")
    if tag_of(game.state_view) != game.id:
        raise ValueError(f"{game.state_view.__name__} must have the tag {game.id!r}")
    for tag in map(tag_of, (*game.commands, *game.events)):
        if tag.startswith("table."):
            raise ValueError(f"the tag {tag!r} begins with 'table.', which is kept for Linkhall")
    for event in game.events:
        if "return" not in event.show.__annotations__ or event.show is Event.show:
            raise ValueError(
                f"{event.__name__} must be a PublicEvent, or have a `show` with a return type"
            )


def _parts(game: Game[Any]) -> Iterator[tuple[object, type]]:
    """Each struct that a game names, with the base that it must have."""
    yield game.rules, Rules
    yield game.state_view, StateView
    yield from ((command, Command) for command in game.commands)
    yield from ((event, Event) for event in game.events)
    if game.material is not None:
        yield game.material, Material
    if game.notes is not None:
        yield game.notes.kind, Notes
