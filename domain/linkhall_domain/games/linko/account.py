"""What a judge needs of Linko beyond each event's own sentence."""

from collections.abc import Iterator

from linkhall_domain.facts import Holding
from linkhall_domain.games.linko.cards import spell
from linkhall_domain.games.linko.events import Dealt
from linkhall_domain.games.linko.state import Linko, LinkoState
from linkhall_domain.messages import Event, Names
from linkhall_domain.sentences import say

OPTIONS = {
    "series": say("A series, with one deal for each player"),
    "first_seat": say("Seats skipped for the first turn"),
    "turn_seconds": say("Seconds for a move"),
    "timeout_plays": say("What the stand-in plays when time runs out"),
}


def facts(before: Linko, after: Linko, event: Event) -> Iterator[Holding]:
    if not isinstance(event, Dealt):  # whose own sentence tells every hand
        for seat, (old, new) in enumerate(zip(before.hands, after.hands, strict=True)):
            if new and old != new:
                yield Holding(seat, spell(new))


def draw(seen: LinkoState, names: Names) -> Iterator[str]:
    due = "" if seen.to_act is None else f" {names[seen.to_act]} is to {seen.phase}."
    yield f"Deal {seen.deal}.{due}"
    yield f"Row: {spell(seen.row) or 'empty'}"
    yield f"Pile: {seen.pile_size} cards. Discards: {spell(seen.discards) or 'none'}"
    for name, stack, held in zip(names, seen.stacks, seen.hand_sizes, strict=True):
        laid = " ".join(f"[{spell(cards)}]" for cards in stack) or "nothing"
        yield f"{name} holds {held} cards, and has laid {laid}"
    if snatch := seen.snatch:
        owed = f", who has {snatch.draws_left} to draw" if snatch.draws_left else ""
        yield f"[{spell(snatch.cards)}] was snatched from {names[snatch.victim]}{owed}"
    for deal, scores in enumerate(seen.deal_scores, 1):
        yield f"Scores of deal {deal}: {', '.join(map('{} {}'.format, names, scores))}"
    if seen.hand is not None:
        yield f"Hand: {spell(seen.hand) or 'empty'}"
