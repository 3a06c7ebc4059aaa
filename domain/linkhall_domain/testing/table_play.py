"""The table's own commands, sent at random by anyone amid a game's moves."""

import random

from linkhall_domain.engine.table import commands
from linkhall_domain.messages import Command, tag_of
from linkhall_domain.refusals import Refusal
from linkhall_domain.testing.sitting import HOST, Sitting, Who
from linkhall_domain.times import read_time

PATIENCE_SECONDS = 5


def meddle(sitting: Sitting, rng: random.Random) -> None:
    """Let time pass, or try one command. It must be taken only if the view allows it."""
    if rng.random() < 0.3:
        sitting.wait(rng.choice([1, PATIENCE_SECONDS]))
        return
    table = sitting.match.table
    who: Who = HOST if rng.random() < 0.1 else rng.choice(table.present)
    seat = rng.choice(table.present)
    target = table.players[seat].id
    weights: dict[Command, float] = {
        commands.ClaimHost(): 6,
        commands.RefuseClaim(): 1,
        commands.StandIn(target): 4,
        commands.Kick(target): 2 if table.is_inherited_by(sitting.you(who).player) else 0.2,
        commands.Lock(True): 0.5,
        commands.Pause(): 0.5,
        commands.Resign(): 0.1,
        commands.Resign(stay=True): 0.1,
        commands.Back(): 0.5,
    }
    [command] = rng.choices(list(weights), list(weights.values()))
    view, about_a_seat = sitting.view(who), hasattr(command, "player")
    try:
        sitting.send(who, command)
    except Refusal:
        assert about_a_seat or tag_of(command) not in view["allowed"]
        return
    assert tag_of(command) in view["allowed"]
    if about_a_seat and table.is_inherited_by(view["you"]["player"]):
        assert seat in view["waiting_for"]
        waited = read_time(view["now"]) - read_time(view["waiting_since"])
        needs_no_wait = isinstance(command, commands.StandIn) and target in table.absent
        assert needs_no_wait or waited >= PATIENCE_SECONDS * 1000
