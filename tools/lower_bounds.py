"""Prints each dependency of the given pyproject.toml files, pinned to its lower bound.

A resolver's own "lowest" mode would pass over a bound that cannot be installed.
"""

import sys
import tomllib
from pathlib import Path

from packaging.requirements import Requirement


def pins(project: Path) -> list[str]:
    lines = tomllib.loads(project.read_text(encoding="utf-8"))["project"]["dependencies"]
    wanted = [r for r in map(Requirement, lines) if r.marker is None or r.marker.evaluate()]
    bounds = {r.name: s.version for r in wanted for s in r.specifier if s.operator in (">=", "==")}
    if unbounded := {r.name for r in wanted} - bounds.keys():
        sys.exit(f"{project} has no lower bound for {', '.join(sorted(unbounded))}.")
    return [f"{name}=={version}" for name, version in bounds.items()]


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        print(*pins(Path(argument)), sep="\n")
