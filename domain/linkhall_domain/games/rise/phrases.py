"""The game's terms as sentences, for events, views and story notes."""

from linkhall_domain.games.rise.clocks import (
    ClockName,
    Degree,
    EndReason,
    Extra,
    Outcome,
    RiseEnding,
)
from linkhall_domain.games.rise.risk import Risk, RiskReason
from linkhall_domain.sentences import Sentence, joined, say, say_as

RISK_NAMES: dict[Risk, Sentence] = {
    "safe": say_as("scene", "safe"),
    "risky": say_as("scene", "risky"),
    "dangerous": say_as("scene", "dangerous"),
}
WHY: dict[RiskReason, Sentence] = {
    "first_time": say("This combination is new."),
    "third_scene": say("No third scene is safe."),
    "played_before": say("This combination has come before."),
    "overload": say("An overload is never safe."),
    "third_overload": say("Two overloads have come before."),
}
ENDED: dict[EndReason, Sentence] = {
    "mission_filled": say("The mission clock is full."),
    "danger_filled": say("The danger clock is full."),
    "enemy_filled": say("The enemy clock is full."),
    "cards_out": say("The last cards are played."),
    "pilots_wish": say("The pilots choose to end the story here."),
}
_OUTCOMES: dict[Outcome, Sentence] = {
    "mission": say("The mission comes closer."),
    "danger": say("The danger grows."),
    "enemy": say("The enemy gains ground."),
    "danger_instead": say("To deny the enemy, the pilots take the danger on themselves."),
    "nothing": say("Nothing is won or lost."),
}
_EXTRAS: dict[Extra, Sentence] = {
    "danger": say("On top of that, the pilots are in deeper danger."),
    "enemy": say("On top of that, the enemy steals a march."),
}
MEANINGS: dict[ClockName, dict[Degree, Sentence]] = {
    "mission": {
        "filled": say("The pilots do what they set out to do."),
        "partial": say("The mission is unfinished, but one of their hopes comes true."),
        "none": say("None of their hopes is sure to come true."),
    },
    "danger": {
        "filled": say("They are put out of the fight, and pay dearly."),
        "partial": say("They come through, but not for free."),
        "none": say("The danger takes no lasting toll on them."),
    },
    "enemy": {
        "filled": say("The enemy gets everything it wanted."),
        "partial": say("The enemy gains a hold on their future."),
        "none": say("The enemy has no claim on what comes next."),
    },
}


def outcome_in_words(outcome: Outcome, extra: Extra | None) -> Sentence:
    if extra is None:
        return _OUTCOMES[outcome]
    return joined(" ", [_OUTCOMES[outcome], _EXTRAS[extra]])


def meanings(ending: RiseEnding) -> tuple[Sentence, ...]:
    """What the mission, danger and enemy clocks mean, in that order."""
    return (
        MEANINGS["mission"][ending.mission],
        MEANINGS["danger"][ending.danger],
        MEANINGS["enemy"][ending.enemy],
    )
