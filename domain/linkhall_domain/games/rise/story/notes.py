"""RISE's story notes, gathered from the events."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from linkhall_domain.fields import Seat, Status, Time
from linkhall_domain.games.rise import events, phrases
from linkhall_domain.games.rise.cards import Cards, RiseHint
from linkhall_domain.games.rise.clocks import (
    ClockName,
    EndReason,
    Extra,
    Outcome,
    RiseClocks,
    RiseEnding,
)
from linkhall_domain.games.rise.commands import Subject
from linkhall_domain.games.rise.playsets import Playset
from linkhall_domain.games.rise.risk import Risk, RiskReason
from linkhall_domain.games.rise.state import PILOTS, UNDESCRIBED, RiseDescriptions
from linkhall_domain.games.rise.view import RisePassage
from linkhall_domain.games.rise.wording import UNNAMED
from linkhall_domain.notes import Happening, History, Notes
from linkhall_domain.sentences import Language, in_language, listed, say


class StoryPilot(Struct, frozen=True):
    """One of the story's two writers."""

    seat: Seat  #: Their seat.
    name: str  #: Their name.
    description: str | None  #: Their pilot, in their latest words.
    pilot_name: str | None = None  #: What they call their pilot.

    @property
    def is_introduced(self) -> bool:
        return bool(self.description or self.pilot_name)


class StoryScene(Struct, frozen=True):
    """A scene whose cards were turned up. `cards` to `clocks` need `mechanics`."""

    number: int  #: From 1.
    lead: Seat  #: Who played first.
    combination: str  #: The id of its final combination.
    combination_name: str  #: That combination's name.
    prompt: str  #: What the pilots answered.
    passages: tuple[RisePassage, ...] = ()  #: In the order of writing.
    note: str | None = None  #: What the outcome meant in the story.
    cards: Cards | None = None  #: The lead's card, then the other pilot's.
    hint: RiseHint | None = None  #: What the lead told of their card.
    risk: Risk | None = None  #: The kind of scene.
    risk_reason: RiskReason | None = None  #: The rule that made it so.
    risk_why: str | None = None  #: That rule as a sentence.
    outcome: Outcome | None = None  #: Null until the scene is resolved.
    extra: Extra | None = None  #: A dangerous scene's second tick, unless the first ended play.
    ticks: tuple[ClockName, ...] | None = None  #: The clocks that ticked, in order.
    clocks: RiseClocks | None = None  #: The clocks after the scene; null until it is resolved.
    name: str | None = None  #: What the pilots call it.


class StoryEnding(Struct, frozen=True):
    """How play ended."""

    reason: EndReason  #: Why it ended.
    degrees: RiseEnding | None  #: How each clock read; null without `mechanics`.
    meanings: tuple[str, ...]  #: What mission, danger and enemy mean, a sentence each.


class StoryBreak(Struct, frozen=True):
    """How the clocks stood when a story was abandoned or expired in the midst of play."""

    degrees: RiseEnding | None  #: How each clock read; null without `mechanics`.
    meanings: tuple[str, ...]  #: What mission, danger and enemy mean, a sentence each.


class StoryChanges(Struct, frozen=True):
    """What reads otherwise than when the match ended, and so otherwise than in its audit."""

    passages: tuple[int, ...] = ()  #: The numbers of the passages that were revised or added.
    notes: tuple[int, ...] = ()  #: The scenes whose note was written or revised.
    pilots: tuple[Seat, ...] = ()  #: The seats whose pilot was described anew.
    subjects: tuple[Subject, ...] = ()  #: Which of `mech`, `mission` and `enemy` were.
    taken_out: int = 0  #: How many passages and notes were taken out.


class StoryNotes(Notes, frozen=True, tag="story"):
    """The story of a RISE match so far. It is the same for every reader."""

    match: str  #: The match's id.
    title: str  #: The story's name, or the match's title, or one made from the pilots' names.
    status: Status  #: How far the match has come.
    started: Time | None  #: When play began.
    ended: Time | None  #: When the match was finished or abandoned.
    mechanics: bool  #: Whether cards and clocks are included.
    pilots: tuple[StoryPilot, ...]  #: By seat.
    mech: str | None  #: The machine that they share.
    mission: str | None  #: What they set out to do.
    enemy: str | None  #: Who stands against them.
    scenes: tuple[StoryScene, ...]  #: In order.
    clocks: RiseClocks | None  #: The clocks now; null in the lobby and without `mechanics`.
    ending: StoryEnding | None  #: Null until play has ended.
    epilogue: tuple[RisePassage, ...]  #: In the order of writing.
    playset_name: str | None  #: The playset that the prompts come from, if it has a name.
    playset_credit: str | None  #: Who wrote it.
    changed_after_end: StoryChanges  #: Empty until the match is over.
    broke_off: StoryBreak | None = None  #: Null unless the match ended before play did.


class _Wording(NamedTuple):
    """All that pilots can change after the end."""

    passages: dict[int, str | None]
    notes: dict[int, str | None]
    descriptions: RiseDescriptions

    def changes_since(self, then: "_Wording") -> StoryChanges:
        passages = {n: text for n, text in self.passages.items() if text != then.passages.get(n)}
        notes = {n: text for n, text in self.notes.items() if text != then.notes[n]}

        def changed(subject: Subject, seat: int) -> bool:
            return self.descriptions.of(subject, seat) != then.descriptions.of(subject, seat)

        shared: tuple[Subject, ...] = ("mech", "mission", "enemy")
        return StoryChanges(
            passages=tuple(number for number, text in passages.items() if text),
            notes=tuple(scene for scene, text in notes.items() if text),
            pilots=tuple(seat for seat in PILOTS if changed("pilot", seat)),
            subjects=tuple(subject for subject in shared if changed(subject, 0)),
            taken_out=[*passages.values(), *notes.values()].count(None),
        )


class _Draft:
    """Takes each event once. Of hands and face-down cards it keeps nothing."""

    def __init__(self, language: Language, spool: Callable[[str], str]) -> None:
        self._language = language
        self._spool = spool
        self._at_the_end: _Wording | None = None
        self.started: str | None = None
        self.ended: str | None = None
        self.descriptions, self.names = UNDESCRIBED, UNNAMED
        self.clocks: RiseClocks | None = None
        self.story_ended: events.StoryEnded | None = None
        self.scenes: dict[int, StoryScene] = {}
        self._written: list[tuple[events.Narrated, str]] = []
        self._wording: dict[int, str | None] = {}
        self._scene = self._lead = 0
        self._hint: RiseHint | None = None
        self._cards: Cards = ()

    def take(self, happening: Happening) -> None:
        if happening.ends_match:
            self.ended, self._at_the_end = happening.at, self._as_it_reads()
        match event := happening.event:
            case events.Narrated():
                event = replace(event, text=self._spool(event.text))
                self._written.append((event, happening.at))
                self._wording[event.passage] = event.text
            case events.Revised():
                self._wording[event.passage] = event.text and self._spool(event.text)
            case events.NoteRevised():
                self.scenes[event.scene] = replace(self.scenes[event.scene], note=event.text)
            case events.Described():
                self.descriptions = self.descriptions.after(event)
            case events.Named():
                self.names = self.names.after(event)
            case events.DealtShown():
                self.started, self.clocks = happening.at, event.clocks
            case events.SceneBegan():
                self._scene, self._lead, self._hint = event.scene, event.lead, None
            case events.CardPlayedShown():
                self._hint = self._hint or event.hint
            case events.CardsTurned():
                self._cards = event.cards
            case events.PromptDealt():
                self.scenes[event.scene] = self._set_scene(event)
            case events.SceneResolved():
                scene = replace(self.scenes[event.scene], outcome=event.outcome, note=event.note)
                self.scenes[event.scene] = replace(scene, clocks=self.clocks)
            case events.ClockTicked() if self.clocks:
                self.clocks = self.clocks.at(event.clock, event.value)
                scene = self.scenes[self._scene]
                if scene.ticks and event.clock != "mission":
                    scene = replace(scene, extra=event.clock)
                ticks = (*(scene.ticks or ()), event.clock)
                self.scenes[self._scene] = replace(scene, ticks=ticks, clocks=self.clocks)
            case events.StoryEnded():
                self.story_ended = event

    def passages(self) -> dict[int | None, list[RisePassage]]:
        by_scene = defaultdict(list)
        for event, at in self._written:
            if text := self._wording[event.passage]:
                by_scene[event.scene].append(RisePassage(event.passage, event.seat, at, text))
        return by_scene

    def changes_after_end(self) -> StoryChanges:
        then = self._at_the_end
        return StoryChanges() if then is None else self._as_it_reads().changes_since(then)

    def _as_it_reads(self) -> _Wording:
        notes = {number: scene.note for number, scene in self.scenes.items()}
        return _Wording(dict(self._wording), notes, self.descriptions)

    def _set_scene(self, dealt: events.PromptDealt) -> StoryScene:
        return StoryScene(
            number=dealt.scene,
            lead=self._lead,
            combination=dealt.combination,
            combination_name=dealt.combination_name,
            prompt=dealt.prompt,
            cards=self._cards,
            hint=self._hint,
            risk=dealt.risk,
            risk_reason=dealt.risk_reason,
            risk_why=in_language(phrases.WHY[dealt.risk_reason], self._language),
            ticks=(),
        )


def read_story(history: History) -> StoryNotes:
    language, playset = history.language, history.material
    assert isinstance(playset, Playset)
    draft = _Draft(language, history.spool)
    for happening in history.happenings:
        draft.take(happening)
    names, mechanics = history.names, history.mechanics
    described, passages = draft.descriptions, draft.passages()
    scenes = (
        replace(scene, passages=tuple(passages[n]), name=draft.names.of_scene(n))
        for n, scene in draft.scenes.items()
    )

    def reading(degrees: RiseEnding) -> tuple[RiseEnding | None, tuple[str, ...]]:
        meanings = (in_language(meaning, language) for meaning in phrases.meanings(degrees))
        return degrees if mechanics else None, tuple(meanings)

    ending = broke_off = None
    if ended := draft.story_ended:
        ending = StoryEnding(ended.reason, *reading(ended.ending))
    elif draft.ended and draft.clocks:
        broke_off = StoryBreak(*reading(draft.clocks.ending()))
    untitled = say("The story of {names}", names=listed(names)) if names else say("An untold story")
    return StoryNotes(
        match=history.match,
        title=draft.names.story or history.title or in_language(untitled, language),
        status=history.status,
        started=draft.started,
        ended=draft.ended,
        mechanics=mechanics,
        pilots=tuple(
            StoryPilot(s, name, described.pilots[s], draft.names.pilots[s])
            for s, name in enumerate(names)
        ),
        mech=described.mech,
        mission=described.mission,
        enemy=described.enemy,
        scenes=tuple(scenes if mechanics else map(_story_alone, scenes)),
        clocks=draft.clocks if mechanics else None,
        ending=ending,
        epilogue=tuple(passages[None]),
        playset_name=playset.name,
        playset_credit=playset.credit,
        changed_after_end=draft.changes_after_end(),
        broke_off=broke_off,
    )


def _story_alone(scene: StoryScene) -> StoryScene:
    return StoryScene(
        number=scene.number,
        lead=scene.lead,
        combination=scene.combination,
        combination_name=scene.combination_name,
        prompt=scene.prompt,
        passages=scene.passages,
        note=scene.note,
        name=scene.name,
    )
