from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

T = TypeVar("T", bound="RiseName")


@_attrs_define
class RiseName:
    """A pilot names the story, a scene or their own pilot, also after the end.

    Attributes:
        type_ (Literal['rise.name']): Tells the kinds apart. Default: 'rise.name'.
        subject (str): What is named. `pilot` is your own.
        scene (int | None | Unset): For `scene`, one whose cards are up. Otherwise null.
        text (None | str | Unset): The name. The latest stands, and null takes it away.
    """

    subject: str
    type_: Literal["rise.name"] = "rise.name"
    scene: int | Unset | None = UNSET
    text: str | Unset | None = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        subject = self.subject

        scene: int | Unset | None
        scene = UNSET if isinstance(self.scene, Unset) else self.scene

        text: str | Unset | None
        text = UNSET if isinstance(self.text, Unset) else self.text

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "subject": subject,
            }
        )
        if scene is not UNSET:
            field_dict["scene"] = scene
        if text is not UNSET:
            field_dict["text"] = text

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["rise.name"], d.pop("type"))
        if type_ != "rise.name":
            raise ValueError(f"type must match const 'rise.name', got '{type_}'")

        subject = d.pop("subject")

        def _parse_scene(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | Unset | None, data)

        scene = _parse_scene(d.pop("scene", UNSET))

        def _parse_text(data: object) -> str | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(str | Unset | None, data)

        text = _parse_text(d.pop("text", UNSET))

        rise_name = cls(
            type_=type_,
            subject=subject,
            scene=scene,
            text=text,
        )

        rise_name.additional_properties = d
        return rise_name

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
