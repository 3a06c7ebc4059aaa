from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="TableResigned")


@_attrs_define
class TableResigned:
    """A player gave up. Their `table.left` follows.

    Attributes:
        type_ (Literal['table.resigned']): Tells the kinds apart. Default: 'table.resigned'.
        player (str): A player's id, such as `p1`.
        seat (int): A seat, counted from 0.
        name (str): Their name.
    """

    player: str
    seat: int
    name: str
    type_: Literal["table.resigned"] = "table.resigned"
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
        type_ = cast(Literal["table.resigned"], d.pop("type"))
        if type_ != "table.resigned":
            raise ValueError(f"type must match const 'table.resigned', got '{type_}'")

        player = d.pop("player")

        seat = d.pop("seat")

        name = d.pop("name")

        table_resigned = cls(
            type_=type_,
            player=player,
            seat=seat,
            name=name,
        )

        table_resigned.additional_properties = d
        return table_resigned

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
