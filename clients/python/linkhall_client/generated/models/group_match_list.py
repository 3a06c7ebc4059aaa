from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.group_match import GroupMatch


T = TypeVar("T", bound="GroupMatchList")


@_attrs_define
class GroupMatchList:
    """A page of a group's matches.

    Attributes:
        matches (list[GroupMatch]): Newest first.
        next_ (None | str): The `cursor` of the next page; null on the last.
    """

    matches: list[GroupMatch]
    next_: str | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        matches = []
        for matches_item_data in self.matches:
            matches_item = matches_item_data.to_dict()
            matches.append(matches_item)

        next_: str | None
        next_ = self.next_

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "matches": matches,
                "next": next_,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.group_match import GroupMatch

        d = dict(src_dict)
        matches = []
        _matches = d.pop("matches")
        for matches_item_data in _matches:
            matches_item = GroupMatch.from_dict(matches_item_data)

            matches.append(matches_item)

        def _parse_next_(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        next_ = _parse_next_(d.pop("next"))

        group_match_list = cls(
            matches=matches,
            next_=next_,
        )

        group_match_list.additional_properties = d
        return group_match_list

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
