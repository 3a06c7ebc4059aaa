"""Advice on English and Italian words, as docs/referee.md describes it."""

from linkhall_domain.games.links.referee import (
    RefereeVerdict,
    advise,
    is_noun,
    is_word,
    load,
    repeated,
    words_for,
)

__all__ = ["RefereeVerdict", "advise", "is_noun", "is_word", "load", "repeated", "words_for"]
