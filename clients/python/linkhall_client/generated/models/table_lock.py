from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="TableLock")


@_attrs_define
class TableLock:
    """The host closes the lobby to joins, or opens it again.

    Attributes:
        type_ (Literal['table.lock']): Tells the kinds apart. Default: 'table.lock'.
        locked (bool): True closes it.
    """

    locked: bool
    type_: Literal["table.lock"] = "table.lock"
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
        type_ = cast(Literal["table.lock"], d.pop("type"))
        if type_ != "table.lock":
            raise ValueError(f"type must match const 'table.lock', got '{type_}'")

        locked = d.pop("locked")

        table_lock = cls(
            type_=type_,
            locked=locked,
        )

        table_lock.additional_properties = d
        return table_lock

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
