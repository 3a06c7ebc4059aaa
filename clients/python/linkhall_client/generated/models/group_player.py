from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="GroupPlayer")


@_attrs_define
class GroupPlayer:
    """Someone at the table of a group's match.

    Attributes:
        player (str): A player's id, such as `p1`.
        seat (int): A seat, counted from 0.
        name (str): Their name, as they typed it.
        bot (bool): Whether they are a bot.
        bot_level (None | str): A bot's level; null for a person.
        host (bool): Whether they may send the host's commands.
        left (bool): Whether they have left.
        resigned (bool): Whether they left by resigning.
        program (bool): Whether they said that they are an outside program.
        inherited_host (bool): Whether they host by a claim or by succession, and so have fewer rights.
        kicked (bool): Whether the host made them leave.
        staying (bool): Whether they resigned and stayed, so that they can chat and have a seat in the rematch.
        absent (bool): Whether the stand-in was called after the full wait, and they have sent no command since. It then
            needs no new wait.
        member (None | str): Your own id for them; null for a bot or a guest.
    """

    player: str
    seat: int
    name: str
    bot: bool
    bot_level: str | None
    host: bool
    left: bool
    resigned: bool
    program: bool
    inherited_host: bool
    kicked: bool
    staying: bool
    absent: bool
    member: str | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        player = self.player

        seat = self.seat

        name = self.name

        bot = self.bot

        bot_level: str | None
        bot_level = self.bot_level

        host = self.host

        left = self.left

        resigned = self.resigned

        program = self.program

        inherited_host = self.inherited_host

        kicked = self.kicked

        staying = self.staying

        absent = self.absent

        member: str | None
        member = self.member

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "player": player,
                "seat": seat,
                "name": name,
                "bot": bot,
                "bot_level": bot_level,
                "host": host,
                "left": left,
                "resigned": resigned,
                "program": program,
                "inherited_host": inherited_host,
                "kicked": kicked,
                "staying": staying,
                "absent": absent,
                "member": member,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        player = d.pop("player")

        seat = d.pop("seat")

        name = d.pop("name")

        bot = d.pop("bot")

        def _parse_bot_level(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        bot_level = _parse_bot_level(d.pop("bot_level"))

        host = d.pop("host")

        left = d.pop("left")

        resigned = d.pop("resigned")

        program = d.pop("program")

        inherited_host = d.pop("inherited_host")

        kicked = d.pop("kicked")

        staying = d.pop("staying")

        absent = d.pop("absent")

        def _parse_member(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        member = _parse_member(d.pop("member"))

        group_player = cls(
            player=player,
            seat=seat,
            name=name,
            bot=bot,
            bot_level=bot_level,
            host=host,
            left=left,
            resigned=resigned,
            program=program,
            inherited_host=inherited_host,
            kicked=kicked,
            staying=staying,
            absent=absent,
            member=member,
        )

        group_player.additional_properties = d
        return group_player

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
