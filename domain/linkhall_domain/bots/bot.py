"""The names that release 1.0.0 had here."""

from linkhall_domain.bot import LEVELS, Bot, Level, Plan, Sight

__all__ = ["LEVELS", "Bot", "Level", "Plan", "Sight"]
