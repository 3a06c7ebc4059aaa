from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="RiseSteps")


@_attrs_define
class RiseSteps:
    """A number of steps on each clock.

    Attributes:
        mission (int): On the mission clock.
        danger (int): On the danger clock.
        enemy (int): On the enemy clock.
    """

    mission: int
    danger: int
    enemy: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        mission = self.mission

        danger = self.danger

        enemy = self.enemy

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "mission": mission,
                "danger": danger,
                "enemy": enemy,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        mission = d.pop("mission")

        danger = d.pop("danger")

        enemy = d.pop("enemy")

        rise_steps = cls(
            mission=mission,
            danger=danger,
            enemy=enemy,
        )

        rise_steps.additional_properties = d
        return rise_steps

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
