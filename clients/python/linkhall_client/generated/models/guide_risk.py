from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.guide_reason import GuideReason


T = TypeVar("T", bound="GuideRisk")


@_attrs_define
class GuideRisk:
    """A kind of scene.

    Attributes:
        risk (str): As in the state.
        meaning (str): What it asks of the outcome, as a sentence.
        reasons (list[GuideReason]): The rules that lead to it.
    """

    risk: str
    meaning: str
    reasons: list[GuideReason]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        risk = self.risk

        meaning = self.meaning

        reasons = []
        for reasons_item_data in self.reasons:
            reasons_item = reasons_item_data.to_dict()
            reasons.append(reasons_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "risk": risk,
                "meaning": meaning,
                "reasons": reasons,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.guide_reason import GuideReason

        d = dict(src_dict)
        risk = d.pop("risk")

        meaning = d.pop("meaning")

        reasons = []
        _reasons = d.pop("reasons")
        for reasons_item_data in _reasons:
            reasons_item = GuideReason.from_dict(reasons_item_data)

            reasons.append(reasons_item)

        guide_risk = cls(
            risk=risk,
            meaning=meaning,
            reasons=reasons,
        )

        guide_risk.additional_properties = d
        return guide_risk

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
