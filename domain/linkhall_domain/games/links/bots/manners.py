"""What a bot does in every mode: it gets ready, and judges the others' words."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from linkhall_domain.bot import Bot, BotView, Plan
from linkhall_domain.games.links.bots import pace
from linkhall_domain.games.links.bots.opinion import opinion_on
from linkhall_domain.games.links.model.commands import Accept, ClaimCommand, Ready, Vote
from linkhall_domain.games.links.model.options import LinksRules
from linkhall_domain.games.links.model.view import LinksState
from linkhall_domain.games.links.referee import LOADERS
from linkhall_domain.sentences import say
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

    return Bot(plans, _objection, since=lambda rules: 2 if rules.deck == "it" else 1)


def _objection(rules: LinksRules) -> str | None:
    if rules.deck not in LOADERS:
        return say("Bots know only the cards of the built-in decks, in English and Italian.")
    if rules.spoken:
        return say("Bots cannot hear words, so they cannot play a spoken match.")
    return None


def _opinions(seen: BotView[LinksState]) -> Iterator[Plan]:
    awaited = {a.command.claim for a in seen.actions() if isinstance(a.command, ClaimCommand)}
    for claim in seen.view.claims:
        if claim.ends_at is None or claim.id not in awaited:
            continue
        opinion: ClaimCommand = opinion_on(claim, seen)
        seconds = seen.rules.objection_seconds
        if claim.status == "voting":
            seconds, opinion = seen.rules.vote_seconds, Vote(claim.id, isinstance(opinion, Accept))
        opened = read_time(claim.ends_at) - seconds * SECOND
        delay = pace.delay(seen, pace.GLANCE, claim.id, claim.status)
        yield Plan(opened + pace.within(seconds, delay), opinion)
