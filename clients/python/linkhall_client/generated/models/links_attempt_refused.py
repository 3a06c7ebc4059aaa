from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

T = TypeVar("T", bound="LinksAttemptRefused")


@_attrs_define
class LinksAttemptRefused:
    """The rules refused a shout, challenge or vote. Of another's you see only seat and type.

    Attributes:
        type_ (Literal['links.attempt_refused']): Tells the kinds apart. Default: 'links.attempt_refused'.
        seat (int): Who sent it.
        command (str): The command's type.
        for_round (int | None): The round that a shout named.
        word (None | str): A shout's word.
        claim (int | None): The claim that a challenge or vote named.
        correct (bool | None): Whether a vote was for the word.
        code (None | str): The error's `code`.
        reason (None | str): The error's `reason`.
    """

    seat: int
    command: str
    for_round: int | None
    word: str | None
    claim: int | None
    correct: bool | None
    code: str | None
    reason: str | None
    type_: Literal["links.attempt_refused"] = "links.attempt_refused"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        seat = self.seat

        command = self.command

        for_round: int | None
        for_round = self.for_round

        word: str | None
        word = self.word

        claim: int | None
        claim = self.claim

        correct: bool | None
        correct = self.correct

        code: str | None
        code = self.code

        reason: str | None
        reason = self.reason

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "seat": seat,
                "command": command,
                "for_round": for_round,
                "word": word,
                "claim": claim,
                "correct": correct,
                "code": code,
                "reason": reason,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["links.attempt_refused"], d.pop("type"))
        if type_ != "links.attempt_refused":
            raise ValueError(f"type must match const 'links.attempt_refused', got '{type_}'")

        seat = d.pop("seat")

        command = d.pop("command")

        def _parse_for_round(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        for_round = _parse_for_round(d.pop("for_round"))

        def _parse_word(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        word = _parse_word(d.pop("word"))

        def _parse_claim(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        claim = _parse_claim(d.pop("claim"))

        def _parse_correct(data: object) -> bool | None:
            if data is None:
                return data
            return cast(bool | None, data)

        correct = _parse_correct(d.pop("correct"))

        def _parse_code(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        code = _parse_code(d.pop("code"))

        def _parse_reason(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        reason = _parse_reason(d.pop("reason"))

        links_attempt_refused = cls(
            type_=type_,
            seat=seat,
            command=command,
            for_round=for_round,
            word=word,
            claim=claim,
            correct=correct,
            code=code,
            reason=reason,
        )

        links_attempt_refused.additional_properties = d
        return links_attempt_refused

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
