"""Ever new matches, to show that finished ones leave memory."""

from functools import partial

from tools.bench import report
from tools.bench.linko import LinkoTable
from tools.bench.load import Load
from tools.bench.servers import fresh_linkhall

_FEWEST_READINGS = 3
# A match stays cached for a minute, so memory has reached its level by the second reading.
_SETTLED = 1
_FLAT = 1.1


async def soak(plan):
    readings = max(round(plan.minutes), _FEWEST_READINGS)
    step = plan.minutes / readings
    report.heading("Soak", f"{plan.matches} matches at full speed, each replaced when it ends.")
    report.table(["minute", "matches finished", "moves a second", "p99, ms", "resident MB"])
    memory = []
    with fresh_linkhall(plan) as server:
        async with Load(partial(LinkoTable, [server.url]), plan.matches) as load:
            for reading in range(1, readings + 1):
                sample = await load.sample(step * 60, [server.pid])
                memory.append(sample.megabytes)
                minute = f"{reading * step:.3g}"
                report.row(minute, load.finished, sample.rate, sample.p99, memory[-1])
    report.table(
        ["", f"minute {(_SETTLED + 1) * step:.3g}", "the most after it", "ratio", "must"],
        [report.beside("resident MB", [memory[_SETTLED]], [max(memory[_SETTLED + 1 :])], _FLAT)],
    )
