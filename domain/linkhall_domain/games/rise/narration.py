"""Who may write what, and when."""

from linkhall_domain.game import Umpire
from linkhall_domain.games.rise import commands, events
from linkhall_domain.games.rise.state import Rise
from linkhall_domain.refusals import Refusal


def may_write_now(rise: Rise, seat: int) -> bool:
    """Whether a seat may add to the present scene, or to the epilogue."""
    return rise.phase in ("scene", "epilogue") and rise.scene.first_say in (None, seat)


def narrate(umpire: Umpire[Rise], seat: int, command: commands.Narrate) -> None:
    rise, scene = umpire.state, command.scene
    if scene is None or scene not in rise.earlier_scenes:
        if scene not in (None, rise.scene.number):
            raise Refusal("illegal_move", f"There is no scene {scene}.")
        if rise.phase in ("lead", "follow"):
            raise Refusal("wrong_phase", "Play both cards first, or name an earlier scene.")
        if not may_write_now(rise, seat):
            raise Refusal("not_your_turn", "The other pilot has first say.")
        scene = rise.telling
    umpire.emit(events.Narrated(seat, len(rise.authors) + 1, scene, command.text))


def revise(umpire: Umpire[Rise], seat: int, command: commands.Revise) -> None:
    authors = umpire.state.authors
    if not 1 <= command.passage <= len(authors):
        raise Refusal("illegal_move", f"There is no passage {command.passage}.")
    if authors[command.passage - 1] != seat:
        raise Refusal("forbidden", f"Passage {command.passage} is the other pilot's.")
    umpire.emit(events.Revised(seat, command.passage, command.text))


def offer(umpire: Umpire[Rise], seat: int) -> None:
    first_say = umpire.state.scene.first_say
    if first_say is None:
        raise Refusal("wrong_phase", "Nobody has first say now.")
    if first_say != seat:
        raise Refusal("not_your_turn", "The other pilot has first say.")
    umpire.emit(events.Offered(seat))
