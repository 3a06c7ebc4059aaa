from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="DeckSize")


@_attrs_define
class DeckSize:
    """How many cards of a deck a match takes.

    Attributes:
        min_ (int): At least, of both colours together.
        max_ (int): At most. A larger deck is welcome, and is not used whole.
        one_colour (int): All the cards of one colour will do as well, if they are at least so many.
    """

    min_: int
    max_: int
    one_colour: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        min_ = self.min_

        max_ = self.max_

        one_colour = self.one_colour

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "min": min_,
                "max": max_,
                "one_colour": one_colour,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        min_ = d.pop("min")

        max_ = d.pop("max")

        one_colour = d.pop("one_colour")

        deck_size = cls(
            min_=min_,
            max_=max_,
            one_colour=one_colour,
        )

        deck_size.additional_properties = d
        return deck_size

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
