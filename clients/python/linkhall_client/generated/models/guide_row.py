from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="GuideRow")


@_attrs_define
class GuideRow:
    """One row of the playset.

    Attributes:
        combination (str): The id of the combination that it names.
        combination_name (str): That combination's name.
        overload (bool): Whether that is an overload.
        when (str): Which two cards fit the row, as a sentence.
    """

    combination: str
    combination_name: str
    overload: bool
    when: str
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        combination = self.combination

        combination_name = self.combination_name

        overload = self.overload

        when = self.when

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "combination": combination,
                "combination_name": combination_name,
                "overload": overload,
                "when": when,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        combination = d.pop("combination")

        combination_name = d.pop("combination_name")

        overload = d.pop("overload")

        when = d.pop("when")

        guide_row = cls(
            combination=combination,
            combination_name=combination_name,
            overload=overload,
            when=when,
        )

        guide_row.additional_properties = d
        return guide_row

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
