"""The small language in which a face asks about a noun's facts."""

from functools import reduce
from typing import Protocol

from linkhall_domain.games.links.referee.measures import (
    Dimension,
    Span,
    compare,
    leaning,
    parse_measure,
)
from linkhall_domain.games.links.referee.notation import Description, Notation
from linkhall_domain.games.links.referee.truth import UNKNOWN, Truth


class Nouns(Protocol):
    """Bit n of a fact's truth, and span n of a measure, are about noun n."""

    facts: dict[str, Truth]

    def spans(self, dimension: Dimension) -> list[Span | None]: ...


class OneNoun:
    """One that is in no lexicon, as noun 0."""

    def __init__(self, description: Description, notation: Notation) -> None:
        self._measures = description.measures
        self.facts = {
            name: Truth(*(level >> place & 1 for level in description.facts))
            for place, name in enumerate(notation.facts)
        }

    def spans(self, dimension: Dimension) -> list[Span | None]:
        return [self._measures.get(dimension)]


def evaluate(predicate: str, nouns: Nouns) -> Truth:
    """Judge every noun at once. `and` binds more tightly than `or`."""
    alternatives = (
        reduce(Truth.both, (_term(term, nouns) for term in alternative.split(" and ")))
        for alternative in predicate.split(" or ")
    )
    return reduce(Truth.either, alternatives)


def _term(term: str, nouns: Nouns) -> Truth:
    facts = nouns.facts
    has_body = facts.get("bodiless", Truth()).negated()  # an idea is neither large nor small
    match term.split():
        case ["maybe"]:
            return UNKNOWN
        case [fact] if fact in facts:
            return facts[fact]
        case ["not", fact] if fact in facts:
            return facts[fact].negated()
        case ["surely", fact] if fact in facts:
            return facts[fact].surely()
        case ["never", fact] if fact in facts:
            return facts[fact].never()
        case [fact, "against", opposite] if fact in facts and opposite in facts:
            return facts[fact].against(facts[opposite])
        case [fact, "unless", opposite] if fact in facts and opposite in facts:
            return facts[fact].unless(facts[opposite])
        case ["length" | "weight" as name, "<" | ">" as sign, limit]:
            dimension, value = _limit(name, limit)
            truth = compare(nouns.spans(dimension), dimension, value, over=sign == ">")
            return truth.both(has_body)
        case ["size", "<" | ">" as sign, length, weight]:
            limits = [_limit("length", length), _limit("weight", weight)]
            return _size(limits, nouns, over=sign == ">").both(has_body)
    raise ValueError(f"cannot read {term!r}")


def _limit(name: str, text: str) -> tuple[Dimension, float]:
    dimension, span = parse_measure(text)
    if dimension != name:
        raise ValueError(f"{text!r} is not a {name}")
    return dimension, span.low


def _size(limits: list[tuple[Dimension, float]], nouns: Nouns, over: bool) -> Truth:
    """Decide only where the measures agree and one is clear: a scarecrow is light, not small."""
    agree_for = agree_against = -1
    clearly_for = clearly_against = ever = 0
    for dimension, limit in limits:
        spans = nouns.spans(dimension)
        truth = compare(spans, dimension, limit, over)
        agree_for &= leaning(spans, limit, over)
        agree_against &= leaning(spans, limit, not over)
        clearly_for |= truth.yes
        clearly_against |= ~truth.maybe
        ever |= truth.ever
    maybe = ~(agree_against & clearly_against)
    return Truth(agree_for & clearly_for, maybe, maybe | ever)
