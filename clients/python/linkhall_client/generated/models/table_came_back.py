from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="TableCameBack")


@_attrs_define
class TableCameBack:
    """A player who was absent said that they are back.

    Attributes:
        type_ (Literal['table.came_back']): Tells the kinds apart. Default: 'table.came_back'.
        player (str): A player's id, such as `p1`.
        name (str): Their name.
    """

    player: str
    name: str
    type_: Literal["table.came_back"] = "table.came_back"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        player = self.player

        name = self.name

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "player": player,
                "name": name,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["table.came_back"], d.pop("type"))
        if type_ != "table.came_back":
            raise ValueError(f"type must match const 'table.came_back', got '{type_}'")

        player = d.pop("player")

        name = d.pop("name")

        table_came_back = cls(
            type_=type_,
            player=player,
            name=name,
        )

        table_came_back.additional_properties = d
        return table_came_back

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
