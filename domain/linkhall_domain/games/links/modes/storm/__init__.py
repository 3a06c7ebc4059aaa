"""Links Storm: one turn each, to chain as many cards as three hourglasses allow."""

from linkhall_domain.games.links.modes.storm import bot, rules

GAME = rules.MODE.game(bot.BOT)
