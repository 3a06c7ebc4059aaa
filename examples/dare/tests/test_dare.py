import pytest
from msgspec.structs import replace

from linkhall_dare.model import NUMBERS, Dealt
from linkhall_domain.testing import HOST, RandomPlay, Sitting


class TestDare(RandomPlay):
    seeds = 10

    @pytest.fixture(params=[2, 6])
    def table(self, request):
        return "dare", request.param, {}

    def check_conserved(self, sitting):
        assert len(set(sitting.state.numbers)) == len(sitting.state.stays)

    def disguise(self, state, seat, rng):
        numbers = (n if s == seat else rng.choice(NUMBERS) for s, n in enumerate(state.numbers))
        return replace(state, numbers=tuple(numbers))

    def disguise_event(self, event, seat, rng):
        return self.disguise(event, seat, rng) if isinstance(event, Dealt) else event


def test_whoever_has_not_chosen_in_time_folds():
    sitting = Sitting("dare", players=2)
    sitting.send(1, "dare.choose", stay=True)
    assert sitting.wait(30)[0] == {"type": "dare.chose", "seat": 0, "stay": False}
    assert sitting.view()["result"]["winners"] == [1]


@pytest.mark.parametrize("seed", range(5))
def test_the_hard_bot_stays_when_its_only_rival_has_folded(seed):
    sitting = Sitting("dare", players=1, seed=seed, start=False)
    sitting.send(HOST, "table.add_bot", level="hard")
    sitting.send(HOST, "table.start")
    sitting.send(0, "dare.choose", stay=False)
    sitting.wait(1)
    assert sitting.view()["result"]["scores"] == [0, 1]
