from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

T = TypeVar("T", bound="TableKick")


@_attrs_define
class TableKick:
    """The host makes a player leave.

    Attributes:
        type_ (Literal['table.kick']): Tells the kinds apart. Default: 'table.kick'.
        player (str): A player's id, such as `p1`.
        keep_out (bool | Unset): True also ends their tokens in the match and its rematches, and locks every lobby from
            now on. In a private match it ends the invite and spectator tokens too.
    """

    player: str
    type_: Literal["table.kick"] = "table.kick"
    keep_out: bool | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        player = self.player

        keep_out = self.keep_out

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "player": player,
            }
        )
        if keep_out is not UNSET:
            field_dict["keep_out"] = keep_out

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["table.kick"], d.pop("type"))
        if type_ != "table.kick":
            raise ValueError(f"type must match const 'table.kick', got '{type_}'")

        player = d.pop("player")

        keep_out = d.pop("keep_out", UNSET)

        table_kick = cls(
            type_=type_,
            player=player,
            keep_out=keep_out,
        )

        table_kick.additional_properties = d
        return table_kick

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
