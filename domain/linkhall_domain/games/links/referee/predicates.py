"""The small language in which a face asks about a noun's facts."""

from functools import reduce

from linkhall_domain.games.links.referee.lexicon import Lexicon
from linkhall_domain.games.links.referee.measures import Dimension, compare, leaning, parse_measure
from linkhall_domain.games.links.referee.truth import UNKNOWN, Truth


def evaluate(predicate: str, lexicon: Lexicon) -> Truth:
    """Judge every noun at once. `and` binds more tightly than `or`."""
    alternatives = (
        reduce(Truth.both, (_term(term, lexicon) for term in alternative.split(" and ")))
        for alternative in predicate.split(" or ")
    )
    return reduce(Truth.either, alternatives)


def _term(term: str, lexicon: Lexicon) -> Truth:
    facts = lexicon.facts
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
            return compare(lexicon.spans(dimension), dimension, value, over=sign == ">")
        case ["size", "<" | ">" as sign, length, weight]:
            limits = [_limit("length", length), _limit("weight", weight)]
            return _size(limits, lexicon, over=sign == ">")
    raise ValueError(f"cannot read {term!r}")


def _limit(name: str, text: str) -> tuple[Dimension, float]:
    dimension, span = parse_measure(text)
    if dimension != name:
        raise ValueError(f"{text!r} is not a {name}")
    return dimension, span.low


def _size(limits: list[tuple[Dimension, float]], lexicon: Lexicon, over: bool) -> Truth:
    """Decide only where the measures agree and one is clear: a scarecrow is light, not small."""
    agree_for = agree_against = -1
    clearly_for = clearly_against = ever = 0
    for dimension, limit in limits:
        spans = lexicon.spans(dimension)
        truth = compare(spans, dimension, limit, over)
        agree_for &= leaning(spans, limit, over)
        agree_against &= leaning(spans, limit, not over)
        clearly_for |= truth.yes
        clearly_against |= ~truth.maybe
        ever |= truth.ever
    maybe = ~(agree_against & clearly_against)
    return Truth(agree_for & clearly_for, maybe, maybe | ever)
