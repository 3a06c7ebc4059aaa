from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="TableClaimRefused")


@_attrs_define
class TableClaimRefused:
    """A host answered a claim to host.

    Attributes:
        type_ (Literal['table.claim_refused']): Tells the kinds apart. Default: 'table.claim_refused'.
        player (str): Whose claim it was.
        name (str): Their name.
    """

    player: str
    name: str
    type_: Literal["table.claim_refused"] = "table.claim_refused"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        player = self.player

        name = self.name

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "player": player,
                "name": name,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["table.claim_refused"], d.pop("type"))
        if type_ != "table.claim_refused":
            raise ValueError(f"type must match const 'table.claim_refused', got '{type_}'")

        player = d.pop("player")

        name = d.pop("name")

        table_claim_refused = cls(
            type_=type_,
            player=player,
            name=name,
        )

        table_claim_refused.additional_properties = d
        return table_claim_refused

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
