from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

T = TypeVar("T", bound="LinksAccept")


@_attrs_define
class LinksAccept:
    """A player has no objection to another's word.

    Attributes:
        type_ (Literal['links.accept']): Tells the kinds apart. Default: 'links.accept'.
        claim (int): The claim's `id`.
        unsure (bool | Unset): True tells the table that they could not judge the word.
    """

    claim: int
    type_: Literal["links.accept"] = "links.accept"
    unsure: bool | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        claim = self.claim

        unsure = self.unsure

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "claim": claim,
            }
        )
        if unsure is not UNSET:
            field_dict["unsure"] = unsure

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["links.accept"], d.pop("type"))
        if type_ != "links.accept":
            raise ValueError(f"type must match const 'links.accept', got '{type_}'")

        claim = d.pop("claim")

        unsure = d.pop("unsure", UNSET)

        links_accept = cls(
            type_=type_,
            claim=claim,
            unsure=unsure,
        )

        links_accept.additional_properties = d
        return links_accept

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
