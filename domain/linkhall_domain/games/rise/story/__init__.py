"""The story notes: `notes` gathers them from the events, and `templates/` lays them out."""

from linkhall_domain.games.rise import cards, clocks, phrases
from linkhall_domain.games.rise.story import drawings, manuscript
from linkhall_domain.games.rise.story.notes import StoryNotes, read_story
from linkhall_domain.notes import NotesWriter
from linkhall_domain.sentences import say, say_as

_CLOCK_NAMES = {
    "mission": say_as("clock", "mission"),
    "danger": say_as("clock", "danger"),
    "enemy": say_as("clock", "enemy"),
}
_SUBJECTS = {"mech": say("The mech"), "mission": say("The mission"), "enemy": say("The enemy")}
_LAST_WORDS = {
    "lobby": say("The story has yet to begin."),
    "playing": say("To be continued."),
    "finished": say("The end."),
    "abandoned": say("Here the story breaks off."),
}


def _last_words(story: StoryNotes) -> str:
    """An epilogue ends a story, however its match ended."""
    is_told = story.status == "abandoned" and story.epilogue
    return _LAST_WORDS["finished" if is_told else story.status]


WRITER = NotesWriter(
    kind=StoryNotes,
    read=read_story,
    package=__name__,
    has_manuscript=True,
    context={
        "CLOCKS": clocks.CLOCKS,
        "CHANGED": say("Changed after the end."),
        "CLOCK_NAMES": _CLOCK_NAMES,
        "SUBJECTS": _SUBJECTS,
        "last_words": _last_words,
        "cards": cards,
        "chapters_of": manuscript.chapters_of,
        "drawings": drawings,
        "phrases": phrases,
    },
)
