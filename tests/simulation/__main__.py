"""The simulation's command line."""

import gc
import os
import time
from collections import Counter
from contextlib import nullcontext
from functools import partial
from multiprocessing import Pool

import click

from tests.simulation.planted import PLANTED
from tests.simulation.world import simulate

_COUNT = click.IntRange(min=1)


def _run(commands, plant, seed):
    gc.set_threshold(50_000, 20, 100)
    with PLANTED[plant][1] if plant else nullcontext():
        return simulate(seed, commands)


@click.command()
@click.option("--seed", "first", default=1, show_default=True, help="The first seed.")
@click.option("--seeds", default=100, type=_COUNT, show_default=True, help="How many to run.")
@click.option("--commands", default=10_000, type=_COUNT, show_default=True, help="For each seed.")
@click.option("--jobs", default=os.cpu_count(), type=_COUNT, help="Processes. Usually one a core.")
@click.option(
    "--plant",
    type=click.Choice(list(PLANTED)),
    help="A fault for a check to catch: see docs/faults.md.",
)
def main(first, seeds, commands, jobs, plant):
    """Run three nodes under faults, and check every promise. It stops at the first failure."""
    counts, faults, seconds, began = Counter(), Counter(), 0, time.monotonic()
    with Pool(min(jobs, seeds)) as pool:
        outcomes = pool.imap(partial(_run, commands, plant), range(first, first + seeds))
        for done, outcome in enumerate(outcomes, 1):
            if outcome.failure:
                again = f"--seed {outcome.seed} --seeds 1 --commands {commands}"
                again += f" --plant {plant}" if plant else ""
                raise click.ClickException(
                    f"Seed {outcome.seed} (trace {outcome.trace[:8]}) fails {outcome.failure}\n"
                    f'To repeat it: make simulate ARGS="{again}"'
                )
            counts, faults = counts + outcome.counts, faults + outcome.faults
            seconds += outcome.seconds
            took = time.monotonic() - began
            click.echo(
                f"seed {outcome.seed} passed (trace {outcome.trace[:8]}): {done} of {seeds}, "
                f"{counts['commands']:,} commands in {took:.0f} s"
            )
    click.echo(f"\nAll passed: {seconds / 60:,.1f} simulated minutes in {took:.0f} s.")
    for heading, tally in {"What was played": counts, "The faults that it met": faults}.items():
        click.echo(f"\n{heading}")
        for name, count in sorted(tally.items()):
            click.echo(f"{count:>12,}  {name}")


if __name__ == "__main__":
    main(prog_name="python -m tests.simulation")
