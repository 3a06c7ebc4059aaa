from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.uploaded_card import UploadedCard


T = TypeVar("T", bound="DeckUpload")


@_attrs_define
class DeckUpload:
    """A Links deck to be uploaded. A deck that was downloaded may be sent back as it is.

    Attributes:
        cards (list[UploadedCard]): All.
        id (None | str | Unset): Ignored: the id comes from the cards.
        green (int | None | Unset): Ignored: the cards are counted.
        red (int | None | Unset): Ignored likewise.
        language (None | str | Unset): Like the query's `language`, which overrules it.
    """

    cards: list[UploadedCard]
    id: str | Unset | None = UNSET
    green: int | Unset | None = UNSET
    red: int | Unset | None = UNSET
    language: str | Unset | None = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        cards = []
        for cards_item_data in self.cards:
            cards_item = cards_item_data.to_dict()
            cards.append(cards_item)

        id: str | Unset | None
        id = UNSET if isinstance(self.id, Unset) else self.id

        green: int | Unset | None
        green = UNSET if isinstance(self.green, Unset) else self.green

        red: int | Unset | None
        red = UNSET if isinstance(self.red, Unset) else self.red

        language: str | Unset | None
        language = UNSET if isinstance(self.language, Unset) else self.language

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "cards": cards,
            }
        )
        if id is not UNSET:
            field_dict["id"] = id
        if green is not UNSET:
            field_dict["green"] = green
        if red is not UNSET:
            field_dict["red"] = red
        if language is not UNSET:
            field_dict["language"] = language

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.uploaded_card import UploadedCard

        d = dict(src_dict)
        cards = []
        _cards = d.pop("cards")
        for cards_item_data in _cards:
            cards_item = UploadedCard.from_dict(cards_item_data)

            cards.append(cards_item)

        def _parse_id(data: object) -> str | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(str | Unset | None, data)

        id = _parse_id(d.pop("id", UNSET))

        def _parse_green(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | Unset | None, data)

        green = _parse_green(d.pop("green", UNSET))

        def _parse_red(data: object) -> int | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(int | Unset | None, data)

        red = _parse_red(d.pop("red", UNSET))

        def _parse_language(data: object) -> str | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(str | Unset | None, data)

        language = _parse_language(d.pop("language", UNSET))

        deck_upload = cls(
            cards=cards,
            id=id,
            green=green,
            red=red,
            language=language,
        )

        deck_upload.additional_properties = d
        return deck_upload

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
