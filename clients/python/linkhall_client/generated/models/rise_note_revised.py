from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="RiseNoteRevised")


@_attrs_define
class RiseNoteRevised:
    """A pilot rewrote a resolved scene's note, or took it out.

    Attributes:
        type_ (Literal['rise.note_revised']): Tells the kinds apart. Default: 'rise.note_revised'.
        seat (int): Who did it.
        scene (int): The scene.
        text (None | str): The new wording; null if it was taken out.
    """

    seat: int
    scene: int
    text: str | None
    type_: Literal["rise.note_revised"] = "rise.note_revised"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        seat = self.seat

        scene = self.scene

        text: str | None
        text = self.text

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "seat": seat,
                "scene": scene,
                "text": text,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["rise.note_revised"], d.pop("type"))
        if type_ != "rise.note_revised":
            raise ValueError(f"type must match const 'rise.note_revised', got '{type_}'")

        seat = d.pop("seat")

        scene = d.pop("scene")

        def _parse_text(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        text = _parse_text(d.pop("text"))

        rise_note_revised = cls(
            type_=type_,
            seat=seat,
            scene=scene,
            text=text,
        )

        rise_note_revised.additional_properties = d
        return rise_note_revised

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
