"""The data files, read once: the lexicon, and every face's truth for all its nouns."""

from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from linkhall_domain.games.links.referee.lexicon import Lexicon
from linkhall_domain.games.links.referee.measures import Dimension
from linkhall_domain.games.links.referee.notation import Notation, entries
from linkhall_domain.games.links.referee.predicates import evaluate
from linkhall_domain.games.links.referee.truth import Truth, bits
from linkhall_domain.games.links.words import Check


class Face(NamedTuple):
    """A face about the thing. `truth` is None for a matter of taste."""

    truth: Truth | None
    measures: tuple[Dimension, ...] = ()


class Knowledge(NamedTuple):
    lexicon: Lexicon
    faces: dict[str, Face]
    words: tuple[str, ...]
    simple: int


def face_key(text: str) -> str:
    return " ".join(text.casefold().replace("\u2019", "'").split())


@cache
def knowledge() -> Knowledge:
    data = files(__package__) / "data"
    facts, kinds, faces = (
        (data / f"{name}.txt").read_text("utf-8") for name in ("facts", "kinds", "faces")
    )
    themes = sorted((data / "nouns").iterdir(), key=lambda theme: theme.name)
    lexicon = Lexicon(
        Notation(facts, kinds),
        (theme.read_text("utf-8") for theme in themes if theme.name.endswith(".txt")),
    )
    return Knowledge(
        lexicon,
        {face_key(text): _face(predicate, lexicon) for text, predicate in entries(faces)},
        tuple(noun.word for noun in lexicon.nouns),
        bits(noun.simple for noun in lexicon.nouns),
    )


@lru_cache(maxsize=256)
def spelling_truth(check: Check) -> Truth:
    """Say which nouns pass a check on the word itself."""
    passing = bits(check.passes(noun.word) for noun in knowledge().lexicon.nouns)
    return Truth(passing, passing, passing)


def _face(predicate: str, lexicon: Lexicon) -> Face:
    if predicate == "taste":
        return Face(None)
    words = predicate.split()
    dimensions: tuple[Dimension, ...] = ("length", "weight")
    measures = tuple(name for name in dimensions if name in words or "size" in words)
    return Face(evaluate(predicate, lexicon), measures)
