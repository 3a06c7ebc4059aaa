from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

T = TypeVar("T", bound="RefereeQuestion")


@_attrs_define
class RefereeQuestion:
    """A word, and the characteristics that it should have.

    Attributes:
        word (str): A noun. Letter case, a plural and an article make no difference.
        faces (list[str]): Faces of the deck, by text.
        deck (str | Unset): The built-in deck. The word is in its language. Default: 'en'.
    """

    word: str
    faces: list[str]
    deck: str | Unset = "en"
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        word = self.word

        faces = self.faces

        deck = self.deck

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "word": word,
                "faces": faces,
            }
        )
        if deck is not UNSET:
            field_dict["deck"] = deck

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        word = d.pop("word")

        faces = cast(list[str], d.pop("faces"))

        deck = d.pop("deck", UNSET)

        referee_question = cls(
            word=word,
            faces=faces,
            deck=deck,
        )

        referee_question.additional_properties = d
        return referee_question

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
