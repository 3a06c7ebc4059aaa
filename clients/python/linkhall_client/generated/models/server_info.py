from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="ServerInfo")


@_attrs_define
class ServerInfo:
    """What a client may want to know before it begins.

    Attributes:
        release (str): The release of Linkhall.
        languages (list[str]): What `lang` may be.
        keys (list[str]): The verifier keys of its receipts: the one in use, then earlier ones.
        push_key (None | str): Its VAPID public key, for `pushManager.subscribe`; null if it sends no Web Push.
    """

    release: str
    languages: list[str]
    keys: list[str]
    push_key: str | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        release = self.release

        languages = self.languages

        keys = self.keys

        push_key: str | None
        push_key = self.push_key

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "release": release,
                "languages": languages,
                "keys": keys,
                "push_key": push_key,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        release = d.pop("release")

        languages = cast(list[str], d.pop("languages"))

        keys = cast(list[str], d.pop("keys"))

        def _parse_push_key(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        push_key = _parse_push_key(d.pop("push_key"))

        server_info = cls(
            release=release,
            languages=languages,
            keys=keys,
            push_key=push_key,
        )

        server_info.additional_properties = d
        return server_info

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
