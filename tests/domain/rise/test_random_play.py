import pytest
from msgspec.structs import replace

from linkhall_domain.games.rise import events
from linkhall_domain.games.rise.cards import DECK
from tests.domain.random_play import RandomPlay
from tests.domain.rise.chance import RiseChance
from tests.domain.sitting import types


def redeal(holder, seat, rng, face_down=()):
    """Shuffle the deck together with the hands and the face-down card that `seat` cannot see."""
    others = [card for owner, hand in enumerate(holder.hands) if owner != seat for card in hand]
    unseen = [*holder.deck, *others, *face_down]
    rng.shuffle(unseen)
    hands = tuple(
        hand if owner == seat else tuple(unseen.pop() for _ in hand)
        for owner, hand in enumerate(holder.hands)
    )
    face_down = tuple(unseen.pop() for _ in face_down)
    return replace(holder, hands=hands, deck=tuple(unseen)), face_down


class TestRise(RandomPlay):
    chance = RiseChance
    seeds = 6

    @pytest.fixture(params=[{}, {"short_clocks": True}, {"confirm": False}], ids=str)
    def table(self, request):
        return "rise", 2, request.param

    def may_accept_unlisted(self, sitting, who, command, events):
        """Only a pilot's ten latest passages are listed, but older ones can be revised too."""
        own = [number for number, seat in enumerate(sitting.state.authors, 1) if seat == who]
        return types(events) == ["rise.revised"] and command.passage in own[:-10]

    def check_conserved(self, sitting):
        rise = sitting.state
        on_the_table = [*rise.scene.face_down, *rise.scene.cards, *rise.spent]
        assert sorted([*rise.hands[0], *rise.hands[1], *rise.deck, *on_the_table]) == sorted(DECK)

    def disguise(self, state, seat, rng):
        if seat == state.scene.lead:
            return redeal(state, seat, rng)[0]
        state, face_down = redeal(state, seat, rng, state.scene.face_down)
        return replace(state, scene=replace(state.scene, face_down=face_down))

    def disguise_event(self, event, seat, rng):
        if isinstance(event, events.Dealt):
            return redeal(event, seat, rng)[0]
        if isinstance(event, events.CardPlayed | events.CardDrawn) and event.seat != seat:
            return replace(event, card=rng.choice(DECK))
        return event
