"""How long and how large a run is. Each field is a flag."""

from dataclasses import dataclass, field
from pathlib import Path


def _flag(usual, quick, about):
    return field(default=usual, metadata={"quick": quick, "about": about})


@dataclass(frozen=True)
class Plan:
    folder: Path
    seconds: float = _flag(5.0, 1.0, "How long each measurement lasts.")
    rounds: int = _flag(3, 1, "How often the sides take turns.")
    warm_up: float = _flag(4.0, 0.5, "Seconds of load on a new server, before any is measured.")
    ramp: float = _flag(1.0, 0.2, "Seconds of load right before each measurement.")
    matches: int = _flag(50, 10, "Matches that play at once.")
    events: int = _flag(10_000, 500, "Events in a long match.")
    stored: int = _flag(100_000, 1_000, "Matches in a full database.")
    streams: int = _flag(10_000, 400, "Open streams.")
    tables: int = _flag(2_000, 50, "Tables with running hourglasses.")
    hourglass: int = _flag(10, 1, "Seconds of sand in each of those.")
    rate: int = _flag(300, 100, "Moves a second in a moderate load.")
    spectators: int = _flag(1_000, 50, "Spectators on one match.")
    minutes: float = _flag(10.0, 0.05, "How long the soak lasts.")
