from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.blitz_call import BlitzCall
    from ..models.blitz_shout import BlitzShout
    from ..models.cross_discard import CrossDiscard
    from ..models.cross_shout import CrossShout
    from ..models.cruel_deal import CruelDeal
    from ..models.cruel_shout import CruelShout
    from ..models.grid_shout import GridShout
    from ..models.linko_draw import LinkoDraw
    from ..models.linko_play import LinkoPlay
    from ..models.linko_reclaim import LinkoReclaim
    from ..models.linko_snatch import LinkoSnatch
    from ..models.links_accept import LinksAccept
    from ..models.links_challenge import LinksChallenge
    from ..models.links_choose_side import LinksChooseSide
    from ..models.links_judge import LinksJudge
    from ..models.links_pass import LinksPass
    from ..models.links_ready import LinksReady
    from ..models.links_turn_hourglass import LinksTurnHourglass
    from ..models.links_vote import LinksVote
    from ..models.rise_agree import RiseAgree
    from ..models.rise_close import RiseClose
    from ..models.rise_describe import RiseDescribe
    from ..models.rise_end_story import RiseEndStory
    from ..models.rise_name import RiseName
    from ..models.rise_narrate import RiseNarrate
    from ..models.rise_offer import RiseOffer
    from ..models.rise_play import RisePlay
    from ..models.rise_propose import RisePropose
    from ..models.rise_recast import RiseRecast
    from ..models.rise_revise import RiseRevise
    from ..models.rise_revise_note import RiseReviseNote
    from ..models.rise_withdraw_wish import RiseWithdrawWish
    from ..models.speedy_shout import SpeedyShout
    from ..models.storm_flip import StormFlip
    from ..models.storm_heap import StormHeap
    from ..models.storm_shout import StormShout
    from ..models.storm_skip import StormSkip
    from ..models.table_abandon import TableAbandon
    from ..models.table_add_bot import TableAddBot
    from ..models.table_advance_clock import TableAdvanceClock
    from ..models.table_arrange import TableArrange
    from ..models.table_back import TableBack
    from ..models.table_chat import TableChat
    from ..models.table_claim_host import TableClaimHost
    from ..models.table_entropy import TableEntropy
    from ..models.table_kick import TableKick
    from ..models.table_leave import TableLeave
    from ..models.table_lock import TableLock
    from ..models.table_pause import TablePause
    from ..models.table_refuse_claim import TableRefuseClaim
    from ..models.table_rematch import TableRematch
    from ..models.table_resign import TableResign
    from ..models.table_resume import TableResume
    from ..models.table_stand_in import TableStandIn
    from ..models.table_start import TableStart
    from ..models.unknown_command import UnknownCommand


T = TypeVar("T", bound="Action")


@_attrs_define
class Action:
    """A legal move.

    Attributes:
        command (BlitzCall | BlitzShout | CrossDiscard | CrossShout | CruelDeal | CruelShout | GridShout | LinkoDraw |
            LinkoPlay | LinkoReclaim | LinkoSnatch | LinksAccept | LinksChallenge | LinksChooseSide | LinksJudge | LinksPass
            | LinksReady | LinksTurnHourglass | LinksVote | RiseAgree | RiseClose | RiseDescribe | RiseEndStory | RiseName |
            RiseNarrate | RiseOffer | RisePlay | RisePropose | RiseRecast | RiseRevise | RiseReviseNote | RiseWithdrawWish |
            SpeedyShout | StormFlip | StormHeap | StormShout | StormSkip | TableAbandon | TableAddBot | TableAdvanceClock |
            TableArrange | TableBack | TableChat | TableClaimHost | TableEntropy | TableKick | TableLeave | TableLock |
            TablePause | TableRefuseClaim | TableRematch | TableResign | TableResume | TableStandIn | TableStart |
            UnknownCommand): A command, told apart by `type`.
        fill (list[str]): The fields that the player must fill: with text, or a whole number within the field's schema.
        text (str | Unset): Only with `lang`: a short label for a button, such as "Play two 6s".
    """

    command: (
        BlitzCall
        | BlitzShout
        | CrossDiscard
        | CrossShout
        | CruelDeal
        | CruelShout
        | GridShout
        | LinkoDraw
        | LinkoPlay
        | LinkoReclaim
        | LinkoSnatch
        | LinksAccept
        | LinksChallenge
        | LinksChooseSide
        | LinksJudge
        | LinksPass
        | LinksReady
        | LinksTurnHourglass
        | LinksVote
        | RiseAgree
        | RiseClose
        | RiseDescribe
        | RiseEndStory
        | RiseName
        | RiseNarrate
        | RiseOffer
        | RisePlay
        | RisePropose
        | RiseRecast
        | RiseRevise
        | RiseReviseNote
        | RiseWithdrawWish
        | SpeedyShout
        | StormFlip
        | StormHeap
        | StormShout
        | StormSkip
        | TableAbandon
        | TableAddBot
        | TableAdvanceClock
        | TableArrange
        | TableBack
        | TableChat
        | TableClaimHost
        | TableEntropy
        | TableKick
        | TableLeave
        | TableLock
        | TablePause
        | TableRefuseClaim
        | TableRematch
        | TableResign
        | TableResume
        | TableStandIn
        | TableStart
        | UnknownCommand
    )
    fill: list[str]
    text: str | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.blitz_call import BlitzCall
        from ..models.blitz_shout import BlitzShout
        from ..models.cross_discard import CrossDiscard
        from ..models.cross_shout import CrossShout
        from ..models.cruel_deal import CruelDeal
        from ..models.cruel_shout import CruelShout
        from ..models.grid_shout import GridShout
        from ..models.linko_draw import LinkoDraw
        from ..models.linko_play import LinkoPlay
        from ..models.linko_reclaim import LinkoReclaim
        from ..models.linko_snatch import LinkoSnatch
        from ..models.links_accept import LinksAccept
        from ..models.links_challenge import LinksChallenge
        from ..models.links_choose_side import LinksChooseSide
        from ..models.links_judge import LinksJudge
        from ..models.links_pass import LinksPass
        from ..models.links_ready import LinksReady
        from ..models.links_turn_hourglass import LinksTurnHourglass
        from ..models.links_vote import LinksVote
        from ..models.rise_agree import RiseAgree
        from ..models.rise_close import RiseClose
        from ..models.rise_describe import RiseDescribe
        from ..models.rise_end_story import RiseEndStory
        from ..models.rise_name import RiseName
        from ..models.rise_narrate import RiseNarrate
        from ..models.rise_offer import RiseOffer
        from ..models.rise_play import RisePlay
        from ..models.rise_propose import RisePropose
        from ..models.rise_recast import RiseRecast
        from ..models.rise_revise import RiseRevise
        from ..models.rise_revise_note import RiseReviseNote
        from ..models.rise_withdraw_wish import RiseWithdrawWish
        from ..models.speedy_shout import SpeedyShout
        from ..models.storm_flip import StormFlip
        from ..models.storm_heap import StormHeap
        from ..models.storm_shout import StormShout
        from ..models.storm_skip import StormSkip
        from ..models.table_abandon import TableAbandon
        from ..models.table_add_bot import TableAddBot
        from ..models.table_advance_clock import TableAdvanceClock
        from ..models.table_arrange import TableArrange
        from ..models.table_back import TableBack
        from ..models.table_chat import TableChat
        from ..models.table_claim_host import TableClaimHost
        from ..models.table_entropy import TableEntropy
        from ..models.table_kick import TableKick
        from ..models.table_leave import TableLeave
        from ..models.table_lock import TableLock
        from ..models.table_pause import TablePause
        from ..models.table_refuse_claim import TableRefuseClaim
        from ..models.table_rematch import TableRematch
        from ..models.table_resign import TableResign
        from ..models.table_resume import TableResume
        from ..models.table_stand_in import TableStandIn
        from ..models.table_start import TableStart

        command: dict[str, Any]
        if isinstance(
            self.command,
            (
                TableStart,
                TableArrange,
                TableAddBot,
                TableEntropy,
                TableLeave,
                TableKick,
                TableChat,
                TablePause,
                TableResume,
                TableAbandon,
                TableRematch,
                TableAdvanceClock,
                TableClaimHost,
                TableRefuseClaim,
                TableResign,
                TableStandIn,
                TableLock,
                TableBack,
                GridShout,
                LinksTurnHourglass,
                LinksAccept,
                LinksChallenge,
                LinksVote,
                LinksJudge,
                CruelDeal,
                CruelShout,
                LinksReady,
                SpeedyShout,
                LinksPass,
                CrossShout,
                CrossDiscard,
                LinksChooseSide,
                StormShout,
                StormFlip,
                StormSkip,
                StormHeap,
                BlitzCall,
                BlitzShout,
                LinkoPlay,
                LinkoSnatch,
                LinkoReclaim,
                LinkoDraw,
                RiseDescribe,
                RisePlay,
                RiseNarrate,
                RiseRevise,
                RiseReviseNote,
                RiseName,
                RiseOffer,
                RiseRecast,
                RisePropose,
                RiseAgree,
                RiseEndStory,
                RiseWithdrawWish,
                RiseClose,
            ),
        ):
            command = self.command.to_dict()
        else:
            command = self.command.to_dict()

        fill = self.fill

        text = self.text

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "command": command,
                "fill": fill,
            }
        )
        if text is not UNSET:
            field_dict["text"] = text

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.blitz_call import BlitzCall
        from ..models.blitz_shout import BlitzShout
        from ..models.cross_discard import CrossDiscard
        from ..models.cross_shout import CrossShout
        from ..models.cruel_deal import CruelDeal
        from ..models.cruel_shout import CruelShout
        from ..models.grid_shout import GridShout
        from ..models.linko_draw import LinkoDraw
        from ..models.linko_play import LinkoPlay
        from ..models.linko_reclaim import LinkoReclaim
        from ..models.linko_snatch import LinkoSnatch
        from ..models.links_accept import LinksAccept
        from ..models.links_challenge import LinksChallenge
        from ..models.links_choose_side import LinksChooseSide
        from ..models.links_judge import LinksJudge
        from ..models.links_pass import LinksPass
        from ..models.links_ready import LinksReady
        from ..models.links_turn_hourglass import LinksTurnHourglass
        from ..models.links_vote import LinksVote
        from ..models.rise_agree import RiseAgree
        from ..models.rise_close import RiseClose
        from ..models.rise_describe import RiseDescribe
        from ..models.rise_end_story import RiseEndStory
        from ..models.rise_name import RiseName
        from ..models.rise_narrate import RiseNarrate
        from ..models.rise_offer import RiseOffer
        from ..models.rise_play import RisePlay
        from ..models.rise_propose import RisePropose
        from ..models.rise_recast import RiseRecast
        from ..models.rise_revise import RiseRevise
        from ..models.rise_revise_note import RiseReviseNote
        from ..models.rise_withdraw_wish import RiseWithdrawWish
        from ..models.speedy_shout import SpeedyShout
        from ..models.storm_flip import StormFlip
        from ..models.storm_heap import StormHeap
        from ..models.storm_shout import StormShout
        from ..models.storm_skip import StormSkip
        from ..models.table_abandon import TableAbandon
        from ..models.table_add_bot import TableAddBot
        from ..models.table_advance_clock import TableAdvanceClock
        from ..models.table_arrange import TableArrange
        from ..models.table_back import TableBack
        from ..models.table_chat import TableChat
        from ..models.table_claim_host import TableClaimHost
        from ..models.table_entropy import TableEntropy
        from ..models.table_kick import TableKick
        from ..models.table_leave import TableLeave
        from ..models.table_lock import TableLock
        from ..models.table_pause import TablePause
        from ..models.table_refuse_claim import TableRefuseClaim
        from ..models.table_rematch import TableRematch
        from ..models.table_resign import TableResign
        from ..models.table_resume import TableResume
        from ..models.table_stand_in import TableStandIn
        from ..models.table_start import TableStart
        from ..models.unknown_command import UnknownCommand

        d = dict(src_dict)

        def _parse_command(
            data: object,
        ) -> (
            BlitzCall
            | BlitzShout
            | CrossDiscard
            | CrossShout
            | CruelDeal
            | CruelShout
            | GridShout
            | LinkoDraw
            | LinkoPlay
            | LinkoReclaim
            | LinkoSnatch
            | LinksAccept
            | LinksChallenge
            | LinksChooseSide
            | LinksJudge
            | LinksPass
            | LinksReady
            | LinksTurnHourglass
            | LinksVote
            | RiseAgree
            | RiseClose
            | RiseDescribe
            | RiseEndStory
            | RiseName
            | RiseNarrate
            | RiseOffer
            | RisePlay
            | RisePropose
            | RiseRecast
            | RiseRevise
            | RiseReviseNote
            | RiseWithdrawWish
            | SpeedyShout
            | StormFlip
            | StormHeap
            | StormShout
            | StormSkip
            | TableAbandon
            | TableAddBot
            | TableAdvanceClock
            | TableArrange
            | TableBack
            | TableChat
            | TableClaimHost
            | TableEntropy
            | TableKick
            | TableLeave
            | TableLock
            | TablePause
            | TableRefuseClaim
            | TableRematch
            | TableResign
            | TableResume
            | TableStandIn
            | TableStart
            | UnknownCommand
        ):
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableStart.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableArrange.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableAddBot.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableEntropy.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableLeave.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableKick.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableChat.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TablePause.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableResume.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableAbandon.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableRematch.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableAdvanceClock.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableClaimHost.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableRefuseClaim.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableResign.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableStandIn.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableLock.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableBack.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return GridShout.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksTurnHourglass.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksAccept.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksChallenge.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksVote.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksJudge.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return CruelDeal.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return CruelShout.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksReady.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return SpeedyShout.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksPass.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return CrossShout.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return CrossDiscard.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksChooseSide.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return StormShout.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return StormFlip.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return StormSkip.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return StormHeap.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return BlitzCall.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return BlitzShout.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinkoPlay.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinkoSnatch.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinkoReclaim.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinkoDraw.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseDescribe.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RisePlay.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseNarrate.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseRevise.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseReviseNote.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseName.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseOffer.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseRecast.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RisePropose.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseAgree.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseEndStory.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseWithdrawWish.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseClose.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            if not isinstance(data, dict):
                raise TypeError()
            return UnknownCommand.from_dict(data)

        command = _parse_command(d.pop("command"))

        fill = cast(list[str], d.pop("fill"))

        text = d.pop("text", UNSET)

        action = cls(
            command=command,
            fill=fill,
            text=text,
        )

        action.additional_properties = d
        return action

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
