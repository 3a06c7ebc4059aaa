from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Receipt")


@_attrs_define
class Receipt:
    """The server's signature under one head. Saved as it is, this is a receipt file.

    Attributes:
        version (int): The version that it covers, which is never past the end of the match.
        head (str): The hash of the history up to there. Compare it with the head that you were shown.
        key (str): The verifier key of the signature.
        note (str): A signed note, as https://c2sp.org/signed-note has it. Only this is proof.
    """

    version: int
    head: str
    key: str
    note: str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        version = self.version

        head = self.head

        key = self.key

        note = self.note

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "version": version,
                "head": head,
                "key": key,
                "note": note,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        version = d.pop("version")

        head = d.pop("head")

        key = d.pop("key")

        note = d.pop("note")

        receipt = cls(
            version=version,
            head=head,
            key=key,
            note=note,
        )

        receipt.additional_properties = d
        return receipt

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
