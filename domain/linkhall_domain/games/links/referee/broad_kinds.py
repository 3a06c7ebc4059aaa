"""What is known of a noun outside the lexicon, from its broad kinds alone."""

from functools import cache, reduce

from linkhall_domain.games.links.referee.knowledge import whole_notation
from linkhall_domain.games.links.referee.notation import ANYTHING, Description, entries
from linkhall_domain.games.links.referee.truth import Truth
from linkhall_domain.games.links.referee.word_files import data_text
from linkhall_domain.games.links.referee.word_list import Tags
from linkhall_domain.sentences import Sentence, either, say_as

_NAMES = {
    "idea": say_as("kind of noun", "an idea"),
    "state": say_as("kind of noun", "a state or quality"),
    "event": say_as("kind of noun", "an activity, event or time"),
    "message": say_as("kind of noun", "a message or money"),
    "people": say_as("kind of noun", "a group or institution"),
    "place": say_as("kind of noun", "a place"),
    "object": say_as("kind of noun", "a man-made thing"),
    "device": say_as("kind of noun", "a piece of equipment"),
    "garment": say_as("kind of noun", "a garment"),
    "vehicle": say_as("kind of noun", "a vehicle"),
    "building": say_as("kind of noun", "a building"),
    "person": say_as("kind of noun", "a person"),
    "animal": say_as("kind of noun", "an animal"),
    "mammal": say_as("kind of noun", "a mammal"),
    "bird": say_as("kind of noun", "a bird"),
    "fish": say_as("kind of noun", "a fish"),
    "plant": say_as("kind of noun", "a plant"),
    "bodypart": say_as("kind of noun", "a part of a body"),
    "food": say_as("kind of noun", "a food or drink"),
    "substance": say_as("kind of noun", "a substance"),
    "nature": say_as("kind of noun", "a part of nature"),
}


@cache
def broad_kinds() -> dict[str, Truth]:
    notation, heading, found = whole_notation(), ANYTHING, {}
    for name, line in entries(data_text("broad_kinds.txt")):
        if name:
            found[name] = notation.read(line, heading).facts
        else:
            heading = notation.read(line, ANYTHING)
    return found


def are_known(kinds: Tags) -> bool:
    """False for a name, and for a noun with a sense that fits no kind."""
    return kinds.issubset(_NAMES)


def shared_by(kinds: Tags) -> Description:
    """Any sense of the word may be meant, so only what all its kinds agree on is known."""
    return Description(reduce(Truth.agreed, (broad_kinds()[kind] for kind in kinds)), {})


def in_words(kinds: Tags) -> Sentence:
    return either([name for kind, name in _NAMES.items() if kind in kinds])
