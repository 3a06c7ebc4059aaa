"""The words that a bot can think of. A set of words is an int, with a bit for each."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from linkhall_domain.bot import BotView
from linkhall_domain.games.links.cards import Face
from linkhall_domain.games.links.model.view import LinksState
from linkhall_domain.games.links.referee import words_for
from linkhall_domain.text.spelling import Spelling


class _Nouns(NamedTuple):
    words: tuple[str, ...]
    bit_of_word: dict[str, int]
    bits_of_key: dict[str, int]
    simple: int


def _loose_key(word: str, spelling: Spelling) -> str:
    """With no apostrophes, so that one index of the nouns serves the decks of every language."""
    return spelling.key(word).replace("'", "")


@cache
def _nouns() -> _Nouns:
    words = tuple(words_for(()))
    bit_of_word = {word: 1 << place for place, word in enumerate(words)}
    bits_of_key: dict[str, int] = {}
    for word, bit in bit_of_word.items():
        key = _loose_key(word, Spelling())
        bits_of_key[key] = bits_of_key.get(key, 0) | bit
    simple = sum(bit_of_word[word] for word in words_for((), simple=True))
    return _Nouns(words, bit_of_word, bits_of_key, simple)


@lru_cache(maxsize=1024)
def _passing(face: str, negative: bool) -> int:
    words = words_for((), [face]) if negative else words_for([face])
    return sum(map(_nouns().bit_of_word.__getitem__, words))


@lru_cache(maxsize=256)
def _bits(words: tuple[str, ...], spelling: Spelling) -> int:
    known = _nouns().bits_of_key
    return sum(known.get(key, 0) for key in {_loose_key(word, spelling) for word in words})


class Vocabulary:
    """A bot's words in one round, less those that are spent."""

    def __init__(self, seen: BotView[LinksState]) -> None:
        view, nouns = seen.view, _nouns()
        self._seen = seen
        self._negative: bool = seen.rules.is_negative()
        known = (1 << len(nouns.words)) - 1 if seen.hard else self.half_of(nouns.simple)
        in_review = tuple(claim.word for claim in view.claims if claim.word)
        spelling = seen.rules.spelling()
        spent = _bits(view.used_words, spelling) | _bits(view.fallen_words + in_review, spelling)
        self.unspent = known & ~spent

    def half_of(self, words: int) -> int:
        """Those that come to this bot's mind in this round, when not all do."""
        size = len(_nouns().words) // 8 + 1
        return words & self._seen.stable_random("recall", self._seen.view.round, size=size)

    def linking(self, faces: Iterable[Face]) -> int:
        """The words that the referee would pass for all these faces."""
        words = self.unspent
        for face in faces:
            words &= _passing(face.text, self._negative)
        return words

    def reach(self, *faces: Face) -> int:
        """How many words link these faces."""
        return self.linking(faces).bit_count()

    def pick(self, words: int) -> str:
        """One of some words: a child's word if there is one, since everyone can judge that."""
        nouns = _nouns()
        words = words & nouns.simple or words
        nth = self._seen.stable_random("word", self._seen.view.round) % words.bit_count()
        lower_digits = f"{words:b}".split("1", nth + 1)[-1]
        return nouns.words[len(lower_digits)]
