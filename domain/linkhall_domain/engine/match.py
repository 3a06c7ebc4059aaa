"""A table and its game, and how they are rebuilt from their records."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from linkhall_domain.engine.bot_memory import BotMemory
from linkhall_domain.engine.records import By, Record, chain_key, commitment
from linkhall_domain.engine.registry import Registry
from linkhall_domain.engine.table import commands, events, hosting_events
from linkhall_domain.engine.table.evolve import evolve_table, with_absence
from linkhall_domain.engine.table.state import Table
from linkhall_domain.engine.versions import TABLE_VERSION, Versions
from linkhall_domain.engine.waiting import Waiting, awaited, to_move
from linkhall_domain.game import Game, Moment
from linkhall_domain.text.unicode import UNICODE, Unicode
from linkhall_domain.times import read_time

_TABLE_EVENTS = frozenset(events.EVENTS)


class Seal(Struct, frozen=True):
    """A match's secret, and what follows from it."""

    secret: bytes
    commitment: bytes
    key: bytes


class Activity(Struct, frozen=True):
    """What people have been doing, for self-pausing, expiry and the limit on asides."""

    at: int
    unanswered: int = 0  # timers that fired since
    asides: Mapping[str | None, int] = {}  # by `charged_to`
    credited: int = 0  # milliseconds of outage since


class Match(Struct, frozen=True):
    id: str
    seal: Seal
    game: Game[Any]
    table: Table
    activity: Activity
    created_at: int
    at: int  # of the last event
    head: bytes
    state: Any = None  # the game's, once it has started
    version: int = 0
    played: int = 0
    rolls: int = 0
    waiting: Waiting = Waiting()
    bot_memory: BotMemory | None = None  # only in a match that started with bots
    pinned: Versions | None = None  # audits and tests judge by these, in place of the newest
    unicode: Unicode = UNICODE  # an audit of release 1.0.0 may need an older one

    @property
    def versions(self) -> Versions:
        """Those that judge the next command."""
        return self.pinned or Versions(self.game.rules_version, TABLE_VERSION)

    @property
    def to_move(self) -> tuple[int, ...]:
        """The awaited seats that should be told to come."""
        return to_move(self.game, self.table, self.state, self.waiting.seats)

    def now(self, clock: int) -> int:
        """The match's time, given the server's. It never goes back."""
        manual = self.table.manual_now
        return max(self.at, clock) if manual is None else manual

    def played_by(self, now: int) -> int:
        return self.played + (now - self.at if self.table.running else 0)


def unopened(game: Game[Any], secret: bytes, created: events.Created, at: int) -> Match:
    """A match at version 0, ready for its first record."""
    settings = created.settings
    manual = settings.sandbox is not None and settings.sandbox.manual_clock
    seal = Seal(secret, commitment(secret), chain_key(secret))
    return Match(
        id=created.match,
        seal=seal,
        game=game,
        table=Table(
            settings, created.material, manual_now=at if manual else None, follows=created.follows
        ),
        activity=Activity(at),
        created_at=at,
        at=at,
        head=seal.commitment,
    )


def open_match(games: Registry, secret: bytes, first: Record, head: bytes) -> Match:
    """A match after its first record."""
    if not isinstance(first.data, events.Created):
        raise ValueError("a match begins with table.created")
    game = games.game_of(first.data.settings.rules)
    return evolve(unopened(game, secret, first.data, read_time(first.at)), first, head)


def evolve(match: Match, record: Record, head: bytes) -> Match:
    """A match after one more record. It needs no rules and no dice."""
    event, at = record.data, read_time(record.at)
    game, table, state, memory = match.game, match.table, match.state, match.bot_memory
    waiting = match.waiting
    if table.host_claim is not None and _shows_a_host(table, record):
        table = replace(table, host_claim=None)
    if table.absent and record.command is not None and record.actor in table.absent:
        table = with_absence(table, record.actor, absent=False)
    if type(event) not in _TABLE_EVENTS:
        state = game.evolve(state, event, Moment(record.at, record.played))
        waiting = waiting.after_move(table, record, at)
    else:
        if isinstance(event, events.Started):
            state = game.initial(table.settings.rules, len(table.players), table.material)
            memory = BotMemory({}) if table.has_bots else None
        elif isinstance(event, events.Left) and table.status == "playing":
            if event.player not in table.staying:  # who is out of the game already
                state = game.without(state, event.seat)
        elif isinstance(event, events.Ending) and state is not None:
            state = game.ended(state)
        elif isinstance(event, events.Resumed):
            waiting = replace(waiting, played=record.played)
        elif isinstance(event, hosting_events.StoodIn) and waiting.has_run_out(
            table, record.played
        ):
            table = with_absence(table, event.player, absent=True)
        table = evolve_table(table, event, at)
    if record.rolls is not None:  # a command's last record
        waiting = waiting.after_command(awaited(game, table, state), at, record.played)
    if memory is not None and state is not match.state:
        memory = memory.after(event, record.played)
    return replace(
        match,
        table=table,
        state=state,
        bot_memory=memory,
        waiting=waiting,
        activity=match.activity
        if record.command is None
        else _activity_after(match.activity, table, record, at),
        at=at,
        head=head,
        version=record.version,
        played=record.played,
        rolls=match.rolls if record.rolls is None else record.rolls,
    )


def charged_to(table: Table, actor: str | None, by: By) -> str | None:
    """Whose limit an aside counts against. All that is sent as host shares one, under None.

    One who inherited the table uses their own, so that they cannot use up the other hosts'.
    """
    return None if by == "host" and not table.is_inherited_by(actor) else actor


def _shows_a_host(table: Table, record: Record) -> bool:
    """Whether a record begins a host's command, of any kind, which answers a claim to host."""
    if record.command is None or isinstance(record.command, commands.AdvanceClock):
        return False
    if isinstance(record.command, commands.Join):
        return record.command.host
    sender = table.player(record.actor)
    return record.by == "host" or (sender is not None and sender.host)


def _activity_after(activity: Activity, table: Table, first: Record, at: int) -> Activity:
    if first.by != "player":
        if isinstance(first.data, hosting_events.HostPassed):  # no player has missed this timer
            return activity
        if isinstance(first.command, commands.FireTimer):
            return replace(activity, unanswered=activity.unanswered + 1)
        if isinstance(first.command, commands.CreditOutage):
            return replace(activity, credited=activity.credited + first.command.outage_ms)
        if first.by == "bot" or isinstance(first.command, commands.AdvanceClock):
            return activity
    asides = activity.asides
    if first.data.is_aside():
        sender = charged_to(table, first.actor, first.by)
        asides = {**asides, sender: asides.get(sender, 0) + 1}
    return Activity(at, 0, asides)
