"""The rule for each of the table's commands.

A rule refuses before it emits anything. The view's `allowed` relies on that: it tries each rule
with one of `examples`, and so no condition is written a second time.
"""

from collections.abc import Callable, Iterator
from typing import Any

from linkhall_domain.bot import LEVELS
from linkhall_domain.engine.match import Match
from linkhall_domain.engine.table import commands, events
from linkhall_domain.engine.table.state import Table
from linkhall_domain.engine.table_rules import clock, hosting, opening, seating, succession
from linkhall_domain.engine.umpire import MatchUmpire
from linkhall_domain.fields import TO_FILL
from linkhall_domain.game import nothing
from linkhall_domain.messages import Command
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say

AboutAwaited = type[commands.Kick] | type[commands.StandIn]


def examples(table: Table) -> Iterator[Command]:
    """Commands that are allowed if any of their type is, in the order of a view's `allowed`.

    Their rules decide. To leave out those that cannot apply to this table only saves time, and
    a test compares the result with what the rules take.
    """
    if in_lobby := table.status == "lobby":
        yield commands.GiveEntropy(TO_FILL)
    yield commands.Chat(TO_FILL)
    yield commands.Leave()
    if in_lobby:
        yield commands.Start()
        yield commands.AddBot(LEVELS[0])
        yield commands.Arrange(tuple(player.id for player in table.players))
    yield commands.Pause()
    yield from (commands.Kick(table.players[seat].id) for seat in table.present)
    yield from map(commands.Kick, table.staying)
    yield commands.Abandon()
    yield commands.AdvanceClock(1)
    if table.paused:
        yield commands.Resume()
    if table.over:
        yield commands.Rematch()
    yield commands.Resign()
    if table.settings.patience is not None:
        yield commands.ClaimHost()
        yield commands.RefuseClaim()
    yield commands.Lock(not table.locked)
    if table.absent:
        yield commands.Back()


def about_awaited(match: Match, host: str | None) -> tuple[AboutAwaited, ...]:
    """A host's commands that depend on who is awaited and for how long, not on the table alone."""
    if match.table.status != "playing":
        return ()
    stand_in = () if match.game.stand_in is nothing else (commands.StandIn,)
    return (commands.Kick, *stand_in) if match.table.is_inherited_by(host) else stand_in


def _chat(umpire: MatchUmpire, command: commands.Chat) -> None:
    _, player = seating.at_table(umpire.match.table, umpire.actor)
    umpire.emit(events.Chatted(player.id, player.name, command.text))


def _give_entropy(umpire: MatchUmpire, command: commands.GiveEntropy) -> None:
    if umpire.match.table.status != "lobby":
        raise Refusal(
            "wrong_phase", say("The cards are shuffled already."), reason="shuffled_already"
        )
    _, player = seating.seated(umpire.match.table, umpire.actor)
    umpire.emit(events.EntropyGiven(player.id, player.name, command.text))


def _abandon(umpire: MatchUmpire, command: commands.Abandon) -> None:
    umpire.abandon("host")


RULES: dict[type[Command], Callable[[MatchUmpire, Any], None]] = {
    commands.Join: seating.join,
    commands.AddBot: seating.add_bot,
    commands.Arrange: seating.arrange,
    commands.Start: seating.start,
    commands.Leave: seating.leave,
    commands.Kick: hosting.kick,
    commands.Resign: seating.resign,
    commands.ReplaceToken: seating.replace_token,
    commands.ClaimHost: succession.claim,
    commands.RefuseClaim: succession.refuse,
    commands.StandIn: hosting.stand_in,
    commands.Back: hosting.back,
    commands.Lock: hosting.lock,
    commands.LockRematches: hosting.lock_rematches,
    commands.ReplaceInvite: hosting.replace_invite,
    commands.GiveEntropy: _give_entropy,
    commands.Chat: _chat,
    commands.Abandon: _abandon,
    commands.Rematch: opening.rematch,
    commands.Pause: clock.pause,
    commands.Resume: clock.resume,
    commands.AdvanceClock: clock.advance_clock,
    commands.FireTimer: clock.fire_timer,
    commands.CreditOutage: clock.credit_outage,
}
