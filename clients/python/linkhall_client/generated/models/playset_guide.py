from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.guide_ending import GuideEnding
    from ..models.guide_risk import GuideRisk
    from ..models.guide_row import GuideRow


T = TypeVar("T", bound="PlaysetGuide")


@_attrs_define
class PlaysetGuide:
    """RISE with one playset, in sentences for a newcomer.

    Attributes:
        name (None | str): The playset's name.
        credit (None | str): Who wrote it.
        rows (list[GuideRow]): The first that fits two cards names their combination.
        risks (list[GuideRisk]): Safe, risky and dangerous.
        endings (list[GuideEnding]): Three for each clock.
    """

    name: str | None
    credit: str | None
    rows: list[GuideRow]
    risks: list[GuideRisk]
    endings: list[GuideEnding]
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        name: str | None
        name = self.name

        credit: str | None
        credit = self.credit

        rows = []
        for rows_item_data in self.rows:
            rows_item = rows_item_data.to_dict()
            rows.append(rows_item)

        risks = []
        for risks_item_data in self.risks:
            risks_item = risks_item_data.to_dict()
            risks.append(risks_item)

        endings = []
        for endings_item_data in self.endings:
            endings_item = endings_item_data.to_dict()
            endings.append(endings_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "name": name,
                "credit": credit,
                "rows": rows,
                "risks": risks,
                "endings": endings,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.guide_ending import GuideEnding
        from ..models.guide_risk import GuideRisk
        from ..models.guide_row import GuideRow

        d = dict(src_dict)

        def _parse_name(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        name = _parse_name(d.pop("name"))

        def _parse_credit(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        credit = _parse_credit(d.pop("credit"))

        rows = []
        _rows = d.pop("rows")
        for rows_item_data in _rows:
            rows_item = GuideRow.from_dict(rows_item_data)

            rows.append(rows_item)

        risks = []
        _risks = d.pop("risks")
        for risks_item_data in _risks:
            risks_item = GuideRisk.from_dict(risks_item_data)

            risks.append(risks_item)

        endings = []
        _endings = d.pop("endings")
        for endings_item_data in _endings:
            endings_item = GuideEnding.from_dict(endings_item_data)

            endings.append(endings_item)

        playset_guide = cls(
            name=name,
            credit=credit,
            rows=rows,
            risks=risks,
            endings=endings,
        )

        playset_guide.additional_properties = d
        return playset_guide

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
