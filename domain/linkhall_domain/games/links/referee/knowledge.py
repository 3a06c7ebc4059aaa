"""The data files, read once for each deck: its lexicon, and each face's truth for its nouns."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from linkhall_domain.games.links.referee.italian.lexicon import ItalianLexicon
from linkhall_domain.games.links.referee.italian.word_faces import word_faces
from linkhall_domain.games.links.referee.lexicon import Lexicon
from linkhall_domain.games.links.referee.measures import Dimension
from linkhall_domain.games.links.referee.notation import Notation, entries
from linkhall_domain.games.links.referee.predicates import evaluate
from linkhall_domain.games.links.referee.truth import Truth, bits
from linkhall_domain.games.links.referee.verdicts import DeckId, Finding
from linkhall_domain.games.links.referee.word_files import data_text
from linkhall_domain.games.links.words import letters

_DATA = files(__package__) / "data"


class Face(NamedTuple):
    """A face about the thing. `truth` is None for a matter of taste."""

    truth: Truth | None
    measures: tuple[Dimension, ...] = ()
    predicate: str = ""


class Knowledge(NamedTuple):
    lexicon: Lexicon
    faces: dict[str, Face]
    word_faces: dict[str, Callable[[str], Finding]]  # about the word, with no check in the deck
    words: tuple[str, ...]
    letters: tuple[str, ...]  # of each word
    simple: int


def face_key(text: str) -> str:
    return " ".join(text.casefold().replace("\u2019", "'").split())


def knowledge(deck: DeckId = "en") -> Knowledge:
    if deck not in ("en", "it"):
        raise ValueError(f"the referee knows the decks en and it, not {deck!r}")
    return _italian() if deck == "it" else _english()


@lru_cache(maxsize=4096)
def number_of(word: str, deck: DeckId) -> int | None:
    """A noun's number. A match asks for the same words again at every move."""
    return knowledge(deck).lexicon.find(word)


@cache
def _english() -> Knowledge:
    notation = Notation(data_text("facts.txt"), data_text("kinds.txt"))
    return _knowledge(Lexicon(notation, _themes("nouns")), data_text("faces.txt"), {})


@cache
def whole_notation() -> Notation:
    """The Italian deck's facts come last in it, so the English nouns' facts keep their bits."""
    return Notation(data_text("facts.txt") + data_text("it/facts.txt"), data_text("kinds.txt"))


@cache
def _italian() -> Knowledge:
    lexicon = ItalianLexicon(whole_notation(), _themes("it/nouns"), _english().lexicon)
    return _knowledge(lexicon, data_text("it/faces.txt"), word_faces(lexicon))


def _themes(folder: str) -> Iterator[str]:
    names = sorted(file.name for file in (_DATA / folder).iterdir())
    return (data_text(f"{folder}/{name}") for name in names if name.endswith(".txt"))


def _knowledge(
    lexicon: Lexicon, faces: str, judges: dict[str, Callable[[str], Finding]]
) -> Knowledge:
    words = tuple(noun.word for noun in lexicon.nouns)
    return Knowledge(
        lexicon,
        {face_key(text): _face(predicate, lexicon) for text, predicate in entries(faces)},
        {face_key(text): judge for text, judge in judges.items()},
        words,
        tuple(map(letters, words)),
        bits(noun.simple for noun in lexicon.nouns),
    )


def _face(predicate: str, lexicon: Lexicon) -> Face:
    if predicate == "taste":
        return Face(None)
    words = predicate.split()
    dimensions: tuple[Dimension, ...] = ("length", "weight")
    measures = tuple(name for name in dimensions if name in words or "size" in words)
    return Face(evaluate(predicate, lexicon), measures, predicate)
