from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

T = TypeVar("T", bound="KeyChange")


@_attrs_define
class KeyChange:
    """What goes with the old keys. The body may be left out.

    Attributes:
        revoke_tokens (bool | Unset): True also ends every token of the group's matches so far, and removes its webhook.
            The new key still acts for members. Default: False.
    """

    revoke_tokens: bool | Unset = False
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        revoke_tokens = self.revoke_tokens

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update({})
        if revoke_tokens is not UNSET:
            field_dict["revoke_tokens"] = revoke_tokens

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        revoke_tokens = d.pop("revoke_tokens", UNSET)

        key_change = cls(
            revoke_tokens=revoke_tokens,
        )

        key_change.additional_properties = d
        return key_change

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
