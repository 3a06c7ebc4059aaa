from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

T = TypeVar("T", bound="RiseRevise")


@_attrs_define
class RiseRevise:
    """A pilot rewrites a passage of their own, also after the end. The history keeps both.

    Attributes:
        type_ (Literal['rise.revise']): Tells the kinds apart. Default: 'rise.revise'.
        passage (int): Its number.
        text (None | str | Unset): The new wording. Null takes the passage out of the story.
        replaces (str | Unset): The wording that you last saw, or empty if it was taken out. If another stands by now,
            the command is `stale`. Left out, whatever stands is replaced.
    """

    passage: int
    type_: Literal["rise.revise"] = "rise.revise"
    text: str | Unset | None = UNSET
    replaces: str | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        passage = self.passage

        text: str | Unset | None
        text = UNSET if isinstance(self.text, Unset) else self.text

        replaces = self.replaces

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "passage": passage,
            }
        )
        if text is not UNSET:
            field_dict["text"] = text
        if replaces is not UNSET:
            field_dict["replaces"] = replaces

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["rise.revise"], d.pop("type"))
        if type_ != "rise.revise":
            raise ValueError(f"type must match const 'rise.revise', got '{type_}'")

        passage = d.pop("passage")

        def _parse_text(data: object) -> str | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(str | Unset | None, data)

        text = _parse_text(d.pop("text", UNSET))

        replaces = d.pop("replaces", UNSET)

        rise_revise = cls(
            type_=type_,
            passage=passage,
            text=text,
            replaces=replaces,
        )

        rise_revise.additional_properties = d
        return rise_revise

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
