from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.rise_clocks import RiseClocks
    from ..models.rise_passage import RisePassage
    from ..models.story_break import StoryBreak
    from ..models.story_changes import StoryChanges
    from ..models.story_ending import StoryEnding
    from ..models.story_pilot import StoryPilot
    from ..models.story_scene import StoryScene


T = TypeVar("T", bound="StoryNotes")


@_attrs_define
class StoryNotes:
    """The story of a RISE match so far. It is the same for every reader.

    Attributes:
        kind (Literal['story']): Tells the kinds apart. Default: 'story'.
        match (str): The match's id.
        title (str): The story's name, or the match's title, or one made from the pilots' names.
        status (str): How far the match has come.
        started (datetime.datetime | None): When play began.
        ended (datetime.datetime | None): When the match was finished or abandoned.
        mechanics (bool): Whether cards and clocks are included.
        pilots (list[StoryPilot]): By seat.
        mech (None | str): The machine that they share.
        mission (None | str): What they set out to do.
        enemy (None | str): Who stands against them.
        scenes (list[StoryScene]): In order.
        clocks (None | RiseClocks): The clocks now; null in the lobby and without `mechanics`.
        ending (None | StoryEnding): Null until play has ended.
        epilogue (list[RisePassage]): In the order of writing.
        playset_name (None | str): The playset that the prompts come from, if it has a name.
        playset_credit (None | str): Who wrote it.
        changed_after_end (StoryChanges): What reads otherwise than when the match ended, and so otherwise than in its
            audit.
        broke_off (None | StoryBreak): Null unless the match ended before play did.
    """

    match: str
    title: str
    status: str
    started: datetime.datetime | None
    ended: datetime.datetime | None
    mechanics: bool
    pilots: list[StoryPilot]
    mech: str | None
    mission: str | None
    enemy: str | None
    scenes: list[StoryScene]
    clocks: RiseClocks | None
    ending: StoryEnding | None
    epilogue: list[RisePassage]
    playset_name: str | None
    playset_credit: str | None
    changed_after_end: StoryChanges
    broke_off: StoryBreak | None
    kind: Literal["story"] = "story"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.rise_clocks import RiseClocks
        from ..models.story_break import StoryBreak
        from ..models.story_ending import StoryEnding

        kind = self.kind

        match = self.match

        title = self.title

        status = self.status

        started: str | None
        if isinstance(self.started, datetime.datetime):
            started = self.started.isoformat()
        else:
            started = self.started

        ended: str | None
        ended = self.ended.isoformat() if isinstance(self.ended, datetime.datetime) else self.ended

        mechanics = self.mechanics

        pilots = []
        for pilots_item_data in self.pilots:
            pilots_item = pilots_item_data.to_dict()
            pilots.append(pilots_item)

        mech: str | None
        mech = self.mech

        mission: str | None
        mission = self.mission

        enemy: str | None
        enemy = self.enemy

        scenes = []
        for scenes_item_data in self.scenes:
            scenes_item = scenes_item_data.to_dict()
            scenes.append(scenes_item)

        clocks: dict[str, Any] | None
        clocks = self.clocks.to_dict() if isinstance(self.clocks, RiseClocks) else self.clocks

        ending: dict[str, Any] | None
        ending = self.ending.to_dict() if isinstance(self.ending, StoryEnding) else self.ending

        epilogue = []
        for epilogue_item_data in self.epilogue:
            epilogue_item = epilogue_item_data.to_dict()
            epilogue.append(epilogue_item)

        playset_name: str | None
        playset_name = self.playset_name

        playset_credit: str | None
        playset_credit = self.playset_credit

        changed_after_end = self.changed_after_end.to_dict()

        broke_off: dict[str, Any] | None
        if isinstance(self.broke_off, StoryBreak):
            broke_off = self.broke_off.to_dict()
        else:
            broke_off = self.broke_off

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "kind": kind,
                "match": match,
                "title": title,
                "status": status,
                "started": started,
                "ended": ended,
                "mechanics": mechanics,
                "pilots": pilots,
                "mech": mech,
                "mission": mission,
                "enemy": enemy,
                "scenes": scenes,
                "clocks": clocks,
                "ending": ending,
                "epilogue": epilogue,
                "playset_name": playset_name,
                "playset_credit": playset_credit,
                "changed_after_end": changed_after_end,
                "broke_off": broke_off,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.rise_clocks import RiseClocks
        from ..models.rise_passage import RisePassage
        from ..models.story_break import StoryBreak
        from ..models.story_changes import StoryChanges
        from ..models.story_ending import StoryEnding
        from ..models.story_pilot import StoryPilot
        from ..models.story_scene import StoryScene

        d = dict(src_dict)
        kind = cast(Literal["story"], d.pop("kind"))
        if kind != "story":
            raise ValueError(f"kind must match const 'story', got '{kind}'")

        match = d.pop("match")

        title = d.pop("title")

        status = d.pop("status")

        def _parse_started(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                return datetime.datetime.fromisoformat(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        started = _parse_started(d.pop("started"))

        def _parse_ended(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                return datetime.datetime.fromisoformat(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        ended = _parse_ended(d.pop("ended"))

        mechanics = d.pop("mechanics")

        pilots = []
        _pilots = d.pop("pilots")
        for pilots_item_data in _pilots:
            pilots_item = StoryPilot.from_dict(pilots_item_data)

            pilots.append(pilots_item)

        def _parse_mech(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        mech = _parse_mech(d.pop("mech"))

        def _parse_mission(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        mission = _parse_mission(d.pop("mission"))

        def _parse_enemy(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        enemy = _parse_enemy(d.pop("enemy"))

        scenes = []
        _scenes = d.pop("scenes")
        for scenes_item_data in _scenes:
            scenes_item = StoryScene.from_dict(scenes_item_data)

            scenes.append(scenes_item)

        def _parse_clocks(data: object) -> RiseClocks | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseClocks.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(RiseClocks | None, data)

        clocks = _parse_clocks(d.pop("clocks"))

        def _parse_ending(data: object) -> StoryEnding | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return StoryEnding.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(StoryEnding | None, data)

        ending = _parse_ending(d.pop("ending"))

        epilogue = []
        _epilogue = d.pop("epilogue")
        for epilogue_item_data in _epilogue:
            epilogue_item = RisePassage.from_dict(epilogue_item_data)

            epilogue.append(epilogue_item)

        def _parse_playset_name(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        playset_name = _parse_playset_name(d.pop("playset_name"))

        def _parse_playset_credit(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        playset_credit = _parse_playset_credit(d.pop("playset_credit"))

        changed_after_end = StoryChanges.from_dict(d.pop("changed_after_end"))

        def _parse_broke_off(data: object) -> StoryBreak | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return StoryBreak.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(StoryBreak | None, data)

        broke_off = _parse_broke_off(d.pop("broke_off"))

        story_notes = cls(
            kind=kind,
            match=match,
            title=title,
            status=status,
            started=started,
            ended=ended,
            mechanics=mechanics,
            pilots=pilots,
            mech=mech,
            mission=mission,
            enemy=enemy,
            scenes=scenes,
            clocks=clocks,
            ending=ending,
            epilogue=epilogue,
            playset_name=playset_name,
            playset_credit=playset_credit,
            changed_after_end=changed_after_end,
            broke_off=broke_off,
        )

        story_notes.additional_properties = d
        return story_notes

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
