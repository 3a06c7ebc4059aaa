from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

T = TypeVar("T", bound="TableResign")


@_attrs_define
class TableResign:
    """A player leaves and gives up. If one player or team is then left, it wins. Not in RISE.

    Attributes:
        type_ (Literal['table.resign']): Tells the kinds apart. Default: 'table.resign'.
        stay (bool | Unset): True lets them go on chatting, and keeps their seat for the rematch.
    """

    type_: Literal["table.resign"] = "table.resign"
    stay: bool | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        stay = self.stay

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
            }
        )
        if stay is not UNSET:
            field_dict["stay"] = stay

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["table.resign"], d.pop("type"))
        if type_ != "table.resign":
            raise ValueError(f"type must match const 'table.resign', got '{type_}'")

        stay = d.pop("stay", UNSET)

        table_resign = cls(
            type_=type_,
            stay=stay,
        )

        table_resign.additional_properties = d
        return table_resign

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
