from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.action import Action
    from ..models.host_claim import HostClaim
    from ..models.linko_rules_view import LinkoRulesView
    from ..models.linko_state import LinkoState
    from ..models.links_blitz_rules_view import LinksBlitzRulesView
    from ..models.links_blitz_state import LinksBlitzState
    from ..models.links_cross_rules_view import LinksCrossRulesView
    from ..models.links_cross_state import LinksCrossState
    from ..models.links_cruel_rules_view import LinksCruelRulesView
    from ..models.links_cruel_state import LinksCruelState
    from ..models.links_negative_rules_view import LinksNegativeRulesView
    from ..models.links_negative_state import LinksNegativeState
    from ..models.links_original_rules_view import LinksOriginalRulesView
    from ..models.links_original_state import LinksOriginalState
    from ..models.links_speedy_rules_view import LinksSpeedyRulesView
    from ..models.links_speedy_state import LinksSpeedyState
    from ..models.links_storm_rules_view import LinksStormRulesView
    from ..models.links_storm_state import LinksStormState
    from ..models.player_view import PlayerView
    from ..models.result import Result
    from ..models.rise_rules_view import RiseRulesView
    from ..models.rise_state import RiseState
    from ..models.tie_break import TieBreak
    from ..models.unknown_rules import UnknownRules
    from ..models.unknown_state import UnknownState
    from ..models.you import You


T = TypeVar("T", bound="View")


@_attrs_define
class View:
    """A match as the caller may see it. It is enough to draw the screen after a refresh.

    Attributes:
        id (str): Ten characters, read without regard to case or dashes.
        game (str): The game's id.
        title (None | str): Its title.
        visibility (str): `public` is listed, and `private` needs a token.
        seat_recovery (bool): Whether the host may replace a lost token.
        expires_after_days (int | None): Days with no command until it is abandoned; null for never.
        rules (LinkoRulesView | LinksBlitzRulesView | LinksCrossRulesView | LinksCruelRulesView | LinksNegativeRulesView
            | LinksOriginalRulesView | LinksSpeedyRulesView | LinksStormRulesView | RiseRulesView | UnknownRules): A game
            and its options, told apart by `game`.
        status (str): How far it has come.
        paused (bool): Whether timers and moves are stopped. Every `ends_at` is null then.
        pause_reason (None | str): `host`, or `idle` if the match paused itself.
        commitment (str): The SHA-256 of the secret behind every shuffle.
        you (You): Who the caller is.
        players (list[PlayerView]): By seat.
        result (None | Result): Null until the end.
        sandbox (bool): Whether its creator could choose the deal.
        next_match (None | str): The id of the rematch.
        host_patience_seconds (int | None): How long a host has to answer a claim; null if hosting never passes.
        auto_pause (bool): Whether the match pauses itself when nobody plays.
        locked (bool): Whether the lobby is closed to joins.
        host_claim (HostClaim | None): The claim to host that awaits a host's answer.
        tie_break (None | TieBreak): What decided the result, if the highest score was shared.
        in_group (bool): Whether it belongs to a group, whose key can see and act for any member.
        record_refusals (bool): Whether a refused shout, challenge or vote is stored too.
        places (list[int] | None): By seat, from 1, and equal in a tie. Null in a story, and unless the match was
            finished or everyone left it during play.
        version (int): The number of events so far.
        head (str): The hash of the history so far. Keep it, to check the audit against.
        now (datetime.datetime): The match's time. Count down to an `ends_at` from this, not the local clock.
        allowed (list[str]): The types of the commands that you may send now.
        waiting_for (list[int]): The seats whose move the game awaits.
        to_move (list[int]): The seats that should be told to come. It is `waiting_for`, but empty during a pause, and
            without the pilot who wrote last while both pilots of RISE may write.
        waiting_since (datetime.datetime | None): When `waiting_for` last changed, or one of those seats moved; null
            while it is empty.
        patience_ends_at (datetime.datetime | None): From when a host who inherited the table may kick those seats, or
            call the stand-in for one that is not `absent`.
        expires_at (datetime.datetime | None): When the match is abandoned, unless a person sends a command.
        state (LinkoState | LinksBlitzState | LinksCrossState | LinksCruelState | LinksNegativeState |
            LinksOriginalState | LinksSpeedyState | LinksStormState | None | RiseState | UnknownState): The game as you may
            see it; null in the lobby.
        actions (list[Action] | Unset): Only with `actions=true`: your legal moves at this version, as `/actions` lists
            them.
    """

    id: str
    game: str
    title: str | None
    visibility: str
    seat_recovery: bool
    expires_after_days: int | None
    rules: (
        LinkoRulesView
        | LinksBlitzRulesView
        | LinksCrossRulesView
        | LinksCruelRulesView
        | LinksNegativeRulesView
        | LinksOriginalRulesView
        | LinksSpeedyRulesView
        | LinksStormRulesView
        | RiseRulesView
        | UnknownRules
    )
    status: str
    paused: bool
    pause_reason: str | None
    commitment: str
    you: You
    players: list[PlayerView]
    result: Result | None
    sandbox: bool
    next_match: str | None
    host_patience_seconds: int | None
    auto_pause: bool
    locked: bool
    host_claim: HostClaim | None
    tie_break: TieBreak | None
    in_group: bool
    record_refusals: bool
    places: list[int] | None
    version: int
    head: str
    now: datetime.datetime
    allowed: list[str]
    waiting_for: list[int]
    to_move: list[int]
    waiting_since: datetime.datetime | None
    patience_ends_at: datetime.datetime | None
    expires_at: datetime.datetime | None
    state: (
        LinkoState
        | LinksBlitzState
        | LinksCrossState
        | LinksCruelState
        | LinksNegativeState
        | LinksOriginalState
        | LinksSpeedyState
        | LinksStormState
        | RiseState
        | UnknownState
        | None
    )
    actions: list[Action] | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.host_claim import HostClaim
        from ..models.linko_rules_view import LinkoRulesView
        from ..models.linko_state import LinkoState
        from ..models.links_blitz_rules_view import LinksBlitzRulesView
        from ..models.links_blitz_state import LinksBlitzState
        from ..models.links_cross_rules_view import LinksCrossRulesView
        from ..models.links_cross_state import LinksCrossState
        from ..models.links_cruel_rules_view import LinksCruelRulesView
        from ..models.links_cruel_state import LinksCruelState
        from ..models.links_negative_rules_view import LinksNegativeRulesView
        from ..models.links_negative_state import LinksNegativeState
        from ..models.links_original_rules_view import LinksOriginalRulesView
        from ..models.links_original_state import LinksOriginalState
        from ..models.links_speedy_rules_view import LinksSpeedyRulesView
        from ..models.links_speedy_state import LinksSpeedyState
        from ..models.links_storm_rules_view import LinksStormRulesView
        from ..models.links_storm_state import LinksStormState
        from ..models.result import Result
        from ..models.rise_rules_view import RiseRulesView
        from ..models.rise_state import RiseState
        from ..models.tie_break import TieBreak
        from ..models.unknown_state import UnknownState

        id = self.id

        game = self.game

        title: str | None
        title = self.title

        visibility = self.visibility

        seat_recovery = self.seat_recovery

        expires_after_days: int | None
        expires_after_days = self.expires_after_days

        rules: dict[str, Any]
        if isinstance(
            self.rules,
            (
                LinksOriginalRulesView,
                LinksNegativeRulesView,
                LinksCruelRulesView,
                LinksSpeedyRulesView,
                LinksCrossRulesView,
                LinksStormRulesView,
                LinksBlitzRulesView,
                LinkoRulesView,
                RiseRulesView,
            ),
        ):
            rules = self.rules.to_dict()
        else:
            rules = self.rules.to_dict()

        status = self.status

        paused = self.paused

        pause_reason: str | None
        pause_reason = self.pause_reason

        commitment = self.commitment

        you = self.you.to_dict()

        players = []
        for players_item_data in self.players:
            players_item = players_item_data.to_dict()
            players.append(players_item)

        result: dict[str, Any] | None
        result = self.result.to_dict() if isinstance(self.result, Result) else self.result

        sandbox = self.sandbox

        next_match: str | None
        next_match = self.next_match

        host_patience_seconds: int | None
        host_patience_seconds = self.host_patience_seconds

        auto_pause = self.auto_pause

        locked = self.locked

        host_claim: dict[str, Any] | None
        if isinstance(self.host_claim, HostClaim):
            host_claim = self.host_claim.to_dict()
        else:
            host_claim = self.host_claim

        tie_break: dict[str, Any] | None
        if isinstance(self.tie_break, TieBreak):
            tie_break = self.tie_break.to_dict()
        else:
            tie_break = self.tie_break

        in_group = self.in_group

        record_refusals = self.record_refusals

        places: list[int] | None
        places = self.places if isinstance(self.places, list) else self.places

        version = self.version

        head = self.head

        now = self.now.isoformat()

        allowed = self.allowed

        waiting_for = self.waiting_for

        to_move = self.to_move

        waiting_since: str | None
        if isinstance(self.waiting_since, datetime.datetime):
            waiting_since = self.waiting_since.isoformat()
        else:
            waiting_since = self.waiting_since

        patience_ends_at: str | None
        if isinstance(self.patience_ends_at, datetime.datetime):
            patience_ends_at = self.patience_ends_at.isoformat()
        else:
            patience_ends_at = self.patience_ends_at

        expires_at: str | None
        if isinstance(self.expires_at, datetime.datetime):
            expires_at = self.expires_at.isoformat()
        else:
            expires_at = self.expires_at

        state: dict[str, Any] | None
        if isinstance(
            self.state,
            (
                LinksOriginalState,
                LinksNegativeState,
                LinksCruelState,
                LinksSpeedyState,
                LinksCrossState,
                LinksStormState,
                LinksBlitzState,
                LinkoState,
                RiseState,
                UnknownState,
            ),
        ):
            state = self.state.to_dict()
        else:
            state = self.state

        actions: list[dict[str, Any]] | Unset = UNSET
        if not isinstance(self.actions, Unset):
            actions = []
            for actions_item_data in self.actions:
                actions_item = actions_item_data.to_dict()
                actions.append(actions_item)

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "id": id,
                "game": game,
                "title": title,
                "visibility": visibility,
                "seat_recovery": seat_recovery,
                "expires_after_days": expires_after_days,
                "rules": rules,
                "status": status,
                "paused": paused,
                "pause_reason": pause_reason,
                "commitment": commitment,
                "you": you,
                "players": players,
                "result": result,
                "sandbox": sandbox,
                "next_match": next_match,
                "host_patience_seconds": host_patience_seconds,
                "auto_pause": auto_pause,
                "locked": locked,
                "host_claim": host_claim,
                "tie_break": tie_break,
                "in_group": in_group,
                "record_refusals": record_refusals,
                "places": places,
                "version": version,
                "head": head,
                "now": now,
                "allowed": allowed,
                "waiting_for": waiting_for,
                "to_move": to_move,
                "waiting_since": waiting_since,
                "patience_ends_at": patience_ends_at,
                "expires_at": expires_at,
                "state": state,
            }
        )
        if actions is not UNSET:
            field_dict["actions"] = actions

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.action import Action
        from ..models.host_claim import HostClaim
        from ..models.linko_rules_view import LinkoRulesView
        from ..models.linko_state import LinkoState
        from ..models.links_blitz_rules_view import LinksBlitzRulesView
        from ..models.links_blitz_state import LinksBlitzState
        from ..models.links_cross_rules_view import LinksCrossRulesView
        from ..models.links_cross_state import LinksCrossState
        from ..models.links_cruel_rules_view import LinksCruelRulesView
        from ..models.links_cruel_state import LinksCruelState
        from ..models.links_negative_rules_view import LinksNegativeRulesView
        from ..models.links_negative_state import LinksNegativeState
        from ..models.links_original_rules_view import LinksOriginalRulesView
        from ..models.links_original_state import LinksOriginalState
        from ..models.links_speedy_rules_view import LinksSpeedyRulesView
        from ..models.links_speedy_state import LinksSpeedyState
        from ..models.links_storm_rules_view import LinksStormRulesView
        from ..models.links_storm_state import LinksStormState
        from ..models.player_view import PlayerView
        from ..models.result import Result
        from ..models.rise_rules_view import RiseRulesView
        from ..models.rise_state import RiseState
        from ..models.tie_break import TieBreak
        from ..models.unknown_rules import UnknownRules
        from ..models.unknown_state import UnknownState
        from ..models.you import You

        d = dict(src_dict)
        id = d.pop("id")

        game = d.pop("game")

        def _parse_title(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        title = _parse_title(d.pop("title"))

        visibility = d.pop("visibility")

        seat_recovery = d.pop("seat_recovery")

        def _parse_expires_after_days(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        expires_after_days = _parse_expires_after_days(d.pop("expires_after_days"))

        def _parse_rules(
            data: object,
        ) -> (
            LinkoRulesView
            | LinksBlitzRulesView
            | LinksCrossRulesView
            | LinksCruelRulesView
            | LinksNegativeRulesView
            | LinksOriginalRulesView
            | LinksSpeedyRulesView
            | LinksStormRulesView
            | RiseRulesView
            | UnknownRules
        ):
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksOriginalRulesView.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksNegativeRulesView.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksCruelRulesView.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksSpeedyRulesView.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksCrossRulesView.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksStormRulesView.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksBlitzRulesView.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinkoRulesView.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseRulesView.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            if not isinstance(data, dict):
                raise TypeError()
            return UnknownRules.from_dict(data)

        rules = _parse_rules(d.pop("rules"))

        status = d.pop("status")

        paused = d.pop("paused")

        def _parse_pause_reason(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        pause_reason = _parse_pause_reason(d.pop("pause_reason"))

        commitment = d.pop("commitment")

        you = You.from_dict(d.pop("you"))

        players = []
        _players = d.pop("players")
        for players_item_data in _players:
            players_item = PlayerView.from_dict(players_item_data)

            players.append(players_item)

        def _parse_result(data: object) -> Result | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return Result.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(Result | None, data)

        result = _parse_result(d.pop("result"))

        sandbox = d.pop("sandbox")

        def _parse_next_match(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        next_match = _parse_next_match(d.pop("next_match"))

        def _parse_host_patience_seconds(data: object) -> int | None:
            if data is None:
                return data
            return cast(int | None, data)

        host_patience_seconds = _parse_host_patience_seconds(d.pop("host_patience_seconds"))

        auto_pause = d.pop("auto_pause")

        locked = d.pop("locked")

        def _parse_host_claim(data: object) -> HostClaim | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return HostClaim.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(HostClaim | None, data)

        host_claim = _parse_host_claim(d.pop("host_claim"))

        def _parse_tie_break(data: object) -> TieBreak | None:
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TieBreak.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(TieBreak | None, data)

        tie_break = _parse_tie_break(d.pop("tie_break"))

        in_group = d.pop("in_group")

        record_refusals = d.pop("record_refusals")

        def _parse_places(data: object) -> list[int] | None:
            if data is None:
                return data
            try:
                if not isinstance(data, list):
                    raise TypeError()
                return cast(list[int], data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(list[int] | None, data)

        places = _parse_places(d.pop("places"))

        version = d.pop("version")

        head = d.pop("head")

        now = datetime.datetime.fromisoformat(d.pop("now"))

        allowed = cast(list[str], d.pop("allowed"))

        waiting_for = cast(list[int], d.pop("waiting_for"))

        to_move = cast(list[int], d.pop("to_move"))

        def _parse_waiting_since(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                return datetime.datetime.fromisoformat(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        waiting_since = _parse_waiting_since(d.pop("waiting_since"))

        def _parse_patience_ends_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                return datetime.datetime.fromisoformat(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        patience_ends_at = _parse_patience_ends_at(d.pop("patience_ends_at"))

        def _parse_expires_at(data: object) -> datetime.datetime | None:
            if data is None:
                return data
            try:
                if not isinstance(data, str):
                    raise TypeError()
                return datetime.datetime.fromisoformat(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(datetime.datetime | None, data)

        expires_at = _parse_expires_at(d.pop("expires_at"))

        def _parse_state(
            data: object,
        ) -> (
            LinkoState
            | LinksBlitzState
            | LinksCrossState
            | LinksCruelState
            | LinksNegativeState
            | LinksOriginalState
            | LinksSpeedyState
            | LinksStormState
            | RiseState
            | UnknownState
            | None
        ):
            if data is None:
                return data
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksOriginalState.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksNegativeState.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksCruelState.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksSpeedyState.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksCrossState.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksStormState.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksBlitzState.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinkoState.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseState.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return UnknownState.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            return cast(
                LinkoState
                | LinksBlitzState
                | LinksCrossState
                | LinksCruelState
                | LinksNegativeState
                | LinksOriginalState
                | LinksSpeedyState
                | LinksStormState
                | RiseState
                | UnknownState
                | None,
                data,
            )

        state = _parse_state(d.pop("state"))

        _actions = d.pop("actions", UNSET)
        actions: list[Action] | Unset = UNSET
        if _actions is not UNSET:
            actions = []
            for actions_item_data in _actions:
                actions_item = Action.from_dict(actions_item_data)

                actions.append(actions_item)

        view = cls(
            id=id,
            game=game,
            title=title,
            visibility=visibility,
            seat_recovery=seat_recovery,
            expires_after_days=expires_after_days,
            rules=rules,
            status=status,
            paused=paused,
            pause_reason=pause_reason,
            commitment=commitment,
            you=you,
            players=players,
            result=result,
            sandbox=sandbox,
            next_match=next_match,
            host_patience_seconds=host_patience_seconds,
            auto_pause=auto_pause,
            locked=locked,
            host_claim=host_claim,
            tie_break=tie_break,
            in_group=in_group,
            record_refusals=record_refusals,
            places=places,
            version=version,
            head=head,
            now=now,
            allowed=allowed,
            waiting_for=waiting_for,
            to_move=to_move,
            waiting_since=waiting_since,
            patience_ends_at=patience_ends_at,
            expires_at=expires_at,
            state=state,
            actions=actions,
        )

        view.additional_properties = d
        return view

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
