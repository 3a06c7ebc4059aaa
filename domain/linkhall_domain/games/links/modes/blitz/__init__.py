"""Links Blitz: call how many of the players' faces you can link, then prove it."""

from linkhall_domain.games.links.modes.blitz import bot, rules

GAME = rules.MODE.game(bot.BOT)
