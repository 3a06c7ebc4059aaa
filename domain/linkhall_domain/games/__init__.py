"""The games that ship with Linkhall."""

from typing import Any

from linkhall_domain.game import Game
from linkhall_domain.games import linko, rise
from linkhall_domain.games.links.modes import blitz, cross, cruel, grid, speedy, storm

# In the order in which they are offered.
BUILT_IN: tuple[Game[Any], ...] = (
    grid.ORIGINAL,
    grid.NEGATIVE,
    cruel.GAME,
    speedy.GAME,
    cross.GAME,
    storm.GAME,
    blitz.GAME,
    linko.GAME,
    rise.GAME,
)
