"""The pictures in the notes: signs for Markdown, and geometry that the templates turn into SVG."""

import hashlib
import math
from collections.abc import Sequence
from typing import NamedTuple

from linkhall_domain.games.rise.cards import Card, suit
from linkhall_domain.games.rise.clocks import ClockName, RiseClock, RiseClocks

_SUIT_SIGNS = {"spades": "♠", "hearts": "♥", "diamonds": "♦", "clubs": "♣"}


def card_sign(card: Card) -> str:
    return card[:-1] + _SUIT_SIGNS[suit(card)]


def dots(clock: RiseClock) -> str:
    return "●" * clock.value + "○" * (clock.size - clock.value)


def wedge(step: int, size: int) -> str:
    """One step of a clock of radius 20 around the origin, clockwise from the top."""

    def rim(steps: int) -> str:
        angle = math.tau * steps / size
        return f"{20 * math.sin(angle):.1f} {-20 * math.cos(angle):.1f}"

    return f"M0 0L{rim(step)}A20 20 0 0 1 {rim(step + 1)}Z"


def skyline(match_id: str, layer: int, width: int, ground: int, tallest: int) -> str:
    """A row of roofs that is this match's own, and the same in every download."""
    numbers = iter(hashlib.shake_128(f"{match_id}/{layer}".encode()).digest(width))
    path, x = [f"M0 {ground}"], 0
    while x < width:
        x += 9 + next(numbers) % 22
        path.append(f"V{ground - tallest * (20 + next(numbers) % 80) // 100}H{x}")
    return "".join(path) + f"V{ground}Z"


class Course(NamedTuple):
    """One clock over the scenes, from the origin at its lower left."""

    line: str
    ticks: list[tuple[float, float]]


def course(after: Sequence[RiseClocks], name: ClockName, width: int, height: int) -> Course:
    """`after` holds the clocks at the end of each scene. A full clock reaches `height`."""
    line, ticks, before = ["M0 0"], [], 0
    for scene, clocks in enumerate(after, 1):
        clock = clocks.of(name)
        x, y = round(width * scene / len(after), 1), round(-height * clock.value / clock.size, 1)
        line.append(f"L{x} {y}")
        if clock.value > before:
            ticks.append((x, y))
        before = clock.value
    return Course("".join(line), ticks)
