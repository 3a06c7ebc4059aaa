from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="RiseRulesView")


@_attrs_define
class RiseRulesView:
    """RISE's options.

    Attributes:
        game (Literal['rise']): Tells the kinds apart. Default: 'rise'.
        playset (str): `default`, `it` (the same in Italian), or the id of an upload.
        short_clocks (bool): The danger and enemy clocks have 5 steps, not 7.
        confirm (bool): False lets a proposal take effect without the other pilot.
    """

    playset: str
    short_clocks: bool
    confirm: bool
    game: Literal["rise"] = "rise"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        game = self.game

        playset = self.playset

        short_clocks = self.short_clocks

        confirm = self.confirm

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "game": game,
                "playset": playset,
                "short_clocks": short_clocks,
                "confirm": confirm,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        game = cast(Literal["rise"], d.pop("game"))
        if game != "rise":
            raise ValueError(f"game must match const 'rise', got '{game}'")

        playset = d.pop("playset")

        short_clocks = d.pop("short_clocks")

        confirm = d.pop("confirm")

        rise_rules_view = cls(
            game=game,
            playset=playset,
            short_clocks=short_clocks,
            confirm=confirm,
        )

        rise_rules_view.additional_properties = d
        return rise_rules_view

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
