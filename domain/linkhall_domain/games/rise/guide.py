"""What a table needs in order to teach the game with one playset, in the reader's language."""

from collections.abc import Iterator

from msgspec import Struct

from linkhall_domain.games.rise import phrases
from linkhall_domain.games.rise.cards import ANY_CARD_OF, SUIT_NAMES
from linkhall_domain.games.rise.clocks import CLOCKS, ClockName, Degree
from linkhall_domain.games.rise.playsets import Playset, PlaysetRow
from linkhall_domain.games.rise.risk import RISKS, Risk, RiskReason
from linkhall_domain.sentences import Language, Sentence, in_language, listed, say, say_n

_RISKS: dict[Risk, Sentence] = {
    "safe": say("One clock may tick, or none."),
    "risky": say("One clock must tick."),
    "dangerous": say("One clock must tick, and then danger or enemy ticks as well."),
}
_COLOURS = {
    "red": say("both cards are red"),
    "black": say("both cards are black"),
    "same": say("the colours are the same"),
    "different": say("the colours differ"),
}
_SUITS = {"same": say("the suits are the same"), "different": say("the suits differ")}
_HIGHER = {
    "lead": say("the lead's card is higher"),
    "other": say("the other pilot's card is higher"),
}


class GuideRow(Struct, frozen=True):
    """One row of the playset."""

    combination: str  #: The id of the combination that it names.
    combination_name: str  #: That combination's name.
    overload: bool  #: Whether that is an overload.
    when: str  #: Which two cards fit the row, as a sentence.


class GuideReason(Struct, frozen=True):
    """A rule that gives a scene its risk."""

    risk_reason: RiskReason  #: As in the state.
    why: str  #: The rule as a sentence.


class GuideRisk(Struct, frozen=True):
    """A kind of scene."""

    risk: Risk  #: As in the state.
    meaning: str  #: What it asks of the outcome, as a sentence.
    reasons: tuple[GuideReason, ...]  #: The rules that lead to it.


class GuideEnding(Struct, frozen=True):
    """One way in which a clock can read when play ends."""

    clock: ClockName  #: Which clock.
    degree: Degree  #: How it reads.
    meaning: str  #: What that means for the epilogue, as a sentence.


class PlaysetGuide(Struct, frozen=True):
    """RISE with one playset, in sentences for a newcomer."""

    name: str | None  #: The playset's name.
    credit: str | None  #: Who wrote it.
    rows: tuple[GuideRow, ...]  #: The first that fits two cards names their combination.
    risks: tuple[GuideRisk, ...]  #: Safe, risky and dangerous.
    endings: tuple[GuideEnding, ...]  #: Three for each clock.


def guide(playset: Playset, language: Language) -> PlaysetGuide:
    combinations = {each.id: each for each in playset.combinations}
    rows = []
    for place, row in enumerate(playset.rows):
        named, when = combinations[row.combination], _when(row, first=place == 0)
        rows.append(GuideRow(named.id, named.name, named.overload, in_language(when, language)))
    risks = []
    for risk, meaning in _RISKS.items():
        reasons = tuple(
            GuideReason(reason, in_language(why, language))
            for reason, why in phrases.WHY.items()
            if RISKS[reason] == risk
        )
        risks.append(GuideRisk(risk, in_language(meaning, language), reasons))
    endings = tuple(
        GuideEnding(clock, degree, in_language(meaning, language))
        for clock in CLOCKS
        for degree, meaning in phrases.MEANINGS[clock].items()
    )
    return PlaysetGuide(playset.name, playset.credit, tuple(rows), tuple(risks), endings)


def _when(row: PlaysetRow, *, first: bool) -> Sentence:
    if tests := [*_tests_of_suits(row), *_tests_of_values(row)]:
        return say("When {tests}.", tests=listed(tests))
    return say("Any two cards.") if first else say("Any other two cards.")


def _tests_of_suits(row: PlaysetRow) -> Iterator[Sentence]:
    if row.colours:
        yield _COLOURS[row.colours]
    if row.lead_colour:
        yield say("the lead plays {card}", card=ANY_CARD_OF[row.lead_colour])
    if row.other_colour:
        yield say("the other pilot plays {card}", card=ANY_CARD_OF[row.other_colour])
    if row.suits:
        yield _SUITS[row.suits]
    if row.lead_suit:
        yield say("the lead plays {suit}", suit=SUIT_NAMES[row.lead_suit])
    if row.other_suit:
        yield say("the other pilot plays {suit}", suit=SUIT_NAMES[row.other_suit])
    if row.any_suit:
        yield say("either pilot plays {suit}", suit=SUIT_NAMES[row.any_suit])


def _tests_of_values(row: PlaysetRow) -> Iterator[Sentence]:
    if row.equal is not None:
        yield say("the values are equal") if row.equal else say("the values differ")
    if row.higher:
        yield _HIGHER[row.higher]
    if row.min_sum is not None:
        yield say("the values add up to {sum} or more", sum=row.min_sum)
    if row.max_sum is not None:
        yield say("the values add up to {sum} or less", sum=row.max_sum)
    if row.min_gap is not None:
        yield say("the values are at least {gap} apart", gap=row.min_gap)
    if row.max_gap is not None:
        yield say("the values are at most {gap} apart", gap=row.max_gap)
    if row.min_courts is not None:
        yield say_n(
            "at least {n} card is a jack, queen or king",
            "at least {n} cards are jacks, queens or kings",
            row.min_courts,
        )
    if row.max_courts == 0:
        yield say("neither card is a jack, queen or king")
    elif row.max_courts is not None:
        yield say_n(
            "at most {n} card is a jack, queen or king",
            "at most {n} cards are jacks, queens or kings",
            row.max_courts,
        )
