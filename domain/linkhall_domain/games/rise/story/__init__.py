"""The story notes: `notes` gathers them from the events, and `templates/` lays them out."""

from linkhall_domain.games.rise import cards, clocks, phrases
from linkhall_domain.games.rise.story import drawings
from linkhall_domain.games.rise.story.notes import StoryNotes, read_story
from linkhall_domain.notes import NotesWriter

_LAST_WORDS = {
    "lobby": "The story has yet to begin.",
    "playing": "To be continued.",
    "finished": "The end.",
    "abandoned": "Here the story breaks off.",
}

WRITER = NotesWriter(
    kind=StoryNotes,
    read=read_story,
    package=__name__,
    context={
        "CLOCKS": clocks.CLOCKS,
        "LAST_WORDS": _LAST_WORDS,
        "cards": cards,
        "drawings": drawings,
        "phrases": phrases,
    },
)
