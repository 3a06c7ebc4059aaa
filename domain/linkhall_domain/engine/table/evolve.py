"""How each event changes the table."""

from typing import Any

from msgspec.structs import replace

from linkhall_domain.engine.table import events, hosting_events
from linkhall_domain.engine.table.state import OpenClaim, Player, Result, Table
from linkhall_domain.messages import Event
from linkhall_domain.times import read_time


def evolve_table(table: Table, event: Event, at: int) -> Table:
    if table.host_claim is not None:
        table = _evolve_claim(table, table.host_claim, event)
    match event:
        case events.Joined():
            player = Player(event.player, event.name, event.host, event.level, event.entropy)
            player = replace(player, program=event.program, inherited=event.inherited)
            return replace(
                table,
                players=(*table.players, player),
                joins=table.joins + 1,
                last_number=max(table.last_number, int(player.id[1:])),
            )
        case events.EntropyGiven():
            return _with_player(table, event.player, entropy=event.text)
        case events.Arranged():
            players = sorted(table.players, key=lambda player: event.order.index(player.id))
            return replace(table, players=tuple(players))
        case events.Left() if table.status == "lobby":
            return replace(table, players=tuple(p for p in table.players if p.id != event.player))
        case events.Left():
            if table.status == "playing" and event.seat not in table.departed:
                table = replace(table, departed=(*table.departed, event.seat))
            table = replace(
                table,
                staying=_without(table.staying, event.player),
                absent=_without(table.absent, event.player),
                kicked=(*table.kicked, event.player) if event.kicked else table.kicked,
            )
            return _with_player(table, event.player, left=True)
        case events.Started():
            return replace(table, status="playing", locked=False, started_at=at)
        case events.Paused():
            return replace(table, paused=event.reason)
        case events.Resumed():
            return replace(table, paused=None)
        case events.ClockAdvanced():
            return replace(table, manual_now=read_time(event.to))
        case events.Finished():
            result = Result(event.winners, event.scores, event.reason)
            table = replace(table, ended_at=at, absent=())
            return replace(table, status="finished", paused=None, host_claim=None, result=result)
        case events.Abandoned():
            result = Result((), None, event.reason)
            table = replace(table, ended_at=at, absent=())
            return replace(table, status="abandoned", paused=None, host_claim=None, result=result)
        case events.RematchOpened():
            return replace(table, next_match=event.match)
        case hosting_events.HostClaimed():
            return replace(table, host_claim=OpenClaim(event.player, read_time(event.ends_at)))
        case hosting_events.HostPassed():
            return _with_player(table, event.player, host=True, inherited=True)
        case hosting_events.Resigned():
            return replace(table, resigned=(*table.resigned, event.player))
        case hosting_events.Locked():
            return replace(table, locked=event.locked)
        case hosting_events.Stayed():
            return replace(table, staying=(*table.staying, event.player))
        case hosting_events.KeptOut():
            return replace(table, kept_out=(*table.kept_out, event.player))
        case hosting_events.RematchesLocked():
            return replace(table, locks_rematches=True, locked=table.status == "lobby")
    return table


def with_absence(table: Table, player_id: str, *, absent: bool) -> Table:
    others = _without(table.absent, player_id)
    return replace(table, absent=(*others, player_id) if absent else others)


def _without(ids: tuple[str, ...], player_id: str) -> tuple[str, ...]:
    return tuple(each for each in ids if each != player_id)


def _evolve_claim(table: Table, claim: OpenClaim, event: Event) -> Table:
    match event:
        case events.OutageCredited():
            later = OpenClaim(claim.player, claim.deadline + event.outage_ms)
            return replace(table, host_claim=later)
        case events.Left(claim.player) | hosting_events.HostPassed(claim.player):
            return replace(table, host_claim=None)
    return table


def _with_player(table: Table, player_id: str, **changes: Any) -> Table:
    players = (replace(p, **changes) if p.id == player_id else p for p in table.players)
    return replace(table, players=tuple(players))
