from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="RiseNamed")


@_attrs_define
class RiseNamed:
    """A pilot named the story, a scene or their own pilot, or took a name away.

    Attributes:
        type_ (Literal['rise.named']): Tells the kinds apart. Default: 'rise.named'.
        seat (int): Who did it.
        subject (str): What was named.
        scene (int | None): The scene, if one was named.
        text (None | str): The name, in place of any earlier one; null if it was taken away.
    """

    seat: int
    subject: str
    scene: int | None
    text: str | None
    type_: Literal["rise.named"] = "rise.named"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        seat = self.seat

        subject = self.subject

        scene: int | None
        scene = self.scene

        text: str | None
        text = self.text

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "seat": seat,
                "subject": subject,
                "scene": scene,
                "text": text,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["rise.named"], d.pop("type"))
        if type_ != "rise.named":
            raise ValueError(f"type must match const 'rise.named', got '{type_}'")

        seat = d.pop("seat")

        subject = d.pop("subject")

        def _parse_scene(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        scene = _parse_scene(d.pop("scene"))

        def _parse_text(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        text = _parse_text(d.pop("text"))

        rise_named = cls(
            type_=type_,
            seat=seat,
            subject=subject,
            scene=scene,
            text=text,
        )

        rise_named.additional_properties = d
        return rise_named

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
