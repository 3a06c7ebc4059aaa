"""Advice on English words, as docs/referee.md describes it."""

from linkhall_domain.games.links.referee import RefereeVerdict, advise, load, words_for

__all__ = ["RefereeVerdict", "advise", "load", "words_for"]
