"""Links Cruel: one more card each round, and whoever finds no word is out."""

from linkhall_domain.games.links.modes.cruel import bot, rules

GAME = rules.MODE.game(bot.BOT)
