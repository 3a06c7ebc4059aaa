from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

T = TypeVar("T", bound="LinkoRulesView")


@_attrs_define
class LinkoRulesView:
    """Linko's options.

    Attributes:
        game (Literal['linko']): Tells the kinds apart. Default: 'linko'.
        series (bool): One deal for each player; the totals decide.
        first_seat (int): Who starts the first deal, modulo the number of players.
        turn_seconds (int | None): Time for each decision, after which a stand-in makes it.
        timeout_plays (str | Unset): What the stand-in makes at a timeout: that `decision`, or `all` that the seat owes
            in a row.
    """

    series: bool
    first_seat: int
    turn_seconds: int | None
    game: Literal["linko"] = "linko"
    timeout_plays: str | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        game = self.game

        series = self.series

        first_seat = self.first_seat

        turn_seconds: int | None
        turn_seconds = self.turn_seconds

        timeout_plays = self.timeout_plays

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "game": game,
                "series": series,
                "first_seat": first_seat,
                "turn_seconds": turn_seconds,
            }
        )
        if timeout_plays is not UNSET:
            field_dict["timeout_plays"] = timeout_plays

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        game = cast(Literal["linko"], d.pop("game"))
        if game != "linko":
            raise ValueError(f"game must match const 'linko', got '{game}'")

        series = d.pop("series")

        first_seat = d.pop("first_seat")

        def _parse_turn_seconds(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        turn_seconds = _parse_turn_seconds(d.pop("turn_seconds"))

        timeout_plays = d.pop("timeout_plays", UNSET)

        linko_rules_view = cls(
            game=game,
            series=series,
            first_seat=first_seat,
            turn_seconds=turn_seconds,
            timeout_plays=timeout_plays,
        )

        linko_rules_view.additional_properties = d
        return linko_rules_view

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
