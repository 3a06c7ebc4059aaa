"""The keys of a match's words, so that a shout does not fold every earlier word again."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import cached_property

from linkhall_domain.text.spelling import Spelling


@dataclass(frozen=True)
class WordKeys:
    """A cache that all the states of one match share. What it holds changes no outcome."""

    @cached_property
    def _known(self) -> dict[Spelling, dict[str, str]]:
        """No field, so that states are compared and encoded without it."""
        return {}

    def of(self, words: Iterable[str], spelling: Spelling) -> list[str]:
        known = self._known.setdefault(spelling, {})
        return [known.get(word) or known.setdefault(word, spelling.key(word)) for word in words]

    def of_used(self, words: tuple[str, ...], spelling: Spelling) -> Container[str]:
        """Likewise, of words that mostly grow at their end. Use it before the next call."""
        before, keys = self._used.get(spelling) or ((), set())
        if words is not before:
            if words[: len(before)] != before:
                before, keys = (), set()
            keys.update(self.of(words[len(before) :], spelling))
            self._used[spelling] = words, keys
        return keys

    @cached_property
    def _used(self) -> dict[Spelling, tuple[tuple[str, ...], set[str]]]:
        return {}
