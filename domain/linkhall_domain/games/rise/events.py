"""What happens in RISE."""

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
from linkhall_domain.games.rise.commands import Subject
from linkhall_domain.games.rise.risk import Risk, RiskReason
from linkhall_domain.messages import Event, Names, PublicEvent, Shown


class DealtShown(Shown, frozen=True, tag="rise.dealt"):
    """Each pilot got three cards, and the clocks were set to zero."""

    hand: Cards | None  #: Your hand; null for a spectator.
    hand_sizes: tuple[int, ...]  #: By seat.
    deck_size: int  #: The cards left in the deck.
    clocks: RiseClocks  #: The empty clocks.

    def tell(self, names: Names) -> str:
        return "The cards are dealt." + (f" You hold {spell(*self.hand)}." if self.hand else "")


class Dealt(Event, frozen=True, tag="rise.dealt"):
    hands: tuple[Cards, ...]
    deck: Cards
    clocks: RiseClocks

    def show(self, seat: int | None) -> DealtShown:
        hand = None if seat is None else self.hands[seat]
        return DealtShown(hand, tuple(map(len, self.hands)), len(self.deck), self.clocks)

    def tell(self, names: Names) -> str:
        hands = (f"{name} holds {spell(*h)}." for name, h in zip(names, self.hands, strict=True))
        return " ".join([self.show(None).tell(names), *hands])


class SceneBegan(PublicEvent, frozen=True, tag="rise.scene_began"):
    """A scene began. Its lead plays next."""

    scene: int  #: Its number, from 1.
    lead: Seat  #: Who plays first.
    hint_kinds: tuple[HintKind, ...]  #: What the lead may tell of their card.

    def tell(self, names: Names) -> str:
        return f"Scene {self.scene} begins, and {names[self.lead]} leads."


class CardPlayedShown(Shown, frozen=True, tag="rise.card_played"):
    """A pilot played a card face down."""

    seat: Seat  #: Who played.
    scene: int  #: The scene.
    card: Card | None  #: The card, if it is yours.
    hint: RiseHint | None  #: What the lead told of it.

    def tell(self, names: Names) -> str:
        card = spell(self.card) if self.card else "a card"
        hint = f", and tells that it is {self.hint.spell()}" if self.hint else ""
        return f"{names[self.seat]} plays {card} face down{hint}."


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
        return f"The cards turn up: {spell(*self.cards)}."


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
        return f"Scene {self.scene} is {self.combination_name}, and {self.risk}: {self.prompt}"


class Aside(PublicEvent, frozen=True):
    def is_aside(self) -> bool:
        return True


class SceneRecast(Aside, frozen=True, tag="rise.scene_recast"):
    """A pilot named another combination, which withdrew any proposal. A new prompt follows."""

    seat: Seat  #: Who named it.
    scene: int  #: The scene.
    combination: str  #: The new combination's id.

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} recasts scene {self.scene} as {self.combination}."


class Described(Aside, frozen=True, tag="rise.described"):
    """A pilot described who or what the story is about."""

    seat: Seat  #: Who wrote it.
    subject: Subject  #: What it describes. `pilot` is the writer's own.
    text: str  #: The description, in place of any earlier one.

    def tell(self, names: Names) -> str:
        whose = "their" if self.subject == "pilot" else "the"
        return f"{names[self.seat]} describes {whose} {self.subject}: {self.text}"


class Narrated(Aside, frozen=True, tag="rise.narrated"):
    """A pilot wrote a passage."""

    seat: Seat  #: Who wrote it.
    passage: int  #: Its number in the whole story, from 1.
    scene: int | None  #: The scene that it belongs to; null for the epilogue.
    text: str  #: The passage.

    def tell(self, names: Names) -> str:
        part = "the epilogue" if self.scene is None else f"scene {self.scene}"
        return f"{names[self.seat]} writes in {part}: {self.text}"


class Revised(Aside, frozen=True, tag="rise.revised"):
    """A pilot rewrote a passage of theirs, or took it out."""

    seat: Seat  #: Its writer.
    passage: int  #: Its number.
    text: str | None  #: The new wording; null if it was taken out.

    def tell(self, names: Names) -> str:
        if self.text is None:
            return f"{names[self.seat]} takes out passage {self.passage}."
        return f"{names[self.seat]} revises passage {self.passage}: {self.text}"


class Offered(PublicEvent, frozen=True, tag="rise.offered"):
    """First say was handed over, so both pilots may write."""

    seat: Seat  #: Who had it.

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} hands over first say."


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
        return f"{names[self.seat]} proposes: {words} {self.note or ''}".rstrip()

    def is_aside(self) -> bool:
        return self.replaces is not None


class Agreed(PublicEvent, frozen=True, tag="rise.agreed"):
    """The other pilot agreed to the proposal."""

    seat: Seat  #: Who agreed.
    proposal: int  #: Its number.

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} agrees."


class SceneResolved(PublicEvent, frozen=True, tag="rise.scene_resolved"):
    """The scene got its outcome, and any wish to end lapsed. Its ticks follow."""

    scene: int  #: The scene.
    outcome: Outcome  #: The answer to the three questions.
    extra: Extra | None  #: The second tick, which is cancelled if the first fills a clock.
    note: str | None  #: What it means in the story.

    def tell(self, names: Names) -> str:
        return f"Scene {self.scene} is over. {phrases.outcome_in_words(self.outcome, None)}"


class ClockTicked(PublicEvent, frozen=True, tag="rise.clock_ticked"):
    """A clock went on by one step."""

    clock: ClockName  #: Which clock.
    value: int  #: Its filled steps now.

    def tell(self, names: Names) -> str:
        return f"The {self.clock} clock ticks to {self.value}."


class CardDrawnShown(Shown, frozen=True, tag="rise.card_drawn"):
    """A pilot drew a card to refill their hand."""

    seat: Seat  #: Who drew.
    card: Card | None  #: The card, if it is yours.

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} draws {spell(self.card) if self.card else 'a card'}."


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
        return f"{names[self.seat]} would like to end the story."


class StoryEnded(PublicEvent, frozen=True, tag="rise.story_ended"):
    """Play ended, and the epilogue began."""

    reason: EndReason  #: Why.
    ending: RiseEnding  #: How each clock reads.

    def tell(self, names: Names) -> str:
        return " ".join([phrases.ENDED[self.reason], *phrases.meanings(self.ending)])


class Closed(PublicEvent, frozen=True, tag="rise.closed"):
    """A pilot was done with the epilogue."""

    seat: Seat  #: Who closed.

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} closes the story."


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
    Offered,
    Proposed,
    Agreed,
    SceneResolved,
    ClockTicked,
    CardDrawn,
    EndWished,
    StoryEnded,
    Closed,
)
