"""The line format of the lexicon's data files. docs/referee.md describes it."""

from collections.abc import Iterator
from typing import NamedTuple

from linkhall_domain.games.links.referee.measures import Dimension, Span, parse_measure
from linkhall_domain.games.links.referee.truth import UNKNOWN, Truth


class Description(NamedTuple):
    """What is known of a noun or a kind. Bit n of `facts` is about fact n."""

    facts: Truth
    measures: dict[Dimension, Span]


NOTHING = Description(Truth(), {})
ANYTHING = Description(UNKNOWN, {})


def entries(text: str) -> Iterator[tuple[str, str]]:
    """Yield the two sides of each `name: words` line. A `[heading]` has an empty name."""
    for line in map(str.strip, text.splitlines()):
        if line.startswith("[") and line.endswith("]"):
            yield "", line[1:-1]
        elif line and not line.startswith("#"):
            name, colon, rest = line.partition(":")
            if not (name and colon):
                raise ValueError(f"expected 'name: ...' or '[...]', not {line!r}")
            yield name, rest.strip()


class Notation:
    """The facts, groups and kinds that a line may name."""

    def __init__(self, facts: str, kinds: str) -> None:
        self.facts: list[str] = []
        self._masks: dict[str, int] = {}
        self._kinds: dict[str, Description] = {}
        for group, names in entries(facts):
            first = len(self.facts)
            for name in names.split():
                self._masks[name] = 1 << len(self.facts)
                self.facts.append(name)
            self._masks[group] = (1 << len(self.facts)) - (1 << first)
        for name, line in entries(kinds):
            self._kinds[name] = self.read(line)

    def read(self, line: str, inherited: Description = NOTHING) -> Description:
        """Read a line. Its kinds can only add to what is inherited; its own facts then overrule."""
        yes, maybe, ever = inherited.facts
        measures = dict(inherited.measures)
        own: list[tuple[str, int]] = []
        for word in line.split():
            if word[0].isdigit():
                measures.update([parse_measure(word)])
                continue
            mark = word[0] if word[0] in "?~-" else ""
            name = word.removeprefix(mark)
            kind = self._kinds.get(name) if mark in ("", "?") else None
            if kind is not None:
                maybe |= kind.facts.maybe
                ever |= kind.facts.ever
                if not mark:
                    yes |= kind.facts.yes
                    measures = kind.measures | measures
            if name in self._masks:
                own.append((mark, self._masks[name]))
            elif kind is None:
                raise ValueError(f"{word!r} is no fact, group or kind, in {line!r}")
        for mark, mask in own:
            yes = yes | mask if not mark else yes & ~mask
            maybe = maybe | mask if mark in ("", "?") else maybe & ~mask
            ever = ever | mask if mark != "-" else ever & ~mask
        return Description(Truth(yes, maybe, ever), measures)
