"""Reads WordNet 3.0's database files, and gives each sense of a noun its broad kinds."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")

# By the number of WordNet's lexicographer file. A file that is not here gives "thing".
_KIND_OF_FILE = {
    4: "event", 5: "nature", 6: "object", 7: "state", 8: "bodypart", 9: "idea", 10: "message",
    11: "event", 12: "idea", 13: "food", 15: "place", 16: "idea", 17: "nature", 18: "person",
    19: "nature", 20: "plant", 21: "message", 22: "event", 23: "idea", 24: "idea", 26: "state",
    27: "substance", 28: "event",
}  # fmt: skip
# These overrule the file, for the sense named and all below it. The nearest one counts.
_KINDS_BELOW = {
    "animal": "animal.1",
    "mammal": "mammal.1",
    "bird": "bird.1",
    "fish": "fish.1",
    "bodypart": "body_part.1 body_covering.1 blemish.1 injury.1 growth.6 swelling.1",
    "device": "device.1 implement.1 container.1 appliance.2 furniture.1",
    "garment": "clothing.1",
    "vehicle": "vehicle.1",
    "building": "building.1 housing.1",
    "substance": "drug.1",
    "people": "social_group.1 people.1",
    "idea": "political_system.1 ideology.1 trait.1",
    "event": "speech_act.1 auditory_communication.1 language.1",
    "event object": "game.1",
    "message": "monetary_unit.1",
    "thing": "imaginary_being.1 spiritual_being.1 containerful.1 "
    "volume_unit.1 real_property.1 personal_property.1 signal.1 award.2 microorganism.1",
}
# Any other name may be a brand's too, as Toyota, Tesla and Ferrari are.
_NAMED_PLACES = "country.2 national_capital.1 continent.1 american_state.1"


class Sense(NamedTuple):
    file: int
    words: tuple[str, ...]  # with their capitals, and "_" for a space
    parents: tuple[str, ...]
    is_name: bool
    gloss: str


class WordNet:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.senses = {line[:8]: _sense(line) for line in self._lines("data.noun")}
        # By part of speech and word: its senses' ids, the commonest first.
        self.index = {part: dict(self._index(part)) for part in PARTS_OF_SPEECH}
        self._roots = {
            self._named(name): kinds
            for kinds, names in _KINDS_BELOW.items()
            for name in names.split()
        }
        self._places = set(map(self._named, _NAMED_PLACES.split()))

    def kinds(self, sense_id: str) -> set[str]:
        sense, above = self.senses[sense_id], self.lineage(sense_id)
        if sense.is_name:
            return {"place" if self._places.intersection(above) else "thing"}
        nearest = next((self._roots[each] for each in above if each in self._roots), None)
        return set((nearest or _KIND_OF_FILE.get(sense.file, "thing")).split())

    def lineage(self, sense_id: str) -> list[str]:
        """The sense and all above it, the nearest first."""
        found = [sense_id]
        for each in found:
            found += (parent for parent in self.senses[each].parents if parent not in found)
        return found

    def is_colour(self, word: str) -> bool:
        return any(self._named("color.1") in self.lineage(s) for s in self.index["noun"][word])

    def irregular(self, part: str) -> Iterator[tuple[str, str]]:
        """Forms such as "geese" and "swam", each with its lemma."""
        for form, *lemmas in map(str.split, self._lines(f"{part}.exc")):
            yield from ((form, lemma) for lemma in lemmas)

    @cached_property
    def verb_forms(self) -> frozenset[str]:
        return frozenset(form for form, _ in self.irregular("verb"))

    @cached_property
    def uses(self) -> dict[str, Counter[str]]:
        """How often each word was each part of speech in WordNet's tagged texts."""
        found: dict[str, Counter[str]] = defaultdict(Counter)
        for key, _, count in map(str.split, self._lines("cntlist.rev")):
            word, _, rest = key.partition("%")
            found[word][(*PARTS_OF_SPEECH, "adj")[int(rest[0]) - 1]] += int(count)
        return found

    def _named(self, name: str) -> str:
        word, _, number = name.partition(".")
        return self.index["noun"][word][int(number) - 1]

    def _index(self, part: str) -> Iterator[tuple[str, list[str]]]:
        for fields in map(str.split, self._lines(f"index.{part}")):
            yield fields[0], fields[-int(fields[2]) :]

    def _lines(self, name: str) -> Iterator[str]:
        lines = (self._folder / name).read_text("utf-8").splitlines()
        return (line for line in lines if not line.startswith(" "))  # those are the licence


def _sense(line: str) -> Sense:
    data, _, gloss = line.partition(" | ")
    fields = data.split()
    end = 4 + 2 * int(fields[3], 16)
    pointers = list(zip(fields[end + 1 :: 4], fields[end + 2 :: 4], strict=True))
    parents = tuple(target for kind, target in pointers if kind in ("@", "@i"))
    is_name = any(kind == "@i" for kind, _ in pointers)
    return Sense(int(fields[1]), tuple(fields[4:end:2]), parents, is_name, gloss)
