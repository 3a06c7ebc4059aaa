from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="TableJoined")


@_attrs_define
class TableJoined:
    """Someone took a seat.

    Attributes:
        type_ (Literal['table.joined']): Tells the kinds apart. Default: 'table.joined'.
        player (str): A player's id, such as `p1`.
        seat (int): A seat, counted from 0.
        name (str): Their name.
        host (bool): Whether their token is a host's too.
        bot_level (None | str): A bot's level; null for a person.
        gave_entropy (bool): Whether they brought text to mix into the shuffles.
        program (bool): Whether they said that they are an outside program.
    """

    player: str
    seat: int
    name: str
    host: bool
    bot_level: str | None
    gave_entropy: bool
    program: bool
    type_: Literal["table.joined"] = "table.joined"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        player = self.player

        seat = self.seat

        name = self.name

        host = self.host

        bot_level: str | None
        bot_level = self.bot_level

        gave_entropy = self.gave_entropy

        program = self.program

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "player": player,
                "seat": seat,
                "name": name,
                "host": host,
                "bot_level": bot_level,
                "gave_entropy": gave_entropy,
                "program": program,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["table.joined"], d.pop("type"))
        if type_ != "table.joined":
            raise ValueError(f"type must match const 'table.joined', got '{type_}'")

        player = d.pop("player")

        seat = d.pop("seat")

        name = d.pop("name")

        host = d.pop("host")

        def _parse_bot_level(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        bot_level = _parse_bot_level(d.pop("bot_level"))

        gave_entropy = d.pop("gave_entropy")

        program = d.pop("program")

        table_joined = cls(
            type_=type_,
            player=player,
            seat=seat,
            name=name,
            host=host,
            bot_level=bot_level,
            gave_entropy=gave_entropy,
            program=program,
        )

        table_joined.additional_properties = d
        return table_joined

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
