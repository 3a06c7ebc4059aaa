"""Reads the referee's data files, and the short lists of words among them."""

from functools import cache
from importlib.resources import files

from linkhall_domain.games.links.referee.verdicts import DeckId
from linkhall_domain.games.links.words import letters


def data_text(path: str, deck: DeckId = "en") -> str:
    """Italian has its files in a folder of its own."""
    return (files(__package__) / "data" / (f"it/{path}" if deck == "it" else path)).read_text(
        "utf-8"
    )


@cache
def words_in(name: str, deck: DeckId = "en") -> frozenset[str]:
    """A file's words, in plain letters."""
    lines = data_text(name, deck).splitlines()
    return frozenset(letters(word) for line in lines if line[:1] != "#" for word in line.split())
