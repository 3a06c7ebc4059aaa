from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="TableStandIn")


@_attrs_define
class TableStandIn:
    """In Linko, the host has the stand-in move for a seat until it is no longer awaited.

    Attributes:
        type_ (Literal['table.stand_in']): Tells the kinds apart. Default: 'table.stand_in'.
        player (str): A player's id, such as `p1`.
    """

    player: str
    type_: Literal["table.stand_in"] = "table.stand_in"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        player = self.player

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "player": player,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["table.stand_in"], d.pop("type"))
        if type_ != "table.stand_in":
            raise ValueError(f"type must match const 'table.stand_in', got '{type_}'")

        player = d.pop("player")

        table_stand_in = cls(
            type_=type_,
            player=player,
        )

        table_stand_in.additional_properties = d
        return table_stand_in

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
