from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

T = TypeVar("T", bound="LinksChallenged")


@_attrs_define
class LinksChallenged:
    """A player opened a vote on a word. Their own vote follows.

    Attributes:
        type_ (Literal['links.challenged']): Tells the kinds apart. Default: 'links.challenged'.
        claim (int): The claim's `id`.
        seat (int): Whose opinion it is.
        word (None | str): The claim's word; null if it was only spoken.
        remaining_ms (int | None): Time to vote; null in spoken play.
        face (int | Unset): The place in the claim's `faces` of the one in doubt, if they named one.
        face_text (str | Unset): That face's text.
        doubt (str | Unset): What they find wrong with the word itself, if they said so.
    """

    claim: int
    seat: int
    word: str | None
    remaining_ms: int | None
    type_: Literal["links.challenged"] = "links.challenged"
    face: int | Unset = UNSET
    face_text: str | Unset = UNSET
    doubt: str | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        claim = self.claim

        seat = self.seat

        word: str | None
        word = self.word

        remaining_ms: int | None
        remaining_ms = self.remaining_ms

        face = self.face

        face_text = self.face_text

        doubt = self.doubt

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "claim": claim,
                "seat": seat,
                "word": word,
                "remaining_ms": remaining_ms,
            }
        )
        if face is not UNSET:
            field_dict["face"] = face
        if face_text is not UNSET:
            field_dict["face_text"] = face_text
        if doubt is not UNSET:
            field_dict["doubt"] = doubt

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["links.challenged"], d.pop("type"))
        if type_ != "links.challenged":
            raise ValueError(f"type must match const 'links.challenged', got '{type_}'")

        claim = d.pop("claim")

        seat = d.pop("seat")

        def _parse_word(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        word = _parse_word(d.pop("word"))

        def _parse_remaining_ms(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        remaining_ms = _parse_remaining_ms(d.pop("remaining_ms"))

        face = d.pop("face", UNSET)

        face_text = d.pop("face_text", UNSET)

        doubt = d.pop("doubt", UNSET)

        links_challenged = cls(
            type_=type_,
            claim=claim,
            seat=seat,
            word=word,
            remaining_ms=remaining_ms,
            face=face,
            face_text=face_text,
            doubt=doubt,
        )

        links_challenged.additional_properties = d
        return links_challenged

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
