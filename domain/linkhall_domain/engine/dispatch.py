"""Hands a command to its rule: the one way in for the server, `verify` and the tests."""

from collections.abc import Iterator
from typing import NoReturn

from msgspec.structs import replace

from linkhall_domain.engine import bot_schedule
from linkhall_domain.engine.match import Match, charged_to
from linkhall_domain.engine.table import commands
from linkhall_domain.engine.table.state import Player
from linkhall_domain.engine.table_rules import clock, rules
from linkhall_domain.engine.umpire import MatchUmpire, Order, Transition
from linkhall_domain.engine.versions import is_taken_after_end, newest_mark, require
from linkhall_domain.game import HOST
from linkhall_domain.messages import Command, Event, Refused, tag_of
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say

MOST_ASIDES = 2_000
MOST_EVENTS = 50_000

_FIRE_TIMER = Order(commands.FireTimer())
_AFTER_RESIGNING = (commands.Chat, commands.Rematch, commands.Leave)  # for one who stays


def order_from(
    command: Command, player: str | None, *, host: bool, via_group: bool = False
) -> Order:
    """The order that a caller gives, in the capacity that the command asks for."""
    as_host = host and (command.sender != "player" or player is None)
    return Order(command, player, "host" if as_host else "player", via_group)


def dispatch(match: Match, order: Order, at: int) -> Transition:
    """The events of one command at the match's time `at`, or a Refusal.

    A refusal that the match records is not raised, but comes in the transition.
    Whatever `fire_due` finds at that time must have been judged first.
    """
    if order.via_group:
        _check_via_group(match, order)
    if order.command.sender == "server":
        order = Order(order.command, via_group=order.via_group, waited_ms=order.waited_ms)
    else:
        _check_sender(match, order)
    umpire = MatchUmpire(match, order, at)
    try:
        _apply_rule(umpire, order)
    except Refusal as refusal:
        if (trace := _trace_of(match, order, refusal)) is None:
            raise
        umpire = MatchUmpire(match, order, at)
        umpire.emit(trace)
        _settle(umpire)
        return replace(umpire.close(), refusal=refusal)
    if umpire.records:
        _check_asides(match, order, umpire.records[0].data)
        _settle(umpire)
    return umpire.close()


def _trace_of(match: Match, order: Order, refusal: Refusal) -> Refused | None:
    """The event that records a player's refused move, if the match keeps those."""
    seat = match.table.seat_of(order.actor)
    if match.table.settings.record_refusals is not True or order.by != "player" or seat is None:
        return None
    if match.state is None or _is_past_limit(match, order):
        return None
    trace = match.game.refused(seat, order.command, refusal)
    return trace if trace is not None and trace.since <= match.versions.game else None


def _is_past_limit(match: Match, order: Order) -> bool:
    return (
        match.activity.asides.get(charged_to(match.table, order.actor, order.by), 0) >= MOST_ASIDES
    )


def is_allowed(match: Match, order: Order, at: int) -> bool:
    """Whether `dispatch` would take a table command. Its rule is run up to its first event."""
    try:
        _check_sender(match, order)
        try:
            _apply_rule(_DryRun(match, order, at), order)
        except _FirstEvent as first:
            _check_asides(match, order, first.event)
    except Refusal:
        return False
    return True


class _FirstEvent(Exception):
    def __init__(self, event: Event) -> None:
        self.event = event


class _DryRun(MatchUmpire):
    def emit(self, event: Event) -> NoReturn:
        raise _FirstEvent(event)


def next_order(match: Match) -> tuple[int, Order] | None:
    """What happens next if nobody acts, and when: a deadline, or a bot's move before it."""
    deadline = clock.next_deadline(match)
    move = next_bot_move(match)
    if deadline is None or (move is not None and move[0] < deadline):
        return move
    return deadline, _FIRE_TIMER


def next_bot_move(match: Match) -> tuple[int, Order] | None:
    return bot_schedule.next_move(match, dispatch)


def fire_due(match: Match, server_time: int) -> Iterator[Transition]:
    """Dispatch all that is due, in order. A manual clock stops at each deadline on its way."""
    now = match.now(server_time)
    while (upcoming := next_order(match)) is not None and upcoming[0] <= now:
        due, order = upcoming
        at = now if match.table.manual_now is None else max(due, match.at)
        if order.by == "bot" and (deadline := clock.next_deadline(match)) and deadline <= at:
            order = _FIRE_TIMER  # the server is late, and no command is taken after a deadline
        transition = dispatch(match, order, at)
        if not transition.entries:
            raise RuntimeError(f"{match.game.id} let a deadline pass without an event")
        match = transition.match
        yield transition


def _apply_rule(umpire: MatchUmpire, order: Order) -> None:
    command = order.command
    rule = rules.RULES.get(type(command))
    version = umpire.table_version if rule else umpire.version
    if umpire.match.table.over and not is_taken_after_end(command, version):
        raise Refusal("wrong_phase", say("The match is over."), reason="match_over")
    if umpire.match.pinned is not None or newest_mark(type(command)) > version:
        require(version, command, say("This command"))
    (rule or _move)(umpire, command)


def _check_sender(match: Match, order: Order) -> None:
    role, player = order.command.sender, match.table.player(order.actor)
    if player is not None and player.left:
        _check_leaver(match, player, order.command)
    if order.by == "host":
        if role == "player":
            raise Refusal(
                "forbidden",
                say("This is a player's command. Send it with their token."),
                reason="players_command",
            )
        if order.actor is not None and not (player and player.host):
            raise Refusal("forbidden", say("This player is not a host."), reason="not_a_host")
    elif role == "host":
        raise Refusal("forbidden", say("Only the host can do that."), reason="host_only")
    elif player is None or order.by != ("player" if player.level is None else "bot"):
        raise Refusal(
            "forbidden", say("Only a player at this table can do that."), reason="players_only"
        )


def _check_leaver(match: Match, player: Player, command: Command) -> None:
    if match.table.has_gone(player):
        detail = say("You have left this match, and can only read it.")
        raise Refusal("forbidden", detail, reason="you_left")
    if not isinstance(command, _AFTER_RESIGNING):
        detail = say("You have resigned. You can still chat, and ask for a rematch.")
        raise Refusal("forbidden", detail, reason="you_resigned")


def _check_via_group(match: Match, order: Order) -> None:
    if order.command.sender == "server":
        for_a_player = isinstance(order.command, commands.Join)
    else:
        for_a_player = order.by == "player"
    if not for_a_player or match.table.settings.in_group is not True:
        detail = say("A group's key acts only for the players of its own matches.")
        raise Refusal("forbidden", detail, reason="not_for_a_group")


def _check_asides(match: Match, order: Order, first: Event) -> None:
    if not first.is_aside() or order.by not in ("player", "host"):
        return
    if _is_past_limit(match, order):
        detail = say(
            "You have sent {most:,} commands that do not move the game on. "
            "You can still play, or leave.",
            most=MOST_ASIDES,
        )
        raise Refusal("limit_reached", detail, reason="too_many_asides")


def _move(umpire: MatchUmpire, command: Command) -> None:
    match = umpire.match
    if type(command) not in match.game.commands:
        raise Refusal(
            "wrong_game",
            say(
                "{command} is no move of {game}.",
                command=tag_of(command),
                game=match.game.about.name,
            ),
            reason="no_move_of_game",
        )
    if match.state is None:
        raise Refusal("wrong_phase", say("The match has not started."), reason="not_started")
    if match.table.paused:
        raise Refusal("paused", say("The match is paused."), reason="match_paused")
    seat = None if umpire.by == "host" else match.table.seat_of(umpire.actor)
    match.game.decide(umpire, HOST if seat is None else seat, command)


def _settle(umpire: MatchUmpire) -> None:
    """All that follows by itself: moves owed by seats that left, and deadlines already due."""
    umpire.actor, umpire.by = None, "timer"
    while (match := umpire.match).table.running and match.version < MOST_EVENTS:
        for seat in match.game.waiting_for(match.state) if match.table.has_leavers else ():
            if match.table.players[seat].left:
                umpire.stand_in(seat)
                break
        if umpire.match is match:
            deadline = match.game.deadline(match.state)
            if deadline is not None and deadline <= umpire.played:
                match.game.expire(umpire)
        if umpire.match is match:
            break
    if umpire.match.version >= MOST_EVENTS and not umpire.over:
        umpire.abandon("event_limit")
    clock.pause_if_idle(umpire)
