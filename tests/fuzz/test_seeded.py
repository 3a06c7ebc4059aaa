"""A quick share of `make fuzz`: the same targets, on seeded changes to their seeds."""

from importlib import import_module
from random import Random

import pytest

from tests.fuzz import TARGETS

_RUNS = {"decks": 1_000, "playsets": 400}
_PIECES = [
    *(bytes([byte]) for byte in b"\0\t\n\r \"',-.019:;=[\\]{}\x81\xe9\xff"),
    "\u0301".encode(),
]


def changed(data, random):
    for _ in range(random.randint(1, 3)):
        start = random.randrange(len(data) + 1)
        end = start + random.choice([0, 1, 1, 8])
        piece = random.choice([b"", random.choice(_PIECES), data[start:end] * 2])
        data = data[:start] + piece * random.choice([1, 1, 1, 300]) + data[end:]
    return data


@pytest.mark.parametrize("name", TARGETS)
def test_no_changed_seed_breaks_its_reader(name):
    module, random = import_module(f"tests.fuzz.{name}"), Random(1)
    seeds = module.seeds()
    with module.target() as check:
        for data in seeds + [
            changed(random.choice(seeds), random) for _ in range(_RUNS.get(name, 60))
        ]:
            check(data)
