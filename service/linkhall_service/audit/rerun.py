"""Runs every command again, as the server did, and compares the events byte for byte."""

from collections.abc import Iterator
from itertools import islice

from msgspec import DecodeError, json
from msgspec.structs import replace

from linkhall_domain.engine.dispatch import dispatch
from linkhall_domain.engine.match import Match
from linkhall_domain.engine.records import FORMAT, Record
from linkhall_domain.engine.registry import Registry
from linkhall_domain.engine.table import commands, events
from linkhall_domain.engine.table_rules.clock import next_deadline
from linkhall_domain.engine.table_rules.opening import choose_secret, create
from linkhall_domain.engine.umpire import Order, Transition
from linkhall_domain.engine.versions import FIRST, TABLE_VERSION, Versions
from linkhall_domain.messages import Event, tag_of
from linkhall_domain.refusals import Refusal
from linkhall_domain.text.unicode import UNICODE, UNICODES_OF_FIRST_RELEASE, Unicode
from linkhall_domain.times import read_time, write_time
from linkhall_service.audit.chain import AuditLine
from linkhall_service.audit.faults import Stop, UnknownRules, Unsound, mismatch
from linkhall_service.audit.file import Audit
from linkhall_service.audit.material import check_material


def rerun(games: Registry, audit: Audit, lines: Iterator[AuditLine]) -> Iterator[Transition]:
    """Each command whose events are just what the rules give. Raises a Stop at the first other."""
    match: Match | None = None
    lowest = FIRST
    for first in lines:
        transition = _judge_again(games, audit, match, first, lines)
        if not (versions := transition.match.versions).covers(lowest):
            problem = "A release with these rules could not have read the match so far."
            raise Unsound(first.outline.version, problem, f"at least {lowest}", versions)
        for entry in transition.entries:
            lowest = _lowest_after(lowest, entry.record.data)
        match = transition.match
        yield transition


def _judge_again(
    games: Registry, audit: Audit, match: Match | None, first: AuditLine, rest: Iterator[AuditLine]
) -> Transition:
    """A command of release 1.0.0 is sound if any Python's Unicode tables give its events."""
    read, faults = [first], []
    for unicode in (UNICODE,) if first.outline.versions else UNICODES_OF_FIRST_RELEASE:
        try:
            transition = _dispatch_again(games, audit, match, first, unicode)
        except Unsound as fault:
            faults.append(fault)
            continue
        for place, entry in enumerate(transition.entries):
            if place == len(read):
                read += islice(rest, 1)
            if place < len(read) and entry.json != read[place].json:
                faults.append(mismatch(read[place].outline.version, entry.json, read[place].json))
                break
        else:
            return transition
    raise max(faults, key=lambda unsound: unsound.fault.version or 0)


def _lowest_after(lowest: Versions, event: Event) -> Versions:
    """A version may fall, as in a rolling upgrade, but no node skips an event that it lacks."""
    if event.since == 1:
        return lowest
    if type(event) in events.EVENTS:
        return replace(lowest, table=max(lowest.table, event.since))
    return replace(lowest, game=max(lowest.game, event.since))


def _dispatch_again(
    games: Registry, audit: Audit, match: Match | None, first: AuditLine, unicode: Unicode
) -> Transition:
    version, command = first.outline.version, first.outline.command
    if command is None or first.outline.rules_version is None:
        found = first.outline.data.type
        raise Unsound(version, "No command accounts for this event.", "a new command", found)
    versions = first.outline.versions or Versions(first.outline.rules_version, 1)
    try:
        _check_known(games, match, first, command.type, versions)
        record = games.read_record(first.json)
        if match is None:
            transition = _open(games, audit, record, versions, unicode)
        else:
            transition = _continue(replace(match, pinned=versions, unicode=unicode), record)
    except Stop:
        raise
    except Refusal as refusal:
        expected = f"{refusal.code}: {refusal.detail}"
        raise Unsound(version, "The rules refuse this command.", expected, command.type) from None
    except DecodeError as error:
        raise Unsound(version, "The event cannot be read.", "an event", error) from None
    except Exception as error:
        # The rules trust what only a server can hand them, and a forger can write anything.
        problem = "The rules cannot judge this command, so no server stored it."
        raise Unsound(version, problem, "a command", repr(error)) from None
    if not transition.entries:
        problem = "The rules give no event for this command."
        raise Unsound(version, problem, "nothing", first.outline.data.type)
    return transition


def _check_known(
    games: Registry, match: Match | None, first: AuditLine, command_type: str, versions: Versions
) -> None:
    outline = first.outline
    if outline.format != FORMAT:
        raise UnknownRules(outline.version, f"This release has no event format {outline.format}.")
    if match is not None:
        game_id = match.game.id
    elif command_type == tag_of(commands.Create):
        game_id = json.decode(first.json)["command"]["settings"]["rules"]["game"]
    else:
        raise Unsound(1, "The match is never opened.", tag_of(commands.Create), command_type)
    game = games.get(game_id)
    if game is None:
        advice = "Install its package, or a release that has it."
        raise UnknownRules(outline.version, f"The game {game_id!r:.64} is not installed. {advice}")
    for owner, newest, named in (
        (game.about.name, game.rules_version, versions.game),
        ("the table", TABLE_VERSION, versions.table),
        ("this match", max(game.rules_version, TABLE_VERSION), outline.rules_version or 1),
    ):
        if named > newest:
            has = f"This release has the rules of {owner} up to version {newest}"
            raise UnknownRules(outline.version, f"{has}, not {named}.")
    if command_type not in games.command_types:
        raise UnknownRules(outline.version, f"This release has no command {command_type!r:.64}.")


def _open(
    games: Registry, audit: Audit, record: Record, versions: Versions, unicode: Unicode
) -> Transition:
    command, created = record.command, record.data
    assert isinstance(command, commands.Create)
    assert isinstance(created, events.Created)
    check_material(games.game_of(command.settings.rules), command.settings.rules, created.material)
    _check_carried_over(command)
    # A rematch's secret comes from the match before it, which is not in this file.
    seeded = choose_secret(command.settings, audit.secret)
    if command.follows is None and seeded != audit.secret:
        problem = "The secret is not the one that the sandbox's seed gives."
        raise Unsound(1, problem, seeded.hex(), audit.header.secret)
    at = read_time(record.at)
    return create(games, command, created.material, audit.secret, at, versions, unicode)


def _check_carried_over(command: commands.Create) -> None:
    """`create` seats whoever it is given. Entropy among them would be of the server's choosing."""
    players = command.players
    if players and command.follows is None:
        raise Unsound(1, "Only a rematch opens with players.", "no players", len(players))
    if len({player.id for player in players}) < len(players):
        raise Unsound(1, "Two players have one id.")
    if any(player.entropy is not None or player.left for player in players):
        raise Unsound(1, "A rematch opens with no entropy, and only with players who stayed.")


def _continue(match: Match, record: Record) -> Transition:
    assert record.command is not None
    order = Order(record.command, record.actor, record.by, record.via_group, record.waited_ms or 0)
    at = read_time(record.at)
    deadline = next_deadline(match)
    if match.table.manual_now is not None:
        _check_manual_time(match, match.table.manual_now, record, deadline)
    may_be_late = isinstance(order.command, commands.FireTimer | commands.CreditOutage)
    if deadline is not None and deadline <= at and not may_be_late:
        problem = "The command was taken after a deadline, which should have fired first."
        expected = f"the timer of {write_time(deadline)}"
        raise Unsound(record.version, problem, expected, f"{tag_of(order.command)} at {record.at}")
    return dispatch(match, order, at)


def _check_manual_time(match: Match, now: int, record: Record, deadline: int | None) -> None:
    """A manual clock stands, but for stopping at each deadline and bot's move on its way."""
    if isinstance(record.command, commands.CreditOutage):
        raise Unsound(record.version, "A manual clock loses no time in an outage.")
    expected = now
    if isinstance(record.command, commands.FireTimer) and deadline is not None:
        expected = min(now, max(deadline, match.at))
    elif record.by == "bot":
        expected = min(now, read_time(record.at))
    if read_time(record.at) != expected:
        problem = "The manual clock showed another time."
        raise Unsound(record.version, problem, write_time(expected), record.at)
