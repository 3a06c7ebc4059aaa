from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="TableRematchesLocked")


@_attrs_define
class TableRematchesLocked:
    """Someone is kept out, so this lobby is locked, and each rematch opens locked.

    Attributes:
        type_ (Literal['table.rematches_locked']): Tells the kinds apart. Default: 'table.rematches_locked'.
    """

    type_: Literal["table.rematches_locked"] = "table.rematches_locked"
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
        type_ = cast(Literal["table.rematches_locked"], d.pop("type"))
        if type_ != "table.rematches_locked":
            raise ValueError(f"type must match const 'table.rematches_locked', got '{type_}'")

        table_rematches_locked = cls(
            type_=type_,
        )

        table_rematches_locked.additional_properties = d
        return table_rematches_locked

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
