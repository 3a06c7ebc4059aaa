"""Contains all the data models used in inputs/outputs"""

from .action import Action
from .action_list import ActionList
from .ballot import Ballot
from .blitz_answer_asked import BlitzAnswerAsked
from .blitz_call import BlitzCall
from .blitz_called import BlitzCalled
from .blitz_faces_shown import BlitzFacesShown
from .blitz_round_unwon import BlitzRoundUnwon
from .blitz_shout import BlitzShout
from .called_number import CalledNumber
from .changes import Changes
from .claim_view import ClaimView
from .cross_card import CrossCard
from .cross_card_drawn import CrossCardDrawn
from .cross_card_laid import CrossCardLaid
from .cross_discard import CrossDiscard
from .cross_discarded import CrossDiscarded
from .cross_shout import CrossShout
from .cross_space import CrossSpace
from .cross_turn_began import CrossTurnBegan
from .cross_turn_failed import CrossTurnFailed
from .cruel_deal import CruelDeal
from .cruel_dealer_named import CruelDealerNamed
from .cruel_eliminated import CruelEliminated
from .cruel_shout import CruelShout
from .deck_card import DeckCard
from .deck_size import DeckSize
from .deck_upload import DeckUpload
from .deck_view import DeckView
from .delivery import Delivery
from .event import Event
from .face import Face
from .game_info import GameInfo
from .game_list import GameList
from .grid_card_taken import GridCardTaken
from .grid_cell import GridCell
from .grid_disconnected import GridDisconnected
from .grid_laid import GridLaid
from .grid_shout import GridShout
from .grid_stars_inherited import GridStarsInherited
from .group_keys import GroupKeys
from .group_match import GroupMatch
from .group_match_list import GroupMatchList
from .group_match_metadata import GroupMatchMetadata
from .group_player import GroupPlayer
from .guide_ending import GuideEnding
from .guide_reason import GuideReason
from .guide_risk import GuideRisk
from .guide_row import GuideRow
from .health import Health
from .host_claim import HostClaim
from .hourglass_put_away import HourglassPutAway
from .hourglass_ran_out import HourglassRanOut
from .hourglass_resumed import HourglassResumed
from .hourglass_stopped import HourglassStopped
from .hourglass_turned import HourglassTurned
from .hourglass_view import HourglassView
from .invite_tokens import InviteTokens
from .key_change import KeyChange
from .linko_card_drawn import LinkoCardDrawn
from .linko_deal_scored import LinkoDealScored
from .linko_dealt import LinkoDealt
from .linko_draw import LinkoDraw
from .linko_play import LinkoPlay
from .linko_played import LinkoPlayed
from .linko_reclaim import LinkoReclaim
from .linko_row_topped_up import LinkoRowToppedUp
from .linko_rules import LinkoRules
from .linko_rules_view import LinkoRulesView
from .linko_set_discarded import LinkoSetDiscarded
from .linko_set_left import LinkoSetLeft
from .linko_set_reclaimed import LinkoSetReclaimed
from .linko_set_taken import LinkoSetTaken
from .linko_snatch import LinkoSnatch
from .linko_snatched import LinkoSnatched
from .linko_state import LinkoState
from .linko_timed_out import LinkoTimedOut
from .linko_turn_began import LinkoTurnBegan
from .links_accept import LinksAccept
from .links_accepted import LinksAccepted
from .links_attempt_refused import LinksAttemptRefused
from .links_blitz_rules import LinksBlitzRules
from .links_blitz_rules_view import LinksBlitzRulesView
from .links_blitz_state import LinksBlitzState
from .links_card import LinksCard
from .links_card_removed import LinksCardRemoved
from .links_card_won import LinksCardWon
from .links_cards_discarded import LinksCardsDiscarded
from .links_cards_revealed import LinksCardsRevealed
from .links_challenge import LinksChallenge
from .links_challenged import LinksChallenged
from .links_choose_side import LinksChooseSide
from .links_claim_lapsed import LinksClaimLapsed
from .links_cross_rules import LinksCrossRules
from .links_cross_rules_view import LinksCrossRulesView
from .links_cross_state import LinksCrossState
from .links_cruel_rules import LinksCruelRules
from .links_cruel_rules_view import LinksCruelRulesView
from .links_cruel_state import LinksCruelState
from .links_dealt import LinksDealt
from .links_judge import LinksJudge
from .links_negative_rules import LinksNegativeRules
from .links_negative_rules_view import LinksNegativeRulesView
from .links_negative_state import LinksNegativeState
from .links_original_rules import LinksOriginalRules
from .links_original_rules_view import LinksOriginalRulesView
from .links_original_state import LinksOriginalState
from .links_pass import LinksPass
from .links_passed import LinksPassed
from .links_phase_began import LinksPhaseBegan
from .links_readied import LinksReadied
from .links_ready import LinksReady
from .links_review_opened import LinksReviewOpened
from .links_round_began import LinksRoundBegan
from .links_shout_dismissed import LinksShoutDismissed
from .links_shouted import LinksShouted
from .links_shuffled import LinksShuffled
from .links_side_chosen import LinksSideChosen
from .links_speedy_rules import LinksSpeedyRules
from .links_speedy_rules_view import LinksSpeedyRulesView
from .links_speedy_state import LinksSpeedyState
from .links_star_placed import LinksStarPlaced
from .links_star_spent import LinksStarSpent
from .links_storm_rules import LinksStormRules
from .links_storm_rules_view import LinksStormRulesView
from .links_storm_state import LinksStormState
from .links_timed_out import LinksTimedOut
from .links_turn_hourglass import LinksTurnHourglass
from .links_vote import LinksVote
from .links_voted import LinksVoted
from .links_word_fell import LinksWordFell
from .links_word_stood import LinksWordStood
from .match_change import MatchChange
from .match_list import MatchList
from .match_summary import MatchSummary
from .match_tokens import MatchTokens
from .minutes import Minutes
from .new_group import NewGroup
from .new_match import NewMatch
from .new_match_metadata_type_0 import NewMatchMetadataType0
from .new_player import NewPlayer
from .new_webhook import NewWebhook
from .open_snatch import OpenSnatch
from .player_tokens import PlayerTokens
from .player_view import PlayerView
from .playset_combination import PlaysetCombination
from .playset_combination_view import PlaysetCombinationView
from .playset_file import PlaysetFile
from .playset_file_view import PlaysetFileView
from .playset_guide import PlaysetGuide
from .playset_row import PlaysetRow
from .playset_row_view import PlaysetRowView
from .presence import Presence
from .problem import Problem
from .problem_params import ProblemParams
from .push_keys import PushKeys
from .push_subscription import PushSubscription
from .receipt import Receipt
from .referee_advice import RefereeAdvice
from .referee_question import RefereeQuestion
from .referee_verdict import RefereeVerdict
from .result import Result
from .rise_agree import RiseAgree
from .rise_agreed import RiseAgreed
from .rise_card_drawn import RiseCardDrawn
from .rise_card_played import RiseCardPlayed
from .rise_cards_turned import RiseCardsTurned
from .rise_clock import RiseClock
from .rise_clock_ticked import RiseClockTicked
from .rise_clocks import RiseClocks
from .rise_close import RiseClose
from .rise_closed import RiseClosed
from .rise_dealt import RiseDealt
from .rise_describe import RiseDescribe
from .rise_described import RiseDescribed
from .rise_descriptions import RiseDescriptions
from .rise_end_story import RiseEndStory
from .rise_end_wished import RiseEndWished
from .rise_ending import RiseEnding
from .rise_hint import RiseHint
from .rise_name import RiseName
from .rise_named import RiseNamed
from .rise_names import RiseNames
from .rise_narrate import RiseNarrate
from .rise_narrated import RiseNarrated
from .rise_note_revised import RiseNoteRevised
from .rise_offer import RiseOffer
from .rise_offered import RiseOffered
from .rise_passage import RisePassage
from .rise_play import RisePlay
from .rise_prompt_dealt import RisePromptDealt
from .rise_proposal import RiseProposal
from .rise_propose import RisePropose
from .rise_proposed import RiseProposed
from .rise_recast import RiseRecast
from .rise_revise import RiseRevise
from .rise_revise_note import RiseReviseNote
from .rise_revised import RiseRevised
from .rise_rules import RiseRules
from .rise_rules_view import RiseRulesView
from .rise_scene_began import RiseSceneBegan
from .rise_scene_recast import RiseSceneRecast
from .rise_scene_resolved import RiseSceneResolved
from .rise_state import RiseState
from .rise_steps import RiseSteps
from .rise_story_ended import RiseStoryEnded
from .rise_wish_withdrawn import RiseWishWithdrawn
from .rise_withdraw_wish import RiseWithdrawWish
from .sandbox import Sandbox
from .server_info import ServerInfo
from .spectator_token import SpectatorToken
from .speedy_countdown_began import SpeedyCountdownBegan
from .speedy_shout import SpeedyShout
from .standing import Standing
from .standing_list import StandingList
from .storm_card_placed import StormCardPlaced
from .storm_flip import StormFlip
from .storm_flipped import StormFlipped
from .storm_heap import StormHeap
from .storm_heaped import StormHeaped
from .storm_shout import StormShout
from .storm_skip import StormSkip
from .storm_turn_began import StormTurnBegan
from .story_break import StoryBreak
from .story_changes import StoryChanges
from .story_ending import StoryEnding
from .story_notes import StoryNotes
from .story_pilot import StoryPilot
from .story_scene import StoryScene
from .table_abandon import TableAbandon
from .table_abandoned import TableAbandoned
from .table_add_bot import TableAddBot
from .table_advance_clock import TableAdvanceClock
from .table_arrange import TableArrange
from .table_arranged import TableArranged
from .table_back import TableBack
from .table_came_back import TableCameBack
from .table_chat import TableChat
from .table_chatted import TableChatted
from .table_claim_host import TableClaimHost
from .table_claim_refused import TableClaimRefused
from .table_clock_advanced import TableClockAdvanced
from .table_created import TableCreated
from .table_entropy import TableEntropy
from .table_entropy_given import TableEntropyGiven
from .table_finished import TableFinished
from .table_host_claimed import TableHostClaimed
from .table_host_passed import TableHostPassed
from .table_invite_replaced import TableInviteReplaced
from .table_joined import TableJoined
from .table_kept_out import TableKeptOut
from .table_kick import TableKick
from .table_leave import TableLeave
from .table_left import TableLeft
from .table_lock import TableLock
from .table_locked import TableLocked
from .table_outage_credited import TableOutageCredited
from .table_pause import TablePause
from .table_paused import TablePaused
from .table_refuse_claim import TableRefuseClaim
from .table_rematch import TableRematch
from .table_rematch_opened import TableRematchOpened
from .table_rematches_locked import TableRematchesLocked
from .table_resign import TableResign
from .table_resigned import TableResigned
from .table_resume import TableResume
from .table_resumed import TableResumed
from .table_stand_in import TableStandIn
from .table_start import TableStart
from .table_started import TableStarted
from .table_stayed import TableStayed
from .table_stood_in import TableStoodIn
from .table_token_replaced import TableTokenReplaced
from .table_version_required import TableVersionRequired
from .tie_break import TieBreak
from .transcript import Transcript
from .transcript_line import TranscriptLine
from .transcript_section import TranscriptSection
from .unknown_command import UnknownCommand
from .unknown_event import UnknownEvent
from .unknown_rules import UnknownRules
from .unknown_state import UnknownState
from .update import Update
from .uploaded_card import UploadedCard
from .uploaded_deck import UploadedDeck
from .uploaded_playset import UploadedPlayset
from .view import View
from .webhook import Webhook
from .webhook_secret import WebhookSecret
from .you import You

__all__ = (
    "Action",
    "ActionList",
    "Ballot",
    "BlitzAnswerAsked",
    "BlitzCall",
    "BlitzCalled",
    "BlitzFacesShown",
    "BlitzRoundUnwon",
    "BlitzShout",
    "CalledNumber",
    "Changes",
    "ClaimView",
    "Command",
    "CrossCard",
    "CrossCardDrawn",
    "CrossCardLaid",
    "CrossDiscard",
    "CrossDiscarded",
    "CrossShout",
    "CrossSpace",
    "CrossTurnBegan",
    "CrossTurnFailed",
    "CruelDeal",
    "CruelDealerNamed",
    "CruelEliminated",
    "CruelShout",
    "DeckCard",
    "DeckSize",
    "DeckUpload",
    "DeckView",
    "Delivery",
    "Event",
    "EventData",
    "Face",
    "GameInfo",
    "GameList",
    "GridCardTaken",
    "GridCell",
    "GridDisconnected",
    "GridLaid",
    "GridShout",
    "GridStarsInherited",
    "GroupKeys",
    "GroupMatch",
    "GroupMatchList",
    "GroupMatchMetadata",
    "GroupPlayer",
    "GuideEnding",
    "GuideReason",
    "GuideRisk",
    "GuideRow",
    "Health",
    "HostClaim",
    "HourglassPutAway",
    "HourglassRanOut",
    "HourglassResumed",
    "HourglassStopped",
    "HourglassTurned",
    "HourglassView",
    "InviteTokens",
    "KeyChange",
    "LinkoCardDrawn",
    "LinkoDealScored",
    "LinkoDealt",
    "LinkoDraw",
    "LinkoPlay",
    "LinkoPlayed",
    "LinkoReclaim",
    "LinkoRowToppedUp",
    "LinkoRules",
    "LinkoRulesView",
    "LinkoSetDiscarded",
    "LinkoSetLeft",
    "LinkoSetReclaimed",
    "LinkoSetTaken",
    "LinkoSnatch",
    "LinkoSnatched",
    "LinkoState",
    "LinkoTimedOut",
    "LinkoTurnBegan",
    "LinksAccept",
    "LinksAccepted",
    "LinksAttemptRefused",
    "LinksBlitzRules",
    "LinksBlitzRulesView",
    "LinksBlitzState",
    "LinksCard",
    "LinksCardRemoved",
    "LinksCardWon",
    "LinksCardsDiscarded",
    "LinksCardsRevealed",
    "LinksChallenge",
    "LinksChallenged",
    "LinksChooseSide",
    "LinksClaimLapsed",
    "LinksCrossRules",
    "LinksCrossRulesView",
    "LinksCrossState",
    "LinksCruelRules",
    "LinksCruelRulesView",
    "LinksCruelState",
    "LinksDealt",
    "LinksJudge",
    "LinksNegativeRules",
    "LinksNegativeRulesView",
    "LinksNegativeState",
    "LinksOriginalRules",
    "LinksOriginalRulesView",
    "LinksOriginalState",
    "LinksPass",
    "LinksPassed",
    "LinksPhaseBegan",
    "LinksReadied",
    "LinksReady",
    "LinksReviewOpened",
    "LinksRoundBegan",
    "LinksShoutDismissed",
    "LinksShouted",
    "LinksShuffled",
    "LinksSideChosen",
    "LinksSpeedyRules",
    "LinksSpeedyRulesView",
    "LinksSpeedyState",
    "LinksStarPlaced",
    "LinksStarSpent",
    "LinksStormRules",
    "LinksStormRulesView",
    "LinksStormState",
    "LinksTimedOut",
    "LinksTurnHourglass",
    "LinksVote",
    "LinksVoted",
    "LinksWordFell",
    "LinksWordStood",
    "MatchChange",
    "MatchList",
    "MatchSummary",
    "MatchTokens",
    "Minutes",
    "NewGroup",
    "NewMatch",
    "NewMatchMetadataType0",
    "NewPlayer",
    "NewWebhook",
    "OpenSnatch",
    "PlayerTokens",
    "PlayerView",
    "PlaysetCombination",
    "PlaysetCombinationView",
    "PlaysetFile",
    "PlaysetFileView",
    "PlaysetGuide",
    "PlaysetRow",
    "PlaysetRowView",
    "Presence",
    "Problem",
    "ProblemParams",
    "PushKeys",
    "PushSubscription",
    "Receipt",
    "RefereeAdvice",
    "RefereeQuestion",
    "RefereeVerdict",
    "Result",
    "RiseAgree",
    "RiseAgreed",
    "RiseCardDrawn",
    "RiseCardPlayed",
    "RiseCardsTurned",
    "RiseClock",
    "RiseClockTicked",
    "RiseClocks",
    "RiseClose",
    "RiseClosed",
    "RiseDealt",
    "RiseDescribe",
    "RiseDescribed",
    "RiseDescriptions",
    "RiseEndStory",
    "RiseEndWished",
    "RiseEnding",
    "RiseHint",
    "RiseName",
    "RiseNamed",
    "RiseNames",
    "RiseNarrate",
    "RiseNarrated",
    "RiseNoteRevised",
    "RiseOffer",
    "RiseOffered",
    "RisePassage",
    "RisePlay",
    "RisePromptDealt",
    "RiseProposal",
    "RisePropose",
    "RiseProposed",
    "RiseRecast",
    "RiseRevise",
    "RiseReviseNote",
    "RiseRevised",
    "RiseRules",
    "RiseRulesView",
    "RiseSceneBegan",
    "RiseSceneRecast",
    "RiseSceneResolved",
    "RiseState",
    "RiseSteps",
    "RiseStoryEnded",
    "RiseWishWithdrawn",
    "RiseWithdrawWish",
    "Rules",
    "RulesView",
    "Sandbox",
    "ServerInfo",
    "SpectatorToken",
    "SpeedyCountdownBegan",
    "SpeedyShout",
    "Standing",
    "StandingList",
    "State",
    "StormCardPlaced",
    "StormFlip",
    "StormFlipped",
    "StormHeap",
    "StormHeaped",
    "StormShout",
    "StormSkip",
    "StormTurnBegan",
    "StoryBreak",
    "StoryChanges",
    "StoryEnding",
    "StoryNotes",
    "StoryPilot",
    "StoryScene",
    "TableAbandon",
    "TableAbandoned",
    "TableAddBot",
    "TableAdvanceClock",
    "TableArrange",
    "TableArranged",
    "TableBack",
    "TableCameBack",
    "TableChat",
    "TableChatted",
    "TableClaimHost",
    "TableClaimRefused",
    "TableClockAdvanced",
    "TableCreated",
    "TableEntropy",
    "TableEntropyGiven",
    "TableFinished",
    "TableHostClaimed",
    "TableHostPassed",
    "TableInviteReplaced",
    "TableJoined",
    "TableKeptOut",
    "TableKick",
    "TableLeave",
    "TableLeft",
    "TableLock",
    "TableLocked",
    "TableOutageCredited",
    "TablePause",
    "TablePaused",
    "TableRefuseClaim",
    "TableRematch",
    "TableRematchOpened",
    "TableRematchesLocked",
    "TableResign",
    "TableResigned",
    "TableResume",
    "TableResumed",
    "TableStandIn",
    "TableStart",
    "TableStarted",
    "TableStayed",
    "TableStoodIn",
    "TableTokenReplaced",
    "TableVersionRequired",
    "TieBreak",
    "Transcript",
    "TranscriptLine",
    "TranscriptSection",
    "UnknownCommand",
    "UnknownEvent",
    "UnknownRules",
    "UnknownState",
    "Update",
    "UploadedCard",
    "UploadedDeck",
    "UploadedPlayset",
    "View",
    "Webhook",
    "WebhookSecret",
    "You",
)

Command = (
    TableStart
    | TableArrange
    | TableAddBot
    | TableEntropy
    | TableLeave
    | TableKick
    | TableChat
    | TablePause
    | TableResume
    | TableAbandon
    | TableRematch
    | TableAdvanceClock
    | TableClaimHost
    | TableRefuseClaim
    | TableResign
    | TableStandIn
    | TableLock
    | TableBack
    | GridShout
    | LinksTurnHourglass
    | LinksAccept
    | LinksChallenge
    | LinksVote
    | LinksJudge
    | CruelDeal
    | CruelShout
    | LinksReady
    | SpeedyShout
    | LinksPass
    | CrossShout
    | CrossDiscard
    | LinksChooseSide
    | StormShout
    | StormFlip
    | StormSkip
    | StormHeap
    | BlitzCall
    | BlitzShout
    | LinkoPlay
    | LinkoSnatch
    | LinkoReclaim
    | LinkoDraw
    | RiseDescribe
    | RisePlay
    | RiseNarrate
    | RiseRevise
    | RiseReviseNote
    | RiseName
    | RiseOffer
    | RiseRecast
    | RisePropose
    | RiseAgree
    | RiseEndStory
    | RiseWithdrawWish
    | RiseClose
    | UnknownCommand
)

EventData = (
    TableCreated
    | TableJoined
    | TableEntropyGiven
    | TableArranged
    | TableLeft
    | TableTokenReplaced
    | TableChatted
    | TableStarted
    | TablePaused
    | TableResumed
    | TableOutageCredited
    | TableClockAdvanced
    | TableFinished
    | TableAbandoned
    | TableRematchOpened
    | TableVersionRequired
    | TableHostClaimed
    | TableClaimRefused
    | TableHostPassed
    | TableResigned
    | TableStoodIn
    | TableLocked
    | TableInviteReplaced
    | TableStayed
    | TableCameBack
    | TableKeptOut
    | TableRematchesLocked
    | LinksRoundBegan
    | LinksPhaseBegan
    | LinksTimedOut
    | LinksReadied
    | LinksPassed
    | LinksSideChosen
    | LinksShuffled
    | LinksDealt
    | LinksCardRemoved
    | LinksCardsRevealed
    | LinksCardsDiscarded
    | LinksCardWon
    | LinksStarPlaced
    | LinksShouted
    | LinksShoutDismissed
    | LinksReviewOpened
    | LinksAccepted
    | LinksChallenged
    | LinksVoted
    | LinksWordStood
    | LinksWordFell
    | LinksClaimLapsed
    | HourglassTurned
    | HourglassStopped
    | HourglassResumed
    | HourglassRanOut
    | HourglassPutAway
    | LinksAttemptRefused
    | GridLaid
    | GridCardTaken
    | GridDisconnected
    | GridStarsInherited
    | CruelDealerNamed
    | CruelEliminated
    | SpeedyCountdownBegan
    | CrossTurnBegan
    | CrossCardLaid
    | CrossDiscarded
    | CrossTurnFailed
    | CrossCardDrawn
    | StormTurnBegan
    | StormCardPlaced
    | StormFlipped
    | StormHeaped
    | LinksStarSpent
    | BlitzFacesShown
    | BlitzCalled
    | BlitzAnswerAsked
    | BlitzRoundUnwon
    | LinkoDealt
    | LinkoTurnBegan
    | LinkoPlayed
    | LinkoSnatched
    | LinkoSetTaken
    | LinkoSetLeft
    | LinkoSetReclaimed
    | LinkoSetDiscarded
    | LinkoCardDrawn
    | LinkoRowToppedUp
    | LinkoTimedOut
    | LinkoDealScored
    | RiseDealt
    | RiseSceneBegan
    | RiseCardPlayed
    | RiseCardsTurned
    | RisePromptDealt
    | RiseSceneRecast
    | RiseDescribed
    | RiseNarrated
    | RiseRevised
    | RiseNoteRevised
    | RiseNamed
    | RiseOffered
    | RiseProposed
    | RiseAgreed
    | RiseSceneResolved
    | RiseClockTicked
    | RiseCardDrawn
    | RiseEndWished
    | RiseWishWithdrawn
    | RiseStoryEnded
    | RiseClosed
    | UnknownEvent
)

Rules = (
    LinksOriginalRules
    | LinksNegativeRules
    | LinksCruelRules
    | LinksSpeedyRules
    | LinksCrossRules
    | LinksStormRules
    | LinksBlitzRules
    | LinkoRules
    | RiseRules
    | UnknownRules
)

RulesView = (
    LinksOriginalRulesView
    | LinksNegativeRulesView
    | LinksCruelRulesView
    | LinksSpeedyRulesView
    | LinksCrossRulesView
    | LinksStormRulesView
    | LinksBlitzRulesView
    | LinkoRulesView
    | RiseRulesView
    | UnknownRules
)

State = (
    LinksOriginalState
    | LinksNegativeState
    | LinksCruelState
    | LinksSpeedyState
    | LinksCrossState
    | LinksStormState
    | LinksBlitzState
    | LinkoState
    | RiseState
    | UnknownState
)
