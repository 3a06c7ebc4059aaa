from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.ballot import Ballot
    from ..models.face import Face
    from ..models.referee_verdict import RefereeVerdict


T = TypeVar("T", bound="ClaimView")


@_attrs_define
class ClaimView:
    """A shout that awaits its verdict. Of another's queued claim you see only who shouted.

    Attributes:
        id (int): Its number in the match, from 1.
        seat (int): Who shouted.
        word (None | str): As typed; null if it is hidden, or was only spoken.
        faces (list[Face] | None): The faces that it must link.
        cell (int | None): Original, Negative: where the star would go.
        from_cell (int | None): Original, Negative: the star that would move.
        x (int | None): Cross: the column where the card would go.
        y (int | None): Cross: its row.
        seats (list[int] | None): Blitz: whose faces it links.
        status (str): Waiting its turn, open to a challenge, or being voted on.
        ends_at (datetime.datetime | None): When the time to challenge or to vote ends.
        accepted (list[int]): Who has accepted it.
        votes (list[Ballot]): The votes so far, the challenger's first.
        advice (list[RefereeVerdict] | None): With the option `referee`, a verdict for each of its `faces`. `yes` always
            speaks for the claim, so in Negative it means that the face never applies. Null while it is queued, and for a
            word that was only spoken.
        repeats (str | Unset): With the option `referee`, the earlier word of which this is the plural or the singular.
            Left out if there is none.
        unsure (list[int] | Unset): Those of `accepted` who said that they could not judge it. Left out if there are
            none.
        face (int | Unset): The place in `faces` of the one that the challenger named.
        doubt (str | Unset): What the challenger finds wrong with the word itself.
    """

    id: int
    seat: int
    word: str | None
    faces: list[Face] | None
    cell: int | None
    from_cell: int | None
    x: int | None
    y: int | None
    seats: list[int] | None
    status: str
    ends_at: datetime.datetime | None
    accepted: list[int]
    votes: list[Ballot]
    advice: list[RefereeVerdict] | None
    repeats: str | Unset = UNSET
    unsure: list[int] | Unset = UNSET
    face: int | Unset = UNSET
    doubt: str | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        id = self.id

        seat = self.seat

        word: str | None
        word = self.word

        faces: list[dict[str, Any]] | None
        if isinstance(self.faces, list):
            faces = []
            for faces_type_0_item_data in self.faces:
                faces_type_0_item = faces_type_0_item_data.to_dict()
                faces.append(faces_type_0_item)

        else:
            faces = self.faces

        cell: int | None
        cell = self.cell

        from_cell: int | None
        from_cell = self.from_cell

        x: int | None
        x = self.x

        y: int | None
        y = self.y

        seats: list[int] | None
        seats = self.seats if isinstance(self.seats, list) else self.seats

        status = self.status

        ends_at: str | None
        if isinstance(self.ends_at, datetime.datetime):
            ends_at = self.ends_at.isoformat()
        else:
            ends_at = self.ends_at

        accepted = self.accepted

        votes = []
        for votes_item_data in self.votes:
            votes_item = votes_item_data.to_dict()
            votes.append(votes_item)

        advice: list[dict[str, Any]] | None
        if isinstance(self.advice, list):
            advice = []
            for advice_type_0_item_data in self.advice:
                advice_type_0_item = advice_type_0_item_data.to_dict()
                advice.append(advice_type_0_item)

        else:
            advice = self.advice

        repeats = self.repeats

        unsure: list[int] | Unset = UNSET
        if not isinstance(self.unsure, Unset):
            unsure = self.unsure

        face = self.face

        doubt = self.doubt

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "seat": seat,
                "word": word,
                "faces": faces,
                "cell": cell,
                "from_cell": from_cell,
                "x": x,
                "y": y,
                "seats": seats,
                "status": status,
                "ends_at": ends_at,
                "accepted": accepted,
                "votes": votes,
                "advice": advice,
            }
        )
        if repeats is not UNSET:
            field_dict["repeats"] = repeats
        if unsure is not UNSET:
            field_dict["unsure"] = unsure
        if face is not UNSET:
            field_dict["face"] = face
        if doubt is not UNSET:
            field_dict["doubt"] = doubt

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.ballot import Ballot
        from ..models.face import Face
        from ..models.referee_verdict import RefereeVerdict

        d = dict(src_dict)
        id = d.pop("id")

        seat = d.pop("seat")

        def _parse_word(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        word = _parse_word(d.pop("word"))

        def _parse_faces(data: object) -> list[Face] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                faces_type_0 = []
                _faces_type_0 = data
                for faces_type_0_item_data in _faces_type_0:
                    faces_type_0_item = Face.from_dict(faces_type_0_item_data)

                    faces_type_0.append(faces_type_0_item)

                return faces_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[Face] | None, data)

        faces = _parse_faces(d.pop("faces"))

        def _parse_cell(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        cell = _parse_cell(d.pop("cell"))

        def _parse_from_cell(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        from_cell = _parse_from_cell(d.pop("from_cell"))

        def _parse_x(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        x = _parse_x(d.pop("x"))

        def _parse_y(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        y = _parse_y(d.pop("y"))

        def _parse_seats(data: object) -> list[int] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                return cast(list[int], data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[int] | None, data)

        seats = _parse_seats(d.pop("seats"))

        status = d.pop("status")

        def _parse_ends_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                return datetime.datetime.fromisoformat(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        ends_at = _parse_ends_at(d.pop("ends_at"))

        accepted = cast(list[int], d.pop("accepted"))

        votes = []
        _votes = d.pop("votes")
        for votes_item_data in _votes:
            votes_item = Ballot.from_dict(votes_item_data)

            votes.append(votes_item)

        def _parse_advice(data: object) -> list[RefereeVerdict] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                advice_type_0 = []
                _advice_type_0 = data
                for advice_type_0_item_data in _advice_type_0:
                    advice_type_0_item = RefereeVerdict.from_dict(advice_type_0_item_data)

                    advice_type_0.append(advice_type_0_item)

                return advice_type_0
            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[RefereeVerdict] | None, data)

        advice = _parse_advice(d.pop("advice"))

        repeats = d.pop("repeats", UNSET)

        unsure = cast(list[int], d.pop("unsure", UNSET))

        face = d.pop("face", UNSET)

        doubt = d.pop("doubt", UNSET)

        claim_view = cls(
            id=id,
            seat=seat,
            word=word,
            faces=faces,
            cell=cell,
            from_cell=from_cell,
            x=x,
            y=y,
            seats=seats,
            status=status,
            ends_at=ends_at,
            accepted=accepted,
            votes=votes,
            advice=advice,
            repeats=repeats,
            unsure=unsure,
            face=face,
            doubt=doubt,
        )

        claim_view.additional_properties = d
        return claim_view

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
