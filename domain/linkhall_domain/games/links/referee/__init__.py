"""A referee for English and Italian words: does this noun have that characteristic?

It judges by the rulebook's standard (a lemon is yellow, a flower is not), and says `unknown`
rather than guess. docs/referee.md describes its lexicons.
"""

import csv
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from importlib.resources import files
from itertools import compress

from linkhall_domain.games.links import decks
from linkhall_domain.games.links.decks.spelling_faces import check_for
from linkhall_domain.games.links.referee.broad_kinds import broad_kinds
from linkhall_domain.games.links.referee.dictionary import additions, dictionary, is_word, repeated
from linkhall_domain.games.links.referee.findings import finding
from linkhall_domain.games.links.referee.knowledge import face_key, knowledge
from linkhall_domain.games.links.referee.modifiers import changes
from linkhall_domain.games.links.referee.phrases import is_noun
from linkhall_domain.games.links.referee.truth import UNKNOWN, Truth, bits
from linkhall_domain.games.links.referee.verdicts import DeckId, RefereeVerdict
from linkhall_domain.games.links.referee.word_files import words_in
from linkhall_domain.games.links.referee.word_list import word_list
from linkhall_domain.sentences import ENGLISH, Language

__all__ = [
    "LOADERS",
    "DeckId",
    "RefereeVerdict",
    "advise",
    "is_noun",
    "is_word",
    "load",
    "repeated",
    "truth_of",
    "words_for",
]

_DIGITS = bytes.maketrans(b"01", b"\0\1")


def load(deck: DeckId = "en") -> None:
    """Read a deck's lexicon now, so that the first call does not wait for it."""
    file = files(decks) / f"{deck}.csv"
    for card in csv.DictReader(file.read_text("utf-8").splitlines()):
        truth_of(card["front"], deck)
        truth_of(card["back"], deck)


def _load_with_dictionary(deck: DeckId) -> None:
    load(deck)
    dictionary(deck)
    additions(deck)
    word_list(deck)
    word_list("en")  # Italian phrases borrow from it
    words_in("no_nouns.txt", deck)
    words_in("brands.txt")
    broad_kinds()
    changes(deck)


# By deck. After its loader has run, nothing here reads a file.
LOADERS: dict[str, Callable[[], None]] = {
    "en": partial(_load_with_dictionary, "en"),
    "it": partial(_load_with_dictionary, "it"),
}


def advise(
    word: str,
    faces: Sequence[str],
    *,
    never: bool = False,
    deck: DeckId = "en",
    language: Language = ENGLISH,
) -> tuple[RefereeVerdict, ...]:
    """Say, for each face, whether the word has that characteristic.

    With `never`, as Negative needs, `no` means that it never has: "sometimes" is `unknown`.
    `language` is that of the reasons.
    """
    word = knowledge(deck).lexicon.spelling.without_article(word)
    return tuple(finding(word, face, deck, never=never).on(face, language) for face in faces)


def words_for(
    having: Sequence[str], lacking: Sequence[str] = (), *, simple: bool = False, deck: DeckId = "en"
) -> Sequence[str]:
    """Return the nouns that have every `having` face and never have any `lacking` face.

    They come in the lexicon's order. `simple` keeps to the words that a young child knows.
    """
    known = knowledge(deck)
    found = known.simple if simple else (1 << len(known.words)) - 1
    for face in having:
        found &= truth_of(face, deck).yes
    for face in lacking:
        found &= ~truth_of(face, deck).ever
    if not found:
        return ()
    return tuple(compress(known.words, f"{found:b}"[::-1].encode().translate(_DIGITS)))


@lru_cache(maxsize=1024)
def truth_of(text: str, deck: DeckId) -> Truth:
    """A face's truth for every noun of the deck's lexicon."""
    known, key = knowledge(deck), face_key(text)
    if face := known.faces.get(key):
        return face.truth or UNKNOWN
    if judge := known.word_faces.get(key):
        verdicts = [judge(word).verdict for word in known.words]
        possible = bits(verdict != "no" for verdict in verdicts)
        return Truth(bits(verdict == "yes" for verdict in verdicts), possible, possible)
    if (check := check_for(text, deck)) is None:
        return UNKNOWN
    passing = bits(map(check.passes, known.letters))
    return Truth(passing, passing, passing)
