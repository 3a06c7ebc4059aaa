from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast

from attrs import define as _attrs_define
from attrs import field as _attrs_field

from ..types import UNSET, Unset

if TYPE_CHECKING:
    from ..models.blitz_answer_asked import BlitzAnswerAsked
    from ..models.blitz_called import BlitzCalled
    from ..models.blitz_faces_shown import BlitzFacesShown
    from ..models.blitz_round_unwon import BlitzRoundUnwon
    from ..models.cross_card_drawn import CrossCardDrawn
    from ..models.cross_card_laid import CrossCardLaid
    from ..models.cross_discarded import CrossDiscarded
    from ..models.cross_turn_began import CrossTurnBegan
    from ..models.cross_turn_failed import CrossTurnFailed
    from ..models.cruel_dealer_named import CruelDealerNamed
    from ..models.cruel_eliminated import CruelEliminated
    from ..models.grid_card_taken import GridCardTaken
    from ..models.grid_disconnected import GridDisconnected
    from ..models.grid_laid import GridLaid
    from ..models.grid_stars_inherited import GridStarsInherited
    from ..models.hourglass_put_away import HourglassPutAway
    from ..models.hourglass_ran_out import HourglassRanOut
    from ..models.hourglass_resumed import HourglassResumed
    from ..models.hourglass_stopped import HourglassStopped
    from ..models.hourglass_turned import HourglassTurned
    from ..models.linko_card_drawn import LinkoCardDrawn
    from ..models.linko_deal_scored import LinkoDealScored
    from ..models.linko_dealt import LinkoDealt
    from ..models.linko_played import LinkoPlayed
    from ..models.linko_row_topped_up import LinkoRowToppedUp
    from ..models.linko_set_discarded import LinkoSetDiscarded
    from ..models.linko_set_left import LinkoSetLeft
    from ..models.linko_set_reclaimed import LinkoSetReclaimed
    from ..models.linko_set_taken import LinkoSetTaken
    from ..models.linko_snatched import LinkoSnatched
    from ..models.linko_timed_out import LinkoTimedOut
    from ..models.linko_turn_began import LinkoTurnBegan
    from ..models.links_accepted import LinksAccepted
    from ..models.links_attempt_refused import LinksAttemptRefused
    from ..models.links_card_removed import LinksCardRemoved
    from ..models.links_card_won import LinksCardWon
    from ..models.links_cards_discarded import LinksCardsDiscarded
    from ..models.links_cards_revealed import LinksCardsRevealed
    from ..models.links_challenged import LinksChallenged
    from ..models.links_claim_lapsed import LinksClaimLapsed
    from ..models.links_dealt import LinksDealt
    from ..models.links_passed import LinksPassed
    from ..models.links_phase_began import LinksPhaseBegan
    from ..models.links_readied import LinksReadied
    from ..models.links_review_opened import LinksReviewOpened
    from ..models.links_round_began import LinksRoundBegan
    from ..models.links_shout_dismissed import LinksShoutDismissed
    from ..models.links_shouted import LinksShouted
    from ..models.links_shuffled import LinksShuffled
    from ..models.links_side_chosen import LinksSideChosen
    from ..models.links_star_placed import LinksStarPlaced
    from ..models.links_star_spent import LinksStarSpent
    from ..models.links_timed_out import LinksTimedOut
    from ..models.links_voted import LinksVoted
    from ..models.links_word_fell import LinksWordFell
    from ..models.links_word_stood import LinksWordStood
    from ..models.rise_agreed import RiseAgreed
    from ..models.rise_card_drawn import RiseCardDrawn
    from ..models.rise_card_played import RiseCardPlayed
    from ..models.rise_cards_turned import RiseCardsTurned
    from ..models.rise_clock_ticked import RiseClockTicked
    from ..models.rise_closed import RiseClosed
    from ..models.rise_dealt import RiseDealt
    from ..models.rise_described import RiseDescribed
    from ..models.rise_end_wished import RiseEndWished
    from ..models.rise_named import RiseNamed
    from ..models.rise_narrated import RiseNarrated
    from ..models.rise_note_revised import RiseNoteRevised
    from ..models.rise_offered import RiseOffered
    from ..models.rise_prompt_dealt import RisePromptDealt
    from ..models.rise_proposed import RiseProposed
    from ..models.rise_revised import RiseRevised
    from ..models.rise_scene_began import RiseSceneBegan
    from ..models.rise_scene_recast import RiseSceneRecast
    from ..models.rise_scene_resolved import RiseSceneResolved
    from ..models.rise_story_ended import RiseStoryEnded
    from ..models.rise_wish_withdrawn import RiseWishWithdrawn
    from ..models.speedy_countdown_began import SpeedyCountdownBegan
    from ..models.storm_card_placed import StormCardPlaced
    from ..models.storm_flipped import StormFlipped
    from ..models.storm_heaped import StormHeaped
    from ..models.storm_turn_began import StormTurnBegan
    from ..models.table_abandoned import TableAbandoned
    from ..models.table_arranged import TableArranged
    from ..models.table_came_back import TableCameBack
    from ..models.table_chatted import TableChatted
    from ..models.table_claim_refused import TableClaimRefused
    from ..models.table_clock_advanced import TableClockAdvanced
    from ..models.table_created import TableCreated
    from ..models.table_entropy_given import TableEntropyGiven
    from ..models.table_finished import TableFinished
    from ..models.table_host_claimed import TableHostClaimed
    from ..models.table_host_passed import TableHostPassed
    from ..models.table_invite_replaced import TableInviteReplaced
    from ..models.table_joined import TableJoined
    from ..models.table_kept_out import TableKeptOut
    from ..models.table_left import TableLeft
    from ..models.table_locked import TableLocked
    from ..models.table_outage_credited import TableOutageCredited
    from ..models.table_paused import TablePaused
    from ..models.table_rematch_opened import TableRematchOpened
    from ..models.table_rematches_locked import TableRematchesLocked
    from ..models.table_resigned import TableResigned
    from ..models.table_resumed import TableResumed
    from ..models.table_started import TableStarted
    from ..models.table_stayed import TableStayed
    from ..models.table_stood_in import TableStoodIn
    from ..models.table_token_replaced import TableTokenReplaced
    from ..models.table_version_required import TableVersionRequired
    from ..models.unknown_event import UnknownEvent


T = TypeVar("T", bound="Event")


@_attrs_define
class Event:
    """Something that happened. What the caller may not see of it is null.

    Attributes:
        version (int): Its place in the history: from 1, with no gaps.
        at (datetime.datetime): When the server took the command. It never goes back.
        actor (None | str): The player whose command it followed from.
        by (str): In what capacity the command was given.
        data (BlitzAnswerAsked | BlitzCalled | BlitzFacesShown | BlitzRoundUnwon | CrossCardDrawn | CrossCardLaid |
            CrossDiscarded | CrossTurnBegan | CrossTurnFailed | CruelDealerNamed | CruelEliminated | GridCardTaken |
            GridDisconnected | GridLaid | GridStarsInherited | HourglassPutAway | HourglassRanOut | HourglassResumed |
            HourglassStopped | HourglassTurned | LinkoCardDrawn | LinkoDealScored | LinkoDealt | LinkoPlayed |
            LinkoRowToppedUp | LinkoSetDiscarded | LinkoSetLeft | LinkoSetReclaimed | LinkoSetTaken | LinkoSnatched |
            LinkoTimedOut | LinkoTurnBegan | LinksAccepted | LinksAttemptRefused | LinksCardRemoved | LinksCardsDiscarded |
            LinksCardsRevealed | LinksCardWon | LinksChallenged | LinksClaimLapsed | LinksDealt | LinksPassed |
            LinksPhaseBegan | LinksReadied | LinksReviewOpened | LinksRoundBegan | LinksShoutDismissed | LinksShouted |
            LinksShuffled | LinksSideChosen | LinksStarPlaced | LinksStarSpent | LinksTimedOut | LinksVoted | LinksWordFell
            | LinksWordStood | RiseAgreed | RiseCardDrawn | RiseCardPlayed | RiseCardsTurned | RiseClockTicked | RiseClosed
            | RiseDealt | RiseDescribed | RiseEndWished | RiseNamed | RiseNarrated | RiseNoteRevised | RiseOffered |
            RisePromptDealt | RiseProposed | RiseRevised | RiseSceneBegan | RiseSceneRecast | RiseSceneResolved |
            RiseStoryEnded | RiseWishWithdrawn | SpeedyCountdownBegan | StormCardPlaced | StormFlipped | StormHeaped |
            StormTurnBegan | TableAbandoned | TableArranged | TableCameBack | TableChatted | TableClaimRefused |
            TableClockAdvanced | TableCreated | TableEntropyGiven | TableFinished | TableHostClaimed | TableHostPassed |
            TableInviteReplaced | TableJoined | TableKeptOut | TableLeft | TableLocked | TableOutageCredited | TablePaused |
            TableRematchesLocked | TableRematchOpened | TableResigned | TableResumed | TableStarted | TableStayed |
            TableStoodIn | TableTokenReplaced | TableVersionRequired | UnknownEvent): What happened, told apart by `type`.
        text (None | str | Unset): Only with `lang`: the event as a sentence for you, or null if it is not worth
            telling.
        via_group (bool | Unset): True on the first event of a command that a group's key sent for a member. Else left
            out.
    """

    version: int
    at: datetime.datetime
    actor: str | None
    by: str
    data: (
        BlitzAnswerAsked
        | BlitzCalled
        | BlitzFacesShown
        | BlitzRoundUnwon
        | CrossCardDrawn
        | CrossCardLaid
        | CrossDiscarded
        | CrossTurnBegan
        | CrossTurnFailed
        | CruelDealerNamed
        | CruelEliminated
        | GridCardTaken
        | GridDisconnected
        | GridLaid
        | GridStarsInherited
        | HourglassPutAway
        | HourglassRanOut
        | HourglassResumed
        | HourglassStopped
        | HourglassTurned
        | LinkoCardDrawn
        | LinkoDealScored
        | LinkoDealt
        | LinkoPlayed
        | LinkoRowToppedUp
        | LinkoSetDiscarded
        | LinkoSetLeft
        | LinkoSetReclaimed
        | LinkoSetTaken
        | LinkoSnatched
        | LinkoTimedOut
        | LinkoTurnBegan
        | LinksAccepted
        | LinksAttemptRefused
        | LinksCardRemoved
        | LinksCardsDiscarded
        | LinksCardsRevealed
        | LinksCardWon
        | LinksChallenged
        | LinksClaimLapsed
        | LinksDealt
        | LinksPassed
        | LinksPhaseBegan
        | LinksReadied
        | LinksReviewOpened
        | LinksRoundBegan
        | LinksShoutDismissed
        | LinksShouted
        | LinksShuffled
        | LinksSideChosen
        | LinksStarPlaced
        | LinksStarSpent
        | LinksTimedOut
        | LinksVoted
        | LinksWordFell
        | LinksWordStood
        | RiseAgreed
        | RiseCardDrawn
        | RiseCardPlayed
        | RiseCardsTurned
        | RiseClockTicked
        | RiseClosed
        | RiseDealt
        | RiseDescribed
        | RiseEndWished
        | RiseNamed
        | RiseNarrated
        | RiseNoteRevised
        | RiseOffered
        | RisePromptDealt
        | RiseProposed
        | RiseRevised
        | RiseSceneBegan
        | RiseSceneRecast
        | RiseSceneResolved
        | RiseStoryEnded
        | RiseWishWithdrawn
        | SpeedyCountdownBegan
        | StormCardPlaced
        | StormFlipped
        | StormHeaped
        | StormTurnBegan
        | TableAbandoned
        | TableArranged
        | TableCameBack
        | TableChatted
        | TableClaimRefused
        | TableClockAdvanced
        | TableCreated
        | TableEntropyGiven
        | TableFinished
        | TableHostClaimed
        | TableHostPassed
        | TableInviteReplaced
        | TableJoined
        | TableKeptOut
        | TableLeft
        | TableLocked
        | TableOutageCredited
        | TablePaused
        | TableRematchesLocked
        | TableRematchOpened
        | TableResigned
        | TableResumed
        | TableStarted
        | TableStayed
        | TableStoodIn
        | TableTokenReplaced
        | TableVersionRequired
        | UnknownEvent
    )
    text: str | Unset | None = UNSET
    via_group: bool | Unset = UNSET
    additional_properties: dict[str, Any] = _attrs_field(init=False, factory=dict)

    def to_dict(self) -> dict[str, Any]:
        from ..models.blitz_answer_asked import BlitzAnswerAsked
        from ..models.blitz_called import BlitzCalled
        from ..models.blitz_faces_shown import BlitzFacesShown
        from ..models.blitz_round_unwon import BlitzRoundUnwon
        from ..models.cross_card_drawn import CrossCardDrawn
        from ..models.cross_card_laid import CrossCardLaid
        from ..models.cross_discarded import CrossDiscarded
        from ..models.cross_turn_began import CrossTurnBegan
        from ..models.cross_turn_failed import CrossTurnFailed
        from ..models.cruel_dealer_named import CruelDealerNamed
        from ..models.cruel_eliminated import CruelEliminated
        from ..models.grid_card_taken import GridCardTaken
        from ..models.grid_disconnected import GridDisconnected
        from ..models.grid_laid import GridLaid
        from ..models.grid_stars_inherited import GridStarsInherited
        from ..models.hourglass_put_away import HourglassPutAway
        from ..models.hourglass_ran_out import HourglassRanOut
        from ..models.hourglass_resumed import HourglassResumed
        from ..models.hourglass_stopped import HourglassStopped
        from ..models.hourglass_turned import HourglassTurned
        from ..models.linko_card_drawn import LinkoCardDrawn
        from ..models.linko_deal_scored import LinkoDealScored
        from ..models.linko_dealt import LinkoDealt
        from ..models.linko_played import LinkoPlayed
        from ..models.linko_row_topped_up import LinkoRowToppedUp
        from ..models.linko_set_discarded import LinkoSetDiscarded
        from ..models.linko_set_left import LinkoSetLeft
        from ..models.linko_set_reclaimed import LinkoSetReclaimed
        from ..models.linko_set_taken import LinkoSetTaken
        from ..models.linko_snatched import LinkoSnatched
        from ..models.linko_timed_out import LinkoTimedOut
        from ..models.linko_turn_began import LinkoTurnBegan
        from ..models.links_accepted import LinksAccepted
        from ..models.links_attempt_refused import LinksAttemptRefused
        from ..models.links_card_removed import LinksCardRemoved
        from ..models.links_card_won import LinksCardWon
        from ..models.links_cards_discarded import LinksCardsDiscarded
        from ..models.links_cards_revealed import LinksCardsRevealed
        from ..models.links_challenged import LinksChallenged
        from ..models.links_claim_lapsed import LinksClaimLapsed
        from ..models.links_dealt import LinksDealt
        from ..models.links_passed import LinksPassed
        from ..models.links_phase_began import LinksPhaseBegan
        from ..models.links_readied import LinksReadied
        from ..models.links_review_opened import LinksReviewOpened
        from ..models.links_round_began import LinksRoundBegan
        from ..models.links_shout_dismissed import LinksShoutDismissed
        from ..models.links_shouted import LinksShouted
        from ..models.links_shuffled import LinksShuffled
        from ..models.links_side_chosen import LinksSideChosen
        from ..models.links_star_placed import LinksStarPlaced
        from ..models.links_star_spent import LinksStarSpent
        from ..models.links_timed_out import LinksTimedOut
        from ..models.links_voted import LinksVoted
        from ..models.links_word_fell import LinksWordFell
        from ..models.links_word_stood import LinksWordStood
        from ..models.rise_agreed import RiseAgreed
        from ..models.rise_card_drawn import RiseCardDrawn
        from ..models.rise_card_played import RiseCardPlayed
        from ..models.rise_cards_turned import RiseCardsTurned
        from ..models.rise_clock_ticked import RiseClockTicked
        from ..models.rise_closed import RiseClosed
        from ..models.rise_dealt import RiseDealt
        from ..models.rise_described import RiseDescribed
        from ..models.rise_end_wished import RiseEndWished
        from ..models.rise_named import RiseNamed
        from ..models.rise_narrated import RiseNarrated
        from ..models.rise_note_revised import RiseNoteRevised
        from ..models.rise_offered import RiseOffered
        from ..models.rise_prompt_dealt import RisePromptDealt
        from ..models.rise_proposed import RiseProposed
        from ..models.rise_revised import RiseRevised
        from ..models.rise_scene_began import RiseSceneBegan
        from ..models.rise_scene_recast import RiseSceneRecast
        from ..models.rise_scene_resolved import RiseSceneResolved
        from ..models.rise_story_ended import RiseStoryEnded
        from ..models.rise_wish_withdrawn import RiseWishWithdrawn
        from ..models.speedy_countdown_began import SpeedyCountdownBegan
        from ..models.storm_card_placed import StormCardPlaced
        from ..models.storm_flipped import StormFlipped
        from ..models.storm_heaped import StormHeaped
        from ..models.storm_turn_began import StormTurnBegan
        from ..models.table_abandoned import TableAbandoned
        from ..models.table_arranged import TableArranged
        from ..models.table_came_back import TableCameBack
        from ..models.table_chatted import TableChatted
        from ..models.table_claim_refused import TableClaimRefused
        from ..models.table_clock_advanced import TableClockAdvanced
        from ..models.table_created import TableCreated
        from ..models.table_entropy_given import TableEntropyGiven
        from ..models.table_finished import TableFinished
        from ..models.table_host_claimed import TableHostClaimed
        from ..models.table_host_passed import TableHostPassed
        from ..models.table_invite_replaced import TableInviteReplaced
        from ..models.table_joined import TableJoined
        from ..models.table_kept_out import TableKeptOut
        from ..models.table_left import TableLeft
        from ..models.table_locked import TableLocked
        from ..models.table_outage_credited import TableOutageCredited
        from ..models.table_paused import TablePaused
        from ..models.table_rematch_opened import TableRematchOpened
        from ..models.table_rematches_locked import TableRematchesLocked
        from ..models.table_resigned import TableResigned
        from ..models.table_resumed import TableResumed
        from ..models.table_started import TableStarted
        from ..models.table_stayed import TableStayed
        from ..models.table_stood_in import TableStoodIn
        from ..models.table_token_replaced import TableTokenReplaced
        from ..models.table_version_required import TableVersionRequired

        version = self.version

        at = self.at.isoformat()

        actor: str | None
        actor = self.actor

        by = self.by

        data: dict[str, Any]
        if isinstance(
            self.data,
            (
                TableCreated,
                TableJoined,
                TableEntropyGiven,
                TableArranged,
                TableLeft,
                TableTokenReplaced,
                TableChatted,
                TableStarted,
                TablePaused,
                TableResumed,
                TableOutageCredited,
                TableClockAdvanced,
                TableFinished,
                TableAbandoned,
                TableRematchOpened,
                TableVersionRequired,
                TableHostClaimed,
                TableClaimRefused,
                TableHostPassed,
                TableResigned,
                TableStoodIn,
                TableLocked,
                TableInviteReplaced,
                TableStayed,
                TableCameBack,
                TableKeptOut,
                TableRematchesLocked,
                LinksRoundBegan,
                LinksPhaseBegan,
                LinksTimedOut,
                LinksReadied,
                LinksPassed,
                LinksSideChosen,
                LinksShuffled,
                LinksDealt,
                LinksCardRemoved,
                LinksCardsRevealed,
                LinksCardsDiscarded,
                LinksCardWon,
                LinksStarPlaced,
                LinksShouted,
                LinksShoutDismissed,
                LinksReviewOpened,
                LinksAccepted,
                LinksChallenged,
                LinksVoted,
                LinksWordStood,
                LinksWordFell,
                LinksClaimLapsed,
                HourglassTurned,
                HourglassStopped,
                HourglassResumed,
                HourglassRanOut,
                HourglassPutAway,
                LinksAttemptRefused,
                GridLaid,
                GridCardTaken,
                GridDisconnected,
                GridStarsInherited,
                CruelDealerNamed,
                CruelEliminated,
                SpeedyCountdownBegan,
                CrossTurnBegan,
                CrossCardLaid,
                CrossDiscarded,
                CrossTurnFailed,
                CrossCardDrawn,
                StormTurnBegan,
                StormCardPlaced,
                StormFlipped,
                StormHeaped,
                LinksStarSpent,
                BlitzFacesShown,
                BlitzCalled,
                BlitzAnswerAsked,
                BlitzRoundUnwon,
                LinkoDealt,
                LinkoTurnBegan,
                LinkoPlayed,
                LinkoSnatched,
                LinkoSetTaken,
                LinkoSetLeft,
                LinkoSetReclaimed,
                LinkoSetDiscarded,
                LinkoCardDrawn,
                LinkoRowToppedUp,
                LinkoTimedOut,
                LinkoDealScored,
                RiseDealt,
                RiseSceneBegan,
                RiseCardPlayed,
                RiseCardsTurned,
                RisePromptDealt,
                RiseSceneRecast,
                RiseDescribed,
                RiseNarrated,
                RiseRevised,
                RiseNoteRevised,
                RiseNamed,
                RiseOffered,
                RiseProposed,
                RiseAgreed,
                RiseSceneResolved,
                RiseClockTicked,
                RiseCardDrawn,
                RiseEndWished,
                RiseWishWithdrawn,
                RiseStoryEnded,
                RiseClosed,
            ),
        ):
            data = self.data.to_dict()
        else:
            data = self.data.to_dict()

        text: str | Unset | None
        text = UNSET if isinstance(self.text, Unset) else self.text

        via_group = self.via_group

        field_dict: dict[str, Any] = {}
        field_dict.update(self.additional_properties)
        field_dict.update(
            {
                "version": version,
                "at": at,
                "actor": actor,
                "by": by,
                "data": data,
            }
        )
        if text is not UNSET:
            field_dict["text"] = text
        if via_group is not UNSET:
            field_dict["via_group"] = via_group

        return field_dict

    @classmethod
    def from_dict(cls: type[T], src_dict: Mapping[str, Any]) -> T:
        from ..models.blitz_answer_asked import BlitzAnswerAsked
        from ..models.blitz_called import BlitzCalled
        from ..models.blitz_faces_shown import BlitzFacesShown
        from ..models.blitz_round_unwon import BlitzRoundUnwon
        from ..models.cross_card_drawn import CrossCardDrawn
        from ..models.cross_card_laid import CrossCardLaid
        from ..models.cross_discarded import CrossDiscarded
        from ..models.cross_turn_began import CrossTurnBegan
        from ..models.cross_turn_failed import CrossTurnFailed
        from ..models.cruel_dealer_named import CruelDealerNamed
        from ..models.cruel_eliminated import CruelEliminated
        from ..models.grid_card_taken import GridCardTaken
        from ..models.grid_disconnected import GridDisconnected
        from ..models.grid_laid import GridLaid
        from ..models.grid_stars_inherited import GridStarsInherited
        from ..models.hourglass_put_away import HourglassPutAway
        from ..models.hourglass_ran_out import HourglassRanOut
        from ..models.hourglass_resumed import HourglassResumed
        from ..models.hourglass_stopped import HourglassStopped
        from ..models.hourglass_turned import HourglassTurned
        from ..models.linko_card_drawn import LinkoCardDrawn
        from ..models.linko_deal_scored import LinkoDealScored
        from ..models.linko_dealt import LinkoDealt
        from ..models.linko_played import LinkoPlayed
        from ..models.linko_row_topped_up import LinkoRowToppedUp
        from ..models.linko_set_discarded import LinkoSetDiscarded
        from ..models.linko_set_left import LinkoSetLeft
        from ..models.linko_set_reclaimed import LinkoSetReclaimed
        from ..models.linko_set_taken import LinkoSetTaken
        from ..models.linko_snatched import LinkoSnatched
        from ..models.linko_timed_out import LinkoTimedOut
        from ..models.linko_turn_began import LinkoTurnBegan
        from ..models.links_accepted import LinksAccepted
        from ..models.links_attempt_refused import LinksAttemptRefused
        from ..models.links_card_removed import LinksCardRemoved
        from ..models.links_card_won import LinksCardWon
        from ..models.links_cards_discarded import LinksCardsDiscarded
        from ..models.links_cards_revealed import LinksCardsRevealed
        from ..models.links_challenged import LinksChallenged
        from ..models.links_claim_lapsed import LinksClaimLapsed
        from ..models.links_dealt import LinksDealt
        from ..models.links_passed import LinksPassed
        from ..models.links_phase_began import LinksPhaseBegan
        from ..models.links_readied import LinksReadied
        from ..models.links_review_opened import LinksReviewOpened
        from ..models.links_round_began import LinksRoundBegan
        from ..models.links_shout_dismissed import LinksShoutDismissed
        from ..models.links_shouted import LinksShouted
        from ..models.links_shuffled import LinksShuffled
        from ..models.links_side_chosen import LinksSideChosen
        from ..models.links_star_placed import LinksStarPlaced
        from ..models.links_star_spent import LinksStarSpent
        from ..models.links_timed_out import LinksTimedOut
        from ..models.links_voted import LinksVoted
        from ..models.links_word_fell import LinksWordFell
        from ..models.links_word_stood import LinksWordStood
        from ..models.rise_agreed import RiseAgreed
        from ..models.rise_card_drawn import RiseCardDrawn
        from ..models.rise_card_played import RiseCardPlayed
        from ..models.rise_cards_turned import RiseCardsTurned
        from ..models.rise_clock_ticked import RiseClockTicked
        from ..models.rise_closed import RiseClosed
        from ..models.rise_dealt import RiseDealt
        from ..models.rise_described import RiseDescribed
        from ..models.rise_end_wished import RiseEndWished
        from ..models.rise_named import RiseNamed
        from ..models.rise_narrated import RiseNarrated
        from ..models.rise_note_revised import RiseNoteRevised
        from ..models.rise_offered import RiseOffered
        from ..models.rise_prompt_dealt import RisePromptDealt
        from ..models.rise_proposed import RiseProposed
        from ..models.rise_revised import RiseRevised
        from ..models.rise_scene_began import RiseSceneBegan
        from ..models.rise_scene_recast import RiseSceneRecast
        from ..models.rise_scene_resolved import RiseSceneResolved
        from ..models.rise_story_ended import RiseStoryEnded
        from ..models.rise_wish_withdrawn import RiseWishWithdrawn
        from ..models.speedy_countdown_began import SpeedyCountdownBegan
        from ..models.storm_card_placed import StormCardPlaced
        from ..models.storm_flipped import StormFlipped
        from ..models.storm_heaped import StormHeaped
        from ..models.storm_turn_began import StormTurnBegan
        from ..models.table_abandoned import TableAbandoned
        from ..models.table_arranged import TableArranged
        from ..models.table_came_back import TableCameBack
        from ..models.table_chatted import TableChatted
        from ..models.table_claim_refused import TableClaimRefused
        from ..models.table_clock_advanced import TableClockAdvanced
        from ..models.table_created import TableCreated
        from ..models.table_entropy_given import TableEntropyGiven
        from ..models.table_finished import TableFinished
        from ..models.table_host_claimed import TableHostClaimed
        from ..models.table_host_passed import TableHostPassed
        from ..models.table_invite_replaced import TableInviteReplaced
        from ..models.table_joined import TableJoined
        from ..models.table_kept_out import TableKeptOut
        from ..models.table_left import TableLeft
        from ..models.table_locked import TableLocked
        from ..models.table_outage_credited import TableOutageCredited
        from ..models.table_paused import TablePaused
        from ..models.table_rematch_opened import TableRematchOpened
        from ..models.table_rematches_locked import TableRematchesLocked
        from ..models.table_resigned import TableResigned
        from ..models.table_resumed import TableResumed
        from ..models.table_started import TableStarted
        from ..models.table_stayed import TableStayed
        from ..models.table_stood_in import TableStoodIn
        from ..models.table_token_replaced import TableTokenReplaced
        from ..models.table_version_required import TableVersionRequired
        from ..models.unknown_event import UnknownEvent

        d = dict(src_dict)
        version = d.pop("version")

        at = datetime.datetime.fromisoformat(d.pop("at"))

        def _parse_actor(data: object) -> str | None:
            if data is None:
                return data
            return cast(str | None, data)

        actor = _parse_actor(d.pop("actor"))

        by = d.pop("by")

        def _parse_data(
            data: object,
        ) -> (
            BlitzAnswerAsked
            | BlitzCalled
            | BlitzFacesShown
            | BlitzRoundUnwon
            | CrossCardDrawn
            | CrossCardLaid
            | CrossDiscarded
            | CrossTurnBegan
            | CrossTurnFailed
            | CruelDealerNamed
            | CruelEliminated
            | GridCardTaken
            | GridDisconnected
            | GridLaid
            | GridStarsInherited
            | HourglassPutAway
            | HourglassRanOut
            | HourglassResumed
            | HourglassStopped
            | HourglassTurned
            | LinkoCardDrawn
            | LinkoDealScored
            | LinkoDealt
            | LinkoPlayed
            | LinkoRowToppedUp
            | LinkoSetDiscarded
            | LinkoSetLeft
            | LinkoSetReclaimed
            | LinkoSetTaken
            | LinkoSnatched
            | LinkoTimedOut
            | LinkoTurnBegan
            | LinksAccepted
            | LinksAttemptRefused
            | LinksCardRemoved
            | LinksCardsDiscarded
            | LinksCardsRevealed
            | LinksCardWon
            | LinksChallenged
            | LinksClaimLapsed
            | LinksDealt
            | LinksPassed
            | LinksPhaseBegan
            | LinksReadied
            | LinksReviewOpened
            | LinksRoundBegan
            | LinksShoutDismissed
            | LinksShouted
            | LinksShuffled
            | LinksSideChosen
            | LinksStarPlaced
            | LinksStarSpent
            | LinksTimedOut
            | LinksVoted
            | LinksWordFell
            | LinksWordStood
            | RiseAgreed
            | RiseCardDrawn
            | RiseCardPlayed
            | RiseCardsTurned
            | RiseClockTicked
            | RiseClosed
            | RiseDealt
            | RiseDescribed
            | RiseEndWished
            | RiseNamed
            | RiseNarrated
            | RiseNoteRevised
            | RiseOffered
            | RisePromptDealt
            | RiseProposed
            | RiseRevised
            | RiseSceneBegan
            | RiseSceneRecast
            | RiseSceneResolved
            | RiseStoryEnded
            | RiseWishWithdrawn
            | SpeedyCountdownBegan
            | StormCardPlaced
            | StormFlipped
            | StormHeaped
            | StormTurnBegan
            | TableAbandoned
            | TableArranged
            | TableCameBack
            | TableChatted
            | TableClaimRefused
            | TableClockAdvanced
            | TableCreated
            | TableEntropyGiven
            | TableFinished
            | TableHostClaimed
            | TableHostPassed
            | TableInviteReplaced
            | TableJoined
            | TableKeptOut
            | TableLeft
            | TableLocked
            | TableOutageCredited
            | TablePaused
            | TableRematchesLocked
            | TableRematchOpened
            | TableResigned
            | TableResumed
            | TableStarted
            | TableStayed
            | TableStoodIn
            | TableTokenReplaced
            | TableVersionRequired
            | UnknownEvent
        ):
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableCreated.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableJoined.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableEntropyGiven.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableArranged.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableLeft.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableTokenReplaced.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableChatted.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableStarted.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TablePaused.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableResumed.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableOutageCredited.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableClockAdvanced.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableFinished.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableAbandoned.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableRematchOpened.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableVersionRequired.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableHostClaimed.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableClaimRefused.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableHostPassed.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableResigned.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableStoodIn.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableLocked.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableInviteReplaced.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableStayed.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableCameBack.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableKeptOut.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return TableRematchesLocked.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksRoundBegan.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksPhaseBegan.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksTimedOut.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksReadied.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksPassed.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksSideChosen.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksShuffled.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksDealt.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksCardRemoved.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksCardsRevealed.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksCardsDiscarded.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksCardWon.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksStarPlaced.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksShouted.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksShoutDismissed.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksReviewOpened.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksAccepted.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksChallenged.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksVoted.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksWordStood.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksWordFell.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksClaimLapsed.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return HourglassTurned.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return HourglassStopped.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return HourglassResumed.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return HourglassRanOut.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return HourglassPutAway.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksAttemptRefused.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return GridLaid.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return GridCardTaken.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return GridDisconnected.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return GridStarsInherited.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return CruelDealerNamed.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return CruelEliminated.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return SpeedyCountdownBegan.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return CrossTurnBegan.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return CrossCardLaid.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return CrossDiscarded.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return CrossTurnFailed.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return CrossCardDrawn.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return StormTurnBegan.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return StormCardPlaced.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return StormFlipped.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return StormHeaped.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinksStarSpent.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return BlitzFacesShown.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return BlitzCalled.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return BlitzAnswerAsked.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return BlitzRoundUnwon.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinkoDealt.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinkoTurnBegan.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinkoPlayed.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinkoSnatched.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinkoSetTaken.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinkoSetLeft.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinkoSetReclaimed.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinkoSetDiscarded.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinkoCardDrawn.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinkoRowToppedUp.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinkoTimedOut.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return LinkoDealScored.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseDealt.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseSceneBegan.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseCardPlayed.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseCardsTurned.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RisePromptDealt.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseSceneRecast.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseDescribed.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseNarrated.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseRevised.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseNoteRevised.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseNamed.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseOffered.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseProposed.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseAgreed.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseSceneResolved.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseClockTicked.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseCardDrawn.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseEndWished.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseWishWithdrawn.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseStoryEnded.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            try:
                if not isinstance(data, dict):
                    raise TypeError()
                return RiseClosed.from_dict(data)

            except (TypeError, ValueError, AttributeError, KeyError):
                pass
            if not isinstance(data, dict):
                raise TypeError()
            return UnknownEvent.from_dict(data)

        data = _parse_data(d.pop("data"))

        def _parse_text(data: object) -> str | Unset | None:
            if data is None:
                return data
            if isinstance(data, Unset):
                return data
            return cast(str | Unset | None, data)

        text = _parse_text(d.pop("text", UNSET))

        via_group = d.pop("via_group", UNSET)

        event = cls(
            version=version,
            at=at,
            actor=actor,
            by=by,
            data=data,
            text=text,
            via_group=via_group,
        )

        event.additional_properties = d
        return event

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
