"""The match's time: deadlines as dates, pauses, outages and expiry."""

from linkhall_domain.engine.match import Match
from linkhall_domain.engine.table import commands, events
from linkhall_domain.engine.table_rules import succession
from linkhall_domain.engine.umpire import MatchUmpire
from linkhall_domain.refusals import Refusal
from linkhall_domain.sentences import say
from linkhall_domain.times import DAY, MINUTE, SECOND, read_time, write_time

IDLE_TIMERS = 3
IDLE_TIME = 10 * MINUTE
_LAST_DATE = read_time("9000-01-01T00:00:00Z")


def game_deadline(match: Match) -> int | None:
    """The date of the game's next deadline, while its clock runs."""
    if not match.table.running:
        return None
    deadline = match.game.deadline(match.state)
    return None if deadline is None else match.at + deadline - match.played


def expiry(match: Match) -> int | None:
    days = match.table.settings.expires_after_days
    return None if days is None or match.table.over else _idle_since(match) + days * DAY


def _idle_since(match: Match) -> int:
    """When a person last acted, moved on by the outages since."""
    activity = match.activity
    counts = activity.credited and match.versions.table >= 2
    return activity.at + activity.credited if counts else activity.at


def next_deadline(match: Match) -> int | None:
    timer, end = game_deadline(match), expiry(match)
    if (claim := match.table.host_claim) is not None:
        end = claim.deadline if end is None else min(end, claim.deadline)
    if timer is None or end is None:
        return end if timer is None else timer
    return min(timer, end)


def fire_timer(umpire: MatchUmpire, command: commands.FireTimer) -> None:
    deadline = next_deadline(umpire.match)
    if deadline is None or deadline > umpire.at:
        raise Refusal("wrong_phase", say("No timer is due."), reason="no_timer_due")
    if deadline == game_deadline(umpire.match):
        umpire.match.game.expire(umpire)
    elif (claim := umpire.match.table.host_claim) is not None and deadline == claim.deadline:
        succession.grant(umpire, claim)
    else:
        umpire.abandon("expired")


def pause_if_idle(umpire: MatchUmpire) -> None:
    """Timers alone would play on for ever in a room that everyone has walked out of."""
    table, activity = umpire.match.table, umpire.match.activity
    if (
        activity.unanswered >= IDLE_TIMERS
        and umpire.at - _idle_since(umpire.match) >= IDLE_TIME
        and table.running
        and table.has_people
        and table.settings.sandbox is None
        and table.settings.auto_pause is not False
    ):
        umpire.emit(events.Paused("idle"))


def credit_outage(umpire: MatchUmpire, command: commands.CreditOutage) -> None:
    match = umpire.match
    # Asking whether a bot was thinking would make the audit depend on how bots play.
    timed = game_deadline(match) is not None or (match.table.running and match.table.has_bots)
    timed = timed or match.table.host_claim is not None
    expiring = umpire.table_version >= 2 and expiry(match) is not None
    if not (timed or expiring) or not 0 < command.outage_ms <= umpire.at - match.at:
        raise Refusal(
            "wrong_phase", say("No timer ran through such an outage."), reason="no_such_outage"
        )
    if match.table.running:
        umpire.played -= command.outage_ms
    umpire.emit(events.OutageCredited(command.outage_ms))


def pause(umpire: MatchUmpire, command: commands.Pause) -> None:
    table = umpire.match.table
    if table.paused:
        raise Refusal("paused", say("The match is paused already."), reason="paused_already")
    if table.status != "playing":
        raise Refusal("wrong_phase", say("The match has not started."), reason="not_started")
    umpire.emit(events.Paused("host"))


def resume(umpire: MatchUmpire, command: commands.Resume) -> None:
    reason = umpire.match.table.paused
    if reason != "idle" and umpire.by != "host":
        raise Refusal(
            "forbidden", say("Only the host can end a pause of the host's."), reason="hosts_pause"
        )
    if reason is None:
        raise Refusal("wrong_phase", say("The match is not paused."), reason="not_paused")
    umpire.emit(events.Resumed())


def advance_clock(umpire: MatchUmpire, command: commands.AdvanceClock) -> None:
    now = umpire.match.table.manual_now
    if now is None:
        raise Refusal(
            "illegal_move",
            say("Only a sandbox with manual_clock has a clock to move."),
            reason="no_manual_clock",
        )
    then = now + command.seconds * SECOND
    if then > _LAST_DATE:
        raise Refusal(
            "limit_reached",
            say("The clock goes no further than the year 9000."),
            reason="clock_at_its_end",
        )
    umpire.emit(events.ClockAdvanced(command.seconds, write_time(then)))
