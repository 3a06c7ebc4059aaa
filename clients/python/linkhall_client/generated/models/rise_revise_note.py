from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

T = TypeVar("T", bound="RiseReviseNote")


@_attrs_define
class RiseReviseNote:
    """Either pilot corrects a resolved scene's note, also after the end.

    Attributes:
        type_ (Literal['rise.revise_note']): Tells the kinds apart. Default: 'rise.revise_note'.
        scene (int): A scene that is resolved.
        text (None | str | Unset): The new wording. Null takes the note out of the story.
        replaces (str | Unset): The note that you last saw, or empty for none. If another stands by now, the command is
            `stale`. Left out, whatever stands is replaced.
    """

    scene: int
    type_: Literal["rise.revise_note"] = "rise.revise_note"
    text: str | Unset | None = UNSET
    replaces: str | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        scene = self.scene

        text: str | Unset | None
        text = UNSET if isinstance(self.text, Unset) else self.text

        replaces = self.replaces

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "scene": scene,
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
        type_ = cast(Literal["rise.revise_note"], d.pop("type"))
        if type_ != "rise.revise_note":
            raise ValueError(f"type must match const 'rise.revise_note', got '{type_}'")

        scene = d.pop("scene")

        def _parse_text(data: object) -> str | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(str | Unset | None, data)

        text = _parse_text(d.pop("text", UNSET))

        replaces = d.pop("replaces", UNSET)

        rise_revise_note = cls(
            type_=type_,
            scene=scene,
            text=text,
            replaces=replaces,
        )

        rise_revise_note.additional_properties = d
        return rise_revise_note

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
