from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

T = TypeVar("T", bound="LinkoRules")


@_attrs_define
class LinkoRules:
    """Linko's options.

    Attributes:
        game (Literal['linko']): Tells the kinds apart. Default: 'linko'.
        series (bool | Unset): One deal for each player; the totals decide. Default: False.
        first_seat (int | Unset): Who starts the first deal, modulo the number of players. Default: 0.
        turn_seconds (int | None | Unset): Time for each decision, after which a stand-in makes it.
        timeout_plays (str | Unset): What the stand-in makes at a timeout: that `decision`, or `all` that the seat owes
            in a row. Default: 'decision'.
    """

    game: Literal["linko"] = "linko"
    series: bool | Unset = False
    first_seat: int | Unset = 0
    turn_seconds: int | Unset | None = UNSET
    timeout_plays: str | Unset = "decision"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        game = self.game

        series = self.series

        first_seat = self.first_seat

        turn_seconds: int | Unset | None
        turn_seconds = UNSET if isinstance(self.turn_seconds, Unset) else self.turn_seconds

        timeout_plays = self.timeout_plays

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "game": game,
            }
        )
        if series is not UNSET:
            field_dict["series"] = series
        if first_seat is not UNSET:
            field_dict["first_seat"] = first_seat
        if turn_seconds is not UNSET:
            field_dict["turn_seconds"] = turn_seconds
        if timeout_plays is not UNSET:
            field_dict["timeout_plays"] = timeout_plays

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        game = cast(Literal["linko"], d.pop("game"))
        if game != "linko":
            raise ValueError(f"game must match const 'linko', got '{game}'")

        series = d.pop("series", UNSET)

        first_seat = d.pop("first_seat", UNSET)

        def _parse_turn_seconds(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | Unset | None, data)

        turn_seconds = _parse_turn_seconds(d.pop("turn_seconds", UNSET))

        timeout_plays = d.pop("timeout_plays", UNSET)

        linko_rules = cls(
            game=game,
            series=series,
            first_seat=first_seat,
            turn_seconds=turn_seconds,
            timeout_plays=timeout_plays,
        )

        linko_rules.additional_properties = d
        return linko_rules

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
