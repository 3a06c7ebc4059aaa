from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.rise_ending import RiseEnding


T = TypeVar("T", bound="StoryBreak")


@_attrs_define
class StoryBreak:
    """How the clocks stood when a story was abandoned or expired in the midst of play.

    Attributes:
        degrees (None | RiseEnding): How each clock read; null without `mechanics`.
        meanings (list[str]): What mission, danger and enemy mean, a sentence each.
    """

    degrees: RiseEnding | None
    meanings: list[str]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.rise_ending import RiseEnding

        degrees: dict[str, Any] | None
        degrees = self.degrees.to_dict() if isinstance(self.degrees, RiseEnding) else self.degrees

        meanings = self.meanings

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "degrees": degrees,
                "meanings": meanings,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.rise_ending import RiseEnding

        d = dict(src_dict)

        def _parse_degrees(data: object) -> RiseEnding | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseEnding.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(RiseEnding | None, data)

        degrees = _parse_degrees(d.pop("degrees"))

        meanings = cast(list[str], d.pop("meanings"))

        story_break = cls(
            degrees=degrees,
            meanings=meanings,
        )

        story_break.additional_properties = d
        return story_break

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
