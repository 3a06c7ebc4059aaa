from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="Standing")


@_attrs_define
class Standing:
    """A member's line in the standings.

    Attributes:
        member (str): Your own id for them.
        name (str): Their name in the last match that counted.
        played (int): The matches that counted.
        won (int): Those that they won, alone or with others.
        rating (float): OpenSkill's mu less three sigma. A newcomer has 0, and it may fall below.
    """

    member: str
    name: str
    played: int
    won: int
    rating: float
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        member = self.member

        name = self.name

        played = self.played

        won = self.won

        rating = self.rating

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "member": member,
                "name": name,
                "played": played,
                "won": won,
                "rating": rating,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        member = d.pop("member")

        name = d.pop("name")

        played = d.pop("played")

        won = d.pop("won")

        rating = d.pop("rating")

        standing = cls(
            member=member,
            name=name,
            played=played,
            won=won,
            rating=rating,
        )

        standing.additional_properties = d
        return standing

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
