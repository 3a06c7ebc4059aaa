from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="RiseWithdrawWish")


@_attrs_define
class RiseWithdrawWish:
    """A pilot takes back their wish to end the story.

    Attributes:
        type_ (Literal['rise.withdraw_wish']): Tells the kinds apart. Default: 'rise.withdraw_wish'.
    """

    type_: Literal["rise.withdraw_wish"] = "rise.withdraw_wish"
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
        type_ = cast(Literal["rise.withdraw_wish"], d.pop("type"))
        if type_ != "rise.withdraw_wish":
            raise ValueError(f"type must match const 'rise.withdraw_wish', got '{type_}'")

        rise_withdraw_wish = cls(
            type_=type_,
        )

        rise_withdraw_wish.additional_properties = d
        return rise_withdraw_wish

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
