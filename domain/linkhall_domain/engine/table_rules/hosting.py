"""What a host does about unwanted guests and absent players."""

from linkhall_domain.engine.table import commands, hosting_events
from linkhall_domain.engine.table_rules import seating, succession
from linkhall_domain.engine.umpire import MatchUmpire
from linkhall_domain.game import nothing
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say

_MOST_MOVES = 100  # of a stand-in at one call, in case a game never stops awaiting a seat


def lock(umpire: MatchUmpire, command: commands.Lock) -> None:
    if umpire.match.table.status != "lobby":
        detail = say("The match has started, so there is no lobby to lock.")
        raise Refusal("wrong_phase", detail, reason="no_lobby_to_lock")
    umpire.emit(hosting_events.Locked(command.locked))


def replace_invite(umpire: MatchUmpire, command: commands.ReplaceInvite) -> None:
    succession.need_first_host(umpire)
    if umpire.table_version < 3 and (rematch := umpire.match.table.next_match) is not None:
        detail = say("Replace the invite in the rematch, {match}.", match=rematch)
        raise Refusal("wrong_phase", detail, reason="invite_is_in_rematch")
    umpire.emit(hosting_events.InviteReplaced())


def kick(umpire: MatchUmpire, command: commands.Kick) -> None:
    table = umpire.match.table
    if command.keep_out is True:
        succession.need_right_to_keep_out(umpire)
        _, player = seating.find(table, command.player)
        if player.id in table.kept_out:
            raise seating.has_left(player)
        # These come first, since the kick may end the match.
        umpire.emit(hosting_events.KeptOut(player.id, player.name))
        _lock_rematches(umpire)
        if table.has_gone(player):
            return
    seating.unseat(umpire, command.player, kicked=True)


def lock_rematches(umpire: MatchUmpire, command: commands.LockRematches) -> None:
    succession.need_right_to_keep_out(umpire)
    _lock_rematches(umpire)


def _lock_rematches(umpire: MatchUmpire) -> None:
    umpire.emit(hosting_events.RematchesLocked())
    if umpire.match.table.settings.visibility == "private":
        umpire.emit(hosting_events.InviteReplaced())


def back(umpire: MatchUmpire, command: commands.Back) -> None:
    table = umpire.match.table
    _, player = seating.seated(table, umpire.actor)
    if player.id not in table.absent:
        raise Refusal("wrong_phase", say("You do not count as absent."), reason="not_absent")
    umpire.emit(hosting_events.CameBack(player.id, player.name))


def stand_in(umpire: MatchUmpire, command: commands.StandIn) -> None:
    game, table = umpire.match.game, umpire.match.table
    if game.stand_in is nothing:
        raise Refusal("illegal_move", say("This game has no stand-in."), reason="no_stand_in")
    if table.paused:
        detail = say("The stand-in does not move during a pause.")
        raise Refusal("paused", detail, reason="stand_in_paused")
    if table.status != "playing":
        detail = say("The stand-in does not move before the start.")
        raise Refusal("wrong_phase", detail, reason="stand_in_before_start")
    seat, player = seating.seated(table, command.player)
    if umpire.table_version < 3 or player.id not in table.absent:
        succession.need_patience(umpire, seat)
    if seat not in umpire.match.waiting.seats or game.stand_in(umpire.state, seat) is None:
        detail = say("The stand-in has no move to make for {name}.", name=player.name)
        raise Refusal("not_your_turn", detail, reason="seat_not_awaited")
    umpire.emit(hosting_events.StoodIn(player.id, seat, player.name))
    for _ in range(_MOST_MOVES):
        umpire.stand_in(seat)
        if umpire.over or seat not in game.waiting_for(umpire.state):
            break
