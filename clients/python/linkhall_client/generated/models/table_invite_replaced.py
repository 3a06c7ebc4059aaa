from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="TableInviteReplaced")


@_attrs_define
class TableInviteReplaced:
    """The host replaced the invite and spectator tokens. The old ones no longer work.

    Attributes:
        type_ (Literal['table.invite_replaced']): Tells the kinds apart. Default: 'table.invite_replaced'.
    """

    type_: Literal["table.invite_replaced"] = "table.invite_replaced"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["table.invite_replaced"], d.pop("type"))
        if type_ != "table.invite_replaced":
            raise ValueError(f"type must match const 'table.invite_replaced', got '{type_}'")

        table_invite_replaced = cls(
            type_=type_,
        )

        table_invite_replaced.additional_properties = d
        return table_invite_replaced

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
