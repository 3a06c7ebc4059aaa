"""The three kinds of scene, and the outcomes that each can have."""

from typing import Literal, get_args

from linkhall_domain.games.rise.clocks import Extra, Outcome

Risk = Literal["safe", "risky", "dangerous"]
RiskReason = Literal["first_time", "third_scene", "played_before", "overload", "third_overload"]

RISKS: dict[RiskReason, Risk] = {
    "first_time": "safe",
    "third_scene": "risky",
    "played_before": "risky",
    "overload": "risky",
    "third_overload": "dangerous",
}


def risk_reason(scene: int, *, overload: bool, before: int) -> RiskReason:
    """`before` counts earlier scenes of this combination; for an overload, of any overload."""
    if overload:
        return "overload" if before < 2 else "third_overload"
    if before:
        return "played_before"
    return "third_scene" if scene % 3 == 0 else "first_time"


def outcomes(risk: Risk) -> tuple[Outcome, ...]:
    return tuple(each for each in get_args(Outcome) if each != "nothing" or risk == "safe")


def extras(risk: Risk) -> tuple[Extra | None, ...]:
    return get_args(Extra) if risk == "dangerous" else (None,)
