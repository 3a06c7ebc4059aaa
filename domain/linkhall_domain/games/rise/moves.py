"""The legal moves, and who is awaited."""

from collections.abc import Iterator
from itertools import product
from typing import get_args

from linkhall_domain.fields import TO_FILL
from linkhall_domain.games.rise import commands
from linkhall_domain.games.rise.narration import may_write_now
from linkhall_domain.games.rise.risk import extras, outcomes
from linkhall_domain.games.rise.state import PILOTS, RECENT, Rise, partner
from linkhall_domain.messages import Action, Command

_TEXT = ("text",)


def waiting_for(rise: Rise) -> tuple[int, ...]:
    scene = rise.scene
    if rise.phase == "over":
        return ()
    if rise.to_play is not None:
        return (rise.to_play,)
    if scene.proposal:
        return (partner(scene.proposal.seat),)
    if scene.first_say is not None:
        return (scene.first_say,)
    return tuple(seat for seat in PILOTS if seat not in rise.closed)


def to_move(rise: Rise) -> tuple[int, ...] | None:
    """While both pilots may write, it is not the move of the one who wrote last."""
    if rise.recent and waiting_for(rise) == PILOTS:
        return (partner(rise.recent[-1].seat),)
    return None


def allowed(rise: Rise, seat: int) -> list[type[Command]]:
    """Those that move the game on come first."""
    scene, phase = rise.scene, rise.phase
    live = phase != "over"
    open_to_seat: dict[type[Command], bool] = {
        commands.Play: seat == rise.to_play,
        commands.Agree: scene.proposal is not None and scene.proposal.seat != seat,
        commands.Propose: phase == "scene",
        commands.Close: phase == "epilogue" and seat not in rise.closed,
        commands.Narrate: may_write_now(rise, seat) or bool(rise.earlier_scenes),
        commands.Offer: seat == scene.first_say,
        commands.Recast: phase == "scene" and len(rise.playset.combinations) > 1,
        commands.Describe: True,
        commands.Revise: seat in rise.authors,
        commands.ReviseNote: bool(rise.resolved_scenes),
        commands.Name: True,
        commands.EndStory: live and not rise.ended and seat not in rise.wants_end,
        commands.WithdrawWish: live and not rise.ended and seat in rise.wants_end,
    }
    return [kind for kind, is_open in open_to_seat.items() if is_open]


def actions(rise: Rise, seat: int) -> Iterator[Action]:
    for kind in allowed(rise, seat):
        for command in _commands(kind, rise, seat):
            yield Action(command, _TEXT if getattr(command, "text", None) else ())


def _commands(kind: type[Command], rise: Rise, seat: int) -> Iterator[Command]:
    scene, dealt = rise.scene, rise.scene.dealt
    match kind:
        case commands.Play:
            hints = (None, *scene.hint_kinds) if rise.phase == "lead" else (None,)
            for card, hint in product(rise.hands[seat], hints):
                yield commands.Play(scene.number, card, hint)
        case commands.Agree if scene.proposal:
            yield commands.Agree(scene.proposal.number)
        case commands.Propose if dealt:
            for outcome, extra in product(outcomes(dealt.risk), extras(dealt.risk)):
                yield commands.Propose(scene.number, outcome, extra)
        case commands.Narrate:
            if may_write_now(rise, seat):
                yield commands.Narrate(TO_FILL, rise.telling)
            for earlier in reversed(rise.earlier_scenes):
                yield commands.Narrate(TO_FILL, earlier)
        case commands.Recast if dealt:
            for combination in rise.playset.combinations:
                if combination.id != dealt.combination:
                    yield commands.Recast(scene.number, combination.id)
        case commands.Describe:
            yield from _descriptions(rise, seat)
        case commands.Revise:
            for passage, text in product(_latest_passages(rise, seat), (TO_FILL, None)):
                yield commands.Revise(passage, text)
        case commands.ReviseNote:
            for resolved, text in product(reversed(rise.resolved_scenes), (TO_FILL, None)):
                yield commands.ReviseNote(resolved, text)
        case commands.Name:
            yield from _names(rise, seat)
        case _:
            yield kind()


def _descriptions(rise: Rise, seat: int) -> Iterator[commands.Describe]:
    for subject in get_args(commands.Subject):
        if rise.phase == "over":
            yield commands.Describe(subject, TO_FILL, rise.descriptions.of(subject, seat) or "")
        else:
            yield commands.Describe(subject, TO_FILL)


def _names(rise: Rise, seat: int) -> Iterator[commands.Name]:
    for text in (TO_FILL, None):
        yield commands.Name("story", None, text)
        yield commands.Name("pilot", None, text)
        for scene in reversed(rise.scenes_set):
            yield commands.Name("scene", scene, text)


def _latest_passages(rise: Rise, seat: int) -> Iterator[int]:
    """Older ones can be revised too, but listing them would grow with the story."""
    end = len(rise.authors)
    for _ in range(RECENT):
        if (end := rise.authors.rfind(seat, 0, end)) < 0:
            return
        yield end + 1
