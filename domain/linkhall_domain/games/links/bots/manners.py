"""What a bot does in every mode: it gets ready, and judges the others' words."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from linkhall_domain.bot import Bot, BotView, Plan
from linkhall_domain.games.links.bots import pace
from linkhall_domain.games.links.model.advice import advice_on
from linkhall_domain.games.links.model.claims import ClaimView
from linkhall_domain.games.links.model.commands import Accept, Challenge, ClaimCommand, Ready, Vote
from linkhall_domain.games.links.model.options import LinksRules
from linkhall_domain.games.links.model.view import LinksState
from linkhall_domain.times import SECOND, read_time

V = TypeVar("V", bound=LinksState)


def links_bot(
    play: Callable[[BotView[V]], Iterable[Plan]], *, side_by_side: bool = False
) -> Bot[V]:
    """A bot with a mode's own `play`. It lets a review end before it shouts, and never queues."""

    def plans(seen: BotView[V]) -> Iterator[Plan]:
        if Ready in seen.allowed:
            yield Plan(pace.after_a_glance(seen), Ready(seen.view.round))
        if Accept in seen.allowed or Vote in seen.allowed:
            yield from _opinions(seen)
        if side_by_side or not seen.view.claims:
            yield from play(seen)

    return Bot(plans, _objection)


def _objection(rules: LinksRules) -> str | None:
    if rules.deck != "en":
        return "Bots know only the cards of the English deck, en."
    return "Bots cannot hear words, so they cannot play a spoken match." if rules.spoken else None


def _opinions(seen: BotView[LinksState]) -> Iterator[Plan]:
    listed = {action.command for action in seen.actions()}
    for claim in seen.view.claims:
        if claim.ends_at is None:
            continue
        correct = not _fails(claim, seen.rules)
        opinion: ClaimCommand
        if claim.status == "voting":
            seconds, opinion = seen.rules.vote_seconds, Vote(claim.id, correct)
        else:
            seconds = seen.rules.objection_seconds
            opinion = Accept(claim.id) if correct else Challenge(claim.id)
        if opinion in listed:
            opened = read_time(claim.ends_at) - seconds * SECOND
            delay = pace.delay(seen, pace.GLANCE, claim.id, claim.status)
            yield Plan(opened + pace.within(seconds, delay), opinion)


def _fails(claim: ClaimView, rules: LinksRules) -> bool:
    """A word has the benefit of every doubt."""
    advice = advice_on(claim.word or "", claim.faces or (), rules)
    return any(each.verdict == "no" for each in advice)
