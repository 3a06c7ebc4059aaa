"""The state of a RISE match, and how events change it. The story itself stays in the events."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from linkhall_domain.fields import Identifier, Seat
from linkhall_domain.game import Moment
from linkhall_domain.games.rise import events
from linkhall_domain.games.rise.cards import Cards, HintKind, RiseHint
from linkhall_domain.games.rise.clocks import Extra, Outcome, RiseClocks, wound_back
from linkhall_domain.games.rise.commands import Subject
from linkhall_domain.games.rise.playsets import Playset
from linkhall_domain.games.rise.playsets.files import DEFAULT
from linkhall_domain.games.rise.wording import UNNAMED, RiseNames, Wordings
from linkhall_domain.messages import Event, Rules
from linkhall_domain.tuples import put, remove

Phase = Literal["lead", "follow", "scene", "epilogue", "over"]

PILOTS = (0, 1)
RECENT = 10  # the passages that a view shows


class RiseRules(Rules, frozen=True, tag="rise"):
    """RISE's options."""

    playset: Identifier = DEFAULT  #: `default`, `it` (the same in Italian), or the id of an upload.
    short_clocks: bool = False  #: The danger and enemy clocks have 5 steps, not 7.
    confirm: bool = True  #: False lets a proposal take effect without the other pilot.

    def material_id(self) -> str:
        return self.playset


class RiseProposal(Struct, frozen=True):
    """An outcome that waits for the other pilot."""

    number: int  #: What `rise.agree` names.
    seat: Seat  #: Who proposed it.
    outcome: Outcome  #: The answer to the three questions.
    extra: Extra | None  #: A dangerous scene's second tick.
    note: str | None  #: What it means in the story.


class RiseDescriptions(Struct, frozen=True):
    """Who and what the story is about. Each is null until a pilot describes it."""

    pilots: tuple[str | None, ...]  #: By seat.
    mech: str | None  #: The machine that they share.
    mission: str | None  #: What they set out to do.
    enemy: str | None  #: Who stands against them.

    def of(self, subject: Subject, seat: int) -> str | None:
        shared = {"mech": self.mech, "mission": self.mission, "enemy": self.enemy}
        return self.pilots[seat] if subject == "pilot" else shared[subject]

    def after(self, event: events.Described) -> "RiseDescriptions":
        if event.subject == "pilot":
            return replace(self, pilots=put(self.pilots, event.seat, event.text))
        return replace(self, **{event.subject: event.text})


UNDESCRIBED = RiseDescriptions((None, None), None, None, None)


class Written(Struct, frozen=True):
    number: int
    scene: int | None
    seat: int
    at: str
    text: str | None  # None while it is taken out


class Scene(Struct, frozen=True):
    number: int = 1
    lead: int = 0
    hint_kinds: tuple[HintKind, ...] = ()
    hint: RiseHint | None = None
    face_down: Cards = ()
    cards: Cards = ()
    dealt: events.PromptDealt | None = None
    first_say: int | None = None
    proposal: RiseProposal | None = None
    ticks_owed: int = 0  # by a dangerous scene that is resolved


class Rise(Struct, frozen=True):
    rules: RiseRules
    playset: Playset
    clocks: RiseClocks
    phase: Phase = "lead"
    scene: Scene = Scene()
    hands: tuple[Cards, ...] = ((), ())
    deck: Cards = ()
    spent: Cards = ()
    first_hint: tuple[int, HintKind] | None = None  # its scene and kind
    combinations_played: tuple[str, ...] = ()
    prompts_used: frozenset[tuple[str, int]] = frozenset()
    proposals: int = 0
    descriptions: RiseDescriptions = UNDESCRIBED
    authors: bytes = b""  # each passage's seat
    passages: Wordings = Wordings()
    notes: Wordings = Wordings()  # by scene
    names: RiseNames = UNNAMED
    recent: tuple[Written, ...] = ()
    wants_end: tuple[int, ...] = ()
    ended: events.StoryEnded | None = None
    closed: tuple[int, ...] = ()

    @property
    def to_play(self) -> int | None:
        return {"lead": self.scene.lead, "follow": partner(self.scene.lead)}.get(self.phase)

    @property
    def telling(self) -> int | None:
        """The scene that is being told, or None for the epilogue."""
        return None if self.ended or self.phase == "over" else self.scene.number

    @property
    def resolved_scenes(self) -> range:
        return range(1, len(self.combinations_played) + 1)

    @property
    def scenes_set(self) -> range:
        """The scenes whose cards were turned up."""
        return range(1, self.scene.number + bool(self.scene.cards))

    @property
    def earlier_scenes(self) -> range:
        """Those of them that the story has left behind."""
        return self.scenes_set if self.telling is None else range(1, self.scene.number)


def partner(seat: int) -> int:
    return 1 - seat


def initial(rules: RiseRules, seats: int, playset: Playset) -> Rise:
    return Rise(rules, playset, wound_back(short=rules.short_clocks))


def over(rise: Rise) -> Rise:
    return replace(rise, phase="over", scene=replace(rise.scene, proposal=None, first_say=None))


def evolve(rise: Rise, event: Event, moment: Moment) -> Rise:
    match event:
        case events.Narrated():
            return _narrated(rise, event, moment)
        case events.Revised():
            number, text = event.passage, event.text
            recent = (replace(p, text=text) if p.number == number else p for p in rise.recent)
            return replace(rise, recent=tuple(recent), passages=rise.passages.put(number, text))
        case events.NoteRevised():
            return replace(rise, notes=rise.notes.put(event.scene, event.text))
        case events.Named():
            return replace(rise, names=rise.names.after(event))
        case events.Described():
            return replace(rise, descriptions=rise.descriptions.after(event))
        case events.Dealt():
            return replace(rise, hands=event.hands, deck=event.deck, clocks=event.clocks)
        case events.CardDrawn():
            hand = (*rise.hands[event.seat], event.card)
            return replace(rise, hands=put(rise.hands, event.seat, hand), deck=rise.deck[1:])
        case events.ClockTicked():
            scene = replace(rise.scene, ticks_owed=max(0, rise.scene.ticks_owed - 1))
            return replace(rise, clocks=rise.clocks.at(event.clock, event.value), scene=scene)
        case events.EndWished():
            return replace(rise, wants_end=tuple(sorted((*rise.wants_end, event.seat))))
        case events.WishWithdrawn():
            return replace(rise, wants_end=remove(rise.wants_end, [event.seat]))
        case events.StoryEnded():
            scene = replace(rise.scene, proposal=None, first_say=None)
            return replace(rise, phase="epilogue", ended=event, scene=scene, recent=())
        case events.Closed():
            return replace(rise, closed=tuple(sorted((*rise.closed, event.seat))))
    return _evolve_scene(rise, rise.scene, event)


def _evolve_scene(rise: Rise, scene: Scene, event: Event) -> Rise:
    match event:
        case events.SceneBegan():
            fresh = Scene(event.scene, event.lead, event.hint_kinds)
            return replace(
                rise, phase="lead", scene=fresh, spent=rise.spent + scene.cards, recent=()
            )
        case events.CardPlayed():
            if event.hint and rise.first_hint is None:
                rise = replace(rise, first_hint=(event.scene, event.hint.kind))
            hands = put(rise.hands, event.seat, remove(rise.hands[event.seat], [event.card]))
            rise = replace(rise, phase="follow", hands=hands)
            face_down = (*scene.face_down, event.card)
            scene = replace(scene, face_down=face_down, hint=scene.hint or event.hint)
        case events.CardsTurned():
            rise = replace(rise, phase="scene")
            scene = replace(scene, face_down=(), cards=event.cards)
        case events.PromptDealt():
            rise = replace(rise, prompts_used=_used(rise.prompts_used, event))
            scene = replace(scene, dealt=event, first_say=event.first_say)
        case events.SceneRecast():
            scene = replace(scene, proposal=None)
        case events.Offered():
            scene = replace(scene, first_say=None)
        case events.Proposed():
            rise = replace(rise, proposals=event.proposal)
            made = RiseProposal(event.proposal, event.seat, event.outcome, event.extra, event.note)
            scene = replace(scene, proposal=made)
        case events.SceneResolved() if scene.dealt:
            played = (*rise.combinations_played, scene.dealt.combination)
            notes = rise.notes.put(event.scene, event.note)
            rise = replace(rise, combinations_played=played, wants_end=(), notes=notes)
            scene = replace(scene, proposal=None, ticks_owed=2 if event.extra else 0)
    return replace(rise, scene=scene)


def _narrated(rise: Rise, event: events.Narrated, moment: Moment) -> Rise:
    passages = rise.passages.put(event.passage, event.text)
    rise = replace(rise, authors=rise.authors + bytes([event.seat]), passages=passages)
    if event.scene != rise.telling:
        return rise
    # A story that broke off goes from a scene to its epilogue with no event between.
    before = (each for each in rise.recent if each.scene == event.scene)
    recent = (*before, Written(event.passage, event.scene, event.seat, moment.at, event.text))
    return replace(rise, recent=recent[-RECENT:], scene=replace(rise.scene, first_say=None))


def _used(
    used: frozenset[tuple[str, int]], dealt: events.PromptDealt
) -> frozenset[tuple[str, int]]:
    """A repeat means that the combination's prompts were used up, and begin again."""
    prompt = (dealt.combination, dealt.prompt_index)
    if prompt in used:
        used = frozenset(each for each in used if each[0] != dealt.combination)
    return used | {prompt}
