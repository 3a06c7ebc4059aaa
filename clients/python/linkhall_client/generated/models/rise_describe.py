from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

T = TypeVar("T", bound="RiseDescribe")


@_attrs_define
class RiseDescribe:
    """A pilot describes who or what the story is about, in play or after the end.

    Attributes:
        type_ (Literal['rise.describe']): Tells the kinds apart. Default: 'rise.describe'.
        subject (str): `pilot` is your own; the other three are shared.
        text (str): The description. The latest stands.
        replaces (str | Unset): The description that you last saw, or empty for none. If another stands by now, the
            command is `stale`. Left out, whatever stands is replaced.
    """

    subject: str
    text: str
    type_: Literal["rise.describe"] = "rise.describe"
    replaces: str | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        type_ = self.type_

        subject = self.subject

        text = self.text

        replaces = self.replaces

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "type": type_,
                "subject": subject,
                "text": text,
            }
        )
        if replaces is not UNSET:
            field_dict["replaces"] = replaces

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        d = dict(src_dict)
        type_ = cast(Literal["rise.describe"], d.pop("type"))
        if type_ != "rise.describe":
            raise ValueError(f"type must match const 'rise.describe', got '{type_}'")

        subject = d.pop("subject")

        text = d.pop("text")

        replaces = d.pop("replaces", UNSET)

        rise_describe = cls(
            type_=type_,
            subject=subject,
            text=text,
            replaces=replaces,
        )

        rise_describe.additional_properties = d
        return rise_describe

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
