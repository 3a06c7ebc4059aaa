"""What a pilot can do."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType

from linkhall_domain.fields import Count, Identifier, Paragraph, Passage, Since, Title
from linkhall_domain.games.rise.cards import Card, HintKind
from linkhall_domain.games.rise.clocks import Extra, Outcome
from linkhall_domain.messages import Command

Subject = Literal["pilot", "mech", "mission", "enemy"]
Nameable = Literal["story", "scene", "pilot"]


class Describe(Command, frozen=True, tag="rise.describe"):
    """A pilot describes who or what the story is about, in play or after the end."""

    after_end = True
    after_end_since = 2
    subject: Subject  #: `pilot` is your own; the other three are shared.
    text: Paragraph  #: The description. The latest stands.
    #: The description that you last saw, or empty for none. If another stands by now, the command
    #: is `stale`. Left out, whatever stands is replaced.
    replaces: Annotated[Annotated[str, Meta(max_length=2_000)] | UnsetType, Since(2)] = UNSET


class Play(Command, frozen=True, tag="rise.play"):
    """The lead plays a card face down; then the other pilot plays, and both turn up."""

    scene: Count  #: The state's `scene`. If it has moved on, the command is `stale`.
    card: Card  #: A card in your hand.
    hint: HintKind | None = None  #: What the lead tells of the card: one of `hint_kinds`, or null.


class Narrate(Command, frozen=True, tag="rise.narrate"):
    """A pilot writes a passage of the story, also after the end."""

    after_end = True
    after_end_since = 3
    text: Passage  #: The passage. A blank line begins a new paragraph.
    #: The scene that it belongs to, which may be an earlier one. Null is whatever is being told
    #: now: the present scene, or the epilogue. After the end it is the epilogue.
    scene: Count | None = None


class Revise(Command, frozen=True, tag="rise.revise"):
    """A pilot rewrites a passage of their own, also after the end. The history keeps both."""

    after_end = True
    passage: Count  #: Its number.
    text: Passage | None = None  #: The new wording. Null takes the passage out of the story.
    #: The wording that you last saw, or empty if it was taken out. If another stands by now, the
    #: command is `stale`. Left out, whatever stands is replaced.
    replaces: Annotated[Annotated[str, Meta(max_length=10_000)] | UnsetType, Since(3)] = UNSET


class ReviseNote(Command, frozen=True, tag="rise.revise_note"):
    """Either pilot corrects a resolved scene's note, also after the end."""

    since = 2
    after_end = True
    scene: Count  #: A scene that is resolved.
    text: Paragraph | None = None  #: The new wording. Null takes the note out of the story.
    #: The note that you last saw, or empty for none. If another stands by now, the command is
    #: `stale`. Left out, whatever stands is replaced.
    replaces: Annotated[Annotated[str, Meta(max_length=2_000)] | UnsetType, Since(3)] = UNSET


class Name(Command, frozen=True, tag="rise.name"):
    """A pilot names the story, a scene or their own pilot, also after the end."""

    since = 3
    after_end = True
    subject: Nameable  #: What is named. `pilot` is your own.
    scene: Count | None = None  #: For `scene`, one whose cards are up. Otherwise null.
    text: Title | None = None  #: The name. The latest stands, and null takes it away.


class Offer(Command, frozen=True, tag="rise.offer"):
    """The pilot who has first say hands it over, so that both may write."""


class Recast(Command, frozen=True, tag="rise.recast"):
    """A pilot names another combination for the scene, which withdraws a standing proposal."""

    scene: Count  #: The state's `scene`. If it has moved on, the command is `stale`.
    combination: Identifier  #: The id of another combination of the playset.


class Propose(Command, frozen=True, tag="rise.propose"):
    """A pilot proposes the scene's outcome, in place of any standing proposal."""

    scene: Count  #: The state's `scene`. If it has moved on, the command is `stale`.
    outcome: Outcome  #: Which clock ticks. `danger_instead` ticks danger; `nothing` needs `safe`.
    extra: Extra | None = None  #: The second tick: needed in a dangerous scene, else refused.
    note: Paragraph | None = None  #: What it means in the story. It goes into the notes.


class Agree(Command, frozen=True, tag="rise.agree"):
    """The other pilot agrees to the proposal, which resolves the scene."""

    proposal: Count  #: Its number. If another has taken its place, the command is `stale`.


class EndStory(Command, frozen=True, tag="rise.end_story"):
    """A pilot wishes to go to the epilogue. The wish lapses when the scene is resolved."""


class WithdrawWish(Command, frozen=True, tag="rise.withdraw_wish"):
    """A pilot takes back their wish to end the story."""

    since = 2


class Close(Command, frozen=True, tag="rise.close"):
    """A pilot is done with the epilogue. When both are, the match is finished."""


COMMANDS = (
    Describe,
    Play,
    Narrate,
    Revise,
    ReviseNote,
    Name,
    Offer,
    Recast,
    Propose,
    Agree,
    EndStory,
    WithdrawWish,
    Close,
)
