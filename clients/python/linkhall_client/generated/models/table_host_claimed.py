from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="TableHostClaimed")


@_attrs_define
class TableHostClaimed:
    """A player asked to host. Any command of a host's ends the claim.

    Attributes:
        type_ (Literal['table.host_claimed']): Tells the kinds apart. Default: 'table.host_claimed'.
        player (str): A player's id, such as `p1`.
        name (str): Their name.
        ends_at (datetime.datetime): When they become a host, unless an outage puts it off.
    """

    player: str
    name: str
    ends_at: datetime.datetime
    type_: Literal["table.host_claimed"] = "table.host_claimed"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        player = self.player

        name = self.name

        ends_at = self.ends_at.isoformat()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "player": player,
                "name": name,
                "ends_at": ends_at,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["table.host_claimed"], d.pop("type"))
        if type_ != "table.host_claimed":
            raise ValueError(f"type must match const 'table.host_claimed', got '{type_}'")

        player = d.pop("player")

        name = d.pop("name")

        ends_at = datetime.datetime.fromisoformat(d.pop("ends_at"))

        table_host_claimed = cls(
            type_=type_,
            player=player,
            name=name,
            ends_at=ends_at,
        )

        table_host_claimed.additional_properties = d
        return table_host_claimed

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
