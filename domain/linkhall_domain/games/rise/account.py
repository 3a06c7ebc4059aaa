"""What a judge needs of RISE beyond each event's own sentence."""

from collections.abc import Iterator

from msgspec.structs import asdict

from linkhall_domain.facts import Holding
from linkhall_domain.games.rise.cards import spell
from linkhall_domain.games.rise.events import Dealt
from linkhall_domain.games.rise.phrases import outcome_in_words
from linkhall_domain.games.rise.state import Rise
from linkhall_domain.games.rise.view import RiseState
from linkhall_domain.messages import Event, Names
from linkhall_domain.sentences import say, without_isolates

OPTIONS = {
    "playset": say("Playset"),
    "short_clocks": say("Short clocks"),
    "confirm": say("Both pilots agree on each outcome"),
}


def facts(before: Rise, after: Rise, event: Event) -> Iterator[Holding]:
    if not isinstance(event, Dealt):  # whose own sentence tells every hand
        for seat, (old, new) in enumerate(zip(before.hands, after.hands, strict=True)):
            if new and old != new:
                yield Holding(seat, spell(*new))


def draw(seen: RiseState, names: Names) -> Iterator[str]:
    yield "The epilogue." if seen.ending else f"Scene {seen.scene}. {names[seen.lead]} leads."
    clocks = (
        f"{name} {clock.value} of {clock.size}" for name, clock in asdict(seen.clocks).items()
    )
    yield f"Clocks: {', '.join(clocks)}"
    yield f"Cards in hand: {', '.join(map('{} {}'.format, names, seen.hand_sizes))}"
    if seen.hint:
        yield f"Hint: {seen.hint.spell()}"
    if seen.cards:
        yield f"Turned up: {spell(*seen.cards)}"
    if seen.prompt:
        yield f"{seen.combination_name}, a {seen.risk} scene: {seen.prompt}"
    yield from (f"{names[passage.seat]} wrote: {passage.text}" for passage in seen.passages)
    if proposal := seen.proposal:
        outcome = without_isolates(outcome_in_words(proposal.outcome, proposal.extra))
        yield f"{names[proposal.seat]} proposes: {outcome} {proposal.note or ''}".rstrip()
    if seen.played:
        yield f"Face down: {spell(seen.played)}"
    if seen.hand:
        yield f"Hand: {spell(*seen.hand)}"
