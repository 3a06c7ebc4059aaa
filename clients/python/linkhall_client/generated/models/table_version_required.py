from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="TableVersionRequired")


@_attrs_define
class TableVersionRequired:
    """Older servers would misread the match's settings, deck or playset, so none serves it.

    Attributes:
        type_ (Literal['table.version_required']): Tells the kinds apart. Default: 'table.version_required'.
        table_version (int): The first version of the rules that has all that it was opened with.
    """

    table_version: int
    type_: Literal["table.version_required"] = "table.version_required"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        table_version = self.table_version

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "table_version": table_version,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["table.version_required"], d.pop("type"))
        if type_ != "table.version_required":
            raise ValueError(f"type must match const 'table.version_required', got '{type_}'")

        table_version = d.pop("table_version")

        table_version_required = cls(
            type_=type_,
            table_version=table_version,
        )

        table_version_required.additional_properties = d
        return table_version_required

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
