"""Who may write what, and when."""

from msgspec import UNSET

from linkhall_domain.game import Umpire
from linkhall_domain.games.rise import commands, events
from linkhall_domain.games.rise.state import Rise
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say


def may_write_now(rise: Rise, seat: int) -> bool:
    """Whether a seat may add to the present scene, or to the epilogue."""
    return rise.phase in ("scene", "epilogue", "over") and rise.scene.first_say in (None, seat)


def describe(umpire: Umpire[Rise], seat: int, command: commands.Describe) -> None:
    if command.replaces not in (UNSET, umpire.state.descriptions.of(command.subject, seat) or ""):
        detail = say("This description has changed since you last saw it.")
        raise Refusal("stale", detail, reason="description_changed")
    umpire.emit(events.Described(seat, command.subject, command.text))


def narrate(umpire: Umpire[Rise], seat: int, command: commands.Narrate) -> None:
    rise, scene = umpire.state, command.scene
    if scene is None or scene not in rise.earlier_scenes:
        if scene not in (None, rise.scene.number):
            raise _no_such_scene(scene)
        if rise.phase in ("lead", "follow"):
            detail = say("Play both cards first, or name an earlier scene.")
            raise Refusal("wrong_phase", detail, reason="scene_not_set")
        if not may_write_now(rise, seat):
            raise _not_first_say()
        scene = rise.telling
    umpire.emit(events.Narrated(seat, len(rise.authors) + 1, scene, command.text))


def revise(umpire: Umpire[Rise], seat: int, command: commands.Revise) -> None:
    authors = umpire.state.authors
    if not 1 <= command.passage <= len(authors):
        detail = say("There is no passage {passage}.", passage=command.passage)
        raise Refusal("illegal_move", detail, reason="no_such_passage")
    if authors[command.passage - 1] != seat:
        detail = say("Passage {passage} is the other pilot's.", passage=command.passage)
        raise Refusal("forbidden", detail, reason="not_your_passage")
    seen = command.replaces
    if seen is not UNSET and not umpire.state.passages.reads(command.passage, seen):
        detail = say("This passage has changed since you last saw it.")
        raise Refusal("stale", detail, reason="passage_changed")
    umpire.emit(events.Revised(seat, command.passage, command.text))


def revise_note(umpire: Umpire[Rise], seat: int, command: commands.ReviseNote) -> None:
    rise, scene = umpire.state, command.scene
    if not 1 <= scene <= rise.scene.number:
        raise _no_such_scene(scene)
    if scene not in rise.resolved_scenes:
        detail = say("Scene {scene} has no outcome, and so no note.", scene=scene)
        raise Refusal("wrong_phase", detail, reason="scene_not_resolved")
    if command.replaces is not UNSET and not rise.notes.reads(scene, command.replaces):
        detail = say("This note has changed since you last saw it.")
        raise Refusal("stale", detail, reason="note_changed")
    umpire.emit(events.NoteRevised(seat, scene, command.text))


def name(umpire: Umpire[Rise], seat: int, command: commands.Name) -> None:
    scene = command.scene
    if (command.subject == "scene") != (scene is not None):
        detail = say("Give a scene's number when you name a scene, and only then.")
        raise Refusal("illegal_move", detail, reason="scene_misplaced")
    if scene is not None and scene not in umpire.state.scenes_set:
        raise _no_such_scene(scene)
    umpire.emit(events.Named(seat, command.subject, scene, command.text))


def offer(umpire: Umpire[Rise], seat: int) -> None:
    first_say = umpire.state.scene.first_say
    if first_say is None:
        raise Refusal("wrong_phase", say("Nobody has first say now."), reason="no_first_say")
    if first_say != seat:
        raise _not_first_say()
    umpire.emit(events.Offered(seat))


def _no_such_scene(scene: int | None) -> Refusal:
    detail = say("There is no scene {scene}.", scene=scene)
    return Refusal("illegal_move", detail, reason="no_such_scene")


def _not_first_say() -> Refusal:
    return Refusal("not_your_turn", say("The other pilot has first say."), reason="not_first_say")
