"""A few seconds of the simulation, and proof that each of its checks can fail."""

import os
import subprocess
import sys

import pytest

from tests.simulation.planted import PLANTED
from tests.simulation.world import simulate


def test_three_nodes_keep_every_promise_under_faults():
    outcome = simulate(seed=1, commands=2_000)
    assert outcome.failure is None
    assert outcome.counts["commands"] >= 2_000
    assert outcome.counts["matches voided or put back"]
    assert outcome.counts["matches in the standings"]
    assert {"node crashed", "clock jumped", "notice lost", "call unanswered"} <= set(outcome.faults)


@pytest.mark.slow
def test_a_node_sends_nothing_under_a_lease_that_a_jump_of_the_clock_has_ended():
    """In this seed, another node takes the lease while the first still reads its batch."""
    assert simulate(seed=32, commands=4_000).failure is None


@pytest.mark.slow
@pytest.mark.parametrize("name", PLANTED)
def test_a_planted_fault_is_caught(name):
    check, planted = PLANTED[name]
    with planted:
        # In some seeds, another check meets the fault first.
        assert any(simulate(seed, commands=1_000).check == check for seed in range(1, 20))


@pytest.mark.slow
def test_a_seed_repeats_its_failure_exactly_in_another_process():
    def run(hash_seed):
        flags = "--seeds 40 --commands 400 --jobs 1 --plant forget-keys-on-load".split()
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        command = [sys.executable, "-m", "tests.simulation", *flags]
        return subprocess.run(command, env=environment, capture_output=True, text=True).stderr

    first = run("1")
    assert "stored once" in first
    assert run("2") == first
