from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="UploadedDeck")


@_attrs_define
class UploadedDeck:
    """A deck that the server keeps.

    Attributes:
        id (str): For the option `deck`. An upload's comes from its cards.
        green (int): How many easy cards it has.
        red (int): How many hard cards it has.
        warnings (list[str]): A sentence for each thing that was guessed or left out.
        why_no_bots (None | str): Why bots cannot play with it; null if they can.
    """

    id: str
    green: int
    red: int
    warnings: list[str]
    why_no_bots: str | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        green = self.green

        red = self.red

        warnings = self.warnings

        why_no_bots: str | None
        why_no_bots = self.why_no_bots

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "green": green,
                "red": red,
                "warnings": warnings,
                "why_no_bots": why_no_bots,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        id = d.pop("id")

        green = d.pop("green")

        red = d.pop("red")

        warnings = cast(list[str], d.pop("warnings"))

        def _parse_why_no_bots(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        why_no_bots = _parse_why_no_bots(d.pop("why_no_bots"))

        uploaded_deck = cls(
            id=id,
            green=green,
            red=red,
            warnings=warnings,
            why_no_bots=why_no_bots,
        )

        uploaded_deck.additional_properties = d
        return uploaded_deck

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
