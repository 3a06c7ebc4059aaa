from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

if TYPE_CHECKING:
    from ..models.deck_card import DeckCard


T = TypeVar("T", bound="DeckView")


@_attrs_define
class DeckView:
    """A deck with its cards.

    Attributes:
        id (str): For the option `deck`. An upload's comes from its cards.
        green (int): How many easy cards it has.
        red (int): How many hard cards it has.
        cards (list[DeckCard]): In the order of the upload.
        language (None | str): The one that its upload named, if any.
    """

    id: str
    green: int
    red: int
    cards: list[DeckCard]
    language: str | None
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        green = self.green

        red = self.red

        cards = []
        for cards_item_data in self.cards:
            cards_item = cards_item_data.to_dict()
            cards.append(cards_item)

        language: str | None
        language = self.language

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "green": green,
                "red": red,
                "cards": cards,
                "language": language,
            }
        )

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.deck_card import DeckCard

        d = dict(src_dict)
        id = d.pop("id")

        green = d.pop("green")

        red = d.pop("red")

        cards = []
        _cards = d.pop("cards")
        for cards_item_data in _cards:
            cards_item = DeckCard.from_dict(cards_item_data)

            cards.append(cards_item)

        def _parse_language(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        language = _parse_language(d.pop("language"))

        deck_view = cls(
            id=id,
            green=green,
            red=red,
            cards=cards,
            language=language,
        )

        deck_view.additional_properties = d
        return deck_view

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
