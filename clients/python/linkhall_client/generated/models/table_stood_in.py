from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="TableStoodIn")


@_attrs_define
class TableStoodIn:
    """The host called the stand-in for a player, who keeps the seat. Its moves follow.

    Attributes:
        type_ (Literal['table.stood_in']): Tells the kinds apart. Default: 'table.stood_in'.
        player (str): A player's id, such as `p1`.
        seat (int): A seat, counted from 0.
        name (str): Their name.
    """

    player: str
    seat: int
    name: str
    type_: Literal["table.stood_in"] = "table.stood_in"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        player = self.player

        seat = self.seat

        name = self.name

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "player": player,
                "seat": seat,
                "name": name,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["table.stood_in"], d.pop("type"))
        if type_ != "table.stood_in":
            raise ValueError(f"type must match const 'table.stood_in', got '{type_}'")

        player = d.pop("player")

        seat = d.pop("seat")

        name = d.pop("name")

        table_stood_in = cls(
            type_=type_,
            player=player,
            seat=seat,
            name=name,
        )

        table_stood_in.additional_properties = d
        return table_stood_in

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
