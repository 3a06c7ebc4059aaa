"""The story alone, as a book has it."""

from collections.abc import Iterator

from linkhall_domain.games.rise.story.notes import StoryNotes
from linkhall_domain.games.rise.view import RisePassage
from linkhall_domain.sentences import say


def chapters_of(story: StoryNotes) -> Iterator[tuple[str, tuple[RisePassage, ...]]]:
    """Each heading with its passages. A scene that was only told aloud makes no chapter."""
    written = (scene for scene in story.scenes if scene.passages)
    for number, scene in enumerate(written, 1):
        yield scene.name or say("Chapter {number}", number=number), scene.passages
    if story.epilogue:
        yield say("Epilogue"), story.epilogue
