from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.group_match_metadata import GroupMatchMetadata
    from ..models.group_player import GroupPlayer
    from ..models.result import Result


T = TypeVar("T", bound="GroupMatch")


@_attrs_define
class GroupMatch:
    """A match, as its group's keys see it.

    Attributes:
        id (str): The match's id.
        game (None | str): The game's id; null once it is purged.
        title (None | str): Its title.
        status (str): How far it has come.
        paused (bool): Whether timers and moves are stopped.
        players (list[GroupPlayer]): By seat.
        result (None | Result): Null until the end.
        metadata (GroupMatchMetadata): What it was opened with.
        purged (bool): Whether the operator has erased it. Then only its id is left.
        places (list[int] | None): By seat, as in the view.
        opened_at (datetime.datetime | None): When it was opened.
        started_at (datetime.datetime | None): When play began; null if it has not.
        ended_at (datetime.datetime | None): When it was finished or abandoned; null until then.
        follows (None | str): The id of the match whose rematch it is.
        version (int): The number of events so far; 0 once it is purged.
        waiting_for (list[int]): The seats whose move the game awaits.
        to_move (list[int]): Those of them that should be told to come, as in the view.
        waiting_since (datetime.datetime | None): When `waiting_for` last changed, or one of those seats moved; null
            while it is empty.
        counts (bool): False if the group keeps it out of the standings. A sandbox or story stays out either way.
    """

    id: str
    game: str | None
    title: str | None
    status: str
    paused: bool
    players: list[GroupPlayer]
    result: Result | None
    metadata: GroupMatchMetadata
    purged: bool
    places: list[int] | None
    opened_at: datetime.datetime | None
    started_at: datetime.datetime | None
    ended_at: datetime.datetime | None
    follows: str | None
    version: int
    waiting_for: list[int]
    to_move: list[int]
    waiting_since: datetime.datetime | None
    counts: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.result import Result

        id = self.id

        game: str | None
        game = self.game

        title: str | None
        title = self.title

        status = self.status

        paused = self.paused

        players = []
        for players_item_data in self.players:
            players_item = players_item_data.to_dict()
            players.append(players_item)

        result: dict[str, Any] | None
        result = self.result.to_dict() if isinstance(self.result, Result) else self.result

        metadata = self.metadata.to_dict()

        purged = self.purged

        places: list[int] | None
        places = self.places if isinstance(self.places, list) else self.places

        opened_at: str | None
        if isinstance(self.opened_at, datetime.datetime):
            opened_at = self.opened_at.isoformat()
        else:
            opened_at = self.opened_at

        started_at: str | None
        if isinstance(self.started_at, datetime.datetime):
            started_at = self.started_at.isoformat()
        else:
            started_at = self.started_at

        ended_at: str | None
        if isinstance(self.ended_at, datetime.datetime):
            ended_at = self.ended_at.isoformat()
        else:
            ended_at = self.ended_at

        follows: str | None
        follows = self.follows

        version = self.version

        waiting_for = self.waiting_for

        to_move = self.to_move

        waiting_since: str | None
        if isinstance(self.waiting_since, datetime.datetime):
            waiting_since = self.waiting_since.isoformat()
        else:
            waiting_since = self.waiting_since

        counts = self.counts

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "game": game,
                "title": title,
                "status": status,
                "paused": paused,
                "players": players,
                "result": result,
                "metadata": metadata,
                "purged": purged,
                "places": places,
                "opened_at": opened_at,
                "started_at": started_at,
                "ended_at": ended_at,
                "follows": follows,
                "version": version,
                "waiting_for": waiting_for,
                "to_move": to_move,
                "waiting_since": waiting_since,
                "counts": counts,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.group_match_metadata import GroupMatchMetadata
        from ..models.group_player import GroupPlayer
        from ..models.result import Result

        d = dict(src_dict)
        id = d.pop("id")

        def _parse_game(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        game = _parse_game(d.pop("game"))

        def _parse_title(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        title = _parse_title(d.pop("title"))

        status = d.pop("status")

        paused = d.pop("paused")

        players = []
        _players = d.pop("players")
        for players_item_data in _players:
            players_item = GroupPlayer.from_dict(players_item_data)

            players.append(players_item)

        def _parse_result(data: object) -> Result | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return Result.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Result | None, data)

        result = _parse_result(d.pop("result"))

        metadata = GroupMatchMetadata.from_dict(d.pop("metadata"))

        purged = d.pop("purged")

        def _parse_places(data: object) -> list[int] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                return cast(list[int], data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[int] | None, data)

        places = _parse_places(d.pop("places"))

        def _parse_opened_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                return datetime.datetime.fromisoformat(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        opened_at = _parse_opened_at(d.pop("opened_at"))

        def _parse_started_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                return datetime.datetime.fromisoformat(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        started_at = _parse_started_at(d.pop("started_at"))

        def _parse_ended_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                return datetime.datetime.fromisoformat(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        ended_at = _parse_ended_at(d.pop("ended_at"))

        def _parse_follows(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        follows = _parse_follows(d.pop("follows"))

        version = d.pop("version")

        waiting_for = cast(list[int], d.pop("waiting_for"))

        to_move = cast(list[int], d.pop("to_move"))

        def _parse_waiting_since(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                return datetime.datetime.fromisoformat(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        waiting_since = _parse_waiting_since(d.pop("waiting_since"))

        counts = d.pop("counts")

        group_match = cls(
            id=id,
            game=game,
            title=title,
            status=status,
            paused=paused,
            players=players,
            result=result,
            metadata=metadata,
            purged=purged,
            places=places,
            opened_at=opened_at,
            started_at=started_at,
            ended_at=ended_at,
            follows=follows,
            version=version,
            waiting_for=waiting_for,
            to_move=to_move,
            waiting_since=waiting_since,
            counts=counts,
        )

        group_match.additional_properties = d
        return group_match

    @property
    def additional_keys(self) -> list[str]:
        return list(self.additional_properties.keys())

    def __getitem__(self, key: str) -> Any:
        return self.additional_properties[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.additional_properties[key] = value

    def __delitem__(self, key: str) -> None:
        del self.additional_properties[key]

    def __contains__(self, key: str) -> bool:
        return key in self.additional_properties
