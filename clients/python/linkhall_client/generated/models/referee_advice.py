from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.referee_verdict import RefereeVerdict


T = TypeVar("T", bound="RefereeAdvice")


@_attrs_define
class RefereeAdvice:
    """What the referee thinks. People still decide.

    Attributes:
        verdicts (list[RefereeVerdict]): One for each face, in the same order.
        is_word (bool): Whether the dictionary has the word, or each of its parts.
        is_noun (bool | None): Whether it is a noun, or a phrase around one. Null if the referee cannot tell.
    """

    verdicts: list[RefereeVerdict]
    is_word: bool
    is_noun: bool | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        verdicts = []
        for verdicts_item_data in self.verdicts:
            verdicts_item = verdicts_item_data.to_dict()
            verdicts.append(verdicts_item)

        is_word = self.is_word

        is_noun: bool | None
        is_noun = self.is_noun

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "verdicts": verdicts,
                "is_word": is_word,
                "is_noun": is_noun,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.referee_verdict import RefereeVerdict

        d = dict(src_dict)
        verdicts = []
        _verdicts = d.pop("verdicts")
        for verdicts_item_data in _verdicts:
            verdicts_item = RefereeVerdict.from_dict(verdicts_item_data)

            verdicts.append(verdicts_item)

        is_word = d.pop("is_word")

        def _parse_is_noun(data: object) -> bool | None:
            if data is None:
                return data
            return cast(bool | None, data)

        is_noun = _parse_is_noun(d.pop("is_noun"))

        referee_advice = cls(
            verdicts=verdicts,
            is_word=is_word,
            is_noun=is_noun,
        )

        referee_advice.additional_properties = d
        return referee_advice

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
