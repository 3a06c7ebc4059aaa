from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="RiseNames")


@_attrs_define
class RiseNames:
    """The names that the pilots gave. Each is null until then.

    Attributes:
        story (None | str): The story's, which stands for the match's title in the notes.
        pilots (list[None | str]): By seat.
        scenes (list[None | str]): From scene 1, up to the last that ever had one.
    """

    story: str | None
    pilots: list[str | None]
    scenes: list[str | None]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        story: str | None
        story = self.story

        pilots = []
        for pilots_item_data in self.pilots:
            pilots_item: str | None
            pilots_item = pilots_item_data
            pilots.append(pilots_item)

        scenes = []
        for scenes_item_data in self.scenes:
            scenes_item: str | None
            scenes_item = scenes_item_data
            scenes.append(scenes_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "story": story,
                "pilots": pilots,
                "scenes": scenes,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)

        def _parse_story(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        story = _parse_story(d.pop("story"))

        pilots = []
        _pilots = d.pop("pilots")
        for pilots_item_data in _pilots:

            def _parse_pilots_item(data: object) -> str | None:
                if data is None:
                    return data
                return cast(str | None, data)

            pilots_item = _parse_pilots_item(pilots_item_data)

            pilots.append(pilots_item)

        scenes = []
        _scenes = d.pop("scenes")
        for scenes_item_data in _scenes:

            def _parse_scenes_item(data: object) -> str | None:
                if data is None:
                    return data
                return cast(str | None, data)

            scenes_item = _parse_scenes_item(scenes_item_data)

            scenes.append(scenes_item)

        rise_names = cls(
            story=story,
            pilots=pilots,
            scenes=scenes,
        )

        rise_names.additional_properties = d
        return rise_names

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
