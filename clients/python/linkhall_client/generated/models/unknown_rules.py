from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define

T = TypeVar("T", bound="UnknownRules")


@_attrs_define(init=False)
class UnknownRules:
    """A kind that is newer than this client. Read its fields as a dict's.

    Attributes:
        game (str):
    """

    game: Literal["unknown"]
    additional_properties: dict[str, Any]

    def __init__(self, game: str) -> None:
        self.game = cast(Literal["unknown"], game)
        self.additional_properties = {}

    def to_dict(self) -> dict[str, Any]:
        game = self.game

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "game": game,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        game = d.pop("game")

        unknown_rules = cls(
            game=game,
        )

        unknown_rules.additional_properties = d
        return unknown_rules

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
