"""The games that one program knows, and the unions that decode their messages."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Union

from msgspec import json

from linkhall_domain.engine.records import Record
from linkhall_domain.engine.table import commands, events
from linkhall_domain.game import Game
from linkhall_domain.messages import Command, Event, Material, Rules, tag_of


class Registry(Mapping[str, Game[Any]]):
    """Games by their ids, in the order in which they are offered.

    Raises ValueError if two games have one id, or two different structs of a kind have one tag.
    """

    def __init__(self, games: Iterable[Game[Any]]) -> None:
        self._games: dict[str, Game[Any]] = {}
        for game in games:
            if game.id in self._games:
                raise ValueError(f"the id {game.id!r} is taken by {_place(self[game.id].rules)}")
            self._games[game.id] = game
        moves = [command for game in self.values() for command in game.commands]
        self.sent_commands = (*commands.SENT, *moves)  # those that a caller may send
        self.commands = (*commands.COMMANDS, *moves)
        self.command_types = frozenset(map(tag_of, self.commands))
        self.events = (*events.EVENTS, *(event for game in self.values() for event in game.events))
        self._kinds: dict[type, Iterable[type]] = {
            Rules: [game.rules for game in self.values()],
            Material: [game.material for game in self.values() if game.material],
            Command: self.commands,
            Event: self.events,
        }
        for kinds in self._kinds.values():
            _check_tags(kinds)
        self.read_record = json.Decoder[Record](self.fill(Record)).decode

    def __getitem__(self, game_id: str) -> Game[Any]:
        return self._games[game_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._games)

    def __len__(self) -> int:
        return len(self._games)

    def game_of(self, rules: Rules) -> Game[Any]:
        return self._games[tag_of(rules)]

    def fill(self, kind: Any) -> Any:
        """A type that msgspec can decode, with these games' unions for its type variables.

        `Rules`, `Material`, `Command` and `Event` themselves give the union of their kinds.
        """
        if kind in self._kinds:
            # A union needs a member, also where no game has a deck or playset.
            return self.one_of(self._kinds[kind]) if self._kinds[kind] else kind
        variables = getattr(kind, "__parameters__", ())
        return kind[tuple(self.fill(each.__bound__) for each in variables)] if variables else kind

    def one_of(self, kinds: Iterable[type]) -> Any:
        return Union[tuple(map(self.fill, dict.fromkeys(kinds)))]  # noqa: UP007


def _check_tags(kinds: Iterable[type]) -> None:
    """Games may share a struct, as the modes of Links do."""
    owners: dict[str, type] = {}
    for kind in kinds:
        tag = tag_of(kind)
        if owners.setdefault(tag, kind) is not kind:
            raise ValueError(f"the tag {tag!r} of {_place(kind)} is taken by {_place(owners[tag])}")


def _place(kind: type) -> str:
    return f"{kind.__module__}.{kind.__name__}"
