"""What happens in RISE. Told briefly, an event leaves out the prose that the table shows."""

from msgspec.structs import replace

from linkhall_domain.fields import Seat
from linkhall_domain.games.rise import phrases
from linkhall_domain.games.rise.cards import Card, Cards, HintKind, RiseHint, spell
from linkhall_domain.games.rise.clocks import (
    ClockName,
    EndReason,
    Extra,
    Outcome,
    RiseClocks,
    RiseEnding,
)
from linkhall_domain.games.rise.commands import Nameable, Subject
from linkhall_domain.games.rise.risk import Risk, RiskReason
from linkhall_domain.messages import Event, Names, PublicEvent, Shown
from linkhall_domain.sentences import joined, say


class DealtShown(Shown, frozen=True, tag="rise.dealt"):
    """Each pilot got three cards, and the clocks were set to zero."""

    hand: Cards | None  #: Your hand; null for a spectator.
    hand_sizes: tuple[int, ...]  #: By seat.
    deck_size: int  #: The cards left in the deck.
    clocks: RiseClocks  #: The empty clocks.

    def tell(self, names: Names) -> str:
        if self.hand:
            return say("The cards are dealt. You hold {cards}.", cards=spell(*self.hand))
        return say("The cards are dealt.")


class Dealt(Event, frozen=True, tag="rise.dealt"):
    hands: tuple[Cards, ...]
    deck: Cards
    clocks: RiseClocks

    def show(self, seat: int | None) -> DealtShown:
        hand = None if seat is None else self.hands[seat]
        return DealtShown(hand, tuple(map(len, self.hands)), len(self.deck), self.clocks)

    def tell(self, names: Names) -> str:
        held = zip(names, self.hands, strict=True)
        hands = (say("{name} holds {cards}.", name=name, cards=spell(*hand)) for name, hand in held)
        return joined(" ", [self.show(None).tell(names), *hands])


class SceneBegan(PublicEvent, frozen=True, tag="rise.scene_began"):
    """A scene began. Its lead plays next."""

    scene: int  #: Its number, from 1.
    lead: Seat  #: Who plays first.
    hint_kinds: tuple[HintKind, ...]  #: What the lead may tell of their card.

    def tell(self, names: Names) -> str:
        return say(
            "Scene {scene} begins, and {name} leads.", scene=self.scene, name=names[self.lead]
        )


class CardPlayedShown(Shown, frozen=True, tag="rise.card_played"):
    """A pilot played a card face down."""

    seat: Seat  #: Who played.
    scene: int  #: The scene.
    card: Card | None  #: The card, if it is yours.
    hint: RiseHint | None  #: What the lead told of it.

    def tell(self, names: Names) -> str:
        name, card = names[self.seat], spell(self.card) if self.card else say("a card")
        if self.hint is None:
            return say("{name} plays {card} face down.", name=name, card=card)
        return say(
            "{name} plays {card} face down, and tells that it is {hint}.",
            name=name,
            card=card,
            hint=self.hint.spell(),
        )


class CardPlayed(Event, frozen=True, tag="rise.card_played"):
    seat: int
    scene: int
    card: Card
    hint: RiseHint | None

    def show(self, seat: int | None) -> CardPlayedShown:
        card = self.card if seat == self.seat else None
        return CardPlayedShown(self.seat, self.scene, card, self.hint)

    def tell(self, names: Names) -> str:
        return self.show(self.seat).tell(names)


class CardsTurned(PublicEvent, frozen=True, tag="rise.cards_turned"):
    """Both cards were turned up. The prompt follows."""

    scene: int  #: The scene.
    cards: Cards  #: The lead's, then the other pilot's.

    def tell(self, names: Names) -> str:
        return say("The cards turn up: {cards}.", cards=spell(*self.cards))


class PromptDealt(PublicEvent, frozen=True, tag="rise.prompt_dealt"):
    """The scene got its combination, prompt and risk. After a recast it replaces the earlier."""

    scene: int  #: The scene.
    combination: str  #: The combination's id.
    combination_name: str  #: Its name.
    prompt_index: int  #: The prompt's place among the combination's prompts, from 0.
    prompt: str  #: What the pilots answer.
    first_say: Seat | None  #: Whose the first passage is; null if both may write already.
    risk: Risk  #: The kind of scene.
    risk_reason: RiskReason  #: The rule that made it so.

    def tell(self, names: Names) -> str:
        return say(
            "Scene {scene} is {combination}, and {risk}: {prompt}",
            scene=self.scene,
            combination=self.combination_name,
            risk=phrases.RISK_NAMES[self.risk],
            prompt=self.prompt,
        )

    def tell_briefly(self, names: Names) -> str:
        return say(
            "Scene {scene} is {combination}, and {risk}.",
            scene=self.scene,
            combination=self.combination_name,
            risk=phrases.RISK_NAMES[self.risk],
        )


class Aside(PublicEvent, frozen=True):
    def is_aside(self) -> bool:
        return True


class SceneRecast(Aside, frozen=True, tag="rise.scene_recast"):
    """A pilot named another combination, which withdrew any proposal. A new prompt follows."""

    seat: Seat  #: Who named it.
    scene: int  #: The scene.
    combination: str  #: The new combination's id.

    def tell(self, names: Names) -> str:
        return say("{name} recasts scene {scene}.", name=names[self.seat], scene=self.scene)


class Described(Aside, frozen=True, tag="rise.described"):
    """A pilot described who or what the story is about."""

    seat: Seat  #: Who wrote it.
    subject: Subject  #: What it describes. `pilot` is the writer's own.
    text: str  #: The description, in place of any earlier one.

    def tell(self, names: Names) -> str:
        name, text = names[self.seat], self.text
        match self.subject:
            case "pilot":
                return say("{name} describes their pilot: {text}", name=name, text=text)
            case "mech":
                return say("{name} describes the mech: {text}", name=name, text=text)
            case "mission":
                return say("{name} describes the mission: {text}", name=name, text=text)
            case "enemy":
                return say("{name} describes the enemy: {text}", name=name, text=text)

    def tell_briefly(self, names: Names) -> str:
        name = names[self.seat]
        match self.subject:
            case "pilot":
                return say("{name} describes their pilot.", name=name)
            case "mech":
                return say("{name} describes the mech.", name=name)
            case "mission":
                return say("{name} describes the mission.", name=name)
            case "enemy":
                return say("{name} describes the enemy.", name=name)


class Narrated(Aside, frozen=True, tag="rise.narrated"):
    """A pilot wrote a passage."""

    seat: Seat  #: Who wrote it.
    passage: int  #: Its number in the whole story, from 1.
    scene: int | None  #: The scene that it belongs to; null for the epilogue.
    text: str  #: The passage.

    def tell(self, names: Names) -> str:
        name, scene, text = names[self.seat], self.scene, self.text
        if scene is None:
            return say("{name} writes in the epilogue: {text}", name=name, text=text)
        return say("{name} writes in scene {scene}: {text}", name=name, scene=scene, text=text)

    def tell_briefly(self, names: Names) -> str:
        if self.scene is None:
            return say("{name} writes in the epilogue.", name=names[self.seat])
        return say("{name} writes in scene {scene}.", name=names[self.seat], scene=self.scene)


class Revised(Aside, frozen=True, tag="rise.revised"):
    """A pilot rewrote a passage of theirs, or took it out."""

    seat: Seat  #: Its writer.
    passage: int  #: Its number.
    text: str | None  #: The new wording; null if it was taken out.

    def tell(self, names: Names) -> str:
        name, number, text = names[self.seat], self.passage, self.text
        if text is None:
            return say("{name} takes out passage {number}.", name=name, number=number)
        return say("{name} revises passage {number}: {text}", name=name, number=number, text=text)

    def tell_briefly(self, names: Names) -> str:
        if self.text is None:
            return say("{name} takes out a passage.", name=names[self.seat])
        return say("{name} revises a passage.", name=names[self.seat])


class NoteRevised(Aside, frozen=True, tag="rise.note_revised"):
    """A pilot rewrote a resolved scene's note, or took it out."""

    since = 2
    seat: Seat  #: Who did it.
    scene: int  #: The scene.
    text: str | None  #: The new wording; null if it was taken out.

    def tell(self, names: Names) -> str:
        name, scene, text = names[self.seat], self.scene, self.text
        if text is None:
            return say("{name} takes out the note of scene {scene}.", name=name, scene=scene)
        return say(
            "{name} revises the note of scene {scene}: {text}", name=name, scene=scene, text=text
        )

    def tell_briefly(self, names: Names) -> str:
        if self.text is None:
            return self.tell(names)
        return say(
            "{name} revises the note of scene {scene}.", name=names[self.seat], scene=self.scene
        )


class Named(Aside, frozen=True, tag="rise.named"):
    """A pilot named the story, a scene or their own pilot, or took a name away."""

    since = 3
    seat: Seat  #: Who did it.
    subject: Nameable  #: What was named.
    scene: int | None  #: The scene, if one was named.
    text: str | None  #: The name, in place of any earlier one; null if it was taken away.

    def tell(self, names: Names) -> str:
        name, scene, text = names[self.seat], self.scene, self.text
        match self.subject, text:
            case "story", None:
                return say("{name} takes the story's name away.", name=name)
            case "story", _:
                return say("{name} names the story “{text}”.", name=name, text=text)
            case "scene", None:
                return say("{name} takes the name of scene {scene} away.", name=name, scene=scene)
            case "scene", _:
                return say(
                    "{name} names scene {scene} “{text}”.", name=name, scene=scene, text=text
                )
            case _, None:
                return say("{name} takes their pilot's name away.", name=name)
        return say("{name} names their pilot “{text}”.", name=name, text=text)


class Offered(PublicEvent, frozen=True, tag="rise.offered"):
    """First say was handed over, so both pilots may write."""

    seat: Seat  #: Who had it.

    def tell(self, names: Names) -> str:
        return say("{name} hands over first say.", name=names[self.seat])


class Proposed(PublicEvent, frozen=True, tag="rise.proposed"):
    """A pilot proposed the scene's outcome."""

    seat: Seat  #: Who proposed it.
    scene: int  #: The scene.
    proposal: int  #: Its number in the whole match, from 1.
    replaces: int | None  #: The number of the proposal that stood until now.
    outcome: Outcome  #: The answer to the three questions.
    extra: Extra | None  #: A dangerous scene's second tick.
    note: str | None  #: What it means in the story.

    def tell(self, names: Names) -> str:
        words = phrases.outcome_in_words(self.outcome, self.extra)
        if self.note:
            words = joined(" ", [words, self.note.rstrip()])
        return say("{name} proposes: {outcome}", name=names[self.seat], outcome=words)

    def is_aside(self) -> bool:
        return self.replaces is not None

    def tell_briefly(self, names: Names) -> str:
        return replace(self, note=None).tell(names)


class Agreed(PublicEvent, frozen=True, tag="rise.agreed"):
    """The other pilot agreed to the proposal."""

    seat: Seat  #: Who agreed.
    proposal: int  #: Its number.

    def tell(self, names: Names) -> str:
        return say("{name} agrees.", name=names[self.seat])


class SceneResolved(PublicEvent, frozen=True, tag="rise.scene_resolved"):
    """The scene got its outcome, and any wish to end lapsed. Its ticks follow."""

    scene: int  #: The scene.
    outcome: Outcome  #: The answer to the three questions.
    extra: Extra | None  #: The second tick, which is cancelled if the first fills a clock.
    note: str | None  #: What it means in the story.

    def tell(self, names: Names) -> str:
        # The extra tick may be cancelled, so only its own event tells of it.
        outcome = phrases.outcome_in_words(self.outcome, None)
        return say("Scene {scene} is over. {outcome}", scene=self.scene, outcome=outcome)


class ClockTicked(PublicEvent, frozen=True, tag="rise.clock_ticked"):
    """A clock went on by one step."""

    clock: ClockName  #: Which clock.
    value: int  #: Its filled steps now.

    def tell(self, names: Names) -> str:
        match self.clock:
            case "mission":
                return say("The mission clock ticks to {value}.", value=self.value)
            case "danger":
                return say("The danger clock ticks to {value}.", value=self.value)
            case "enemy":
                return say("The enemy clock ticks to {value}.", value=self.value)


class CardDrawnShown(Shown, frozen=True, tag="rise.card_drawn"):
    """A pilot drew a card to refill their hand."""

    bookkeeping = True
    seat: Seat  #: Who drew.
    card: Card | None  #: The card, if it is yours.

    def tell(self, names: Names) -> str:
        card = spell(self.card) if self.card else say("a card")
        return say("{name} draws {card}.", name=names[self.seat], card=card)


class CardDrawn(Event, frozen=True, tag="rise.card_drawn"):
    seat: int
    card: Card

    def show(self, seat: int | None) -> CardDrawnShown:
        return CardDrawnShown(self.seat, self.card if seat == self.seat else None)

    def tell(self, names: Names) -> str:
        return self.show(self.seat).tell(names)


class EndWished(PublicEvent, frozen=True, tag="rise.end_wished"):
    """A pilot wished to end the story."""

    seat: Seat  #: Who wished it.

    def tell(self, names: Names) -> str:
        return say("{name} would like to end the story.", name=names[self.seat])


class WishWithdrawn(Aside, frozen=True, tag="rise.wish_withdrawn"):
    """A pilot took back their wish to end the story."""

    since = 2
    seat: Seat  #: Who had wished it.

    def tell(self, names: Names) -> str:
        return say("{name} would like to go on with the story after all.", name=names[self.seat])


class StoryEnded(PublicEvent, frozen=True, tag="rise.story_ended"):
    """Play ended, and the epilogue began."""

    reason: EndReason  #: Why.
    ending: RiseEnding  #: How each clock reads.

    def tell(self, names: Names) -> str:
        return joined(" ", [phrases.ENDED[self.reason], *phrases.meanings(self.ending)])

    def tell_briefly(self, names: Names) -> str:
        return joined(" ", [phrases.ENDED[self.reason], say("The epilogue begins.")])


class Closed(PublicEvent, frozen=True, tag="rise.closed"):
    """A pilot was done with the epilogue."""

    seat: Seat  #: Who closed.

    def tell(self, names: Names) -> str:
        return say("{name} closes the story.", name=names[self.seat])


EVENTS = (
    Dealt,
    SceneBegan,
    CardPlayed,
    CardsTurned,
    PromptDealt,
    SceneRecast,
    Described,
    Narrated,
    Revised,
    NoteRevised,
    Named,
    Offered,
    Proposed,
    Agreed,
    SceneResolved,
    ClockTicked,
    CardDrawn,
    EndWished,
    WishWithdrawn,
    StoryEnded,
    Closed,
)
