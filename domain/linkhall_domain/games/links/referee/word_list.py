"""Which words are nouns, and of what broad kinds, by the lists that `tools/word_lists` derives.

A list's lines are sorted. Each has a word in plain letters, with "_" for a space, and its tags.
"""

import gzip
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from linkhall_domain.games.links.referee.verdicts import DeckId

# Every other tag is a broad kind of noun.
ADJECTIVE = "adjective"  # or an adverb. Beside a kind, it says that the word mostly describes
VERB = "verb"  # beside a kind, it says that the word is mostly a verb
UNSURE = "unsure"  # a name or a new word, which may mean anything

Tags = frozenset[str]
NO_NOUN: Tags = frozenset({ADJECTIVE, VERB})


@cache
def word_list(deck: DeckId) -> bytes:
    """Searched as it is, since a dict of it would take several times the memory."""
    file = files(__package__) / "data" / "word_lists" / f"{deck}.txt.gz"
    return gzip.decompress(file.read_bytes())


def listed_tags(key: str, deck: DeckId) -> Tags:
    """Empty for a word that is not listed. The Italian list has its plurals in it."""
    found = _look_up(key, deck)
    if deck == "en" and found != {ADJECTIVE}:  # "sometimes" is no plural
        found = found.union(*(_look_up(each, deck) - NO_NOUN for each in singulars(key)))
    return found


def singulars(word: str) -> Iterator[str]:
    """The English words of which this could be the regular plural."""
    if word.endswith("s") and not word.endswith("ss") and len(word) > 3:
        yield word[:-1]
    if word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
        yield word[:-2]
    if word.endswith("ies"):
        yield word[:-3] + "y"
    if word.endswith("men"):
        yield word[:-3] + "man"


def _look_up(key: str, deck: DeckId) -> Tags:
    text, start = word_list(deck), f"{key} ".encode()

    def line_at(place: int) -> bytes:
        return text[text.rfind(b"\n", 0, place) + 1 : text.find(b"\n", place)]

    line = line_at(bisect_left(range(len(text) - 1), start, key=line_at))
    return frozenset(line.decode().split()[1:] if line.startswith(start) else ())
