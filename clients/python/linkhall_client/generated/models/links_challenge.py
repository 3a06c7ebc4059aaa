from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

T = TypeVar("T", bound="LinksChallenge")


@_attrs_define
class LinksChallenge:
    """A player votes a word wrong, which opens a vote if none is open.

    Attributes:
        type_ (Literal['links.challenge']): Tells the kinds apart. Default: 'links.challenge'.
        claim (int): The claim's `id`.
        face (int | Unset): The place in the claim's `faces` of the one in doubt, from 0.
        doubt (str | Unset): What is wrong with the word itself: it is no word, no noun, or a repeat in another form.
    """

    claim: int
    type_: Literal["links.challenge"] = "links.challenge"
    face: int | Unset = UNSET
    doubt: str | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        claim = self.claim

        face = self.face

        doubt = self.doubt

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "claim": claim,
            }
        )
        if face is not UNSET:
            field_dict["face"] = face
        if doubt is not UNSET:
            field_dict["doubt"] = doubt

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["links.challenge"], d.pop("type"))
        if type_ != "links.challenge":
            raise ValueError(f"type must match const 'links.challenge', got '{type_}'")

        claim = d.pop("claim")

        face = d.pop("face", UNSET)

        doubt = d.pop("doubt", UNSET)

        links_challenge = cls(
            type_=type_,
            claim=claim,
            face=face,
            doubt=doubt,
        )

        links_challenge.additional_properties = d
        return links_challenge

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
