"""Links Speedy: be the first to link your card with the top of the deck."""

from linkhall_domain.games.links.modes.speedy import bot, rules

GAME = rules.MODE.game(bot.BOT)
