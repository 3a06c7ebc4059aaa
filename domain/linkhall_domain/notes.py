"""How a game brings notes of its own. A game that brings none gets a transcript."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from msgspec import Struct

from linkhall_domain.fields import Status
from linkhall_domain.messages import Material, Names, Shown
from linkhall_domain.sentences import ENGLISH, Language


class Notes(Struct, frozen=True, tag_field="kind"):
    """What a reader keeps of a match, as data. It is their JSON, and what the pages print."""


class Happening(Struct, frozen=True):
    """One event, as the reader may see it."""

    at: str
    event: Shown
    ends_match: bool  # whether it finished or abandoned the match


class History(Struct, frozen=True, kw_only=True):
    """All that notes are made from. It holds nothing that the reader may not see."""

    match: str
    title: str | None
    status: Status
    names: Names
    happenings: Iterable[Happening]  # in order; they can be read only once
    mechanics: bool  # whether the reader wants cards and clocks beside the story
    language: Language = ENGLISH  # the reader's
    material: Material | None = None  # the match's deck or playset
    # Pass it text of which a match can have much. The server moves that out of memory, and returns
    # a placeholder, which can be compared, put in the notes and printed. `str()` gives the text.
    spool: Callable[[str], str] = str


@dataclass(frozen=True, kw_only=True)
class NotesWriter:
    """The game gathers the notes. The server fills in the templates, and escapes what they print.

    The Jinja templates are `<tag>.md.jinja` and `<tag>.html.jinja`, after the tag of `kind`. They
    get `notes`, the options `markup` and `emphasis`, and the names in `context`. They may extend
    `page.html.jinja`, and use the filters in the service's `notes/pages.py`. There, `say` and its
    kin give the reader's language, and so does printing a sentence.

    The HTML also makes the EPUB, so it must close every element but `<br>` and `<hr>`. When `epub`
    is true, printing `chapter(title)` between two top-level elements begins a chapter.
    """

    kind: type[Notes]  # it has a `title`, and the times `started` and `ended`
    read: Callable[[History], Notes]
    package: str  # the package whose folder `templates` holds them
    context: Mapping[str, object] = field(default_factory=dict)
    has_manuscript: bool = False  # with `manuscript.md.jinja` and `manuscript.html.jinja`
