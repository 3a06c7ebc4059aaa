"""Figures as Markdown."""

import os
import platform
from contextlib import suppress
from dataclasses import astuple
from pathlib import Path
from statistics import median

import psutil

from tools.bench.load import Sample
from tools.bench.servers import file_system

# A cost that should not grow may differ by this much, since two like runs do.
SAME = 1.2

_SAMPLE_ROWS = {
    "rate": "moves a second",
    "cpu": "the server's CPU a move, ms",
    "database_cpu": "PostgreSQL's CPU a move, ms",
    "p50": "p50 from a move to all four seats, ms",
    "p99": "p99 from a move to all four seats, ms",
    "megabytes": "resident memory, MB",
    "update_bytes": "bytes an update",
    "finished": "matches replaced in 1,000 moves",
    "generator_cpu": "the load generator's CPU a move, ms",
    "generator_busy": "the load generator's share of a core, %",
}


def number(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.1f}" if value >= 10 else f"{value:.2f}"


def heading(title, method):
    print(f"\n## {title}\n\n{method}", flush=True)


def row(*cells):
    texts = (
        number(cell) if isinstance(cell, float) else f"{cell:,}" if isinstance(cell, int) else cell
        for cell in cells
    )
    print(f"| {' | '.join(texts)} |", flush=True)


def table(columns, rows=()):
    print()
    row(*columns)
    print("|---" + "|--:" * (len(columns) - 1) + "|")
    for cells in rows:
        row(*cells)


def verdict(target, met):
    return f"{target}: {'met' if met else '**missed**'}"


def at_most(ratio, limit):
    return verdict(f"≤ {limit:g}x", ratio <= limit)


def at_least(ratio, limit):
    return verdict(f"≥ {limit:g}x", ratio >= limit)


def beside(name, baseline, grown, limit=SAME):
    """A row for two lists of measurements: their medians, their ratio and the verdict."""
    baseline, grown = median(baseline), median(grown)
    return name, baseline, grown, f"{grown / baseline:.2f}x", at_most(grown / baseline, limit)


def middle(samples):
    return Sample(*map(median, zip(*map(astuple, samples), strict=True)))


def sample_rows(columns):
    """The rows for lists of samples, one list in each column. What was not measured has none."""
    medians = [middle(samples) for samples in columns]
    for name, label in _SAMPLE_ROWS.items():
        if any(figures := [getattr(sample, name) for sample in medians]):
            yield label, *(figure or "none" for figure in figures)
        if name == "rate" and len(columns[0]) > 1:
            rates = [[sample.rate for sample in samples] for samples in columns]
            yield "slowest and fastest round", *(f"{min(r):,.0f} to {max(r):,.0f}" for r in rates)


def hardware(folder):
    processor = platform.processor() or platform.machine()
    with suppress(OSError, IndexError):
        processor = Path("/proc/cpuinfo").read_text().split("model name\t:")[1].splitlines()[0]
    return (
        f"{processor.strip()}, {os.cpu_count()} cores shared with the load generator, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB, {file_system(folder)}; "
        f"{platform.system()}, Python {platform.python_version()}; "
        f"{psutil.cpu_percent(0.5):.0f}% busy before the run."
    )
