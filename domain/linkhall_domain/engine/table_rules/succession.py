"""How hosting passes to a player, and what such a host may not do.

They are one of the rivals, and nobody chose them. So they get no way to another's hand, and none
to be rid of a player who is playing.
"""

from linkhall_domain.engine.table import commands, hosting_events
from linkhall_domain.engine.table.state import OpenClaim, Player, Table
from linkhall_domain.engine.umpire import MatchUmpire
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_domain.times import write_time


def pass_on(umpire: MatchUmpire, leaver: Player) -> None:
    table = umpire.match.table
    if table.settings.patience is None or not leaver.host:
        return
    people = [player for player in table.players if not player.left and player.level is None]
    if people and not any(player.host for player in people):
        first = min(people, key=lambda player: int(player.id[1:]))  # ids count up with the joins
        umpire.emit(hosting_events.HostPassed(first.id, first.name, "succession"))


def claim(umpire: MatchUmpire, command: commands.ClaimHost) -> None:
    table = umpire.match.table
    player, patience = _named(table, umpire.actor), table.settings.patience
    if patience is None:
        detail = say("This match was opened so that nobody can take over as host.")
        raise Refusal("illegal_move", detail, reason="hosting_never_passes")
    if player.host:
        raise Refusal("illegal_move", say("You are a host already."), reason="host_already")
    if table.host_claim is not None:
        name = _named(table, table.host_claim.player).name
        detail = say("{name} has already asked to take over as host.", name=name)
        raise Refusal("illegal_move", detail, reason="host_claim_open")
    ends_at = write_time(umpire.at + patience)
    umpire.emit(hosting_events.HostClaimed(player.id, player.name, ends_at))


def refuse(umpire: MatchUmpire, command: commands.RefuseClaim) -> None:
    table = umpire.match.table
    if table.host_claim is None:
        detail = say("Nobody is asking to take over as host.")
        raise Refusal("wrong_phase", detail, reason="no_host_claim")
    player = _named(table, table.host_claim.player)
    umpire.emit(hosting_events.ClaimRefused(player.id, player.name))


def grant(umpire: MatchUmpire, unanswered: OpenClaim) -> None:
    player = _named(umpire.match.table, unanswered.player)
    umpire.emit(hosting_events.HostPassed(player.id, player.name, "claim"))


def need_first_host(umpire: MatchUmpire) -> None:
    """For what hands out tokens."""
    if umpire.match.table.is_inherited_by(umpire.actor):
        detail = say("A host who took over cannot replace a token or the invite.")
        raise Refusal("forbidden", detail, reason="inherited_host")


def need_right_to_keep_out(umpire: MatchUmpire) -> None:
    if umpire.match.table.is_inherited_by(umpire.actor):
        detail = say("A host who took over cannot keep a player out.")
        raise Refusal("forbidden", detail, reason="inherited_host_keeps_out")


def need_patience(umpire: MatchUmpire, seat: int) -> None:
    """For what takes a seat's decisions from its player."""
    match = umpire.match
    if match.table.status != "playing" or not match.table.is_inherited_by(umpire.actor):
        return
    if seat not in match.waiting.seats or not match.waiting.has_run_out(match.table, umpire.played):
        detail = say(
            "A host who took over can do that only once the table has waited {seconds} s for "
            "{name}.",
            seconds=match.table.settings.host_patience_seconds,
            name=match.table.players[seat].name,
        )
        raise Refusal("forbidden", detail, reason="not_awaited_long_enough")


def _named(table: Table, player_id: str | None) -> Player:
    [player] = (player for player in table.players if player.id == player_id)
    return player
