"""Typical lengths and weights, and how surely they exceed a limit."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from linkhall_domain.games.links.referee.truth import Truth, bits
from linkhall_domain.sentences import say, say_as

Dimension = Literal["length", "weight"]

_UNITS: dict[Dimension, dict[str, float]] = {
    "length": {"km": 1000, "m": 1, "cm": 0.01, "mm": 0.001},
    "weight": {"t": 1e6, "kg": 1000, "g": 1},
}
# The ratio to a limit beyond which a typical one is clearly past it, and then every one.
_MARGINS: dict[Dimension, tuple[float, float]] = {"length": (1.3, 2), "weight": (1.7, 4)}
# Past this many grams the lexicon gives only a token weight.
_IMMENSE = 1e12
_MEASURE = re.compile(r"(\d+(?:\.\d+)?)(?:-(\d+(?:\.\d+)?))?([a-z]+)")


class Span(NamedTuple):
    """The usual range of a measure, in metres or grams."""

    low: float
    high: float


def parse_measure(text: str) -> tuple[Dimension, Span]:
    """Read a measure such as `8cm` or `2-5kg`."""
    if match := _MEASURE.fullmatch(text):
        low, high = float(match[1]), float(match[2] or match[1])
        for dimension, units in _UNITS.items():
            if match[3] in units and 0 < low <= high:
                return dimension, Span(low * units[match[3]], high * units[match[3]])
    raise ValueError(f"{text!r} is not a measure such as 8cm or 2-5kg")


def describe(dimension: Dimension, span: Span) -> str:
    """Write a measure for a player, in the largest unit that suits it."""
    if dimension == "weight" and span.low >= _IMMENSE:
        return say("a million tonnes or more")
    units = list(_UNITS[dimension].items())
    unit, scale = next((unit for unit in units if span.low >= unit[1]), units[-1])
    low, high = (_number(f"{value / scale:,.2f}".rstrip("0").rstrip(".")) for value in span)
    if low == high:
        return say_as("a measure", "{number} {unit}", number=low, unit=unit)
    return say_as("a measure", "{low} to {high} {unit}", low=low, high=high, unit=unit)


def _number(digits: str) -> str:
    """Italian swaps the two marks of 1,234.5."""
    if "." in digits:
        whole, fraction = digits.split(".")
        return say_as("a number", "{whole}.{fraction}", whole=_number(whole), fraction=fraction)
    if "," in digits:
        thousands, rest = digits.rsplit(",", 1)
        return say_as("a number", "{thousands},{rest}", thousands=_number(thousands), rest=rest)
    return digits


def leaning(spans: Sequence[Span | None], limit: float, over: bool) -> int:
    """Return the spans that are on that side of the limit, however narrowly, or not known."""
    return bits(span is None or (span.low > limit if over else span.high < limit) for span in spans)


def compare(spans: Sequence[Span | None], dimension: Dimension, limit: float, over: bool) -> Truth:
    """Say which spans are over, or else under, the limit. Near it the answer is unknown."""
    clearly, always = _MARGINS[dimension]
    ratios = [
        (1.0, 1.0)
        if span is None
        else (span.low / limit, span.high / limit)
        if over
        else (limit / span.high, limit / span.low)
        for span in spans
    ]
    return Truth(
        bits(least >= clearly for least, _ in ratios),
        bits(most * clearly > 1 for _, most in ratios),
        bits(most * always > 1 for _, most in ratios),
    )
