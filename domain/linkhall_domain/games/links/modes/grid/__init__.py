"""Links Original and Links Negative: join two opposite sides of the grid with your stars."""

from linkhall_domain.games.links.modes.grid import bot, rules

ORIGINAL = rules.ORIGINAL.game(bot.BOT)
NEGATIVE = rules.NEGATIVE.game(bot.BOT)
