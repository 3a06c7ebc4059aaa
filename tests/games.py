"""The games under test."""

from linkhall_domain.engine.registry import Registry
from linkhall_domain.games import BUILT_IN
from linkhall_domain.messages import Command, Rules

GAMES = Registry(BUILT_IN)
BOTS = {game.id: game.bot for game in GAMES.values() if game.bot}
AnyRules, AnyCommand = GAMES.fill(Rules), GAMES.fill(Command)
