from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="TableLocked")


@_attrs_define
class TableLocked:
    """The host closed the lobby to joins, or opened it again.

    Attributes:
        type_ (Literal['table.locked']): Tells the kinds apart. Default: 'table.locked'.
        locked (bool): Whether it is closed now.
    """

    locked: bool
    type_: Literal["table.locked"] = "table.locked"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        locked = self.locked

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "locked": locked,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["table.locked"], d.pop("type"))
        if type_ != "table.locked":
            raise ValueError(f"type must match const 'table.locked', got '{type_}'")

        locked = d.pop("locked")

        table_locked = cls(
            type_=type_,
            locked=locked,
        )

        table_locked.additional_properties = d
        return table_locked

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
