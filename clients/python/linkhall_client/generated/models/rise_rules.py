from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

T = TypeVar("T", bound="RiseRules")


@_attrs_define
class RiseRules:
    """RISE's options.

    Attributes:
        game (Literal['rise']): Tells the kinds apart. Default: 'rise'.
        playset (str | Unset): `default`, `it` (the same in Italian), or the id of an upload. Default: 'default'.
        short_clocks (bool | Unset): The danger and enemy clocks have 5 steps, not 7. Default: False.
        confirm (bool | Unset): False lets a proposal take effect without the other pilot. Default: True.
    """

    game: Literal["rise"] = "rise"
    playset: str | Unset = "default"
    short_clocks: bool | Unset = False
    confirm: bool | Unset = True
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
            }
        )
        if playset is not UNSET:
            field_dict["playset"] = playset
        if short_clocks is not UNSET:
            field_dict["short_clocks"] = short_clocks
        if confirm is not UNSET:
            field_dict["confirm"] = confirm

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        game = cast(Literal["rise"], d.pop("game"))
        if game != "rise":
            raise ValueError(f"game must match const 'rise', got '{game}'")

        playset = d.pop("playset", UNSET)

        short_clocks = d.pop("short_clocks", UNSET)

        confirm = d.pop("confirm", UNSET)

        rise_rules = cls(
            game=game,
            playset=playset,
            short_clocks=short_clocks,
            confirm=confirm,
        )

        rise_rules.additional_properties = d
        return rise_rules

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
