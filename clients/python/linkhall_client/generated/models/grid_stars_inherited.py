from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="GridStarsInherited")


@_attrs_define
class GridStarsInherited:
    """A player's stars, on the grid or not, became their team mate's, since they have left.

    Attributes:
        type_ (Literal['grid.stars_inherited']): Tells the kinds apart. Default: 'grid.stars_inherited'.
        seat (int): Whose they are now.
        from_seat (int): Who left.
    """

    seat: int
    from_seat: int
    type_: Literal["grid.stars_inherited"] = "grid.stars_inherited"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        seat = self.seat

        from_seat = self.from_seat

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "seat": seat,
                "from_seat": from_seat,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["grid.stars_inherited"], d.pop("type"))
        if type_ != "grid.stars_inherited":
            raise ValueError(f"type must match const 'grid.stars_inherited', got '{type_}'")

        seat = d.pop("seat")

        from_seat = d.pop("from_seat")

        grid_stars_inherited = cls(
            type_=type_,
            seat=seat,
            from_seat=from_seat,
        )

        grid_stars_inherited.additional_properties = d
        return grid_stars_inherited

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
