from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="InviteTokens")


@_attrs_define
class InviteTokens:
    """The tokens that take the place of the match's earlier ones.

    Attributes:
        invite_token (str): Lets its holder watch and join, also if the match is private.
        spectator_token (str): Read only, and safe to share.
    """

    invite_token: str
    spectator_token: str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        invite_token = self.invite_token

        spectator_token = self.spectator_token

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "invite_token": invite_token,
                "spectator_token": spectator_token,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        invite_token = d.pop("invite_token")

        spectator_token = d.pop("spectator_token")

        invite_tokens = cls(
            invite_token=invite_token,
            spectator_token=spectator_token,
        )

        invite_tokens.additional_properties = d
        return invite_tokens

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
