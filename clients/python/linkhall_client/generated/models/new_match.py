from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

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
    from ..models.new_match_metadata_type_0 import NewMatchMetadataType0
    from ..models.rise_rules import RiseRules
    from ..models.sandbox import Sandbox
    from ..models.unknown_rules import UnknownRules


T = TypeVar("T", bound="NewMatch")


@_attrs_define
class NewMatch:
    """A match to open.

    Attributes:
        rules (LinkoRules | LinksBlitzRules | LinksCrossRules | LinksCruelRules | LinksNegativeRules |
            LinksOriginalRules | LinksSpeedyRules | LinksStormRules | RiseRules | UnknownRules): A game and its options,
            told apart by `game`.
        title (None | str | Unset): A name for the lobby and the notes.
        visibility (str | Unset): `public` is listed, and `private` needs a token. Default: 'unlisted'.
        seat_recovery (bool | Unset): Whether the host may replace a lost token, and so take a seat. Default: True.
        expires_after_days (int | None | Unset): Days with no command until it is abandoned; null for never. Left out:
            14, or 180 for RISE.
        sandbox (None | Sandbox | Unset): Makes the match repeatable, for tests.
        host_patience_seconds (int | None | Unset): Lets hosting pass to a player: when the last seated host leaves, or
            when no host answers a claim for this long. With null it never passes.
        auto_pause (bool | Unset): Whether the match pauses itself when nobody plays. Default: True.
        record_refusals (bool | Unset): In Links, a shout, challenge or vote that the rules refuse is stored too, for
            the report. Default: False.
        group (None | str | Unset): The id of the group to open it in. It needs the group's key.
        metadata (NewMatchMetadataType0 | None | Unset): In a group: up to 16 pairs of texts, which only the group's
            keys are shown.
        counts (bool | Unset): In a group: false keeps it and its rematches out of the standings. Default: True.
    """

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
    )
    title: str | Unset | None = UNSET
    visibility: str | Unset = "unlisted"
    seat_recovery: bool | Unset = True
    expires_after_days: int | Unset | None = UNSET
    sandbox: Sandbox | Unset | None = UNSET
    host_patience_seconds: int | Unset | None = UNSET
    auto_pause: bool | Unset = True
    record_refusals: bool | Unset = False
    group: str | Unset | None = UNSET
    metadata: NewMatchMetadataType0 | Unset | None = UNSET
    counts: bool | Unset = True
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
        from ..models.new_match_metadata_type_0 import NewMatchMetadataType0
        from ..models.rise_rules import RiseRules
        from ..models.sandbox import Sandbox

        rules: dict[str, Any]
        if isinstance(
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
            ),
        ):
            rules = self.rules.to_dict()
        else:
            rules = self.rules.to_dict()

        title: str | Unset | None
        title = UNSET if isinstance(self.title, Unset) else self.title

        visibility = self.visibility

        seat_recovery = self.seat_recovery

        expires_after_days: int | Unset | None
        if isinstance(self.expires_after_days, Unset):
            expires_after_days = UNSET
        else:
            expires_after_days = self.expires_after_days

        sandbox: dict[str, Any] | Unset | None
        if isinstance(self.sandbox, Unset):
            sandbox = UNSET
        elif isinstance(self.sandbox, Sandbox):
            sandbox = self.sandbox.to_dict()
        else:
            sandbox = self.sandbox

        host_patience_seconds: int | Unset | None
        if isinstance(self.host_patience_seconds, Unset):
            host_patience_seconds = UNSET
        else:
            host_patience_seconds = self.host_patience_seconds

        auto_pause = self.auto_pause

        record_refusals = self.record_refusals

        group: str | Unset | None
        group = UNSET if isinstance(self.group, Unset) else self.group

        metadata: dict[str, Any] | Unset | None
        if isinstance(self.metadata, Unset):
            metadata = UNSET
        elif isinstance(self.metadata, NewMatchMetadataType0):
            metadata = self.metadata.to_dict()
        else:
            metadata = self.metadata

        counts = self.counts

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "rules": rules,
            }
        )
        if title is not UNSET:
            field_dict["title"] = title
        if visibility is not UNSET:
            field_dict["visibility"] = visibility
        if seat_recovery is not UNSET:
            field_dict["seat_recovery"] = seat_recovery
        if expires_after_days is not UNSET:
            field_dict["expires_after_days"] = expires_after_days
        if sandbox is not UNSET:
            field_dict["sandbox"] = sandbox
        if host_patience_seconds is not UNSET:
            field_dict["host_patience_seconds"] = host_patience_seconds
        if auto_pause is not UNSET:
            field_dict["auto_pause"] = auto_pause
        if record_refusals is not UNSET:
            field_dict["record_refusals"] = record_refusals
        if group is not UNSET:
            field_dict["group"] = group
        if metadata is not UNSET:
            field_dict["metadata"] = metadata
        if counts is not UNSET:
            field_dict["counts"] = counts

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
        from ..models.new_match_metadata_type_0 import NewMatchMetadataType0
        from ..models.rise_rules import RiseRules
        from ..models.sandbox import Sandbox
        from ..models.unknown_rules import UnknownRules

        d = dict(src_dict)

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
        ):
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
            if not isinstance(data, dict):
                raise TypeError()
            return UnknownRules.from_dict(data)

        rules = _parse_rules(d.pop("rules"))

        def _parse_title(data: object) -> str | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(str | Unset | None, data)

        title = _parse_title(d.pop("title", UNSET))

        visibility = d.pop("visibility", UNSET)

        seat_recovery = d.pop("seat_recovery", UNSET)

        def _parse_expires_after_days(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | Unset | None, data)

        expires_after_days = _parse_expires_after_days(d.pop("expires_after_days", UNSET))

        def _parse_sandbox(data: object) -> Sandbox | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return Sandbox.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Sandbox | Unset | None, data)

        sandbox = _parse_sandbox(d.pop("sandbox", UNSET))

        def _parse_host_patience_seconds(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | Unset | None, data)

        host_patience_seconds = _parse_host_patience_seconds(d.pop("host_patience_seconds", UNSET))

        auto_pause = d.pop("auto_pause", UNSET)

        record_refusals = d.pop("record_refusals", UNSET)

        def _parse_group(data: object) -> str | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(str | Unset | None, data)

        group = _parse_group(d.pop("group", UNSET))

        def _parse_metadata(data: object) -> NewMatchMetadataType0 | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return NewMatchMetadataType0.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(NewMatchMetadataType0 | Unset | None, data)

        metadata = _parse_metadata(d.pop("metadata", UNSET))

        counts = d.pop("counts", UNSET)

        new_match = cls(
            rules=rules,
            title=title,
            visibility=visibility,
            seat_recovery=seat_recovery,
            expires_after_days=expires_after_days,
            sandbox=sandbox,
            host_patience_seconds=host_patience_seconds,
            auto_pause=auto_pause,
            record_refusals=record_refusals,
            group=group,
            metadata=metadata,
            counts=counts,
        )

        new_match.additional_properties = d
        return new_match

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
