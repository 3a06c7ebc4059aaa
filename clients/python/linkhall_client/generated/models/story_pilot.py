from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="StoryPilot")


@_attrs_define
class StoryPilot:
    """One of the story's two writers.

    Attributes:
        seat (int): Their seat.
        name (str): Their name.
        description (None | str): Their pilot, in their latest words.
        pilot_name (None | str): What they call their pilot.
    """

    seat: int
    name: str
    description: str | None
    pilot_name: str | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        seat = self.seat

        name = self.name

        description: str | None
        description = self.description

        pilot_name: str | None
        pilot_name = self.pilot_name

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "seat": seat,
                "name": name,
                "description": description,
                "pilot_name": pilot_name,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        seat = d.pop("seat")

        name = d.pop("name")

        def _parse_description(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        description = _parse_description(d.pop("description"))

        def _parse_pilot_name(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        pilot_name = _parse_pilot_name(d.pop("pilot_name"))

        story_pilot = cls(
            seat=seat,
            name=name,
            description=description,
            pilot_name=pilot_name,
        )

        story_pilot.additional_properties = d
        return story_pilot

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
