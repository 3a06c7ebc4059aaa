from collections import Counter

import pytest
from msgspec.structs import replace

from linkhall_domain.games.linko import events
from linkhall_domain.games.linko.cards import DECK
from tests.domain.random_play import RandomPlay


def redeal(holder, seat, rng):
    """Shuffle the pile together with every hand but one."""
    others = [card for owner, hand in enumerate(holder.hands) if owner != seat for card in hand]
    unseen = [*holder.pile, *others]
    rng.shuffle(unseen)
    hands = tuple(
        hand if owner == seat else tuple(unseen.pop() for _ in hand)
        for owner, hand in enumerate(holder.hands)
    )
    return replace(holder, hands=hands, pile=tuple(unseen))


class TestLinko(RandomPlay):
    seeds = 4

    @pytest.fixture(
        params=[
            *(("linko", players, {}) for players in (2, 3, 4, 5)),
            ("linko", 3, {"series": True, "turn_seconds": 20, "first_seat": 7}),
        ],
        ids=str,
    )
    def table(self, request):
        return request.param

    def check_conserved(self, sitting):
        linko = sitting.state
        stacked = [card for stack in linko.stacks for cards in stack for card in cards]
        held = [card for hand in linko.hands for card in hand]
        in_the_air = linko.snatch.cards if linko.phase in ("snatch", "reclaim") else ()
        everything = [*stacked, *held, *in_the_air, *linko.row, *linko.pile, *linko.discards]
        assert Counter(everything) == Counter(DECK)

    def disguise(self, state, seat, rng):
        return redeal(state, seat, rng)

    def disguise_event(self, event, seat, rng):
        if isinstance(event, events.Dealt):
            return redeal(event, seat, rng)
        if isinstance(event, events.CardDrawn) and event.source == "pile" and event.seat != seat:
            return replace(event, card=rng.choice(DECK))
        return event
