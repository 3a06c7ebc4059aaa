from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.rise_clocks import RiseClocks
    from ..models.rise_descriptions import RiseDescriptions
    from ..models.rise_ending import RiseEnding
    from ..models.rise_hint import RiseHint
    from ..models.rise_names import RiseNames
    from ..models.rise_passage import RisePassage
    from ..models.rise_proposal import RiseProposal
    from ..models.rise_steps import RiseSteps


T = TypeVar("T", bound="RiseState")


@_attrs_define
class RiseState:
    """RISE as you may see it. The story so far is in the notes.

    Attributes:
        game (Literal['rise']): Tells the kinds apart. Default: 'rise'.
        phase (str): What is due: the lead's card, the other card, the scene, or the epilogue.
        scene (int): The scene, from 1. In the epilogue, the last one that began.
        lead (int): Who plays first in this scene.
        hand (list[str] | None): Your cards; null for a spectator.
        hand_sizes (list[int]): By seat.
        deck_size (int): The cards left in the deck.
        hint_kinds (list[str]): What the lead may tell now; empty outside phase `lead`.
        hint (None | RiseHint): What the lead told in this scene.
        played (None | str): Your card, while it lies face down.
        cards (list[str] | None): The lead's card, then the other's; null until both are up.
        combination (None | str): The id of the scene's combination.
        combination_name (None | str): Its name.
        prompt (None | str): What the pilots answer.
        first_say (int | None): Whose the first passage is; null once both may write.
        risk (None | str): The kind of scene.
        risk_reason (None | str): The rule that made it so.
        risk_why (None | str): That rule as an English sentence.
        proposal (None | RiseProposal): The outcome that waits for the other pilot.
        clocks (RiseClocks): The three clocks. A full one ends play.
        ending (None | RiseEnding): How each clock reads, once play has ended.
        end_reason (None | str): Why play ended.
        ending_meanings (list[str] | None): What the mission, danger and enemy clocks mean for the epilogue, an English
            sentence each.
        wants_end (list[int]): Who wishes to end the story.
        closed (list[int]): Who is done with the epilogue.
        descriptions (RiseDescriptions): Who and what the story is about. Each is null until a pilot describes it.
        passages (list[RisePassage]): The last ten of this scene or of the epilogue, less any that were taken out.
        playset_name (None | str): The name of the match's playset, if it has one.
        partial_from (RiseSteps): A number of steps on each clock.
        extra_cancelled (bool): Whether the last scene's first tick ended play, so that its `extra` never ticked.
        names (RiseNames): The names that the pilots gave. Each is null until then.
    """

    phase: str
    scene: int
    lead: int
    hand: list[str] | None
    hand_sizes: list[int]
    deck_size: int
    hint_kinds: list[str]
    hint: RiseHint | None
    played: str | None
    cards: list[str] | None
    combination: str | None
    combination_name: str | None
    prompt: str | None
    first_say: int | None
    risk: str | None
    risk_reason: str | None
    risk_why: str | None
    proposal: RiseProposal | None
    clocks: RiseClocks
    ending: RiseEnding | None
    end_reason: str | None
    ending_meanings: list[str] | None
    wants_end: list[int]
    closed: list[int]
    descriptions: RiseDescriptions
    passages: list[RisePassage]
    playset_name: str | None
    partial_from: RiseSteps
    extra_cancelled: bool
    names: RiseNames
    game: Literal["rise"] = "rise"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.rise_ending import RiseEnding
        from ..models.rise_hint import RiseHint
        from ..models.rise_proposal import RiseProposal

        game = self.game

        phase = self.phase

        scene = self.scene

        lead = self.lead

        hand: list[str] | None
        hand = self.hand if isinstance(self.hand, list) else self.hand

        hand_sizes = self.hand_sizes

        deck_size = self.deck_size

        hint_kinds = self.hint_kinds

        hint: dict[str, Any] | None
        hint = self.hint.to_dict() if isinstance(self.hint, RiseHint) else self.hint

        played: str | None
        played = self.played

        cards: list[str] | None
        cards = self.cards if isinstance(self.cards, list) else self.cards

        combination: str | None
        combination = self.combination

        combination_name: str | None
        combination_name = self.combination_name

        prompt: str | None
        prompt = self.prompt

        first_say: int | None
        first_say = self.first_say

        risk: str | None
        risk = self.risk

        risk_reason: str | None
        risk_reason = self.risk_reason

        risk_why: str | None
        risk_why = self.risk_why

        proposal: dict[str, Any] | None
        if isinstance(self.proposal, RiseProposal):
            proposal = self.proposal.to_dict()
        else:
            proposal = self.proposal

        clocks = self.clocks.to_dict()

        ending: dict[str, Any] | None
        ending = self.ending.to_dict() if isinstance(self.ending, RiseEnding) else self.ending

        end_reason: str | None
        end_reason = self.end_reason

        ending_meanings: list[str] | None
        if isinstance(self.ending_meanings, list):
            ending_meanings = self.ending_meanings

        else:
            ending_meanings = self.ending_meanings

        wants_end = self.wants_end

        closed = self.closed

        descriptions = self.descriptions.to_dict()

        passages = []
        for passages_item_data in self.passages:
            passages_item = passages_item_data.to_dict()
            passages.append(passages_item)

        playset_name: str | None
        playset_name = self.playset_name

        partial_from = self.partial_from.to_dict()

        extra_cancelled = self.extra_cancelled

        names = self.names.to_dict()

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "game": game,
                "phase": phase,
                "scene": scene,
                "lead": lead,
                "hand": hand,
                "hand_sizes": hand_sizes,
                "deck_size": deck_size,
                "hint_kinds": hint_kinds,
                "hint": hint,
                "played": played,
                "cards": cards,
                "combination": combination,
                "combination_name": combination_name,
                "prompt": prompt,
                "first_say": first_say,
                "risk": risk,
                "risk_reason": risk_reason,
                "risk_why": risk_why,
                "proposal": proposal,
                "clocks": clocks,
                "ending": ending,
                "end_reason": end_reason,
                "ending_meanings": ending_meanings,
                "wants_end": wants_end,
                "closed": closed,
                "descriptions": descriptions,
                "passages": passages,
                "playset_name": playset_name,
                "partial_from": partial_from,
                "extra_cancelled": extra_cancelled,
                "names": names,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.rise_clocks import RiseClocks
        from ..models.rise_descriptions import RiseDescriptions
        from ..models.rise_ending import RiseEnding
        from ..models.rise_hint import RiseHint
        from ..models.rise_names import RiseNames
        from ..models.rise_passage import RisePassage
        from ..models.rise_proposal import RiseProposal
        from ..models.rise_steps import RiseSteps

        d = dict(src_dict)
        game = cast(Literal["rise"], d.pop("game"))
        if game != "rise":
            raise ValueError(f"game must match const 'rise', got '{game}'")

        phase = d.pop("phase")

        scene = d.pop("scene")

        lead = d.pop("lead")

        def _parse_hand(data: object) -> list[str] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                return cast(list[str], data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[str] | None, data)

        hand = _parse_hand(d.pop("hand"))

        hand_sizes = cast(list[int], d.pop("hand_sizes"))

        deck_size = d.pop("deck_size")

        hint_kinds = cast(list[str], d.pop("hint_kinds"))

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

        def _parse_played(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        played = _parse_played(d.pop("played"))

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

        def _parse_combination(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        combination = _parse_combination(d.pop("combination"))

        def _parse_combination_name(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        combination_name = _parse_combination_name(d.pop("combination_name"))

        def _parse_prompt(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        prompt = _parse_prompt(d.pop("prompt"))

        def _parse_first_say(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        first_say = _parse_first_say(d.pop("first_say"))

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

        def _parse_proposal(data: object) -> RiseProposal | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseProposal.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(RiseProposal | None, data)

        proposal = _parse_proposal(d.pop("proposal"))

        clocks = RiseClocks.from_dict(d.pop("clocks"))

        def _parse_ending(data: object) -> RiseEnding | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseEnding.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(RiseEnding | None, data)

        ending = _parse_ending(d.pop("ending"))

        def _parse_end_reason(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        end_reason = _parse_end_reason(d.pop("end_reason"))

        def _parse_ending_meanings(data: object) -> list[str] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                return cast(list[str], data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[str] | None, data)

        ending_meanings = _parse_ending_meanings(d.pop("ending_meanings"))

        wants_end = cast(list[int], d.pop("wants_end"))

        closed = cast(list[int], d.pop("closed"))

        descriptions = RiseDescriptions.from_dict(d.pop("descriptions"))

        passages = []
        _passages = d.pop("passages")
        for passages_item_data in _passages:
            passages_item = RisePassage.from_dict(passages_item_data)

            passages.append(passages_item)

        def _parse_playset_name(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        playset_name = _parse_playset_name(d.pop("playset_name"))

        partial_from = RiseSteps.from_dict(d.pop("partial_from"))

        extra_cancelled = d.pop("extra_cancelled")

        names = RiseNames.from_dict(d.pop("names"))

        rise_state = cls(
            game=game,
            phase=phase,
            scene=scene,
            lead=lead,
            hand=hand,
            hand_sizes=hand_sizes,
            deck_size=deck_size,
            hint_kinds=hint_kinds,
            hint=hint,
            played=played,
            cards=cards,
            combination=combination,
            combination_name=combination_name,
            prompt=prompt,
            first_say=first_say,
            risk=risk,
            risk_reason=risk_reason,
            risk_why=risk_why,
            proposal=proposal,
            clocks=clocks,
            ending=ending,
            end_reason=end_reason,
            ending_meanings=ending_meanings,
            wants_end=wants_end,
            closed=closed,
            descriptions=descriptions,
            passages=passages,
            playset_name=playset_name,
            partial_from=partial_from,
            extra_cancelled=extra_cancelled,
            names=names,
        )

        rise_state.additional_properties = d
        return rise_state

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
