"""The game's terms as sentences, for events, views and story notes."""

from linkhall_domain.games.rise.clocks import (
    ClockName,
    Degree,
    EndReason,
    Extra,
    Outcome,
    RiseEnding,
)
from linkhall_domain.games.rise.risk import RiskReason

WHY: dict[RiskReason, str] = {
    "first_time": "This combination is new.",
    "third_scene": "No third scene is safe.",
    "played_before": "This combination has come before.",
    "overload": "An overload is never safe.",
    "third_overload": "Two overloads have come before.",
}
ENDED: dict[EndReason, str] = {
    "mission_filled": "The mission clock is full.",
    "danger_filled": "The danger clock is full.",
    "enemy_filled": "The enemy clock is full.",
    "cards_out": "The last cards are played.",
    "pilots_wish": "The pilots choose to end the story here.",
}
_OUTCOMES: dict[Outcome, str] = {
    "mission": "The mission comes closer.",
    "danger": "The danger grows.",
    "enemy": "The enemy gains ground.",
    "danger_instead": "To deny the enemy, the pilots take the danger on themselves.",
    "nothing": "Nothing is won or lost.",
}
_EXTRAS: dict[Extra, str] = {
    "danger": "On top of that, the pilots are in deeper danger.",
    "enemy": "On top of that, the enemy steals a march.",
}
_MEANINGS: dict[ClockName, dict[Degree, str]] = {
    "mission": {
        "filled": "The pilots do what they set out to do.",
        "partial": "The mission is unfinished, but one of their hopes comes true.",
        "none": "None of their hopes is sure to come true.",
    },
    "danger": {
        "filled": "They are put out of the fight, and pay dearly.",
        "partial": "They come through, but not for free.",
        "none": "The danger takes no lasting toll on them.",
    },
    "enemy": {
        "filled": "The enemy gets everything it wanted.",
        "partial": "The enemy gains a hold on their future.",
        "none": "The enemy has no claim on what comes next.",
    },
}


def outcome_in_words(outcome: Outcome, extra: Extra | None) -> str:
    return _OUTCOMES[outcome] if extra is None else f"{_OUTCOMES[outcome]} {_EXTRAS[extra]}"


def meanings(ending: RiseEnding) -> tuple[str, ...]:
    """What the mission, danger and enemy clocks mean, in that order."""
    return (
        _MEANINGS["mission"][ending.mission],
        _MEANINGS["danger"][ending.danger],
        _MEANINGS["enemy"][ending.enemy],
    )
