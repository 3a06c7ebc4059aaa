from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="StoryChanges")


@_attrs_define
class StoryChanges:
    """What reads otherwise than when the match ended, and so otherwise than in its audit.

    Attributes:
        passages (list[int]): The numbers of the passages that were revised or added.
        notes (list[int]): The scenes whose note was written or revised.
        pilots (list[int]): The seats whose pilot was described anew.
        subjects (list[str]): Which of `mech`, `mission` and `enemy` were.
        taken_out (int): How many passages and notes were taken out.
    """

    passages: list[int]
    notes: list[int]
    pilots: list[int]
    subjects: list[str]
    taken_out: int
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        passages = self.passages

        notes = self.notes

        pilots = self.pilots

        subjects = self.subjects

        taken_out = self.taken_out

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "passages": passages,
                "notes": notes,
                "pilots": pilots,
                "subjects": subjects,
                "taken_out": taken_out,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        passages = cast(list[int], d.pop("passages"))

        notes = cast(list[int], d.pop("notes"))

        pilots = cast(list[int], d.pop("pilots"))

        subjects = cast(list[str], d.pop("subjects"))

        taken_out = d.pop("taken_out")

        story_changes = cls(
            passages=passages,
            notes=notes,
            pilots=pilots,
            subjects=subjects,
            taken_out=taken_out,
        )

        story_changes.additional_properties = d
        return story_changes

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
