import asyncio
from dataclasses import fields, replace

import pytest

from tests.earlier import install
from tools.bench import earlier
from tools.bench.load import Sample
from tools.bench.plan import Plan

pytestmark = pytest.mark.slow

ONES = Sample(*(1.0 for _ in fields(Sample)))


def test_the_sides_take_turns_to_go_first_and_the_median_ratio_is_judged(
    monkeypatch, capsys, tmp_path
):
    # The ratio of the medians would be 1, and miss the aim.
    costs, orders = iter([(1.0, 2.0), (2.0, 2.5), (4.0, 1.0)]), []

    async def measured(servers, _plan, _tables):
        orders.append(list(servers))
        assert servers["4c14398"].keywords == {"program": install(earlier.BASELINE).program}
        then, now = next(costs)
        return {"4c14398": replace(ONES, rate=then), "now": replace(ONES, rate=now)}

    monkeypatch.setattr(earlier, "_round", measured)
    asyncio.run(earlier.beside_earlier(earlier.BASELINE, Plan(tmp_path, rounds=3)))
    assert orders == [["4c14398", "now"], ["now", "4c14398"], ["4c14398", "now"]]
    printed = capsys.readouterr().out
    assert "| 2 | now | 1.000 | 1.000 | 1.000x | 2.00 | 2.50 | 1.250x |" in printed
    assert "| moves a second | 1.250x | 0.250x | 2.000x | ≥ 0.9x: met | ≥ 1.2x: met |" in printed
    assert "| memory | 1.000x | 1.000x | 1.000x | ≤ 1.1x: met |  |" in printed
