from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.rise_clocks import RiseClocks
    from ..models.rise_hint import RiseHint
    from ..models.rise_passage import RisePassage


T = TypeVar("T", bound="StoryScene")


@_attrs_define
class StoryScene:
    """A scene whose cards were turned up. `cards` to `clocks` need `mechanics`.

    Attributes:
        number (int): From 1.
        lead (int): Who played first.
        combination (str): The id of its final combination.
        combination_name (str): That combination's name.
        prompt (str): What the pilots answered.
        passages (list[RisePassage]): In the order of writing.
        note (None | str): What the outcome meant in the story.
        cards (list[str] | None): The lead's card, then the other pilot's.
        hint (None | RiseHint): What the lead told of their card.
        risk (None | str): The kind of scene.
        risk_reason (None | str): The rule that made it so.
        risk_why (None | str): That rule as a sentence.
        outcome (None | str): Null until the scene is resolved.
        extra (None | str): A dangerous scene's second tick, unless the first ended play.
        ticks (list[str] | None): The clocks that ticked, in order.
        clocks (None | RiseClocks): The clocks after the scene; null until it is resolved.
        name (None | str): What the pilots call it.
    """

    number: int
    lead: int
    combination: str
    combination_name: str
    prompt: str
    passages: list[RisePassage]
    note: str | None
    cards: list[str] | None
    hint: RiseHint | None
    risk: str | None
    risk_reason: str | None
    risk_why: str | None
    outcome: str | None
    extra: str | None
    ticks: list[str] | None
    clocks: RiseClocks | None
    name: str | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.rise_clocks import RiseClocks
        from ..models.rise_hint import RiseHint

        number = self.number

        lead = self.lead

        combination = self.combination

        combination_name = self.combination_name

        prompt = self.prompt

        passages = []
        for passages_item_data in self.passages:
            passages_item = passages_item_data.to_dict()
            passages.append(passages_item)

        note: str | None
        note = self.note

        cards: list[str] | None
        cards = self.cards if isinstance(self.cards, list) else self.cards

        hint: dict[str, Any] | None
        hint = self.hint.to_dict() if isinstance(self.hint, RiseHint) else self.hint

        risk: str | None
        risk = self.risk

        risk_reason: str | None
        risk_reason = self.risk_reason

        risk_why: str | None
        risk_why = self.risk_why

        outcome: str | None
        outcome = self.outcome

        extra: str | None
        extra = self.extra

        ticks: list[str] | None
        ticks = self.ticks if isinstance(self.ticks, list) else self.ticks

        clocks: dict[str, Any] | None
        clocks = self.clocks.to_dict() if isinstance(self.clocks, RiseClocks) else self.clocks

        name: str | None
        name = self.name

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "number": number,
                "lead": lead,
                "combination": combination,
                "combination_name": combination_name,
                "prompt": prompt,
                "passages": passages,
                "note": note,
                "cards": cards,
                "hint": hint,
                "risk": risk,
                "risk_reason": risk_reason,
                "risk_why": risk_why,
                "outcome": outcome,
                "extra": extra,
                "ticks": ticks,
                "clocks": clocks,
                "name": name,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.rise_clocks import RiseClocks
        from ..models.rise_hint import RiseHint
        from ..models.rise_passage import RisePassage

        d = dict(src_dict)
        number = d.pop("number")

        lead = d.pop("lead")

        combination = d.pop("combination")

        combination_name = d.pop("combination_name")

        prompt = d.pop("prompt")

        passages = []
        _passages = d.pop("passages")
        for passages_item_data in _passages:
            passages_item = RisePassage.from_dict(passages_item_data)

            passages.append(passages_item)

        def _parse_note(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        note = _parse_note(d.pop("note"))

        def _parse_cards(data: object) -> list[str] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                return cast(list[str], data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[str] | None, data)

        cards = _parse_cards(d.pop("cards"))

        def _parse_hint(data: object) -> RiseHint | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseHint.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(RiseHint | None, data)

        hint = _parse_hint(d.pop("hint"))

        def _parse_risk(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        risk = _parse_risk(d.pop("risk"))

        def _parse_risk_reason(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        risk_reason = _parse_risk_reason(d.pop("risk_reason"))

        def _parse_risk_why(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        risk_why = _parse_risk_why(d.pop("risk_why"))

        def _parse_outcome(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        outcome = _parse_outcome(d.pop("outcome"))

        def _parse_extra(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        extra = _parse_extra(d.pop("extra"))

        def _parse_ticks(data: object) -> list[str] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                return cast(list[str], data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[str] | None, data)

        ticks = _parse_ticks(d.pop("ticks"))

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

        def _parse_name(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        name = _parse_name(d.pop("name"))

        story_scene = cls(
            number=number,
            lead=lead,
            combination=combination,
            combination_name=combination_name,
            prompt=prompt,
            passages=passages,
            note=note,
            cards=cards,
            hint=hint,
            risk=risk,
            risk_reason=risk_reason,
            risk_why=risk_why,
            outcome=outcome,
            extra=extra,
            ticks=ticks,
            clocks=clocks,
            name=name,
        )

        story_scene.additional_properties = d
        return story_scene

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
