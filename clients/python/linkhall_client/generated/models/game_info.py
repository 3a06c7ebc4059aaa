from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.deck_size import DeckSize
    from ..models.minutes import Minutes


T = TypeVar("T", bound="GameInfo")


@_attrs_define
class GameInfo:
    """A game that this server offers.

    Attributes:
        id (str): What `rules.game` names.
        name (str): Its name.
        summary (str): What it is, in a sentence.
        player_counts (list[int]): How many can play, each for themselves.
        team_player_counts (list[int]): How many can play with the option `teams`.
        minutes (Minutes): How long a match usually takes.
        tags (list[str]): Its moods, such as `quick`, `teams`, `outdoors` and `family`.
        judging (None | str): What makes a word right; null in games with no words.
        bot_levels (list[str]): The levels that `table.add_bot` takes. In Links, bots need a built-in deck and typed
            words.
        deck_size (DeckSize | None): In Links, how many cards it needs; otherwise null.
    """

    id: str
    name: str
    summary: str
    player_counts: list[int]
    team_player_counts: list[int]
    minutes: Minutes
    tags: list[str]
    judging: str | None
    bot_levels: list[str]
    deck_size: DeckSize | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.deck_size import DeckSize

        id = self.id

        name = self.name

        summary = self.summary

        player_counts = self.player_counts

        team_player_counts = self.team_player_counts

        minutes = self.minutes.to_dict()

        tags = self.tags

        judging: str | None
        judging = self.judging

        bot_levels = self.bot_levels

        deck_size: dict[str, Any] | None
        if isinstance(self.deck_size, DeckSize):
            deck_size = self.deck_size.to_dict()
        else:
            deck_size = self.deck_size

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "name": name,
                "summary": summary,
                "player_counts": player_counts,
                "team_player_counts": team_player_counts,
                "minutes": minutes,
                "tags": tags,
                "judging": judging,
                "bot_levels": bot_levels,
                "deck_size": deck_size,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.deck_size import DeckSize
        from ..models.minutes import Minutes

        d = dict(src_dict)
        id = d.pop("id")

        name = d.pop("name")

        summary = d.pop("summary")

        player_counts = cast(list[int], d.pop("player_counts"))

        team_player_counts = cast(list[int], d.pop("team_player_counts"))

        minutes = Minutes.from_dict(d.pop("minutes"))

        tags = cast(list[str], d.pop("tags"))

        def _parse_judging(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        judging = _parse_judging(d.pop("judging"))

        bot_levels = cast(list[str], d.pop("bot_levels"))

        def _parse_deck_size(data: object) -> DeckSize | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return DeckSize.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(DeckSize | None, data)

        deck_size = _parse_deck_size(d.pop("deck_size"))

        game_info = cls(
            id=id,
            name=name,
            summary=summary,
            player_counts=player_counts,
            team_player_counts=team_player_counts,
            minutes=minutes,
            tags=tags,
            judging=judging,
            bot_levels=bot_levels,
            deck_size=deck_size,
        )

        game_info.additional_properties = d
        return game_info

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
