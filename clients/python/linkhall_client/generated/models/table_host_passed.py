from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="TableHostPassed")


@_attrs_define
class TableHostPassed:
    """A player became a host, with the limits of one who inherits the table.

    Attributes:
        type_ (Literal['table.host_passed']): Tells the kinds apart. Default: 'table.host_passed'.
        player (str): A player's id, such as `p1`.
        name (str): Their name.
        reason (str): The last seated host left, or none answered.
    """

    player: str
    name: str
    reason: str
    type_: Literal["table.host_passed"] = "table.host_passed"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        player = self.player

        name = self.name

        reason = self.reason

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "player": player,
                "name": name,
                "reason": reason,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["table.host_passed"], d.pop("type"))
        if type_ != "table.host_passed":
            raise ValueError(f"type must match const 'table.host_passed', got '{type_}'")

        player = d.pop("player")

        name = d.pop("name")

        reason = d.pop("reason")

        table_host_passed = cls(
            type_=type_,
            player=player,
            name=name,
            reason=reason,
        )

        table_host_passed.additional_properties = d
        return table_host_passed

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
