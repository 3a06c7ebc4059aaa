from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="GroupKeys")


@_attrs_define
class GroupKeys:
    """A group. Keep the keys: the server stores only their hashes.

    Attributes:
        id (str): The group's id.
        key (str): Opens and hosts the group's matches, acts for its members, and reads all of it.
        read_key (str): Watches those matches, and reads the lists, the feed and the standings.
        webhook (bool): Whether it has a webhook. Revoking the tokens removes that.
    """

    id: str
    key: str
    read_key: str
    webhook: bool
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        key = self.key

        read_key = self.read_key

        webhook = self.webhook

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "key": key,
                "read_key": read_key,
                "webhook": webhook,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        key = d.pop("key")

        read_key = d.pop("read_key")

        webhook = d.pop("webhook")

        group_keys = cls(
            id=id,
            key=key,
            read_key=read_key,
            webhook=webhook,
        )

        group_keys.additional_properties = d
        return group_keys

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
