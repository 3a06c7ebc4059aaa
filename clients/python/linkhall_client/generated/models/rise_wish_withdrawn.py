from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="RiseWishWithdrawn")


@_attrs_define
class RiseWishWithdrawn:
    """A pilot took back their wish to end the story.

    Attributes:
        type_ (Literal['rise.wish_withdrawn']): Tells the kinds apart. Default: 'rise.wish_withdrawn'.
        seat (int): Who had wished it.
    """

    seat: int
    type_: Literal["rise.wish_withdrawn"] = "rise.wish_withdrawn"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        seat = self.seat

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "seat": seat,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["rise.wish_withdrawn"], d.pop("type"))
        if type_ != "rise.wish_withdrawn":
            raise ValueError(f"type must match const 'rise.wish_withdrawn', got '{type_}'")

        seat = d.pop("seat")

        rise_wish_withdrawn = cls(
            type_=type_,
            seat=seat,
        )

        rise_wish_withdrawn.additional_properties = d
        return rise_wish_withdrawn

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
