"""The words that a bot can think of. A set of words is an int, with a bit for each."""

from collections.abc import Iterable
from functools import lru_cache

from linkhall_domain.bot import BotView
from linkhall_domain.games.links.cards import Face
from linkhall_domain.games.links.model.advice import referees_deck
from linkhall_domain.games.links.model.view import LinksState
from linkhall_domain.games.links.referee import DeckId, truth_of
from linkhall_domain.games.links.referee.knowledge import knowledge, number_of


@lru_cache(maxsize=1024)
def _passing(face: str, negative: bool, deck: DeckId) -> int:
    truth = truth_of(face, deck)
    return ~truth.ever if negative else truth.yes


@lru_cache(maxsize=256)
def _bits(words: tuple[str, ...], deck: DeckId) -> int:
    """A plural or a synonym spends its noun too."""
    numbers = {number_of(word, deck) for word in words}
    return sum(1 << number for number in numbers if number is not None)


class Vocabulary:
    """A bot's words in one round, less those that are spent."""

    def __init__(self, seen: BotView[LinksState]) -> None:
        view = seen.view
        self._seen = seen
        self._negative: bool = seen.rules.is_negative()
        self._deck = deck = referees_deck(seen.rules.deck)
        self._nouns = nouns = knowledge(deck)
        known = (1 << len(nouns.words)) - 1 if seen.hard else self.half_of(nouns.simple)
        in_review = tuple(claim.word for claim in view.claims if claim.word)
        spent = _bits(view.used_words, deck) | _bits(view.fallen_words + in_review, deck)
        self.unspent = known & ~spent

    def half_of(self, words: int) -> int:
        """Those that come to this bot's mind in this round, when not all do."""
        size = len(self._nouns.words) // 8 + 1
        return words & self._seen.stable_random("recall", self._seen.view.round, size=size)

    def linking(self, faces: Iterable[Face]) -> int:
        """The words that the referee would pass for all these faces."""
        words = self.unspent
        for face in faces:
            words &= _passing(face.text, self._negative, self._deck)
        return words

    def reach(self, *faces: Face) -> int:
        """How many words link these faces."""
        return self.linking(faces).bit_count()

    def pick(self, words: int) -> str:
        """One of some words: a child's word if there is one, since everyone can judge that."""
        nouns = self._nouns
        words = words & nouns.simple or words
        nth = self._seen.stable_random("word", self._seen.view.round) % words.bit_count()
        lower_digits = f"{words:b}".split("1", nth + 1)[-1]
        return nouns.words[len(lower_digits)]
