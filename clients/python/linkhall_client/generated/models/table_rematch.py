from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.linko_rules import LinkoRules
    from ..models.links_blitz_rules import LinksBlitzRules
    from ..models.links_cross_rules import LinksCrossRules
    from ..models.links_cruel_rules import LinksCruelRules
    from ..models.links_negative_rules import LinksNegativeRules
    from ..models.links_original_rules import LinksOriginalRules
    from ..models.links_speedy_rules import LinksSpeedyRules
    from ..models.links_storm_rules import LinksStormRules
    from ..models.rise_rules import RiseRules
    from ..models.unknown_rules import UnknownRules


T = TypeVar("T", bound="TableRematch")


@_attrs_define
class TableRematch:
    """After the end, open a new lobby for those who stayed. Every token works there too.

    Attributes:
        type_ (Literal['table.rematch']): Tells the kinds apart. Default: 'table.rematch'.
        rules (LinkoRules | LinksBlitzRules | LinksCrossRules | LinksCruelRules | LinksNegativeRules |
            LinksOriginalRules | LinksSpeedyRules | LinksStormRules | None | RiseRules | UnknownRules | Unset): Other rules,
            or another game; the same as before if null.
        rotate (bool | Unset): True moves the seats on, so that the next player or team begins.
    """

    type_: Literal["table.rematch"] = "table.rematch"
    rules: (
        LinkoRules
        | LinksBlitzRules
        | LinksCrossRules
        | LinksCruelRules
        | LinksNegativeRules
        | LinksOriginalRules
        | LinksSpeedyRules
        | LinksStormRules
        | RiseRules
        | UnknownRules
        | Unset
        | None
    ) = UNSET
    rotate: bool | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.linko_rules import LinkoRules
        from ..models.links_blitz_rules import LinksBlitzRules
        from ..models.links_cross_rules import LinksCrossRules
        from ..models.links_cruel_rules import LinksCruelRules
        from ..models.links_negative_rules import LinksNegativeRules
        from ..models.links_original_rules import LinksOriginalRules
        from ..models.links_speedy_rules import LinksSpeedyRules
        from ..models.links_storm_rules import LinksStormRules
        from ..models.rise_rules import RiseRules
        from ..models.unknown_rules import UnknownRules

        type_ = self.type_

        rules: dict[str, Any] | Unset | None
        if isinstance(self.rules, Unset):
            rules = UNSET
        elif isinstance(
            self.rules,
            (
                LinksOriginalRules,
                LinksNegativeRules,
                LinksCruelRules,
                LinksSpeedyRules,
                LinksCrossRules,
                LinksStormRules,
                LinksBlitzRules,
                LinkoRules,
                RiseRules,
                UnknownRules,
            ),
        ):
            rules = self.rules.to_dict()
        else:
            rules = self.rules

        rotate = self.rotate

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
            }
        )
        if rules is not UNSET:
            field_dict["rules"] = rules
        if rotate is not UNSET:
            field_dict["rotate"] = rotate

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.linko_rules import LinkoRules
        from ..models.links_blitz_rules import LinksBlitzRules
        from ..models.links_cross_rules import LinksCrossRules
        from ..models.links_cruel_rules import LinksCruelRules
        from ..models.links_negative_rules import LinksNegativeRules
        from ..models.links_original_rules import LinksOriginalRules
        from ..models.links_speedy_rules import LinksSpeedyRules
        from ..models.links_storm_rules import LinksStormRules
        from ..models.rise_rules import RiseRules
        from ..models.unknown_rules import UnknownRules

        d = dict(src_dict)
        type_ = cast(Literal["table.rematch"], d.pop("type"))
        if type_ != "table.rematch":
            raise ValueError(f"type must match const 'table.rematch', got '{type_}'")

        def _parse_rules(
            data: object,
        ) -> (
            LinkoRules
            | LinksBlitzRules
            | LinksCrossRules
            | LinksCruelRules
            | LinksNegativeRules
            | LinksOriginalRules
            | LinksSpeedyRules
            | LinksStormRules
            | RiseRules
            | UnknownRules
            | Unset
            | None
        ):
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksOriginalRules.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksNegativeRules.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksCruelRules.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksSpeedyRules.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksCrossRules.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksStormRules.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksBlitzRules.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinkoRules.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseRules.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return UnknownRules.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(
                LinkoRules
                | LinksBlitzRules
                | LinksCrossRules
                | LinksCruelRules
                | LinksNegativeRules
                | LinksOriginalRules
                | LinksSpeedyRules
                | LinksStormRules
                | RiseRules
                | UnknownRules
                | Unset
                | None,
                data,
            )

        rules = _parse_rules(d.pop("rules", UNSET))

        rotate = d.pop("rotate", UNSET)

        table_rematch = cls(
            type_=type_,
            rules=rules,
            rotate=rotate,
        )

        table_rematch.additional_properties = d
        return table_rematch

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
