from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

T = TypeVar("T", bound="RiseNarrate")


@_attrs_define
class RiseNarrate:
    """A pilot writes a passage of the story, also after the end.

    Attributes:
        type_ (Literal['rise.narrate']): Tells the kinds apart. Default: 'rise.narrate'.
        text (str): The passage. A blank line begins a new paragraph.
        scene (int | None | Unset): The scene that it belongs to, which may be an earlier one. Null is whatever is being
            told now: the present scene, or the epilogue. After the end it is the epilogue.
    """

    text: str
    type_: Literal["rise.narrate"] = "rise.narrate"
    scene: int | Unset | None = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        text = self.text

        scene: int | Unset | None
        scene = UNSET if isinstance(self.scene, Unset) else self.scene

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "text": text,
            }
        )
        if scene is not UNSET:
            field_dict["scene"] = scene

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["rise.narrate"], d.pop("type"))
        if type_ != "rise.narrate":
            raise ValueError(f"type must match const 'rise.narrate', got '{type_}'")

        text = d.pop("text")

        def _parse_scene(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | Unset | None, data)

        scene = _parse_scene(d.pop("scene", UNSET))

        rise_narrate = cls(
            type_=type_,
            text=text,
            scene=scene,
        )

        rise_narrate.additional_properties = d
        return rise_narrate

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
