import asyncio
from dataclasses import fields, replace

from tests.earlier import RELEASE, install
from tools.bench import earlier
from tools.bench.load import Sample
from tools.bench.plan import Plan

ONES = Sample(*(1.0 for _ in fields(Sample)))


def test_the_sides_take_turns_to_go_first_and_the_median_ratio_is_judged(
    monkeypatch, capsys, tmp_path
):
    # The ratio of the medians would be 1, and meet the target.
    costs, orders = iter([(1.0, 2.0), (2.0, 2.5), (4.0, 1.0)]), []

    async def measured(servers, _plan):
        orders.append(list(servers))
        assert servers["1babd6a"].keywords == {"program": install().program}
        then, now = next(costs)
        return {"1babd6a": replace(ONES, cpu=then), "now": replace(ONES, cpu=now)}

    monkeypatch.setattr(earlier, "_round", measured)
    asyncio.run(earlier.beside_earlier(RELEASE, Plan(tmp_path, rounds=3)))
    assert orders == [["1babd6a", "now"], ["now", "1babd6a"], ["1babd6a", "now"]]
    printed = capsys.readouterr().out
    assert "| 2 | now | 2.000 | 2.500 | 1.250x |" in printed
    assert "| CPU a move | 1.250x | 0.250x | 2.000x | ≤ 1.05x: **missed** |" in printed
