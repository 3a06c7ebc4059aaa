"""The games that ship with Linkhall."""

from dataclasses import replace
from typing import Any

from linkhall_domain.game import Game
from linkhall_domain.games import linko, rise
from linkhall_domain.games.linko import bots as linko_bots
from linkhall_domain.games.links import blitz, cross, cruel, grid, speedy, storm
from linkhall_domain.games.links.bots import blitz as b
from linkhall_domain.games.links.bots import cross as c
from linkhall_domain.games.links.bots import cruel as u
from linkhall_domain.games.links.bots import grid as g
from linkhall_domain.games.links.bots import speedy as s
from linkhall_domain.games.links.bots import storm as t

# In the order in which they are offered.
BUILT_IN: tuple[Game[Any], ...] = (
    replace(grid.ORIGINAL, bot=g.BOT),
    replace(grid.NEGATIVE, bot=g.BOT),
    replace(cruel.GAME, bot=u.BOT),
    replace(speedy.GAME, bot=s.BOT),
    replace(cross.GAME, bot=c.BOT),
    replace(storm.GAME, bot=t.BOT),
    replace(blitz.GAME, bot=b.BOT),
    replace(linko.GAME, bot=linko_bots.BOT),
    rise.GAME,
)
