"""What a seat sees of a RISE match. It does not grow with the story."""

from msgspec import Struct

from linkhall_domain.fields import Seat, Time
from linkhall_domain.game import Viewer
from linkhall_domain.games.rise import phrases
from linkhall_domain.games.rise.cards import Card, Cards, HintKind, RiseHint
from linkhall_domain.games.rise.clocks import CLOCKS, EndReason, RiseClocks, RiseEnding
from linkhall_domain.games.rise.risk import Risk, RiskReason
from linkhall_domain.games.rise.state import Phase, Rise, RiseDescriptions, RiseProposal
from linkhall_domain.games.rise.wording import RiseNames
from linkhall_domain.messages import StateView


class RisePassage(Struct, frozen=True):
    """A piece of the story, in its latest wording."""

    number: int  #: Its number in the whole story, from 1.
    seat: Seat  #: Who wrote it.
    at: Time  #: When it was first written.
    text: str  #: What they wrote.


class RiseSteps(Struct, frozen=True):
    """A number of steps on each clock."""

    mission: int  #: On the mission clock.
    danger: int  #: On the danger clock.
    enemy: int  #: On the enemy clock.


class RiseState(StateView, frozen=True, tag="rise"):
    """RISE as you may see it. The story so far is in the notes."""

    phase: Phase  #: What is due: the lead's card, the other card, the scene, or the epilogue.
    scene: int  #: The scene, from 1. In the epilogue, the last one that began.
    lead: Seat  #: Who plays first in this scene.
    hand: Cards | None  #: Your cards; null for a spectator.
    hand_sizes: tuple[int, ...]  #: By seat.
    deck_size: int  #: The cards left in the deck.
    hint_kinds: tuple[HintKind, ...]  #: What the lead may tell now; empty outside phase `lead`.
    hint: RiseHint | None  #: What the lead told in this scene.
    played: Card | None  #: Your card, while it lies face down.
    cards: Cards | None  #: The lead's card, then the other's; null until both are up.
    combination: str | None  #: The id of the scene's combination.
    combination_name: str | None  #: Its name.
    prompt: str | None  #: What the pilots answer.
    first_say: Seat | None  #: Whose the first passage is; null once both may write.
    risk: Risk | None  #: The kind of scene.
    risk_reason: RiskReason | None  #: The rule that made it so.
    risk_why: str | None  #: That rule as an English sentence.
    proposal: RiseProposal | None  #: The outcome that waits for the other pilot.
    clocks: RiseClocks  #: The three clocks.
    ending: RiseEnding | None  #: How each clock reads, once play has ended.
    end_reason: EndReason | None  #: Why play ended.
    #: What the mission, danger and enemy clocks mean for the epilogue, an English sentence each.
    ending_meanings: tuple[str, ...] | None
    wants_end: tuple[Seat, ...]  #: Who wishes to end the story.
    closed: tuple[Seat, ...]  #: Who is done with the epilogue.
    descriptions: RiseDescriptions  #: Who and what the story is about.
    #: The last ten of this scene or of the epilogue, less any that were taken out.
    passages: tuple[RisePassage, ...]
    playset_name: str | None  #: The name of the match's playset, if it has one.
    partial_from: RiseSteps  #: From how many steps each clock reads `partial` at the end.
    #: Whether the last scene's first tick ended play, so that its `extra` never ticked.
    extra_cancelled: bool
    names: RiseNames  #: What the pilots call the story, its scenes and themselves.


def view(rise: Rise, viewer: Viewer) -> RiseState:
    scene, dealt, ended = rise.scene, rise.scene.dealt, rise.ended
    return RiseState(
        phase=rise.phase,
        scene=scene.number,
        lead=scene.lead,
        hand=None if viewer.seat is None else rise.hands[viewer.seat],
        hand_sizes=tuple(map(len, rise.hands)),
        deck_size=len(rise.deck),
        hint_kinds=scene.hint_kinds if rise.phase == "lead" else (),
        hint=scene.hint,
        played=scene.face_down[0] if scene.face_down and viewer.seat == scene.lead else None,
        cards=scene.cards or None,
        combination=dealt.combination if dealt else None,
        combination_name=dealt.combination_name if dealt else None,
        prompt=dealt.prompt if dealt else None,
        first_say=scene.first_say,
        risk=dealt.risk if dealt else None,
        risk_reason=dealt.risk_reason if dealt else None,
        risk_why=str(phrases.WHY[dealt.risk_reason]) if dealt else None,
        proposal=scene.proposal,
        clocks=rise.clocks,
        ending=ended.ending if ended else None,
        end_reason=ended.reason if ended else None,
        ending_meanings=tuple(map(str, phrases.meanings(ended.ending))) if ended else None,
        wants_end=rise.wants_end,
        closed=rise.closed,
        descriptions=rise.descriptions,
        passages=tuple(RisePassage(p.number, p.seat, p.at, p.text) for p in rise.recent if p.text),
        playset_name=rise.playset.name,
        partial_from=RiseSteps(*(rise.clocks.of(name).partial_from for name in CLOCKS)),
        extra_cancelled=ended is not None and scene.ticks_owed > 0,
        names=rise.names,
    )
