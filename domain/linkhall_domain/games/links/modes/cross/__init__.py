"""Links Cross: lay your cards in rows and columns, against an hourglass that is only flipped."""

from linkhall_domain.games.links.modes.cross import bot, rules

GAME = rules.MODE.game(bot.BOT)
