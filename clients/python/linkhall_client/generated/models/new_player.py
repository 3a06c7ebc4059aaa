from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

T = TypeVar("T", bound="NewPlayer")


@_attrs_define
class NewPlayer:
    """Someone who wants a seat.

    Attributes:
        name (str): What the others see. It must differ from theirs.
        entropy (None | str | Unset): Any random text. It is mixed into every shuffle, so that the operator cannot pick
            the deal.
        program (bool | Unset): Marks an outside program. Everyone sees it, and it changes no right. Default: False.
        member (None | str | Unset): With a group's key: your own id for this person, which only the group's keys are
            shown.
    """

    name: str
    entropy: str | Unset | None = UNSET
    program: bool | Unset = False
    member: str | Unset | None = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        name = self.name

        entropy: str | Unset | None
        entropy = UNSET if isinstance(self.entropy, Unset) else self.entropy

        program = self.program

        member: str | Unset | None
        member = UNSET if isinstance(self.member, Unset) else self.member

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "name": name,
            }
        )
        if entropy is not UNSET:
            field_dict["entropy"] = entropy
        if program is not UNSET:
            field_dict["program"] = program
        if member is not UNSET:
            field_dict["member"] = member

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        name = d.pop("name")

        def _parse_entropy(data: object) -> str | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(str | Unset | None, data)

        entropy = _parse_entropy(d.pop("entropy", UNSET))

        program = d.pop("program", UNSET)

        def _parse_member(data: object) -> str | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(str | Unset | None, data)

        member = _parse_member(d.pop("member", UNSET))

        new_player = cls(
            name=name,
            entropy=entropy,
            program=program,
            member=member,
        )

        new_player.additional_properties = d
        return new_player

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
