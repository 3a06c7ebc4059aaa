"""Resolves the README's install from wheels alone, on each Python from the first to the last given.

So nobody on macOS or Windows needs a compiler.
"""

import subprocess
import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from uv import find_uv_bin

WINDOWS_ON_ARM = "aarch64-pc-windows-msvc"
PLATFORMS = "x86_64-apple-darwin", "aarch64-apple-darwin", "x86_64-pc-windows-msvc", WINDOWS_ON_ARM
# The manual names these. The first has no wheel of PyYAML, and the second none of python-calamine.
NOT_CLAIMED = {(WINDOWS_ON_ARM, "3.11"), (WINDOWS_ON_ARM, "3.15")}


def lock(file: Path, oldest: str) -> None:
    """One file lists the wheels of every system, so the index is asked only once."""
    command = [find_uv_bin(), "pip", "compile", "pyproject.toml", "clients/python/pyproject.toml"]
    command += ["--constraints=deploy/constraints.txt", "--universal", "--quiet"]
    subprocess.run([*command, f"--python-version={oldest}", f"--output-file={file}"], check=True)


def fault(file: Path, platform: str, python: str) -> str | None:
    command = [find_uv_bin(), "pip", "install", "--dry-run", "--only-binary=:all:"]
    command += ["--no-binary=http-ece"]  # it has no wheel, but is plain Python
    command += [f"--requirements={file}", f"--target={file.parent / 'empty'}"]
    command += [f"--python-platform={platform}", f"--python-version={python}"]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        return done.stderr
    if platform != WINDOWS_ON_ARM and "+ psycopg-binary" not in done.stderr:
        return "PostgreSQL's driver is left out."
    return None


def main(oldest: str, newest: str) -> bool:
    first, last = (int(version.removeprefix("3.")) for version in (oldest, newest))
    pythons = [f"3.{minor}" for minor in range(first, last + 1)]
    claimed = [pair for pair in product(PLATFORMS, pythons) if pair not in NOT_CLAIMED]
    with TemporaryDirectory() as folder:
        lock(file := Path(folder, "pylock.toml"), oldest)
        faults = {pair: fault(file, *pair) for pair in claimed}
    for (platform, python), found in faults.items():
        print(f"{platform}, Python {python}: {found or 'ok'}")
    return not any(faults.values())


if __name__ == "__main__":
    sys.exit(0 if main(*sys.argv[1:]) else 1)
