from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

T = TypeVar("T", bound="LinksAccepted")


@_attrs_define
class LinksAccepted:
    """A player had no objection to a word.

    Attributes:
        type_ (Literal['links.accepted']): Tells the kinds apart. Default: 'links.accepted'.
        claim (int): The claim's `id`.
        seat (int): Whose opinion it is.
        word (None | str): The claim's word; null if it was only spoken.
        unsure (bool | Unset): True if they could not judge it.
    """

    claim: int
    seat: int
    word: str | None
    type_: Literal["links.accepted"] = "links.accepted"
    unsure: bool | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        claim = self.claim

        seat = self.seat

        word: str | None
        word = self.word

        unsure = self.unsure

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "claim": claim,
                "seat": seat,
                "word": word,
            }
        )
        if unsure is not UNSET:
            field_dict["unsure"] = unsure

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["links.accepted"], d.pop("type"))
        if type_ != "links.accepted":
            raise ValueError(f"type must match const 'links.accepted', got '{type_}'")

        claim = d.pop("claim")

        seat = d.pop("seat")

        def _parse_word(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        word = _parse_word(d.pop("word"))

        unsure = d.pop("unsure", UNSET)

        links_accepted = cls(
            type_=type_,
            claim=claim,
            seat=seat,
            word=word,
            unsure=unsure,
        )

        links_accepted.additional_properties = d
        return links_accepted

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
